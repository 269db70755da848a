// A game in which the reader takes part: its moves, the solver's replies, undo and redo.

import type { Context } from "../context";
import type { Position, Remark, Match as Saved, Step } from "../python/protocol";
import { History } from "./history";
import { after, Latest } from "./latest";

export class Match {
  rules: Saved["rules"];
  side: Saved["side"] = "Alice";
  opponent: Saved["opponent"] = "perfect";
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
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.rules = context.settings.rules;
  }

  get position(): Position | undefined {
    return this.game.positions[this.index];
  }

  isReaders(position?: Position): boolean {
    if (!position || position.end) return false;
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

  clear(): AbortSignal {
    this.game = new History();
    return this.#settle(0);
  }

  async start(n: string, moves: string[] = []): Promise<void> {
    const signal = this.clear();
    const { ask } = this.#context;
    const { rules } = this;
    const game = new History();
    let at = await ask("position", { rules, n, player: "Alice" }, signal, this.#preparing);
    game.positions.push(at);
    for (const x of moves) {
      const request = { rules, n: at.n, player: at.player, x, typed: false };
      const step = (await ask("move", request, signal, this.#preparing)) as Step;
      game.add(step);
      at = step.position;
    }
    this.game = game;
    this.seek(moves.length);
    game.emitEnd(this.#context, moves.length);
  }

  seek = (index: number): void => void this.#proceed(this.#settle(index));

  /** Whether the move was legal. An illegal one changes nothing. */
  async move(x: string, typed: boolean): Promise<boolean> {
    const { position, rules } = this;
    if (!position) return false;
    const request = { rules, n: position.n, player: position.player, x, typed };
    const step = this.isReaders(position)
      ? await this.#context.ask("move", request, this.#work.signal, this.#preparing)
      : { illegal: position.end ? "The game is over." : `It is ${position.player}’s turn.` };
    if ("illegal" in step) this.objection = step.illegal;
    else this.#commit(step);
    this.#context.update();
    return !("illegal" in step);
  }

  /** The sentence for the move that led to position `index`. */
  told(index: number): string {
    const move = this.game.moves[index - 1];
    return (this.hints ? move?.says : move?.saysPlainly) ?? "";
  }

  #preparing = (done: number): void => {
    if (done - (this.prepared ?? -1) < 0.01) return;
    this.prepared = done;
    this.#context.update();
  };

  #settle(index: number): AbortSignal {
    this.index = index;
    this.animating = false;
    this.prepared = undefined;
    this.objection = this.link = "";
    this.review = [];
    this.#context.update();
    return this.#work.next();
  }

  #commit(step: Step): void {
    const context = this.#context;
    const { game } = this;
    game.cut(this.index);
    game.add(step);
    const signal = this.#settle(this.index + 1);
    this.animating = true;
    context.announce(`${this.told(this.index)} ${step.position.end?.says ?? ""}`);
    void this.#writeLink(signal);
    after(1000 / context.settings.speed, signal, () => {
      this.animating = false;
      context.update();
      void this.#proceed(signal);
    });
    game.emitMove(context, this.index);
    game.emitEnd(context, this.index);
  }

  get #played(): { n: string; moves: string[] } {
    const { positions, moves } = this.game;
    return { n: positions[0]?.n ?? "", moves: moves.slice(0, this.index).map(({ x }) => x) };
  }

  async #writeLink(signal: AbortSignal): Promise<void> {
    const { rules, side, opponent } = this;
    const match = { rules, side, opponent, ...this.#played };
    this.link = await this.#context.ask("write_link", { match }, signal);
    this.#context.update();
  }

  /** Do whatever the position calls for that is not the reader's to do. */
  async #proceed(signal: AbortSignal): Promise<void> {
    const { position, rules } = this;
    const { ask } = this.#context;
    if (!position) return;
    if (!this.link) void this.#writeLink(signal);
    if (position.end) {
      this.review = await ask("review", { rules, ...this.#played }, signal);
      this.#context.update();
    } else if (position === this.game.latest && !this.isReaders(position)) {
      const luck = this.opponent === "fallible" ? Math.random() : null;
      const request = { rules, n: position.n, player: position.player, luck };
      this.#commit(await ask("reply", request, signal, this.#preparing));
    }
  }
}
