// The reader's games, and their place in them. Undo and Redo go by turns, and then by whole games.

import { isRulesName } from "../links/rules-name";
import type { SavedGame } from "../python/protocol.generated";

export interface PlayedGame extends SavedGame {
  /** The name of its rules. */
  rules: string;
  /** The number, as it stood in the box. */
  text: string;
  /** How many of its moves count. The others can be redone. */
  index: number;
}

export type Seating = Pick<SavedGame, "side" | "opponent">;

const MOST_EARLIER = 20;
const SEATING = /^(Alice|Bob) (perfect|fallible|human)$/;

/** Alice makes move 0. */
export const readerMoves = ({ opponent, side }: Seating, index: number): boolean =>
  opponent === "human" || side === (index % 2 ? "Bob" : "Alice");

export class History {
  /** Oldest first. The last is the one in play. */
  #games: PlayedGame[] = [];
  /** Each with the place in the game before it from which Redo leads to it. */
  #later: { game: PlayedGame; from: number }[] = [];

  /**
   * From `write`. A game is left out if it cannot be read, or has own rules other than `rules`.
   * Only Python looks into a position or a move.
   */
  constructor(text: string, rules: string) {
    const usable = (game: PlayedGame): boolean =>
      SEATING.test(`${game.side} ${game.opponent}`) &&
      (game.rules === rules || isRulesName(game.rules)) &&
      [game.n, game.text, ...game.moves].every((it) => typeof it === "string") &&
      game.index in [0, ...game.moves];
    try {
      this.#games = JSON.parse(text).filter(usable);
    } catch {
      // The reader starts afresh.
    }
  }

  write(): string {
    return JSON.stringify(this.#games.slice(-MOST_EARLIER));
  }

  get current(): PlayedGame | undefined {
    return this.#games.at(-1);
  }

  /** Python has refused its start. */
  discard(game: PlayedGame): void {
    this.#games = this.#games.filter((it) => it !== game);
  }

  begin(game: PlayedGame): void {
    const old = this.current;
    if (old && isLike(old, game)) this.#games.pop();
    this.#games.push(game);
    this.#later = [];
  }

  add(x: string): void {
    const game = this.current;
    if (!game) return;
    const byReader = readerMoves(game, game.index);
    game.moves.splice(game.index++, Infinity, x);
    if (byReader) this.#later = [];
  }

  /** How to undo, if there is anything to. */
  get undo(): (() => void) | undefined {
    const [game, earlier] = [this.current, this.#games.at(-2)];
    if (!game) return undefined;
    const index = game.moves.findLastIndex((_, i) => i < game.index && readerMoves(game, i));
    if (index >= 0) return () => Object.assign(game, { index });
    if (!earlier) return undefined;
    return () => {
      this.#later.push({ game, from: earlier.index });
      this.#games.pop();
    };
  }

  get redo(): (() => void) | undefined {
    const [game, later] = [this.current, this.#later.at(-1)];
    if (!game) return undefined;
    if (later && game.index >= later.from)
      return () => {
        this.#games.push(later.game);
        this.#later.pop();
      };
    if (game.index === game.moves.length) return undefined;
    const next = game.moves.findIndex((_, i) => i > game.index && readerMoves(game, i));
    return () => Object.assign(game, { index: next < 0 ? game.moves.length : next });
  }
}

/** Whether beginning `game` in place of `old` loses nothing. */
const isLike = (old: PlayedGame, game: PlayedGame): boolean =>
  (["rules", "n", "side", "opponent"] as const).every((key) => old[key] === game[key]) &&
  !old.moves.some((_, i) => readerMoves(old, i));
