// One worker with Python in it, as the page sees it. It answers one request at a time.

import type { Reply } from "./ask";
import { renewScriptAddresses } from "./download";
import { crashed, type Failure } from "./failure";
import type { TimedStep } from "./protocol.generated";
import { spawnWorker } from "./spawn";
import { noteBytes, onBytes, watchdog } from "./watchdog";

/** The shared worker runs only our code. A sandbox runs a reader's, and is thrown away. */
export type Role = "shared" | "sandbox";

type Bytes = { bytes: true };
export type ToWorker =
  { start: Role; touchPoints: number } | { request: string } | { lengths: Uint8Array } | Bytes;
/** What a worker says while it works. */
type News = { loaded: number } | { printed: string } | { step: TimedStep };
export type FromWorker = News | { reply: string } | { failure: Failure } | Bytes;

// A starting worker reports every second, except while Python itself is starting.
const START_SECONDS = 25;

export class Python {
  /** Called once, if the worker fails. */
  onFailure?: (failure: Failure) => void;
  #failure?: Failure;
  #listener?: (message: Exclude<FromWorker, Bytes>) => void;
  #passOnBytes = (): void => this.worker.postMessage({ bytes: true } satisfies ToWorker);

  /** Rejects with a Failure. The worker ends when `signal` aborts. */
  static async start(role: Role, signal: AbortSignal, progress: (done: number) => void) {
    const python = new Python(await spawnWorker());
    const stop = (): void => python.#fail(crashed("stopped"));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    const start = { start: role, touchPoints: navigator.maxTouchPoints };
    const heard = (news: News): unknown => "loaded" in news && progress(news.loaded);
    await python.#exchange(start, START_SECONDS, heard).finally(onBytes(python.#passOnBytes));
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
  async call(request: object, seconds: number, heard?: (news: News) => void): Promise<Reply> {
    return JSON.parse(await this.#exchange({ request: JSON.stringify(request) }, seconds, heard));
  }

  loadLengths(lengths: Uint8Array): void {
    this.worker.postMessage({ lengths } satisfies ToWorker);
  }

  #exchange(message: ToWorker, seconds: number, heard?: (news: News) => void) {
    return new Promise<string>((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const dog = watchdog(seconds, () => this.#fail({ kind: "silent" }));
      this.#listener = (news) => {
        if ("reply" in news || "failure" in news) {
          dog.stop();
          return "reply" in news ? resolve(news.reply) : reject(news.failure);
        }
        // Printing does not feed it, since an endless loop may print.
        if (!("printed" in news)) dog.feed("step" in news ? news.step.seconds : seconds);
        heard?.(news);
      };
      this.worker.postMessage(message);
    });
  }

  #fail(failure: Failure): void {
    if (this.#failure) return;
    this.#failure = failure;
    this.worker.terminate();
    if ("file" in failure && failure.file === FILES.glue.name) renewScriptAddresses();
    this.#listener?.({ failure });
    this.onFailure?.(failure);
  }
}
