// The two answers to "Who wins?", and what is made of the one that the reader gives.

import { html, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import { say } from "../words";
import { icon, mark } from "./icons";

export function answers(give: (winner: Player) => void): TemplateResult {
  // A double click must not also answer the next question.
  const button = (winner: Player): TemplateResult =>
    html`<button class=${winner} @click=${({ detail }: MouseEvent) => detail < 2 && give(winner)}>
      ${mark(winner)} ${say("{winner} wins", { winner })}</button>`;
  return html`<div class="answers">${button("Alice")}${button("Bob")}</div>`;
}

export const judgement = (correct: boolean): string =>
  correct ? say("Right.") : say("Not right.");

export const marking = (correct: boolean): TemplateResult =>
  html`<b class="marking ${correct ? "right" : ""}">${icon(correct ? "yes" : "no")} ${judgement(correct)}</b> `;
