// A labelled drop-down list.

import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";

export function choice<Value extends string>(
  label: string,
  titles: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const id = titles.map(([value]) => value).join("-") || "choice";
  const changed = ({ target }: Event): void => choose((target as HTMLSelectElement).value as Value);
  return html`<div class="choice"><label for=${id}>${label}</label>
    <select id=${id} @change=${changed}>
      ${titles.map(([value, title]) => html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`)}
    </select></div>`;
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(on)}
    @change=${() => set(!on)} />${label}</label>`;
}
