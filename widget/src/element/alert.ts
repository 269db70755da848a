// A failure of Python: plain words for a visitor, and the cause folded away for the page's author.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { detail, type Failure, plainly } from "../python/failure";
import { say } from "../words";
import "./alert.css";

/** Where no retry can help, the slot shows the author's own fallback. */
export function alert(failure: Failure, retry: () => void): TemplateResult {
  const cause = detail(failure);
  return html`<div class="failure">
    <p role="alert">${plainly(failure)}</p>
    <button class="primary" @click=${retry}>${say("Retry")}</button>
    ${failure.kind === "browser" ? html`<slot></slot>` : nothing}
    ${cause ? html`<details><summary>${say("For this page’s author")}</summary><p class="small">${cause}</p></details>` : nothing}
  </div>`;
}

/** In English, since that is all that the widget has then. */
export const untranslated = (retry: () => void): TemplateResult =>
  html`<p class="untranslated small"><span role="status">The translation could not be loaded, so the game is in English.</span>
    <button class="link" @click=${retry}>Retry</button></p>`;
