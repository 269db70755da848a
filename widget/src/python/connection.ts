// One worker with Python in it, as the page sees it. It answers one request at a time.

import type { Reply } from "./ask";
import { CRASHED, type Failure } from "./failure";
import { framedWorker } from "./framed-worker";
import type { FromWorker, News, Role, ToWorker } from "./messages";
import { loadRuntime, requireWebAssembly, wasmBytes } from "./runtime";
import { type Line, startWorker, wholeScript } from "./spawn";
import { watchdog } from "./watchdog";

const START_SECONDS = 25; // once everything has been downloaded
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting

export class Python {
  /** Called once, if the worker fails. */
  onFailure?: (failure: Failure) => void;
  #failure?: Failure;
  #listener?: (message: FromWorker) => void;

  /** Rejects with a Failure. The worker ends when `signal` aborts. */
  static async start(role: Role, signal: AbortSignal, progress: (done: number) => void) {
    requireWebAssembly();
    let [{ worker, hasOrigin }, runtime] = await Promise.all([
      startWorker(signal),
      loadRuntime(role, (done) => signal.aborted || progress(done * DOWNLOAD_SHARE)),
    ]);
    if (hasOrigin && role === "sandbox") {
      worker.terminate();
      runtime.wasm = await wasmBytes();
      worker = await framedWorker(await wholeScript(), signal);
    }
    const python = new Python(worker);
    const stop = (): void => python.#fail(CRASHED);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    await python.#exchange(
      { start: role, runtime, touchPoints: navigator.maxTouchPoints },
      START_SECONDS,
    );
    return python;
  }

  private constructor(private worker: Line) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("failure" in data) this.#fail(data.failure);
      else if (!this.#failure) this.#listener?.(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(CRASHED);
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
        if ("step" in news) dog.feed(news.step.seconds);
        heard?.(news);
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
