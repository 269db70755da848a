// The panel beside the box: the verdict, the refusal, or what is being waited for.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context } from "../context";
import { say, worded } from "../words";
import "./question.css";
import type { NumberBox } from "./box";
import { boxField, isLong } from "./box-field";
import { loadingPython } from "./format";
import { icon, mark } from "./icons";
import { answers, marking } from "./quiz";
import { focusSoon } from "./reveal";

/** A narrow widget has room only for how many `moves` its game takes, and not for the sentence. */
export function question(context: Context, box: NumberBox, moves?: number): TemplateResult {
  return html`<div class="question ${context.settings.quiz ? "quiz" : ""}">
    ${boxField(context, box)}
    ${verdictBox(box, [refusalOf(box), box.refusal ? nothing : answer(context, box, moves)])}
  </div>`;
}

/** A figure has no box, but it still asks its quiz's question, and says why it has no game. */
export function bareQuestion(context: Context, box: NumberBox): unknown {
  if (box.refusal) return refusalOf(box);
  if (!context.settings.quiz) return nothing;
  return html`<div class="question quiz boxless">${verdictBox(box, answer(context, box))}</div>`;
}

/** Its colour is the winner's, so a quiz must withhold that too. */
const verdictBox = (box: NumberBox, content: unknown): TemplateResult =>
  html`<div class="verdict ${box.withheld ? "" : box.state.verdict?.winner}">${content}</div>`;

export function refusalOf({ refusal }: NumberBox): TemplateResult {
  const wrong = refusal && refusal.reason !== "empty";
  return html`<p id="refusal" class=${wrong ? "refused" : "quiet"} role="alert">${wrong ? icon("no") : nothing}${worded(refusal?.message)}</p>`;
}

function answer(context: Context, box: NumberBox, moves?: number): unknown {
  const [{ loading, failed }, { state, guessed }] = [context, box];
  const guess = (said: Player): void => {
    box.guess(said);
    focusSoon(context, ".reason"); // the buttons have gone
  };
  const { verdict } = state;
  if (!verdict) {
    if (failed)
      return html`<p class="reason quiet">${say("No answer until Python is running.")}</p>`;
    if (loading === undefined) return nothing;
    return html`<p class="reason quiet">${loadingPython(loading)}
      ${say("You can type meanwhile.")}</p>`;
  }
  const { winner, reason, length, rule } = verdict;
  const statement = rule ? html`<b>${rule}</b> ` : nothing;
  if (box.withheld)
    return html`<p class="asked">${isLong(verdict) ? say("Who wins?") : say("Who wins from {n}?", { n: verdict.label })}</p>
      <div class="reason"><p>${statement}${say("Alice moves first.")}</p>${answers(guess)}</div>`;
  const counted =
    state.phase === "answered" && state.counting !== undefined ? say("Counting the moves…") : "";
  return html`<p class="winner">${mark(winner)} ${say("{winner} wins", { winner })}</p>
    ${moves ? html`<small class="lasts quiet">${say("in {count} moves", { count: moves })}</small>` : nothing}
    <p class="reason" tabindex=${guessed === undefined ? nothing : -1}>${guessed === undefined ? nothing : marking(guessed)}${statement}${reason}
      <span class="length quiet">${length ?? counted}</span></p>`;
}
