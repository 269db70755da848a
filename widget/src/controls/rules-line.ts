// The classic rules, for a reader who may never have met the game. Other rules, and piles, come
// with a statement of their own. Our own pages state the rules in their text.

import { html, nothing } from "lit/html.js";
import type { Context } from "../context";
import { OUTLINES } from "../python/protocol.generated";
import { sentences, worded } from "../words";

export const classicRules = (): string =>
  sentences(worded(OUTLINES.classic?.move), worded(OUTLINES.classic?.ending));

export function rulesLine({ settings, role, game }: Context): unknown {
  const isPasted = role === undefined || role === "preview";
  const isClassic = game.name === "classic" && !settings.piles;
  return isPasted && isClassic && !settings.bare
    ? html`<p class="rules-line">${classicRules()}</p>`
    : nothing;
}
