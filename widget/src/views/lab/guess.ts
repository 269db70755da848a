// The drawing of the reader's guess at the pattern, and of what its test showed.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { mark } from "../../controls/icons";
import { isEnter } from "../../controls/keys";
import { LAST_N } from "../../python/protocol.generated";
import { WIDEST } from "../../saved";
import { say, worded } from "../../words";
import type { Lab } from "./lab";

export function guessPanel(lab: Lab, pythonFailed: boolean): TemplateResult {
  const typed = ({ target }: Event): void => lab.typeGuess((target as HTMLInputElement).value);
  return html`<div class="guess">
    <label for="guess">${say("Your guess: Alice wins exactly when")}</label>
    <div class="row">
      <input id="guess" type="text" placeholder=${say("such as n > 7")} autocomplete="off" autocapitalize="off"
        spellcheck="false" .value=${lab.guess.text} @input=${typed}
        @keydown=${(event: KeyboardEvent) => isEnter(event) && lab.testGuess()} />
      <button class="primary" aria-disabled=${!lab.experiment} @click=${lab.testGuess}>${say("Test")}</button>
    </div>
    <div class="guessed">
      <div role="status">${pythonFailed ? nothing : judgement(lab)}</div>
      ${reason(lab)}
    </div>
  </div>`;
}

function judgement({ test, experiment }: Lab): unknown {
  if (test.state.phase === "running") return say("Testing…");
  const { misses, message, remarks = [] } = test.result ?? {};
  const notes = remarks.map((it) => html`<p class="quiet small">${worded(it)}</p>`);
  if (message) return html`<p class="fault">${worded(message)}</p>${notes}`;
  if (!misses) return nothing;
  const [[n], fits] = [misses, LAST_N - misses.length];
  if (!n)
    return html`<p><b class="marking right">${say("Your guess is right for every number up to {n}.", { n: LAST_N })}</b>
        ${say("To prove it, show two things:")}</p>
      <ol>${experiment?.toProve.map((step) => html`<li>${step}</li>`)}</ol>`;
  return html`<p><b><i class="miss"></i>${say("Wrong at {n}.", { n })}</b>
    ${fits ? say("Your guess fits {some} of {all} numbers.", { some: fits, all: LAST_N }) : say("It is wrong everywhere, so try its opposite.")}</p>${notes}`;
}

/** Why the chosen number wins or loses. After a test, that is the first one which the guess misses. */
function reason(lab: Lab): unknown {
  const [{ result, state }, chosen] = [lab.test, lab.experiment?.chosen];
  if ((result && !result.misses?.length) || chosen?.n !== `${lab.n}`) return nothing;
  return html`<p class="outcome ${chosen.winner}">${mark(chosen.winner)} ${chosen.why}</p>
    ${result || state.phase === "running" ? nothing : html`<p class="rarer quiet small">${pattern(lab)}</p>`}`;
}

function pattern({ experiment, look, change }: Lab): unknown {
  const { repeat, survey } = experiment ?? {};
  if (!repeat) return survey?.rarer;
  const width = repeat.length;
  const offer = html`<button class="link offer" aria-disabled=${width === look.width} @click=${() => change({ width })}>${say("Make it {width} wide", { width })}</button>`;
  return html`<span>${repeat.says}</span>${width <= WIDEST ? offer : nothing}`;
}
