// A match on the stage: the board, the reader's moves, the trail and, at the end, the review.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { columns } from "../controls/columns";
import { loadingPython } from "../controls/format";
import { focusSoon } from "../controls/reveal";
import { saveButton } from "../controls/save";
import { unsavedWarning } from "../controls/unsaved";
import type { Position, Remark } from "../python/protocol.generated";
import { Board } from "../stage/board";
import { beatLength } from "../stage/playback";
import { Trail } from "../stage/trail";
import { say, sentences } from "../words";
import { readerMoves } from "./history";
import type { Match } from "./match";
import { Moves } from "./moves";
import "./match.css";

const PREVIEW = 600; // ms for which a picture chosen by the reader is taken to be on show

interface Surroundings {
  hints: boolean;
  again: () => void;
  /** What goes after Undo and Redo, and what goes last. */
  actions: unknown;
  setup?: unknown;
  /** Plain digits, to draw until Python has the game. */
  start?: string;
  /** What the board says if there is no game, and none is on its way. */
  empty?: string;
  /** Undo or Redo has gone to another game. */
  switched?: () => void;
}

export class MatchView {
  #hadFocus = false;
  readonly #board: Board;
  readonly #moves: Moves;
  readonly #trail: Trail;

  constructor(
    private context: Context,
    readonly match: Match,
  ) {
    this.#moves = new Moves(context, this.match);
    match.onChange(this.#moves.options.dropPreview);
    this.#board = new Board(context);
    this.#trail = new Trail(context, this.match.seek);
  }

  /** The button that had the focus may have gone with its position. */
  painted(): void {
    const { root } = this.context;
    const { activeElement, body } = root.ownerDocument;
    if (this.#hadFocus && activeElement === body)
      root
        .querySelector<HTMLElement>(".result button, .moves button")
        ?.focus({ preventScroll: true });
  }

  render({ hints, again, actions, setup, start, empty, switched }: Surroundings): TemplateResult {
    const { context, match } = this;
    const { board, history, step, you } = match;
    const showing = step.phase === "showing" ? step : undefined;
    const preparing = step.phase === "preparing" ? step.done : undefined;
    const position = showing?.position ?? match.position;
    const ended = Boolean(position?.winner);
    const revealAnswer = hints || (ended && !context.settings.quiz);
    const preview = step.phase === "reader" ? this.#moves.options.previewOf(position) : undefined;
    const length = beatLength(context.settings.speed);
    const beat = showing ? length : Math.min(PREVIEW, 1.5 * length);
    const scene = position && { position, move: preview, ...showing, revealAnswer, beat };
    const previewed = hints ? preview?.outlook : preview?.offer;
    const atRest = hints || ended ? undefined : this.#plainly(position);
    const says = showing ? undefined : (this.#loading() ?? previewed ?? atRest ?? empty);
    const invitation = html`<button class="primary" @click=${again}>${say("Play again")}</button>`;
    const index = (board?.played.index ?? 0) - (showing ? 1 : 0);
    const positions = match.positions.slice(0, showing ? index + 1 : undefined);
    const jump = (look: string, name: string, travel?: () => void): TemplateResult => {
      const go = async (): Promise<void> => {
        travel?.();
        if (!history.redo) focusSoon(context, ".undo"); // Redo is about to go
        await match.resume();
        if (match.board !== board) switched?.();
        const now = match.position;
        if (now) context.announce(() => say("{player} to move from {label}.", now));
      };
      return html`<button class=${look} aria-disabled=${!travel} @click=${() => travel && go()}>${name}</button>`;
    };
    const { options } = this.#moves;
    const picking = {
      start: board?.opening.sum?.sizes,
      chosen: options.pileOf(position),
      choose: (pile: number) => options.pick(pile, position),
    };
    this.#hadFocus = Boolean(context.root.activeElement?.matches(":focus-visible"));
    const screen = html`<div class="screen">${this.#board.render(scene, { says, you, invitation, preparing, picking, start })}</div>`;
    const undo = jump("undo", say("Undo"), history.undo);
    if (context.settings.bare)
      return html`<div class="stage figure ${ended ? "ended" : ""}">${screen} ${this.#moves.render(hints)} <div class="actions">${undo}</div></div>`;
    return html`<div class="stage playing">${screen}
      ${ended ? this.#review(step.phase === "over" ? step.review : [], Boolean(you && you !== position?.winner)) : this.#moves.render(hints)}
      <div class="actions">${undo} ${jump("redo", say("Redo"), history.redo)} ${actions}</div>
      ${columns(hints && !ended ? position?.sum : undefined, scene?.move?.leaves)}
      ${this.#trail.render({ positions, last: Math.max(0, positions.length - 1), index, current: position, revealAnswer })}
      ${setup}
    </div>${unsavedWarning(board?.turns.length ? context.unsaved : undefined)}`;
  }

  saveButton(): unknown {
    const { board } = this.match;
    const count = { index: board?.played.index ?? 0, total: board?.turns.length ?? 0 };
    const lead = () =>
      sentences(
        say("A game from {n}.", { n: board?.opening.label ?? "" }),
        count.index ? say("Move {index} of {total}", count) : "",
      ).trim();
    return saveButton(this.context, board?.game, ".board", lead);
  }

  /** For a move that was picked before Python was ready. */
  #loading(): string | undefined {
    const { loading } = this.context;
    if (loading === undefined || this.match.step.phase !== "asking") return undefined;
    return loadingPython(loading);
  }

  /** The sentence at rest when there are no hints, which says nothing of who will win. */
  #plainly(position?: Position): string | undefined {
    const { board, positions, you } = this.match;
    if (!board || !position) return undefined;
    const { index, rules } = board.played;
    const [before, turn] = [positions[index - 1], board.turns[index - 1]];
    const yours = position.player === you;
    if (!before || !turn) {
      const first = yours ? say("You go first.") : say("{player} goes first.", position);
      return rules === "classic" && !position.sum
        ? sentences(first, say("Whoever is left with 1 loses."))
        : first;
    }
    const told = { player: before.player, x: turn.move.label, pile: turn.move.pile + 1 };
    const took = before.sum
      ? say("{player} took {x} from pile {pile}.", told)
      : say("{player} took {x}.", told);
    return sentences(took, yours ? say("Your move.") : say("{player}’s move.", position));
  }

  #review(review: Remark[], lost: boolean): TemplateResult {
    const { seek, board } = this.match;
    // Against an opponent that may slip, the same start can be won on another try.
    const played = board?.played;
    const advice =
      played?.opponent === "fallible" && played.moves.some((_, i) => !readerMoves(played, i))
        ? say("Your opponent made no mistake this time. Play again, or try the other side.")
        : say("You could not have won this game. Try playing as the other side.");
    const hopeless = lost && review.length && review.every(({ at }) => at === null);
    return html`<div class="review" role="group" aria-label=${say("Review")}>
      <p class="heading">${say("Review")}</p>
      ${review.map(
        ({ at, says }) => html`<p>${says}
          ${at === null ? nothing : html`<button class="link" @click=${() => seek(at)}>${say("Go back there")}</button>`}</p>`,
      )}
      ${hopeless ? html`<p>${advice}</p>` : nothing}
    </div>`;
  }
}
