// A button that opens a long number whole, over the page, so that nothing moves.

import { html, nothing } from "lit/html.js";
import type { Position, Verdict } from "../python/protocol.generated";
import { say } from "../words";

export function wholeNumber(id: string, number?: Position | Verdict, face?: string): unknown {
  if (!number?.shortened) return nothing;
  const name = say("See all {digits} digits", { digits: number.n.length });
  return html`<button class="see-whole" popovertarget=${id} title=${name}>${face ?? name}</button>
    <div class="whole" id=${id} popover role="dialog" aria-label=${say("The whole number")}>
      <p tabindex="0">${number.n}</p>
      <button popovertarget=${id} popovertargetaction="hide">${say("Close")}</button>
    </div>`;
}
