// Drop-down lists and check boxes.

import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";

type Choice<Value> = [titles: [Value, string][], chosen: Value, choose: (value: Value) => void];

export function select<Value extends string>(
  id: string,
  label: string,
  ...[titles, chosen, choose]: Choice<Value>
): TemplateResult {
  const changed = ({ target }: Event): void => choose((target as HTMLSelectElement).value as Value);
  return html`<select id=${id} aria-label=${label} @change=${changed}>
    ${titles.map(([value, title]) => html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`)}
  </select>`;
}

export function choice<Value extends string>(
  id: string,
  label: string,
  ...list: Choice<Value>
): TemplateResult {
  return html`<div class="choice"><label for=${id}>${label}</label>${select(id, label, ...list)}</div>`;
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(on)}
    @change=${() => set(!on)} />${label}</label>`;
}
