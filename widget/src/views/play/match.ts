// A game in which the reader takes part: the moves and their beats, and the solver's replies.

import type { Context } from "../../context";
import { after, Latest } from "../../latest";
import type { Ask, Terms } from "../../python/ask";
import type { Position, Remark, Turn } from "../../python/protocol.generated";
import { emitIfEnded, emitMove } from "../../stage/events";
import { beatLength, beatsAt } from "../../stage/playback";
import { say, type Unsaid } from "../../words";
import { type Game, Games, isReaders, positionsOf, type Setup, saved } from "./games";

interface Start {
  moves?: string[];
  index?: number;
  /** If it is known already. */
  opening?: Position;
  provisional?: boolean;
}

export class Match {
  readonly games = new Games();
  /** The move that the board is still showing, although it has been made. */
  showing?: { position: Position; move: Turn["move"]; lifted: boolean };
  /** Whether Python has yet to answer the reader's move. */
  asking = false;
  preparing?: number;
  objection?: Unsaid;
  review: Remark[] = [];
  #work = new Latest();
  #starting = new Latest();
  #whenSeen?: () => void;

  constructor(
    private context: Context,
    /** The game or the place in it has changed. */
    private changed: () => void,
    readonly ask: Ask = context.ask,
  ) {}

  get game(): Game | undefined {
    return this.games.current;
  }

  get position(): Position | undefined {
    return this.game && positionsOf(this.game)[this.game.index];
  }

  get awaitsReader(): boolean {
    const { game, position, showing, asking } = this;
    return Boolean(game && position && isReaders(game, position) && !showing && !asking);
  }

  /** At a turn of the solver's that has been played before, it waits to be told to go on. */
  get held(): boolean {
    const { game, position } = this;
    return Boolean(
      game && position && !isReaders(game, position) && game.index < game.turns.length,
    );
  }

  async start(
    setup: Setup,
    { moves = [], index = moves.length, ...start }: Start = {},
  ): Promise<void> {
    const { text, lang } = this.context;
    const { rules, n, side, opponent } = setup;
    const told = await this.#replay(setup, moves, this.#starting.next(), start.opening);
    const provisional = Boolean(start.provisional);
    this.games.begin({ rules, n, side, opponent, text, lang, ...told, index, provisional });
    this.resume();
    emitIfEnded(this.context, this.position);
  }

  async #replay({ rules, n }: Setup, moves: string[], signal: AbortSignal, known?: Position) {
    const [ask, terms] = [this.ask, this.#terms(signal)];
    const opening = known ?? (await ask("position", { rules, n, player: "Alice" }, terms));
    const turns: Turn[] = [];
    for (const x of moves) {
      const { n, player } = turns.at(-1)?.position ?? opening;
      const turn = await ask("move", { rules, n, player, x, typed: false }, terms);
      if (typeof turn !== "string") turns.push(turn); // Python has already checked the link
    }
    return { opening, turns };
  }

  clear(): void {
    this.#starting.next();
    this.games.current = undefined;
    this.#settle();
  }

  seek = (index: number): void => {
    if (!this.game || index === this.game.index) return;
    this.game.index = index;
    this.resume();
  };

  /** Carry on from wherever `games` now stands. */
  resume(): void {
    this.#settle();
    this.#proceed();
  }

  seen(): void {
    if (this.context.visible) this.#whenSeen?.();
  }

  /** Whether the move was made. An illegal one changes nothing. */
  async move(x: string, typed: boolean, gathered = false): Promise<boolean> {
    const { game, position, context } = this;
    if (!game || !position || this.asking) return false;
    if (x && !isReaders(game, position))
      this.objection = () => say("It is {player}’s turn.", position);
    if (!this.awaitsReader) return false;
    this.asking = true;
    context.update();
    const request = { rules: game.rules, n: position.n, player: position.player, x, typed };
    const turn = await this.ask("move", request, this.#terms());
    this.asking = false;
    if (typeof turn === "string") this.objection = () => turn;
    else this.#commit(position, turn, true, gathered);
    context.update();
    return typeof turn !== "string";
  }

  reply = async (): Promise<void> => {
    const { game, position } = this;
    if (!game || !position) return;
    this.#settle();
    const luck = game.opponent === "fallible" ? Math.random() : null;
    const request = { rules: game.rules, n: position.n, player: position.player, luck };
    this.#commit(position, await this.ask("reply", request, this.#terms()), false);
  };

  #terms(signal = this.#work.signal): Terms {
    const progress = (done: number): void => {
      this.preparing = done;
      this.context.update();
    };
    return { signal, progress };
  }

  #settle(): AbortSignal {
    this.showing = this.preparing = this.#whenSeen = undefined;
    this.asking = false;
    this.objection = undefined;
    this.review = [];
    this.changed();
    this.context.update();
    return this.#work.next();
  }

  #commit(position: Position, turn: Turn, byReader: boolean, gathered = false): void {
    const { context } = this;
    const { move, position: next } = turn;
    this.games.add(turn, byReader);
    const signal = this.#settle();
    const { speed } = context.settings;
    const show = (lifted: boolean, beats: number, then: () => void): void => {
      this.showing = { position, move, lifted };
      context.update();
      after(beats * beatLength(speed), signal, then);
    };
    const rest = (): void => {
      this.showing = undefined;
      context.update();
      this.#proceed();
    };
    if (beatsAt(speed) === 1) rest();
    else show(false, gathered ? 0.3 : 1.2, () => show(true, 1, rest));
    const took = (): string =>
      say("{player} takes {x} and leaves {n}.", {
        player: position.player,
        x: move.label,
        n: next.label,
      });
    context.announce(() => (next.winner ? `${took()} ${next.says}` : took()));
    emitMove(context, position, turn);
    emitIfEnded(context, next);
  }

  /** Do whatever the position calls for that is not the reader's to do. */
  #proceed(): void {
    const { game, position, context } = this;
    if (game && game.lang !== context.lang) return void this.#reword(game);
    if (!game || !position || this.held || isReaders(game, position)) return;
    if (position.winner) return void this.#review(game);
    this.#whenSeen = () =>
      after(
        beatLength(context.settings.speed),
        this.#work.next(),
        () => context.visible && this.reply(),
      );
    this.seen();
  }

  async #reword(game: Game): Promise<void> {
    const { lang } = this.context;
    Object.assign(game, await this.#replay(game, saved(game).moves, this.#work.signal), { lang });
    this.context.update();
    this.#proceed();
  }

  async #review(game: Game): Promise<void> {
    const { rules, n, moves } = saved(game);
    this.review = await this.ask("review", { rules, n, moves }, this.#terms());
    this.context.update();
  }
}
