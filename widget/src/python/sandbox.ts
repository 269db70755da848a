// A disposable Python for a reader's own code. It starts when first needed.

import { after, Latest, throttled } from "../latest";
import { never } from "./ask";
import { Python } from "./connection";
import type { Failure } from "./failure";
import { endingOf } from "./messages";
import type { Finding, Jobs, TimedStep } from "./protocol.generated";

const IDLE = 15_000; // ms after which a worker that is asked nothing gives its memory back
const START_SECONDS = 10; // before a job's first step. None of the reader's code runs in them.
const REDRAW = 60; // ms. A job reports thousands of times, and drawing each would slow it down.

export interface Progress {
  /** From 0 to 1, until its Python has started. */
  starting?: number;
  step?: TimedStep;
  printed: string;
}

export type JobRunner = Pick<Sandbox, "run" | "stop">;

export class Sandbox {
  #python?: Python;
  readonly #worker: Latest;
  readonly #idle: Latest;

  /** It ends for good when `life` aborts. */
  constructor(life: AbortSignal) {
    this.#worker = new Latest(life);
    this.#idle = new Latest(life);
  }

  /** End the worker, and whatever the code left in it. The job in hand never settles. */
  stop(): void {
    this.#worker.next();
    this.#idle.next();
    this.#python = undefined;
  }

  /**
   * The job's result, or the finding of a step that did not end. It keeps `progress` up to date,
   * and calls `changed` now and then. Rejects with a Failure if Python cannot start.
   */
  async run<Op extends keyof Jobs>(
    op: Op,
    args: Jobs[Op][0],
    progress: Progress = { printed: "" },
    changed: () => void = () => {},
  ): Promise<Jobs[Op][1] | Finding> {
    let python = this.#python; // only an idle one is kept here
    if (!python) this.stop();
    const [{ signal }, idle] = [this.#worker, this.#idle.next()];
    const redraw = throttled(REDRAW, idle, changed);
    const report = (news: Partial<Progress>): void => {
      Object.assign(progress, news);
      redraw();
    };
    this.#python = progress.step = undefined;
    try {
      python ??= await Python.start("sandbox", signal, (starting) => report({ starting }));
      report({ starting: undefined });
      const reply = await python.call({ op, ...args }, START_SECONDS, (news) => {
        if ("printed" in news) report({ printed: progress.printed + news.printed });
        else if ("step" in news) report(news);
      });
      this.#python = python;
      after(IDLE, idle, () => this.stop());
      return (reply as { value: Jobs[Op][1] }).value;
    } catch (failure) {
      const step = progress.step as TimedStep | undefined;
      if (signal.aborted) return never();
      if (step) return step[endingOf(failure as Failure)];
      this.stop();
      throw failure;
    }
  }
}
