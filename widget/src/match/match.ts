// A game in which the reader takes part: the moves and their beats, and the solver's replies.

import type { Player } from "../attributes.generated";
import type { Context, Game } from "../context";
import { after, Latest } from "../latest";
import type { Move, Position, Remark, Turn } from "../python/protocol.generated";
import { emitIfEnded, emitMove } from "../stage/events";
import { beatLength, beatsAt } from "../stage/playback";
import { type LazyText, say, sentences } from "../words";
import { History, type PlayedGame, readerMoves } from "./history";

export type Step =
  /** Python is working a game out, or finding the solver's reply. `done` runs from 0 to 1. */
  | { phase: "preparing"; done?: number }
  | { phase: "reader" }
  /** Python has yet to answer the reader's move. */
  | { phase: "asking" }
  /** The board is still showing a move, although it has been made. */
  | { phase: "showing"; position: Position; move: Move; lifted: boolean }
  /** The solver moves once the board has been in view for a beat. */
  | { phase: "solver" }
  /** At a turn of the solver's that has been played before, it waits to be told to go on. */
  | { phase: "held" }
  | { phase: "over"; review: Remark[] };

/** A game with Python's account of it. */
interface OnBoard {
  played: PlayedGame;
  game: Game;
  opening: Position;
  turns: Turn[];
}

export class Match {
  readonly history: History;
  step: Step = { phase: "preparing" };
  /** Why the move that was typed is not allowed. */
  objection?: LazyText;
  board?: OnBoard;
  /** From 0 up to 1, for each reply of an opponent that makes mistakes. */
  luck = (): number => Math.random();
  readonly #kept: { history: string };
  readonly #work: Latest;
  readonly #listeners: (() => void)[] = [];

  /** Games from before are taken up only if they have named rules, or those of `game`. */
  constructor(
    private context: Context,
    private game: Game,
  ) {
    this.#kept = context.savedState("match", { history: "" });
    this.history = new History(this.#kept.history, game.name);
    this.#work = new Latest(context.signal);
    context.on("visible", () => this.step.phase === "solver" && this.#proceed());
  }

  /** Hear of each change of the game, or of the place in it. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  get positions(): Position[] {
    const { board } = this;
    return board ? [board.opening, ...board.turns.map(({ position }) => position)] : [];
  }

  get position(): Position | undefined {
    return this.board && this.positions[this.board.played.index];
  }

  /** The reader's seat, in a game against the solver. */
  get you(): Player | undefined {
    return this.board?.played.opponent === "human" ? undefined : this.board?.played.side;
  }

  gameNamed(name: string): Game {
    return name === this.game.name ? this.game : this.context.gameFor(name);
  }

  /** `opening`, if it is known already. */
  begin(played: PlayedGame, opening?: Position): void {
    this.history.begin(played);
    void this.resume(opening);
  }

  /** Carry on from wherever `history` now stands. */
  async resume(known?: Position): Promise<void> {
    const played = this.history.current;
    if (!played) return;
    this.#enter({ phase: "preparing" });
    this.#save();
    if (played !== this.board?.played) {
      const game = this.gameNamed(played.rules);
      const { n } = played;
      const opening =
        known ??
        (await game.ask("position", { n, player: "Alice" }, this.#options).catch(() => {}));
      if (!opening) {
        this.history.discard(played);
        return this.resume();
      }
      const turns: Turn[] = [];
      for (const x of played.moves) {
        const { n, player } = turns.at(-1)?.position ?? opening;
        const turn = await game.ask("move", { n, player, x }, this.#options);
        if (typeof turn === "string") break;
        turns.push(turn);
      }
      played.moves.length = turns.length;
      played.index = Math.min(played.index, turns.length);
      this.board = { played, game, opening, turns };
      emitIfEnded(this.context, this.position);
    }
    this.#proceed();
  }

  seek = (index: number): void => {
    const played = this.board?.played;
    if (!played || index === played.index) return;
    played.index = index;
    void this.resume();
  };

  /** Whether the move was made. An illegal one changes nothing. `typedFor` is a pile. */
  async move(
    x: string,
    { typedFor, gathered }: { typedFor?: number; gathered?: boolean },
  ): Promise<boolean> {
    const { board, position } = this;
    if (!board || !position || this.step.phase === "asking") return false;
    if (x && !readerMoves(board.played, board.played.index))
      this.objection = () => say("It is {player}’s turn.", position);
    if (this.step.phase !== "reader") return false;
    this.#enter({ phase: "asking" });
    const request = { n: position.n, player: position.player, x, pile: typedFor ?? 0 };
    const op = typedFor === undefined ? "move" : "typed_move";
    const turn = await board.game.ask(op, request, { signal: this.#work.signal });
    if (typeof turn !== "string") this.#commit(board, position, turn, gathered);
    else this.#enter({ phase: "reader" }, () => turn);
    return typeof turn !== "string";
  }

  reply = async (): Promise<void> => {
    const { board, position } = this;
    if (!board || !position) return;
    this.#enter({ phase: "preparing" });
    const luck = board.played.opponent === "fallible" ? this.luck() : null;
    const request = { n: position.n, player: position.player, luck };
    this.#commit(board, position, await board.game.ask("reply", request, this.#options));
  };

  get #options() {
    const progress = (done: number): void => {
      if (this.step.phase === "preparing") this.step.done = done;
      this.context.update();
    };
    return { signal: this.#work.signal, progress };
  }

  /** Whatever the last step had begun is dropped. */
  #enter(step: Step, objection?: LazyText): AbortSignal {
    [this.step, this.objection] = [step, objection];
    this.context.update();
    return this.#work.next();
  }

  #save(): void {
    this.#kept.history = this.history.write();
    for (const listener of this.#listeners) listener();
  }

  #commit(board: OnBoard, position: Position, turn: Turn, gathered = false): void {
    const { context } = this;
    const { move, position: next } = turn;
    board.turns.splice(board.played.index, Infinity, turn);
    this.history.add(move.x);
    this.#save();
    const { speed } = context.settings;
    const show = (lifted: boolean, beats: number, then: () => void): void =>
      after(
        beats * beatLength(speed),
        this.#enter({ phase: "showing", position, move, lifted }),
        then,
      );
    if (beatsAt(speed) === 1) this.#proceed();
    else show(false, gathered ? 0.3 : 1.2, () => show(true, 1, () => this.#proceed()));
    const told = { player: position.player, x: move.label, n: next.label, pile: move.pile + 1 };
    const took = (): string =>
      next.sum
        ? say("{player} takes {x} from pile {pile}. The piles are now {n}.", told)
        : say("{player} takes {x} and leaves {n}.", told);
    context.announce(() => (next.winner ? sentences(took(), next.says) : took()));
    emitMove(context, position, turn);
    emitIfEnded(context, next);
  }

  /** Enter the step that the position calls for. */
  #proceed(): void {
    const { board, position, context } = this;
    if (!board || !position) return;
    const { n, moves, index } = board.played;
    if (position.winner) {
      const signal = this.#enter({ phase: "over", review: [] });
      void board.game
        .ask("review", { n, moves }, { signal })
        .then((review) => this.#enter({ phase: "over", review }));
    } else if (readerMoves(board.played, index)) this.#enter({ phase: "reader" });
    else if (index < moves.length) this.#enter({ phase: "held" });
    else {
      const signal = this.#enter({ phase: "solver" });
      if (context.visible) after(beatLength(context.settings.speed), signal, this.reply);
    }
  }
}
