// The set-up of a game, folded away behind a line that sums it up.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import type { NumberBox } from "../../controls/box";
import { boxField } from "../../controls/box-field";
import { choice } from "../../controls/choice";
import { refusalOf } from "../../controls/question";
import type { Seating } from "../../match/history";
import { USUAL_N } from "../../python/protocol.generated";
import { say } from "../../words";
import type { Play } from "./play";

export function setup(
  context: Context,
  { box, match, seating }: Play,
  begin: () => void,
  change: (to: Partial<Seating>) => void,
  more: unknown,
): TemplateResult {
  const start = match.board?.opening.label;
  const sides: [Seating["side"], string][] = [
    ["Alice", say("Alice (first)")],
    ["Bob", say("Bob (second)")],
  ];
  const opponents: [Seating["opponent"], string][] = [
    ["perfect", say("Perfect")],
    ["fallible", say("Makes mistakes")],
    ["human", say("A friend")],
  ];
  return html`<details class="setup">
    <summary>${say("Set-up")}<span class="quiet">${start ? summary(start, seating) : nothing}</span></summary>
    <div class="question">${boxField(context, box, begin)}
      <button class="begin" @click=${begin}>${say("Start game")}</button>${refusalOf(box)}</div>
    <div class="row">
      ${choice("side", say("You play"), sides, seating.side, (side) => change({ side }))}
      ${choice("opponent", say("Opponent"), opponents, seating.opponent, (opponent) => change({ opponent }))}
      ${more}
    </div>
  </details>`;
}

/** One number or several piles, or a well-known start with its rules. */
export function startChoice(box: NumberBox, start: (rules?: string) => void): TemplateResult {
  const known = [
    ["nim", "3 4 5", say("Nim from 3, 4, 5")],
    ["nim-misere", "1 3 5 7", say("Misère Nim from 1, 3, 5, 7")],
    ["classic", "12 10 7", say("Divisor Game from 12, 10, 7")],
  ] as const;
  const titles: [string, string][] = [
    ["number", say("One number")],
    ["piles", say("Several piles")],
    ...known.map(([rules, , title]): [string, string] => [rules, title]),
  ];
  const [now] = known.find(([rules, text]) => rules === box.game.name && text === box.text) ?? [];
  return choice("kind", say("Start"), titles, box.several ? (now ?? "piles") : "number", (kind) => {
    const [rules, text = box.several ? box.text : "3 4 5"] =
      known.find(([it]) => it === kind) ?? [];
    box.fill(kind === "number" ? USUAL_N : text, kind !== "number");
    start(rules);
  });
}

function summary(n: string, { opponent }: Seating): string {
  if (opponent === "human") return say("From {n}, with a friend", { n });
  if (opponent === "fallible") return say("From {n}, against an easier opponent", { n });
  return say("From {n}, against perfect play", { n });
}
