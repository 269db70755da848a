// The panel beside the box: the verdict, the refusal, or what is being waited for.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { say } from "../words";
import "./question.css";
import type { NumberBox } from "./box";
import { percent } from "./format";
import { icon, mark } from "./icons";

/** The box with its panel. `brief` keeps the reason back, for a reader who is playing. */
export function question(context: Context, box: NumberBox, brief = false): TemplateResult {
  const { verdict, refusal } = box;
  const tone = verdict?.winner ?? (refusal && refusal.reason !== "empty" ? "refused" : "");
  return html`<div class="question">
    ${box.render()}
    <div class="verdict ${tone} ${brief ? "brief" : ""}">
      <p id="refusal" role="alert">${tone === "refused" ? icon("no") : nothing}${refusal?.message}</p>
      ${refusal ? nothing : answer(context, box, brief)}
    </div>
  </div>`;
}

function answer(context: Context, { verdict, counting }: NumberBox, brief: boolean): unknown {
  if (!verdict) {
    const { loading, failed } = context;
    if (failed) return html`<p class="quiet">${say("No answer until Python is running.")}</p>`;
    if (loading === undefined) return nothing;
    return html`<p class="quiet">${say("Loading Python… {done}%", { done: percent(loading) })}</p>
      <p class="quiet small">${say("You can type meanwhile.")}</p>`;
  }
  const { winner, reason, length, rule } = verdict;
  if (brief) {
    return html`<p class="outlook">${mark(winner)} ${say("With perfect play, {winner} wins.", { winner })}</p>
      <p class="quiet small">${rule}</p>`;
  }
  return html`<p class="winner">${mark(winner)} ${say("{winner} wins", { winner })}</p>
    <p>${reason}</p>
    <p class="quiet small">${rule} ${length ?? (counting && say("Counting the moves… {done}%", { done: percent(counting) }))}</p>`;
}
