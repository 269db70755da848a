// What a table of Grundy values adds: the smallest value that is missing, and a field for a quiz.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { upTo } from "../../controls/format";
import { isEnter } from "../../controls/keys";
import { say } from "../../words";

const MOST_SHOWN = 8;

/** Every value below a cell's own can be reached from it. */
export function missingValue(value?: number): TemplateResult {
  const reached = upTo(value ?? 0).slice(-MOST_SHOWN);
  return html`<p class="mex" aria-hidden="true">${reached[0] ? "…" : nothing}
    ${reached.map((it) => html`<s>${it}</s>`)}${value === undefined ? nothing : html`<b>${value}</b>`}</p>`;
}

export function valueField(give: (value: number) => void): TemplateResult {
  const check = (event: Event): void => {
    event.preventDefault(); // or Enter would also press the button that gets the focus next
    const field = (event.currentTarget as Element).parentElement?.querySelector("input");
    if (!field?.reportValidity()) return;
    give(field.valueAsNumber);
    field.value = "";
    field.focus();
  };
  return html`<div class="answers">
    <input type="number" min="0" required aria-label=${say("Grundy value")} placeholder="0, 1, 2…"
      @keydown=${(event: KeyboardEvent) => isEnter(event) && check(event)} />
    <button class="primary" @click=${check}>${say("Check")}</button></div>`;
}
