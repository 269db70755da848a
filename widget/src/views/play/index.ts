// view="play": the reader against the solver, or against a friend.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { builtFor, NumberBox, reportRefusal } from "../../controls/box";
import { toggle } from "../../controls/choice";
import { percent } from "../../controls/format";
import { reveal } from "../../controls/reveal";
import { Latest } from "../../latest";
import type { Position, Refusal, Verdict } from "../../python/protocol.generated";
import { Board } from "../../stage/board";
import { beatLength } from "../../stage/playback";
import { Trail } from "../../stage/trail";
import { say } from "../../words";
import { isReaders, positionsOf } from "./games";
import { Match } from "./match";
import { Moves } from "./moves";
import { type Seating, setup } from "./setup";
import { Sharing } from "./sharing";
import "./play.css";

const PREVIEW = 600; // ms for which a picture chosen by the reader is taken to be on show

export const defaults = { speed: 1 };
export const create = (context: Context): View => new Play(context);

class Play implements View {
  #rules: string;
  #seating: Seating = { side: "Alice", opponent: "perfect" };
  #hints = false;
  #badLink = "";
  /** Whether the reader has done anything. Until then, the page's address is left as it came. */
  #touched = false;
  #hadFocus = false;
  #opening = new Latest();
  readonly #match: Match;
  readonly #box: NumberBox;
  readonly #board: Board;
  readonly #moves: Moves;
  readonly #trail: Trail;
  readonly #sharing: Sharing;

  constructor(private context: Context) {
    this.#rules = context.settings.rules;
    this.#sharing = new Sharing(context);
    this.#match = new Match(context, this.#follow);
    this.#moves = new Moves(context, this.#match);
    this.#board = new Board(context);
    this.#trail = new Trail(context, this.#match.seek);
    this.#box = new NumberBox(context, this.#answered);
    this.#box.secret = true;
    this.changed("game");
  }

  changed(what: string): void {
    const { game, rules } = this.context.settings;
    if (what === "visible") this.#match.seen();
    if (!["n", "rules", "game"].includes(what)) return;
    this.stop();
    this.#badLink = "";
    this.#rules = rules;
    if (what === "game" && game) void this.#openLink(game);
    else this.#openNumber();
  }

  stop(): void {
    this.#opening.next();
    this.#box.stop();
    this.#match.clear();
  }

  #openNumber(): void {
    const rules = this.#rules;
    const [opening] = builtFor(this.context, rules)?.positions ?? [];
    if (opening && !opening.winner)
      void this.#match.start({ ...this.#seating, rules, n: opening.n }, { opening });
    void this.#box.read(rules);
  }

  async #openLink(text: string): Promise<void> {
    const { context } = this;
    try {
      const linked = await context.ask("read_link", { text }, { signal: this.#opening.signal });
      const { at, hints } = context.host.dataset; // not public: they come from our Play page's address
      const index = [...linked.moves.keys()].find((i) => `${i}` === at);
      this.#hints ||= Boolean(hints);
      context.text = linked.n;
      await this.#match.start(linked, { moves: linked.moves, index });
      void this.#box.read(linked.rules);
    } catch (error) {
      this.#badLink = (error as Refusal).message;
      reportRefusal(context, error as Refusal);
      this.#openNumber();
    }
  }

  #answered = (verdict?: Verdict): void => {
    const { game } = this.#match;
    if (!verdict) return;
    if (game?.n === verdict.n) game.text = this.context.text;
    else
      void this.#match.start(
        { ...this.#seating, rules: this.#rules, n: verdict.n },
        { provisional: Boolean(game) },
      );
  };

  #follow = (): void => {
    const { game } = this.#match;
    if (game)
      [this.#rules, this.#seating] = [game.rules, { side: game.side, opponent: game.opponent }];
    if (this.#touched) this.#badLink = "";
    this.#moves.options.dropPreview();
    void this.#sharing.follow(game, this.#touched ? this.#hints : undefined);
  };

  /** The box may hold another game's number, or a mistake. */
  #restoreBox(): void {
    const { game } = this.#match;
    if (!game) return;
    this.context.text = game.text;
    void this.#box.read(game.rules);
  }

  #newGame = (): void => {
    const { game } = this.#match;
    this.#restoreBox();
    if (game) void this.#match.start({ ...game, ...this.#seating }, { opening: game.opening });
  };

  #reseat = (to: Partial<Seating>): void => {
    const { game } = this.#match;
    Object.assign(this.#seating, to);
    if (to.side || !game) this.#newGame();
    else {
      Object.assign(game, to);
      this.#match.resume();
    }
    if (to.side && !this.context.visible) reveal(this.context, ".board");
  };

  painted(): void {
    const { root } = this.context;
    if (this.#box.refusal) root.querySelector(".setup")?.toggleAttribute("open", true);
    // The button that had the focus may have gone with its position.
    if (this.#hadFocus && !root.activeElement && document.activeElement === document.body) {
      const next = root.querySelector<HTMLElement>(".result button, .moves button");
      next?.focus({ preventScroll: true });
    }
  }

  render(): TemplateResult {
    const { context } = this;
    const { game, showing, preparing, position: latest } = this.#match;
    const position = showing?.position ?? latest;
    const telling = this.#hints || Boolean(position?.winner);
    const preview = this.#match.awaitsReader ? this.#moves.options.previewOf(position) : undefined;
    const beat = showing
      ? beatLength(context.settings.speed)
      : Math.min(PREVIEW, 1.5 * beatLength(context.settings.speed));
    const scene = position && { position, move: preview, ...showing, telling, beat };
    const previewed = this.#hints ? preview?.outlook : preview?.offer;
    const says = showing
      ? undefined
      : (this.#loading() ?? previewed ?? (telling ? undefined : this.#plainly(position)));
    const invitation = html`<button class="primary" @click=${this.#newGame}>${say("Play again")}</button>`;
    const index = (game?.index ?? 0) - (showing ? 1 : 0);
    const positions = game ? positionsOf(game).slice(0, showing ? index + 1 : undefined) : [];
    const notice = this.#badLink || (game ? "" : this.#box.refusal?.message);
    const you = this.#seating.opponent === "human" ? undefined : this.#seating.side;
    const rule = this.#box.verdict?.rule;
    const touch = { handleEvent: () => (this.#touched = true), capture: true };
    this.#hadFocus = Boolean(context.root.activeElement?.matches(":focus-visible"));
    return html`<p class="notice" role=${this.#badLink ? "alert" : nothing}>${notice}</p>
      ${rule ? html`<p class="rule">${rule}</p>` : nothing}
      <div class="stage playing" @click=${touch} @input=${touch} @pointerdown=${touch}>
        <div class="screen">${this.#board.render(scene, { says, you, invitation, preparing })}</div>
        ${position?.winner ? this.#review() : this.#moves.render(this.#hints)} ${this.#actions()}
        ${this.#trail.render({ positions, last: Math.max(0, positions.length - 1), index, current: position, telling })}
        ${setup(this.#box, game, this.#seating, this.#reseat)}
      </div>`;
  }

  /** For a move that was picked before Python was ready. */
  #loading(): string | undefined {
    const { loading } = this.context;
    if (loading === undefined || !this.#match.asking) return undefined;
    return say("Loading Python… {done}%", { done: percent(loading) });
  }

  /** The sentence at rest when there are no hints, which says nothing of who will win. */
  #plainly(position?: Position): string | undefined {
    const { game } = this.#match;
    if (!game || !position) return undefined;
    const [before, turn] = [positionsOf(game)[game.index - 1], game.turns[game.index - 1]];
    const yours = game.opponent !== "human" && isReaders(game, position);
    if (!before || !turn) {
      const first = yours ? say("You go first.") : say("{player} goes first.", position);
      return game.rules === "classic" ? `${first} ${say("Whoever is left with 1 loses.")}` : first;
    }
    const took = say("{player} took {x}.", { player: before.player, x: turn.move.label });
    return `${took} ${yours ? say("Your move.") : say("{player}’s move.", position)}`;
  }

  #actions(): TemplateResult {
    const match = this.#match;
    const jump = (name: string, step?: () => void): TemplateResult => {
      const go = (): void => {
        const { game } = match;
        step?.();
        if (match.game !== game) this.#restoreBox();
        match.resume();
        if (match.position)
          this.context.announce(say("{player} to move from {label}.", match.position));
      };
      return html`<button aria-disabled=${!step} @click=${() => step && go()}>${name}</button>`;
    };
    const hint = (on: boolean): void => {
      this.#hints = on;
      this.#follow();
      this.context.update();
    };
    return html`<div class="actions">
      ${jump(say("Undo"), match.games.undo)} ${jump(say("Redo"), match.games.redo)}
      ${toggle(say("Hints"), this.#hints, hint)}
      <button aria-disabled=${!match.game} @click=${this.#newGame}>${say("New game")}</button>
      ${this.#sharing.button()} ${this.#sharing.field()}
    </div>`;
  }

  #review(): TemplateResult {
    const { review, seek, position } = this.#match;
    const { side, opponent } = this.#seating;
    const lost = opponent !== "human" && position?.winner !== side;
    const hopeless = lost && review.length && review.every(({ at }) => at === null);
    return html`<div class="review" role="group" aria-label=${say("Review")}>
      <p class="heading">${say("Review")}</p>
      ${review.map(
        ({ at, says }) => html`<p>${says}
          ${at === null ? nothing : html`<button class="link" @click=${() => seek(at)}>${say("Go back there")}</button>`}</p>`,
      )}
      ${hopeless ? html`<p>${say("No move could have saved you. Try the other side, in the set-up.")}</p>` : nothing}
    </div>`;
  }
}
