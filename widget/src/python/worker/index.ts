// The worker's side: messages in, the bridge's answers out.

import type { FromWorker, ToWorker } from "../connection";
import { asFailure } from "../failure";
import { type Bridge, boot } from "./boot";

export function serve(): void {
  const post: (message: FromWorker) => void = postMessage.bind(self); // a sandbox loses the global
  let bridge: Bridge;
  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("request" in data) return post({ reply: bridge.handle(data.request) });
      if ("lengths" in data) return bridge.loadLengths(data.lengths);
      bridge = await boot(
        data.start,
        (loaded) => post({ loaded }),
        (printed) => post({ printed }),
      );
      post({ reply: "" });
    } catch (error) {
      post({ failure: asFailure(error) });
    }
  });
  post({ loaded: 0 });
}
