// A game in which the reader takes part: its moves, the solver's replies, undo and redo.

import type { Context } from "../../context";
import { after, Latest } from "../../latest";
import type { Terms } from "../../python/ask";
import type { Position, Remark, SavedGame, Turn } from "../../python/protocol.generated";
import { History } from "../../stage/history";
import { say } from "../../words";

export class Match {
  rules: SavedGame["rules"];
  side: SavedGame["side"] = "Alice";
  opponent: SavedGame["opponent"] = "perfect";
  hints = false;
  game = new History();
  /** The position that counts. Those after it can be redone. */
  index = 0;
  /** True while the board still shows the move that led to it. */
  animating = false;
  prepared?: number;
  objection = "";
  review: Remark[] = [];
  link = "";
  #work = new Latest();

  constructor(private context: Context) {
    this.rules = context.settings.rules;
  }

  get position(): Position | undefined {
    return this.game.positions[this.index];
  }

  isReaders(position?: Position): boolean {
    if (!position || position.winner) return false;
    return this.opponent === "human" || position.player === this.side;
  }

  /** The reader's turn before this one, or -1. */
  get undoTo(): number {
    return this.game.positions.findLastIndex((p, i) => i < this.index && this.isReaders(p));
  }

  /** The reader's next turn or the latest position, or -1. */
  get redoTo(): number {
    const { positions, latest } = this.game;
    return positions.findIndex((p, i) => i > this.index && (this.isReaders(p) || p === latest));
  }

  clear(): void {
    this.game = new History();
    this.#settle(0);
  }

  async start(n: string, moves: string[] = []): Promise<void> {
    this.clear();
    const { ask } = this.context;
    const { rules } = this;
    const game = new History();
    let at = await ask("position", { rules, n, player: "Alice" }, this.#terms);
    game.positions.push(at);
    for (const x of moves) {
      const request = { rules, n: at.n, player: at.player, x, typed: false };
      const turn = await ask("move", request, this.#terms);
      if (typeof turn === "string") return; // Python has already checked the link
      game.add(turn);
      at = turn.position;
    }
    this.game = game;
    this.seek(moves.length);
    game.emitEnd(this.context, moves.length);
  }

  seek = (index: number): void => {
    this.#settle(index);
    void this.#proceed();
  };

  /** Whether the move was legal. An illegal one changes nothing. */
  async move(x: string, typed: boolean): Promise<boolean> {
    const { position, rules } = this;
    if (!position) return false;
    const request = { rules, n: position.n, player: position.player, x, typed };
    const turn = this.isReaders(position)
      ? await this.context.ask("move", request, this.#terms)
      : position.winner
        ? say("The game is over.")
        : say("It is {player}’s turn.", position);
    if (typeof turn === "string") this.objection = turn;
    else this.#commit(turn);
    this.context.update();
    return typeof turn !== "string";
  }

  /** The sentence for the move that led to position `index`. */
  sentenceFor(index: number): string {
    const move = this.game.moves[index - 1];
    return (this.hints ? move?.says : move?.saysPlainly) ?? "";
  }

  get #terms(): Terms {
    const progress = (done: number): void => {
      this.prepared = done;
      this.context.update();
    };
    return { signal: this.#work.signal, progress };
  }

  #settle(index: number): AbortSignal {
    this.index = index;
    this.animating = false;
    this.prepared = undefined;
    this.objection = this.link = "";
    this.review = [];
    this.context.update();
    return this.#work.next();
  }

  #commit(turn: Turn): void {
    const { context } = this;
    const { game } = this;
    game.cut(this.index);
    game.add(turn);
    const signal = this.#settle(this.index + 1);
    this.animating = true;
    context.announce(`${this.sentenceFor(this.index)} ${turn.position.ending}`);
    void this.#writeLink();
    after(1000 / context.settings.speed, signal, () => {
      this.animating = false;
      context.update();
      void this.#proceed();
    });
    game.emitMove(context, this.index);
    game.emitEnd(context, this.index);
  }

  get #played(): { n: string; moves: string[] } {
    const { positions, moves } = this.game;
    return { n: positions[0]?.n ?? "", moves: moves.slice(0, this.index).map(({ x }) => x) };
  }

  async #writeLink(): Promise<void> {
    const { rules, side, opponent } = this;
    const saved = { rules, side, opponent, ...this.#played };
    this.link = await this.context.ask("write_link", { saved }, this.#terms);
    this.context.update();
  }

  /** Do whatever the position calls for that is not the reader's to do. */
  async #proceed(): Promise<void> {
    const { position, rules } = this;
    const { ask } = this.context;
    if (!position) return;
    if (!this.link) void this.#writeLink();
    if (position.winner) {
      this.review = await ask("review", { rules, ...this.#played }, this.#terms);
      this.context.update();
    } else if (position === this.game.latest && !this.isReaders(position)) {
      const luck = this.opponent === "fallible" ? Math.random() : null;
      const request = { rules, n: position.n, player: position.player, luck };
      this.#commit(await ask("reply", request, this.#terms));
    }
  }
}
