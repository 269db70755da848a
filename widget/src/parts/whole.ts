// A button that opens a long number whole, over the page, so that nothing moves.

import { html, type TemplateResult } from "lit/html.js";

export function wholeNumber(id: string, n: string, size: string): TemplateResult {
  return html`<button class="see-whole" popovertarget=${id}>See all ${size}</button>
    <div class="whole" id=${id} popover role="dialog" aria-label="The whole number">
      <p tabindex="0">${n}</p>
      <button popovertarget=${id} popovertargetaction="hide">Close</button>
    </div>`;
}
