// The worker's side: messages in, the bridge's answers out.

import type { FromWorker, ToWorker } from "../connection";
import { asFailure } from "../failure";
import { noteBytes, onBytes } from "../watchdog";
import { type Bridge, boot } from "./boot";

export function serve(): void {
  const post: (message: FromWorker) => void = postMessage.bind(self); // a sandbox loses the global
  const passOnBytes = (): void => post({ bytes: true });
  onBytes(passOnBytes);
  let bridge: Bridge;
  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("request" in data) return post({ reply: bridge.handle(data.request) });
      if ("lengths" in data) return bridge.loadLengths(data.lengths);
      if ("bytes" in data) return noteBytes(passOnBytes);
      // Pyodide avoids a crash on iPads, which it tells from Macs by this. A worker has none.
      Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
      bridge = await boot(data.start, post);
      post({ reply: "" });
    } catch (error) {
      post({ failure: asFailure(error) });
    }
  });
  post({ loaded: 0 });
}
