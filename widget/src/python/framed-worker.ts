// Before version 150, Chrome gives a worker the origin of whoever starts it. A sandboxed frame has
// none to give, so there a reader's code gets its worker from such a frame, which runs relay.ts.

import { hasServiceWorker, URL } from "../globals";
import { address, download } from "./download";
import { forbidden } from "./failure";
import { once } from "./once";
import type { Line } from "./spawn";
import { trusted } from "./trusted";
import { watchdog } from "./watchdog";

const LOAD_SECONDS = 20;
const REPLY_SECONDS = 5; // after the frame has loaded. It cannot say that its script did not run.

/** Once its script has run. Rejects with a Failure. The worker ends when `signal` aborts. */
export async function framedWorker(script: string, signal: AbortSignal): Promise<Line> {
  const relay = address(FILES.relay.name);
  const text = new TextDecoder().decode(await once(FILES.relay, download));
  // The frame is under the page's policy, which may allow only scripts that have its nonce.
  const nonce = document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? "";
  // A policy may forbid the second of these. But no service worker answers a sandboxed frame, so
  // the first does not work offline.
  const tags = [
    `<script nonce="${nonce}" src="${relay}"></script>`,
    `<script nonce="${nonce}">${text}</script>`,
  ];
  for (const tag of hasServiceWorker() ? tags.reverse() : tags) {
    signal.throwIfAborted();
    const worker = await inFrame(tag, script, signal);
    if (worker) return worker;
  }
  throw forbidden(`script-src ${new URL(relay).origin}`);
}

function inFrame(html: string, script: string, signal: AbortSignal): Promise<Line | undefined> {
  const [holder, frame] = [document.createElement("div"), document.createElement("iframe")];
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const terminate = (): void => {
      dog.stop();
      port1.close();
      holder.remove(); // a worker ends with its frame
      resolve(undefined);
    };
    const dog = watchdog(LOAD_SECONDS, terminate);
    signal.addEventListener("abort", terminate);
    port1.onmessage = () => {
      dog.stop();
      resolve(Object.assign(port1, { terminate }));
    };
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = trusted("createHTML", html);
    frame.onload = () => {
      dog.feed(REPLY_SECONDS);
      frame.contentWindow?.postMessage(script, "*", [port2]);
    };
    // In a shadow root, it is not among the page's own frames. Outside the body, it outlives a
    // site's instant navigation.
    frame.style.display = "none";
    holder.hidden = true;
    holder.attachShadow({ mode: "closed" }).append(frame);
    document.documentElement.append(holder);
  });
}
