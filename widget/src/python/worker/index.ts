// The worker's side: messages in, the bridge's answers out. The build puts Pyodide's script first.

import { CRASHED, stoppedBy } from "../failure";
import { type FromWorker, HAS_ORIGIN, type ToWorker } from "../messages";
import { type Bridge, boot } from "./boot";
import { hasOrigin } from "./lockdown";

const post: (message: FromWorker) => void = postMessage.bind(self); // a sandbox loses the global
let bridge: Bridge;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("request" in data) return post({ reply: bridge.handle(data.request) });
    if ("lengths" in data) return bridge.loadLengths(data.lengths);
    // Pyodide avoids a crash on iPads, which it tells from Macs by this. A worker has none.
    Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
    bridge = await boot(data.start, data.runtime, post);
    post({ reply: "" });
  } catch (error) {
    post({ failure: stoppedBy(error, "start" in data ? "start" : "request") });
  }
});
addEventListener("messageerror", () => post({ failure: CRASHED }));
post({ reply: hasOrigin() ? HAS_ORIGIN : "" });
