// The script of a sandboxed frame: it starts a worker, and passes messages between it and the page.
// See framed-worker.ts.

import { CRASHED } from "./failure";
import type { FromWorker } from "./messages";
import { trusted } from "./trusted";

function start({ source, data: address, ports: [page] }: MessageEvent<string>): void {
  if (source !== window.parent || !page) return;
  const worker = new Worker(trusted("createScriptURL", address), { name: "divisor-game" });
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    page.postMessage({ failure: CRASHED } satisfies FromWorker);
  };
  page.onmessage = ({ data }) => worker.postMessage(data);
}

addEventListener("message", start);
