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
  /** From 0 to 1, while it starts. */
  #started?: number;
  /** By the reader's code, in the latest worker. */
  printed = "";
  #idle = new Latest();
  #life = new Latest();
  #python?: Promise<Python>;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(private context: Context) {}

  get starting(): Work | undefined {
    const progress = this.#started;
    return progress === undefined
      ? undefined
      : { doing: say("Starting a Python for your code"), progress };
  }

  /** End the worker, and whatever the code left in it. Calls in hand never settle. */
  stop(): void {
    this.#life.next();
    this.#idle.next();
    this.#python = this.#started = undefined;
    this.#previous = Promise.resolve();
  }

  /** Also rejects with a Failure, if the code outlasts its time or takes Python down. */
  ask: Ask<keyof SandboxOperations> = asking(
    () => this.context.language,
    (request, language, { seconds = CODE_SECONDS }) => {
      const { signal } = this.#life;
      const turn = this.#previous.then(async () => {
        if (signal.aborted) return never();
        const idle = this.#idle.next();
        this.#python ??= this.#start(signal);
        const python = await this.#python;
        const reply = await python.call(request, language, seconds).catch((failure) => {
          if (signal.aborted) return never();
          this.#python = undefined;
          throw failure;
        });
        after(IDLE, idle, () => this.stop());
        return reply;
      });
      this.#previous = turn.catch(() => {});
      return turn;
    },
  );

  async #start(signal: AbortSignal): Promise<Python> {
    const report = (progress: number): void => {
      this.#started = progress;
      this.context.update();
    };
    report(0);
    const python = await this.context.startSandbox(signal, report);
    this.#started = undefined;
    // Not public: our own site then keeps this Python for use offline.
    this.context.host.dispatchEvent(new Event("_ran", { bubbles: true }));
    this.printed = "";
    python.onPrinted = (text) => {
      this.printed += text;
      this.context.update();
    };
    this.context.update();
    return python;
  }
}
