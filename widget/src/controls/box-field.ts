// The drawing of the "Starting number" box, with its examples.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { FIELD_TEXT, type Verdict } from "../python/protocol.generated";
import { grouped, say } from "../words";
import type { NumberBox } from "./box";
import { isEnter } from "./keys";
import { wholeNumber } from "./whole";

// As each is shown, and as it is typed.
const EXAMPLES = [
  [27, "27"],
  [1000, "1000"],
  ["10⁶", "10^6"],
  ["2⁶¹−1", "2^61 - 1"],
] as const;
const VARIANT_EXAMPLES = [[2, "2"], [8, "8"], ...EXAMPLES.slice(0, 2)] as const;

const PILES_EXAMPLES = ["2 2", "3 4 5", "12 10 7"].map((text) => [text, text] as const);

/** Given `confirm`, typing only checks the text, and Enter or an example confirms it. */
export function boxField({ role }: Context, box: NumberBox, confirm?: () => void): TemplateResult {
  const typed = ({ target, inputType }: InputEvent): void => {
    const [{ value }, typing] = [target as HTMLInputElement, inputType !== "insertFromPaste"];
    box.fill(value);
    if (confirm) void box.read(typing);
    else box.enter(value, typing);
  };
  const choose = (text: string): void => {
    box.fill(text);
    if (confirm) confirm();
    else box.enter(text, false);
  };
  const [{ verdict }, refusal] = [box.state, box.refusal];
  const numbers = box.game.name === "classic" ? EXAMPLES : VARIANT_EXAMPLES;
  // An author has chosen their own number.
  const examples = role !== "page" ? [] : box.several ? PILES_EXAMPLES : numbers;
  const example = ([face, text]: readonly [string | number, string]): TemplateResult =>
    html`<button class="link" @click=${() => choose(text)}>${grouped(face)}</button>`;
  return html`<label for="start">${box.several ? say("Piles") : say("Starting number")}</label>
      <div class="examples" role="group" aria-label=${say("Examples")}>
        ${verdict?.shortened ? wholeNumber("whole-start", verdict) : examples.map(example)}
      </div>
      <input id="start" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint=${confirm ? "go" : "done"} maxlength=${FIELD_TEXT} aria-describedby="refusal"
          aria-invalid=${Boolean(refusal && refusal.reason !== "empty")}
          .value=${live(box.text)} @input=${typed}
          @keydown=${(event: KeyboardEvent) => isEnter(event) && confirm?.()} />
      ${verdict?.reread ? html`<span class="reread ${isLong(verdict) ? "long" : ""}">${say("Read as {n}", { n: verdict.label })}</span>` : nothing}`;
}

/** Whether it is too long for half of a phone's width. */
export const isLong = ({ label }: Verdict): boolean => label.length > 9;
