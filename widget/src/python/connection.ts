// One worker with Python in it, as the page sees it. It answers one request at a time.

import type { Reply } from "./ask";
import { crashed, type Failure, silent, watchdog } from "./failure";
import { spawnWorker } from "./spawn";

/** The shared worker runs only our code. A sandbox runs a reader's, and is thrown away. */
export type Role = "shared" | "sandbox";

export type ToWorker = { start: Role } | { request: string } | { lengths: Uint8Array };
export type FromWorker =
  { loaded: number } | { reply: string } | { printed: string } | { failure: Failure };

// A starting worker reports every second, except while Python itself is starting.
const START_SECONDS = 25;

export class Python {
  /** Called once, if the worker fails. */
  onFailure?: (failure: Failure) => void;
  onPrinted?: (text: string) => void;
  #failure?: Failure;
  #listener?: (message: FromWorker) => void;

  /** Rejects with a Failure. The worker ends when `signal` aborts. */
  static async start(role: Role, signal: AbortSignal, progress: (done: number) => void) {
    const python = new Python(await spawnWorker());
    const stop = (): void => python.#fail(crashed("stopped"));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    await python.#exchange({ start: role }, START_SECONDS, progress);
    return python;
  }

  private constructor(private worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      "failure" in data ? this.#fail(data.failure) : this.#listener?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(crashed(event));
    };
  }

  /** Rejects with a Failure, after which the worker is gone. */
  async call(request: object, seconds: number): Promise<Reply> {
    return JSON.parse(await this.#exchange({ request: JSON.stringify(request) }, seconds));
  }

  loadLengths(lengths: Uint8Array): void {
    this.worker.postMessage({ lengths } satisfies ToWorker);
  }

  #exchange(message: ToWorker, seconds: number, progress?: (done: number) => void) {
    return new Promise<string>((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const dog = watchdog(seconds, () => this.#fail(silent()));
      this.#listener = (heard) => {
        if ("printed" in heard) return this.onPrinted?.(heard.printed);
        if ("loaded" in heard) {
          dog.feed();
          return progress?.(heard.loaded);
        }
        dog.stop();
        if ("reply" in heard) resolve(heard.reply);
        else reject(heard.failure);
      };
      this.worker.postMessage(message);
    });
  }

  #fail(failure: Failure): void {
    if (this.#failure) return;
    this.#failure = failure;
    this.worker.terminate();
    this.#listener?.({ failure });
    this.onFailure?.(failure);
  }
}
