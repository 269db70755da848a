// The play view's state: its set-up, its match, and the link to the game so far.

import type { Context } from "../../context";
import { NumberBox } from "../../controls/box";
import { Latest } from "../../latest";
import { linkTo } from "../../links/targets";
import type { Seating } from "../../match/history";
import { Match } from "../../match/match";
import type { Position, Refusal, Verdict } from "../../python/protocol.generated";
import type { Saved } from "../../saved";

export class Play {
  /** Until the reader has `touched` something, the site's address is left as it came. */
  readonly kept: Saved["play"];
  readonly seating: Seating;
  /** It settles when the tag's link has been read, and only then may the box start a game. */
  readonly #opened?: Promise<void>;
  /** The text in the box from which the reader has asked for a game, until Python has read it. */
  #confirmed?: string;
  badLink?: Refusal;
  /** To the game so far. It is written ahead, so that it can be copied at once. */
  link = "";
  readonly #writing: Latest;
  readonly match: Match;
  readonly box: NumberBox;

  constructor(private context: Context) {
    const { tag, quiz } = context.settings;
    this.kept = context.savedState("play", {
      hints: Boolean(tag.hints) && !quiz,
      touched: false,
      movedOn: false,
    });
    this.seating = context.pageState<Seating>("seating", { side: "Alice", opponent: "perfect" });
    this.#writing = new Latest(context.signal);
    this.match = new Match(context, context.game);
    this.match.onChange(this.#follow);
    // Nothing is saved until the reader touches the game. So that a reload then brings the same
    // reply, its luck comes from the checksum at the end of the link.
    this.match.luck = () =>
      this.kept.touched || !tag.saved
        ? Math.random()
        : Number.parseInt(tag.saved.trim().slice(-8), 16) / 2 ** 32;
    const played = this.match.history.current;
    const game = played ? this.match.gameNamed(played.rules) : context.game;
    this.box = new NumberBox(context, game, { answered: this.#answered, secret: true });
    if (!game.name) return;
    if (played) void this.match.resume();
    else if (tag.saved) this.#opened = this.#openLink(tag.saved);
    void this.box.read();
  }

  /** On our Play page, only games from the start that a quiz's link has brought are a quiz. */
  get isQuiz(): boolean {
    return this.context.settings.quiz && !(this.context.role === "page" && this.kept.movedOn);
  }

  async #openLink(text: string): Promise<void> {
    const { game, settings, signal } = this.context;
    try {
      const [start, piles] = [settings.piles || settings.n, Boolean(settings.piles)];
      const saved = await game.ask("read_link", { text, start, piles }, { signal });
      const index = [...saved.moves.keys()].find((i) => `${i}` === settings.tag.at);
      this.match.begin({
        ...saved,
        index: index ?? saved.moves.length,
        rules: game.name,
        text: start,
      });
    } catch (refusal) {
      this.badLink = refusal as Refusal;
      this.context.refused(this.badLink);
    }
  }

  #begin(n: string, opening?: Position): void {
    const { text, game } = this.box;
    const start = { rules: game.name, n, text, moves: [], index: 0 };
    const before = this.match.history.current ?? start;
    this.kept.movedOn ||= before.n !== n || before.rules !== game.name;
    this.match.begin({ ...this.seating, ...start }, opening);
  }

  #answered = async ({ n }: Verdict): Promise<void> => {
    await this.#opened;
    // On the way to 1e3, the box passes through 1.
    if (this.match.history.current && this.#confirmed !== this.box.text) return;
    this.#confirmed = undefined;
    this.#begin(n);
  };

  #follow = async (): Promise<void> => {
    const [context, kept] = [this.context, this.kept];
    const played = this.match.history.current;
    if (!played) return;
    const { n, side, opponent, moves, index } = played;
    const { ask, inLink } = this.match.gameNamed(played.rules);
    const options = { signal: this.#writing.next() };
    const write = (moves: string[]) =>
      ask("write_link", { saved: { n, side, opponent, moves } }, options);
    Object.assign(this.seating, { side, opponent });
    context.tellSite({ chose: { seating: `${side}.${opponent}`.toLowerCase() } });
    this.link = "";
    if (kept.touched) this.badLink = undefined;
    const game = await write(moves.slice(0, index));
    const quiz = this.isQuiz ? "true" : undefined;
    this.link = linkTo(context, "play", { game, ...inLink, rules: undefined, quiz });
    context.update();
    if (!kept.touched) return;
    // The address also keeps the moves that could be redone.
    const undone = index < moves.length && { game: await write(moves), at: `${index}` };
    context.tellSite({ chose: { game, ...undone, ...(kept.hints && { hints: "on" }), quiz } });
  };

  /** The box may hold another game's number, or a mistake. */
  restoreBox = (): void => {
    const { played, game, opening } = this.match.board ?? {};
    if (!played || !game) return;
    this.#confirmed = undefined;
    this.box.fill(played.text, Boolean(opening?.sum));
    this.box.game = game;
    this.box.enter(played.text, false);
  };

  /** From the start in the box, unless that is refused. */
  newGame = (): void => {
    const { text, refusal } = this.box;
    if (refusal || text === this.match.history.current?.text) this.again();
    else this.start();
  };

  /** From the start of the game on the board. */
  again = (): void => {
    const { board, history } = this.match;
    if (!board || board.played !== history.current) return;
    this.restoreBox();
    this.#begin(board.played.n, board.opening);
  };

  reseat = (to: Partial<Seating>): void => {
    const played = this.match.history.current;
    Object.assign(this.seating, to);
    if (to.side) this.newGame();
    else if (played) {
      Object.assign(played, to);
      void this.match.resume();
    }
  };

  setHints = (on: boolean): void => {
    this.kept.hints = on;
    void this.#follow();
    this.context.update();
  };

  /** Begin a game from the start in the box, perhaps under other rules. */
  start = (rules = this.box.game.name): void => {
    this.box.game = this.match.gameNamed(rules);
    this.#confirmed = this.box.text;
    this.box.enter(this.box.text, false);
  };
}
