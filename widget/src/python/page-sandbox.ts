// One sandbox for the code of a page's author, and a queue for it. So a page with many widgets has
// one such Python alive at a time.

import { type JobRunner, Sandbox } from "./sandbox";

const sandbox = new Sandbox(new AbortController().signal);
let queue: Promise<unknown> = Promise.resolve();

export function inTurn<T>(task: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const turn = queue.then(() => task(sandbox));
  queue = turn.catch(() => {});
  return turn;
}

/** A widget may drop its job's result, but must not end the Python that others are waiting for. */
export const pageSandbox: JobRunner = {
  run: (...job) => inTurn((sandbox) => sandbox.run(...job)),
  stop() {},
};
