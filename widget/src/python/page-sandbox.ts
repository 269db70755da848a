// The code of a page's author waits in one queue. So a page with many widgets needs only one such
// Python, unless a job is so slow that the others go on without it.

import { Latest, throttled } from "../latest";
import { never } from "./ask";
import { once } from "./once";
import { type JobRunner, Sandbox } from "./sandbox";

const PATIENCE = 1500; // ms for which a job's code may keep the next job waiting
const FOREVER = new AbortController().signal;

let queue: Promise<void> = Promise.resolve();
/** The sandbox that the last job has left for the next. */
let spare: Sandbox | undefined;

/** Once `dropped` aborts, the task is ended or never begun, and it does not settle. */
async function inTurn<T>(task: (sandbox: JobRunner) => Promise<T>, dropped = FOREVER): Promise<T> {
  let giveWay = (): void => {};
  const before = queue;
  queue = new Promise((resolve) => {
    giveWay = resolve;
  });
  await before;
  if (dropped.aborted) {
    giveWay();
    return never();
  }
  const sandbox = spare ?? new Sandbox(FOREVER);
  spare = undefined;
  const stop = (): void => sandbox.stop();
  const outstay = throttled(PATIENCE, dropped, giveWay);
  const end = (): void => {
    stop();
    giveWay();
  };
  const run: JobRunner["run"] = (op, args, progress = { printed: "" }, changed) =>
    sandbox.run(op, args, progress, () => {
      // Starting Python does not count, since another would start no sooner.
      if (progress.step) outstay();
      changed?.();
    });
  dropped.addEventListener("abort", end);
  try {
    return await task({ run, stop });
  } finally {
    dropped.removeEventListener("abort", end);
    if (spare) stop();
    spare ??= sandbox;
    giveWay();
  }
}

/** One user of the queue. `stop` ends only that user's job, and so does the end of `life`. */
export function queuedSandbox(life: AbortSignal): JobRunner {
  const jobs = new Latest(life);
  return {
    run: (...job) => inTurn((sandbox) => sandbox.run(...job), jobs.signal),
    stop: () => void jobs.next(),
  };
}

/**
 * For a tag's files and its link, which run once for all the widgets that name them. So no one
 * widget can stop them.
 */
export const oncePerPage: JobRunner = {
  run: (op, args) =>
    once(
      JSON.stringify([op, args]),
      () =>
        inTurn((sandbox) => {
          if (op !== "rules") return sandbox.run(op, args);
          // Code from a link may be anyone's, so it shares its Python with nothing.
          sandbox.stop();
          return sandbox.run(op, args).finally(sandbox.stop);
        }),
      (result) => !(result && "status" in result),
    ),
  stop() {},
};
