// Start a worker from a `data:` address. It then has no origin, so the browser keeps it from the
// page's cookies and storage. framed-worker.ts is for a browser that gives it one.

import { hasServiceWorker } from "../globals";
import { address, download } from "./download";
import { forbidden } from "./failure";
import { HAS_ORIGIN } from "./messages";
import { once } from "./once";
import { trusted } from "./trusted";
import { watchNetwork } from "./watchdog";

const STALL = 10; // seconds without a byte, after which the page fetches the script itself
const TRUSTED_TYPES = "trusted-types lit-html divisor-game 'allow-duplicates'";

/** What the page needs of a worker. */
export interface Line {
  postMessage(message: unknown): void;
  terminate(): void;
  onmessage: ((event: MessageEvent) => void) | null;
  onerror?: ((event: ErrorEvent) => void) | null;
}

const asAddress = (script: string): string =>
  `data:text/javascript,${script.replace(/[%#?\t\n\r]/g, encodeURIComponent)}`;

/** An address that holds all of the worker's script. It is slow to start from: 1.1 MB, where Chromium allows 2. */
export const wholeScript = (): Promise<string> =>
  once(FILES.worker, async (file) => asAddress(new TextDecoder().decode(await download(file))));

const loader = (): string =>
  asAddress(`{ let url = ${JSON.stringify(address(FILES.worker.name))};
    try { url = trustedTypes.createPolicy("divisor-game", { createScriptURL: () => url }).createScriptURL("") } catch {}
    importScripts(url) }`);

/**
 * Once its script has run. Rejects with a Failure. The worker ends when `signal` aborts.
 *
 * A worker with no origin gets no cookies and no help from a service worker, and cannot say why a
 * file did not come. So where it cannot load its script, the page fetches that for it.
 */
export async function startWorker(signal: AbortSignal) {
  const fromWhole = async () => spawn(await wholeScript(), signal);
  if (hasServiceWorker()) return fromWhole();
  const attempt = new AbortController();
  const stopWatching = watchNetwork(STALL, () => attempt.abort());
  return spawn(loader(), AbortSignal.any([signal, attempt.signal]))
    .finally(stopWatching)
    .catch(() => {
      attempt.abort();
      return fromWhole();
    });
}

function spawn(address: string, signal: AbortSignal) {
  return new Promise<{ worker: Line; hasOrigin: boolean }>((resolve, reject) => {
    const refused = forbidden("worker-src data:");
    if (signal.aborted) return reject(signal.reason);
    try {
      const worker = new Worker(trusted("createScriptURL", address), { name: "divisor-game" });
      signal.addEventListener("abort", () => {
        worker.terminate();
        reject(signal.reason);
      });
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
