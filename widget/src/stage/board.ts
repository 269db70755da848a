// The blackboard: the players, the number, its picture and one sentence.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context } from "../context";
import { loadingPython } from "../controls/format";
import { mark } from "../controls/icons";
import { wholeNumber } from "../controls/whole";
import { MOST_COUNTERS, type Position } from "../python/protocol.generated";
import { grouped, say } from "../words";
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
  /** Plain digits, which are drawn as a heap of counters while there is no scene. */
  start?: string;
}

function heapOf(n: string): Scene {
  const count = Number(n);
  const counters = count > MOST_COUNTERS ? null : count;
  return { position: { n, label: grouped(count), counters }, revealAnswer: false, beat: 0 };
}

export class Board {
  #picture = new Picture();

  readonly #piles: Piles;

  constructor(private context: Context) {
    this.#piles = new Piles(context.update);
  }

  render(
    game: Scene | undefined,
    { says, you, invitation, preparing, picking, start }: Words,
  ): TemplateResult {
    const scene = game ?? (start ? heapOf(start) : undefined);
    const waiting = game ? undefined : this.#waiting(preparing);
    const { position, move, lifted } = scene ?? {};
    const { winner, player, sum } = position ?? {};
    const label = sum ? "" : (position?.label ?? "");
    const seat = (name: Player): TemplateResult =>
      html`<p class="seat ${name} ${name === player && !winner ? "active" : ""}">
        ${mark(name)}<span>${name}<small>${you && (name === you ? say("you") : say("computer"))}</small></span></p>`;
    const long = label.length > SHORT;
    const less = move && lifted && !long && !sum ? ` − ${move.label}` : "";
    const sentence = says ?? (move ? (lifted ? move.taken : move.gathered) : position?.says);
    return html`<div class="board ${player ?? ""} ${long ? "long" : ""}" aria-busy=${scene !== game} data-must-be-seen>
      ${seat("Alice")}
      <div class="number" .style=${`--length:${(label + less).length || 1}`}>
        ${position?.shortened ? wholeNumber("whole-now", position as Position, label) : html`<strong>${label}</strong>`}<span>${less}</span>
      </div>
      ${seat("Bob")} ${scene && sum ? this.#piles.render(scene, picking) : this.#picture.render(scene)}
      ${
        winner
          ? html`<div class="result ${winner}"><p>${mark(winner)} ${winner === you ? say("You win!") : say("{winner} wins", { winner })}</p>
              <div class="row">${invitation}</div></div>`
          : nothing
      }
      <p class="says"><span>${waiting ?? sentence?.split("*").map((part, i) => (i % 2 ? html`<b>${part}</b>` : part))}</span></p>
    </div>`;
  }

  #waiting(preparing?: number): unknown {
    const { loading, failed } = this.context;
    const done = loading ?? preparing;
    if (failed) return say("No answer until Python is running.");
    if (done === undefined) return undefined;
    const doing = loading === undefined ? say("Working out the game…") : loadingPython(done);
    return html`<label class="waiting">${doing}<progress .value=${done}></progress></label>`;
  }
}
