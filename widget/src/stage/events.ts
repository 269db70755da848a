// What a page is told of a game.

import type { Context } from "../context";
import type { Position, Turn } from "../python/protocol.generated";

export function emitMove(context: Context, from: Position, { move, position }: Turn): void {
  const { pile, subtract } = move;
  const [before = "", after = ""] = [from, position].map(
    ({ n, sum }) => `${sum?.sizes[pile] ?? n}`,
  );
  const detail = { player: from.player, before, subtract, after };
  context.emit("divisor-game-move", from.sum ? { ...detail, pile } : detail);
}

export function emitIfEnded(context: Context, position?: Position): void {
  if (position?.winner) context.emit("divisor-game-end", { winner: position.winner });
}
