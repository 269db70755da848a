// What a page is told of a game.

import type { Context } from "../context";
import type { Position, Turn } from "../python/protocol.generated";

export function emitMove(
  context: Context,
  { player, n }: Position,
  { move, position }: Turn,
): void {
  const detail = { player, before: n, subtract: move.subtract, after: position.n };
  context.emit("divisor-game-move", detail);
}

export function emitIfEnded(context: Context, position?: Position): void {
  if (position?.winner) context.emit("divisor-game-end", { winner: position.winner });
}
