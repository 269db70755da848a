// The reader's games, and their place in them. Undo and Redo go by turns, and then by whole games.

import type { Position, SavedGame, Turn } from "../../python/protocol.generated";

export type Setup = Omit<SavedGame, "moves">;

export interface Game extends Setup {
  /** The number, as it stood in the box. */
  text: string;
  /** The language of its positions and turns. */
  lang: string;
  opening: Position;
  turns: Turn[];
  /** The position that counts. Those after it can be redone. */
  index: number;
  /** Whether it began with a number being typed, and has had no move from the reader. */
  provisional: boolean;
}

export const positionsOf = ({ opening, turns }: Game): Position[] => [
  opening,
  ...turns.map(({ position }) => position),
];

export const isReaders = ({ opponent, side }: Setup, { winner, player }: Position): boolean =>
  !winner && (opponent === "human" || player === side);

export function saved({ rules, n, side, opponent, turns }: Game, length = turns.length): SavedGame {
  return { rules, n, side, opponent, moves: turns.slice(0, length).map(({ move }) => move.x) };
}

export class Games {
  current?: Game;
  #earlier: Game[] = [];
  /** Each with the place in the game before it from which Redo leads to it. */
  #later: { game: Game; from: number }[] = [];

  begin(game: Game): void {
    const old = this.current;
    // On the way from 20 to 25, the box passes through 2.
    const passing = old?.provisional && game.provisional;
    const returned =
      passing && this.#earlier.at(-1)?.n === game.n ? this.#earlier.pop() : undefined;
    if (old && !passing && !isLike(old, game)) this.#earlier.push(old);
    this.current = returned ? { ...returned, text: game.text } : game;
    this.#later = [];
  }

  add(turn: Turn, byReader: boolean): void {
    const game = this.current;
    if (!game) return;
    game.turns.splice(game.index++, Infinity, turn);
    if (!byReader) return;
    game.provisional = false;
    this.#later = [];
  }

  /** How to undo, if there is anything to. */
  get undo(): (() => void) | undefined {
    const [game, earlier] = [this.current, this.#earlier.at(-1)];
    if (!game) return undefined;
    const index = positionsOf(game).findLastIndex((at, i) => i < game.index && isReaders(game, at));
    if (index >= 0) return () => Object.assign(game, { index });
    if (!earlier) return undefined;
    return () => {
      this.#later.push({ game, from: earlier.index });
      this.current = this.#earlier.pop();
    };
  }

  get redo(): (() => void) | undefined {
    const [game, later] = [this.current, this.#later.at(-1)];
    if (!game) return undefined;
    if (later && game.index >= later.from)
      return () => {
        this.#earlier.push(game);
        this.current = this.#later.pop()?.game;
      };
    const stop = (at: Position, i: number): boolean =>
      isReaders(game, at) || i === game.turns.length;
    const index = positionsOf(game).findIndex((at, i) => i > game.index && stop(at, i));
    return index < 0 ? undefined : () => Object.assign(game, { index });
  }
}

/** Whether beginning `game` in place of `old` loses nothing. */
const isLike = (old: Game, game: Game): boolean =>
  (["rules", "n", "side", "opponent"] as const).every((key) => old[key] === game[key]) &&
  !positionsOf(old)
    .slice(0, -1)
    .some((at) => isReaders(old, at));
