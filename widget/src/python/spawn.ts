// Start a worker from a `data:` address. It then has no origin, so the browser keeps it from the
// page's cookies and storage. framed-worker.ts is for a browser that gives it one.

import { forbidden } from "./failure";
import { HAS_ORIGIN } from "./messages";
import { trusted } from "./trusted";

const TRUSTED_TYPES = "trusted-types lit-html divisor-game 'allow-duplicates'";

/** What the page needs of a worker. */
export interface Line {
  postMessage(message: unknown): void;
  terminate(): void;
  onmessage: ((event: MessageEvent) => void) | null;
  onerror?: ((event: ErrorEvent) => void) | null;
}

/** Once its script has run. Rejects with a Failure. The worker ends when `signal` aborts. */
export function spawnWorker(address: string, signal: AbortSignal) {
  return new Promise<{ worker: Line; hasOrigin: boolean }>((resolve, reject) => {
    const refused = forbidden("worker-src data:");
    if (signal.aborted) return reject(signal.reason);
    try {
      const worker = new Worker(trusted("createScriptURL", address), { name: "divisor-game" });
      signal.addEventListener("abort", () => worker.terminate());
      worker.onmessage = ({ data }) => resolve({ worker, hasOrigin: data.reply === HAS_ORIGIN });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event.message ? event : refused);
      };
    } catch (error) {
      reject(error instanceof TypeError ? forbidden(TRUSTED_TYPES) : refused);
    }
  });
}
