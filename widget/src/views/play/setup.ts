// The set-up of a game, folded away behind a line that sums it up.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { NumberBox } from "../../controls/box";
import { choice } from "../../controls/choice";
import { refusalOf } from "../../controls/question";
import { say } from "../../words";
import type { Game, Setup } from "./games";

export type Seating = Pick<Setup, "side" | "opponent">;

export function setup(
  box: NumberBox,
  game: Game | undefined,
  seating: Seating,
  change: (to: Partial<Seating>) => void,
  rules: unknown,
): TemplateResult {
  const sides: [Setup["side"], string][] = [
    ["Alice", say("Alice (first)")],
    ["Bob", say("Bob (second)")],
  ];
  const opponents: [Setup["opponent"], string][] = [
    ["perfect", say("Perfect")],
    ["fallible", say("Slips at times")],
    ["human", say("A friend, here")],
  ];
  return html`<details class="setup">
    <summary>${say("Set-up")}<span class="quiet">${game ? summary(game) : nothing}</span></summary>
    <div class="question">${box.render()}${refusalOf(box)}</div>
    <div class="row">
      ${choice(say("You play"), sides, seating.side, (side) => change({ side }))}
      ${choice(say("Opponent"), opponents, seating.opponent, (opponent) => change({ opponent }))}
      ${rules}
    </div>
  </details>`;
}

function summary({ opening: { label: n }, opponent }: Game): string {
  if (opponent === "human") return say("From {n}, with a friend", { n });
  if (opponent === "fallible") return say("From {n}, against a solver that slips", { n });
  return say("From {n}, against a perfect solver", { n });
}
