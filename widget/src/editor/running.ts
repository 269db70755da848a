// Under an editor: Run, Stop, how far the work has come, and what the code has printed.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { say } from "../words";

export interface Work {
  doing: string;
  progress: number;
}

export function runRow(work: Work | undefined, run: () => void, stop: () => void): TemplateResult {
  return html`<div class="row">
    <button class="primary" @click=${run}>${say("Run")}</button>
    <button aria-disabled=${!work} @click=${() => work && stop()}>${say("Stop")}</button>
    ${work ? html`<label class="work small">${work.doing}<progress .value=${work.progress}></progress></label>` : nothing}
  </div>`;
}

export const printout = (text: string): unknown =>
  text
    ? html`<p class="heading">${say("Printed")}</p><pre class="printed" tabindex="0">${text}</pre>`
    : nothing;
