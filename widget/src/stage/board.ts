// The blackboard: whose turn it is, the number, and the move being made.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import { mark } from "../controls/icons";
import { wholeNumber } from "../controls/whole";
import type { Move, Position } from "../python/protocol.generated";
import { say } from "../words";
import { picture } from "./picture";
import "./board.css";

const BLUR = 0.15; // seconds; a move shorter than this is not animated

export interface Scene {
  position?: Position;
  move?: Move;
  next?: Position;
  /** Seconds that the move is on show. */
  beat: number;
  /** Whether to say that the number is even, odd, winning or losing. */
  telling: boolean;
  /** Shown while there is no position. */
  waiting?: unknown;
}

export function board({ position, move, next, beat, telling, waiting }: Scene): TemplateResult {
  const seat = (player: Player): TemplateResult => {
    const toMove = position?.player === player;
    const active = position?.winner ? position.winner === player : toMove;
    const outcome = active ? say("wins") : say("loses");
    const status = position?.winner ? outcome : toMove ? say("to move") : "";
    return html`<p class="seat ${player} ${active ? "active" : ""}">
      <span class="name">${mark(player)} ${player}</span><span class="status">${status}</span>
    </p>`;
  };
  const kinds = {
    odd: say("odd"),
    even: say("even"),
    winning: say("winning"),
    losing: say("losing"),
  };
  const long = (position?.label.length ?? 0) > 7;
  const sum = move && next && !long ? `${position?.label} − ${move.label} = ${next.label}` : "";
  return html`<div class="board ${position?.player ?? ""}" .style=${`--beat:${beat < BLUR ? 0 : Math.min(beat, 2)}s`}>
    ${seat("Alice")}
    <p class="number ${long ? "long" : ""}">
      <strong>${position?.label}</strong><span class="kind">${telling && position ? kinds[position.kind] : nothing}</span>
    </p>
    ${seat("Bob")}
    ${position ? keyed(move ?? position, picture(position, move, next)) : html`<div class="picture waiting">${waiting ?? say("The game is drawn here.")}</div>`}
    <p class="caption"><span>${move?.caption}</span><span>${sum}</span></p>
    ${wholeNumber("whole-now", position)}
  </div>`;
}
