// A match on the stage: the board, the reader's moves, the trail and, at the end, the review.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import { percent } from "../../controls/format";
import type { Ask } from "../../python/ask";
import type { Position } from "../../python/protocol.generated";
import { Board } from "../../stage/board";
import { beatLength } from "../../stage/playback";
import { Trail } from "../../stage/trail";
import { say } from "../../words";
import { isReaders, positionsOf } from "./games";
import { Match } from "./match";
import { Moves } from "./moves";
import "./play.css";

const PREVIEW = 600; // ms for which a picture chosen by the reader is taken to be on show

interface Surroundings {
  hints: boolean;
  again: () => void;
  /** What goes after Undo and Redo, and what goes last. */
  actions: unknown;
  setup?: unknown;
  /** Undo or Redo has gone to another game. */
  switched?: () => void;
}

export class Duel {
  readonly match: Match;
  #hadFocus = false;
  readonly #board: Board;
  readonly #moves: Moves;
  readonly #trail: Trail;

  constructor(
    private context: Context,
    changed: () => void,
    ask?: Ask,
  ) {
    const moved = (): void => {
      this.#moves.options.dropPreview();
      changed();
    };
    this.match = new Match(context, moved, ask);
    this.#moves = new Moves(context, this.match);
    this.#board = new Board(context);
    this.#trail = new Trail(context, this.match.seek);
  }

  /** The button that had the focus may have gone with its position. */
  painted(): void {
    const { root } = this.context;
    if (this.#hadFocus && !root.activeElement && document.activeElement === document.body)
      root
        .querySelector<HTMLElement>(".result button, .moves button")
        ?.focus({ preventScroll: true });
  }

  render({ hints, again, actions, setup, switched }: Surroundings): TemplateResult {
    const { context, match } = this;
    const { game, games, showing, preparing } = match;
    const position = showing?.position ?? match.position;
    const ended = Boolean(position?.winner);
    const telling = hints || (ended && !context.settings.quiz);
    const preview = match.awaitsReader ? this.#moves.options.previewOf(position) : undefined;
    const length = beatLength(context.settings.speed);
    const beat = showing ? length : Math.min(PREVIEW, 1.5 * length);
    const scene = position && { position, move: preview, ...showing, telling, beat };
    const previewed = hints ? preview?.outlook : preview?.offer;
    const atRest = hints || ended ? undefined : this.#plainly(position);
    const says = showing ? undefined : (this.#loading() ?? previewed ?? atRest);
    const invitation = html`<button class="primary" @click=${again}>${say("Play again")}</button>`;
    const index = (game?.index ?? 0) - (showing ? 1 : 0);
    const positions = game ? positionsOf(game).slice(0, showing ? index + 1 : undefined) : [];
    const you = game?.opponent === "human" ? undefined : game?.side;
    const jump = (name: string, step?: () => void): TemplateResult => {
      const go = (): void => {
        step?.();
        if (match.game !== game) switched?.();
        match.resume();
        const now = match.position;
        if (now) context.announce(() => say("{player} to move from {label}.", now));
      };
      return html`<button aria-disabled=${!step} @click=${() => step && go()}>${name}</button>`;
    };
    this.#hadFocus = Boolean(context.root.activeElement?.matches(":focus-visible"));
    return html`<div class="stage playing">
      <div class="screen">${this.#board.render(scene, { says, you, invitation, preparing })}</div>
      ${ended ? this.#review(Boolean(you && you !== position?.winner)) : this.#moves.render(hints)}
      <div class="actions">${jump(say("Undo"), games.undo)} ${jump(say("Redo"), games.redo)} ${actions}</div>
      ${this.#trail.render({ positions, last: Math.max(0, positions.length - 1), index, current: position, telling })}
      ${setup}
    </div>`;
  }

  /** For a move that was picked before Python was ready. */
  #loading(): string | undefined {
    const { loading } = this.context;
    if (loading === undefined || !this.match.asking) return undefined;
    return say("Loading Python… {done}%", { done: percent(loading) });
  }

  /** The sentence at rest when there are no hints, which says nothing of who will win. */
  #plainly(position?: Position): string | undefined {
    const { game } = this.match;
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

  #review(lost: boolean): TemplateResult {
    const { review, seek } = this.match;
    const hopeless = lost && review.length && review.every(({ at }) => at === null);
    return html`<div class="review" role="group" aria-label=${say("Review")}>
      <p class="heading">${say("Review")}</p>
      ${review.map(
        ({ at, says }) => html`<p>${says}
          ${at === null ? nothing : html`<button class="link" @click=${() => seek(at)}>${say("Go back there")}</button>`}</p>`,
      )}
      ${hopeless ? html`<p>${say("No move could have saved you. Try the other side.")}</p>` : nothing}
    </div>`;
  }
}
