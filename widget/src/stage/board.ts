// The blackboard: the players, the number, its picture and one sentence.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context } from "../context";
import { percent } from "../controls/format";
import { mark } from "../controls/icons";
import { wholeNumber } from "../controls/whole";
import { say } from "../words";
import { Picture, type Scene } from "./picture";
import { type Picking, Piles } from "./piles";
import "./board.css";

const SHORT = 7; // characters of a number that leaves room for "− x" beside it

interface Words {
  /** In place of the beat's own sentence. */
  says?: string;
  /** The reader's seat, in a game against the solver. */
  you?: Player;
  /** What to offer once the game is over. */
  invitation: unknown;
  /** From 0 to 1, while Python prepares the game. */
  preparing?: number;
  picking?: Picking;
}

export class Board {
  #picture = new Picture();

  readonly #piles: Piles;

  constructor(private context: Context) {
    this.#piles = new Piles(context.update);
  }

  render(
    scene: Scene | undefined,
    { says, you, invitation, preparing, picking }: Words,
  ): TemplateResult {
    const { position, move, lifted } = scene ?? {};
    const { winner, player, sum } = position ?? {};
    const label = sum ? "" : (position?.label ?? "");
    const seat = (name: Player): TemplateResult =>
      html`<p class="seat ${name} ${name === player && !winner ? "active" : ""}">
        ${mark(name)}<span>${name}<small>${you && (name === you ? say("you") : say("solver"))}</small></span></p>`;
    const long = label.length > SHORT;
    const less = move && lifted && !long && !sum ? ` − ${move.label}` : "";
    const sentence = says ?? (move ? (lifted ? move.taken : move.gathered) : position?.says);
    return html`<div class="board ${player ?? ""} ${long ? "long" : ""}" data-must-be-seen>
      ${seat("Alice")}
      <div class="number" .style=${`--length:${(label + less).length || 1}`}>
        ${position?.shortened ? wholeNumber("whole-now", position, label) : html`<strong>${label}</strong>`}<span>${less}</span>
      </div>
      ${seat("Bob")} ${scene && sum ? this.#piles.render(scene, picking) : this.#picture.render(scene)}
      ${
        winner
          ? html`<div class="result ${winner}"><p>${mark(winner)} ${winner === you ? say("You win!") : say("{winner} wins", { winner })}</p>
              <div class="row">${invitation}</div></div>`
          : nothing
      }
      ${scene ? nothing : html`<div class="waiting">${this.#waiting(preparing)}</div>`}
      <p class="says"><span>${sentence?.split("*").map((part, i) => (i % 2 ? html`<b>${part}</b>` : part))}</span></p>
    </div>`;
  }

  #waiting(preparing?: number): unknown {
    const { loading } = this.context;
    const done = loading ?? preparing;
    if (done === undefined) return nothing;
    const doing =
      loading === undefined
        ? say("Working out the game…")
        : say("Loading Python… {done}%", { done: percent(done) });
    return html`<label>${doing}<progress .value=${done}></progress></label>`;
  }
}
