// A disposable Python for a reader's own code. It starts when first needed.

import type { Context } from "../context";
import { Latest } from "../parts/latest";
import type { Python } from "./connection";
import { never, type Reply } from "./protocol";

export class Sandbox {
  /** From 0 to 1 while it starts. */
  loading?: number;
  #life = new Latest();
  #python?: Promise<Python>;
  #previous: Promise<unknown> = Promise.resolve();
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** End the worker, and whatever the code left in it. Calls in hand never settle. */
  stop(): void {
    this.#life.next();
    this.#python = this.loading = undefined;
    this.#previous = Promise.resolve();
  }

  /** Rejects with a Failure if the code outlasts `seconds` or takes Python down. */
  call(request: object, seconds: number): Promise<Reply> {
    const { signal } = this.#life;
    const turn = this.#previous.then(async () => {
      if (signal.aborted) return never();
      this.#python ??= this.#start(signal);
      const python = await this.#python;
      return python.call(request, seconds).catch((failure) => {
        if (signal.aborted) return never();
        this.#python = undefined;
        throw failure;
      });
    });
    this.#previous = turn.catch(() => {});
    return turn;
  }

  async #start(signal: AbortSignal): Promise<Python> {
    const report = (done?: number): void => {
      this.loading = done;
      this.#context.update();
    };
    report(0);
    const python = await this.#context.startPython("sandbox", signal, report);
    report(undefined);
    return python;
  }
}
