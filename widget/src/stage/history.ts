// The positions of one game and the moves between them.

import type { Context } from "../context";
import type { Move, Position, Turn } from "../python/protocol.generated";

export class History {
  positions: Position[] = [];
  moves: Move[] = [];

  get latest(): Position | undefined {
    return this.positions.at(-1);
  }

  add({ move, position }: Turn): void {
    this.moves.push(move);
    this.positions.push(position);
  }

  /** Forget everything after position `index`. */
  cut(index: number): void {
    this.positions.length = index + 1;
    this.moves.length = index;
  }

  /** Tell the page of the move that led to position `index`. */
  emitMove(context: Context, index: number): void {
    const [before, after] = this.positions.slice(index - 1, index + 1);
    const subtract = this.moves[index - 1]?.subtract;
    if (!before || !after || !subtract) return;
    const detail = { player: before.player, before: before.n, subtract, after: after.n };
    context.emit("divisor-game-move", detail);
  }

  /** Tell the page if the game ends at position `index`. */
  emitEnd(context: Context, index: number): void {
    const winner = this.positions[index]?.winner;
    if (winner) context.emit("divisor-game-end", { winner });
  }
}
