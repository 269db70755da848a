// One worker with Python in it, as the page sees it. It answers one request at a time.

import { ENGLISH, type Language } from "../words";
import type { Reply } from "./ask";
import { crashed, type Failure } from "./failure";
import { spawnWorker } from "./spawn";
import { noteBytes, onBytes, watchdog } from "./watchdog";

/** The shared worker runs only our code. A sandbox runs a reader's, and is thrown away. */
export type Role = "shared" | "sandbox";

type Bytes = { bytes: true };
export type ToWorker =
  { start: Role; touchPoints: number } | { request: string } | { lengths: Uint8Array } | Bytes;
export type FromWorker =
  { loaded: number } | { reply: string } | { printed: string } | { failure: Failure } | Bytes;

// A starting worker reports every second, except while Python itself is starting.
const START_SECONDS = 25;

export class Python {
  /** Called once, if the worker fails. */
  onFailure?: (failure: Failure) => void;
  onPrinted?: (text: string) => void;
  #failure?: Failure;
  #listener?: (message: Exclude<FromWorker, Bytes>) => void;
  #taught = new Set([ENGLISH.lang]); // the languages whose catalogue it has
  #passOnBytes = (): void => this.worker.postMessage({ bytes: true } satisfies ToWorker);

  /** Rejects with a Failure. The worker ends when `signal` aborts. */
  static async start(role: Role, signal: AbortSignal, progress: (done: number) => void) {
    const python = new Python(await spawnWorker());
    const stop = (): void => python.#fail(crashed("stopped"));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    const start = { start: role, touchPoints: navigator.maxTouchPoints };
    await python.#exchange(start, START_SECONDS, progress).finally(onBytes(python.#passOnBytes));
    return python;
  }

  private constructor(private worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("bytes" in data) noteBytes(this.#passOnBytes);
      else if ("failure" in data) this.#fail(data.failure);
      else this.#listener?.(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(crashed(event));
    };
  }

  /** Rejects with a Failure, after which the worker is gone. */
  async call(request: object, { lang, catalogue }: Language, seconds: number): Promise<Reply> {
    const whole = { ...request, lang, catalogue: this.#taught.has(lang) ? undefined : catalogue };
    this.#taught.add(lang);
    return JSON.parse(await this.#exchange({ request: JSON.stringify(whole) }, seconds));
  }

  loadLengths(lengths: Uint8Array): void {
    this.worker.postMessage({ lengths } satisfies ToWorker);
  }

  #exchange(message: ToWorker, seconds: number, progress?: (done: number) => void) {
    return new Promise<string>((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const dog = watchdog(seconds, () => this.#fail({ kind: "silent" }));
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
