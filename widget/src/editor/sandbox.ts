// A disposable Python for a reader's own code. It starts when first needed.

import type { Context } from "../context";
import { after, Latest } from "../latest";
import { type Ask, asking, never } from "../python/ask";
import type { Python } from "../python/connection";
import { CODE_SECONDS, type SandboxOperations } from "../python/protocol.generated";
import { say } from "../words";
import type { Work } from "./running";

const IDLE = 8000; // ms after which a worker that is asked nothing gives its memory back

export class Sandbox {
  starting?: Work;
  /** By the reader's code, in the latest worker. */
  printed = "";
  #idle = new Latest();
  #life = new Latest();
  #python?: Promise<Python>;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(private context: Context) {}

  /** End the worker, and whatever the code left in it. Calls in hand never settle. */
  stop(): void {
    this.#life.next();
    this.#idle.next();
    this.#python = this.starting = undefined;
    this.#previous = Promise.resolve();
  }

  /** Also rejects with a Failure, if the code outlasts its time or takes Python down. */
  ask: Ask<keyof SandboxOperations> = asking((request, { seconds = CODE_SECONDS }) => {
    const { signal } = this.#life;
    const turn = this.#previous.then(async () => {
      if (signal.aborted) return never();
      const idle = this.#idle.next();
      this.#python ??= this.#start(signal);
      const python = await this.#python;
      const reply = await python.call(request, seconds).catch((failure) => {
        if (signal.aborted) return never();
        this.#python = undefined;
        throw failure;
      });
      after(IDLE, idle, () => this.stop());
      return reply;
    });
    this.#previous = turn.catch(() => {});
    return turn;
  });

  async #start(signal: AbortSignal): Promise<Python> {
    const report = (progress: number): void => {
      this.starting = { doing: say("Starting a Python for your code"), progress };
      this.context.update();
    };
    report(0);
    const python = await this.context.startSandbox(signal, report);
    this.starting = undefined;
    this.printed = "";
    python.onPrinted = (text) => {
      this.printed += text;
      this.context.update();
    };
    this.context.update();
    return python;
  }
}
