// Small drawings. Each stands beside words or inside a labelled button.

import { html, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  yes: "M5 12.5l4.5 4.5L19 7.5",
  no: "M7 7l10 10M17 7L7 17",
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** Alice is a circle and Bob a diamond. */
export const mark = (player: Player): TemplateResult => html`<span class="mark ${player}"></span>`;
