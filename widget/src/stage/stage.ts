// An optimal game, played on the board.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, Game } from "../context";
import type { NumberBox } from "../controls/box";
import { columns } from "../controls/columns";
import { saveButton } from "../controls/save";
import { clock } from "../globals";
import { Latest, throttled } from "../latest";
import { linkTo, sitePage } from "../links/targets";
import { MOST_PILES, type Position } from "../python/protocol.generated";
import { grouped, say, sentences } from "../words";
import { Board } from "./board";
import { emitIfEnded, emitMove } from "./events";
import { OptimalGame } from "./optimal";
import { extent, hintKey, Options } from "./options";
import { beatLength, Playback, type Timeline } from "./playback";
import { Trail } from "./trail";
import "./stage.css";

const SPEECH_GAP = 5000; // ms between moves read out while the game plays by itself
const REDRAW = 100; // ms between drawings of a game that is arriving; most are whole by then
const BY_HAND = 600; // ms that a picture chosen by the reader is taken to be on show

type State =
  /** `preparing` runs from 0 to 1 while Python works the game out. */
  | { phase: "waiting"; preparing?: number }
  /** The starting number alone, with nothing that tells how its game goes. */
  | { phase: "teaser"; position: Position }
  /** `shown` stays on the board while a page of moves is fetched again. */
  | {
      phase: "game";
      preparing?: number;
      optimal: OptimalGame;
      shown?: Position;
    };

export class Stage implements Timeline {
  readonly hasBeats = true;
  readonly playback: Playback;
  #state: State = { phase: "waiting" };
  #spokeAt = 0;
  readonly #streaming: Latest;
  readonly #board: Board;
  readonly #options: Options;
  readonly #trail: Trail;

  constructor(
    private context: Context,
    private readonly game: Game,
  ) {
    this.#streaming = new Latest(context.signal);
    this.#board = new Board(context);
    this.#options = new Options(context);
    this.playback = new Playback(context, this, this.#options.dropPreview);
    this.#trail = new Trail(context, this.playback.seek);
  }

  get #optimal(): OptimalGame | undefined {
    return this.#state.phase === "game" ? this.#state.optimal : undefined;
  }

  get last(): number {
    return this.#optimal?.last ?? 0;
  }

  get complete(): boolean {
    return Boolean(this.#optimal?.end);
  }

  leadsOn(index: number): boolean {
    return Boolean(this.#optimal?.turn(index) && this.#optimal.position(index));
  }

  /** Drop the game in hand. */
  wait(): void {
    this.#streaming.next();
    this.#state = { phase: "waiting" };
    this.context.update();
  }

  async tease(n: string): Promise<void> {
    const options = { signal: this.#streaming.next() };
    const position = await this.game.ask("position", { n, player: "Alice" }, options);
    this.#state = { phase: "teaser", position };
    this.context.update();
  }

  /** The playhead stays as it is, so a Pause that was pressed while Python loaded still holds. */
  async open(n: string): Promise<void> {
    const { context, playback, game } = this;
    this.wait();
    const { signal } = this.#streaming;
    const redraw = throttled(REDRAW, signal, context.update);
    const progress = (preparing?: number): void => {
      Object.assign(this.#state, { preparing });
      playback.resume();
      redraw();
    };
    const options = { signal, progress };
    const opening = await game.ask("position", { n, player: "Alice" }, options);
    const optimal = new OptimalGame(opening, { ask: game.ask, options, arrived: progress });
    this.#state = { phase: "game", optimal };
    playback.resume();
    context.update();
    emitIfEnded(context, opening);
    await optimal.readAt(playback.index);
  }

  moved(from: number, to: number, playing: boolean): void {
    const [context, game] = [this.context, this.#optimal];
    const [before, turn] = [game?.position(to - 1), game?.turn(to - 1)];
    const now = game?.position(to);
    if (this.#state.phase === "game") this.#state.shown = game?.position(from) ?? this.#state.shown;
    // A game that plays by itself speaks only to someone who is in the widget, and not often.
    const due = now?.winner || clock() - this.#spokeAt > SPEECH_GAP;
    if (!playing || (due && context.root.activeElement)) {
      this.#spokeAt = clock();
      const stepped = to === from + 1 && !now?.winner;
      context.announce(() => (stepped ? turn?.move.why : now?.says) ?? "");
    }
    void game?.readAt(to);
    if (to === from + 1 && before && turn) emitMove(context, before, turn);
    emitIfEnded(context, now);
  }

  /** `lead` shows the `box`. Without one, the stage is bare. */
  render(box?: NumberBox, lead?: unknown): TemplateResult {
    const refused = Boolean(box?.refusal);
    const length = box?.withheld ? "" : box?.state.verdict?.length;
    const { index, beat, playing, speed, pause, keys } = this.playback;
    const [state, game] = [this.#state, this.#optimal];
    const position = game?.position(index) ?? (state.phase === "game" ? state.shown : undefined);
    const best = game?.turn(index)?.move;
    const preview = playing ? undefined : this.#options.previewOf(position);
    const making = beat && !preview ? best : undefined;
    const scene = position && {
      position,
      move: preview ?? making,
      lifted: making && beat > 1,
      revealAnswer: true,
      beat: playing || beat ? beatLength(speed) : BY_HAND,
    };
    const positions = game?.trail ?? [];
    const words = {
      says:
        state.phase === "teaser"
          ? say("Answer, and then watch the game.")
          : refused && !this.context.settings.bare
            ? say("Type a number to see its game.")
            : preview?.outlook,
      start: box?.digits,
      invitation: this.#invitation(positions[0]),
      preparing: state.phase === "teaser" ? undefined : state.preparing,
      picking: {
        start: positions[0]?.sum?.sizes,
        chosen: this.#options.pileOf(position, best),
        choose: (pile: number): void => {
          pause();
          this.#options.pick(pile, position);
        },
      },
    };
    const offer = {
      position,
      ask: this.game.ask,
      hints: true,
      making,
      keep: best,
      looked: pause,
    };
    const total = grouped(this.last) + (game?.end || !position ? "" : "+");
    // Even that a game has no moves would answer the question.
    const teaser = state.phase === "teaser" && {
      position: { ...state.position, winner: null, options: [] },
      revealAnswer: false,
      beat: BY_HAND,
    };
    const shown = html`<div class="screen" role="group" aria-label=${position?.sum ? say("The game") : say("The optimal game")} tabindex="0"
        aria-keyshortcuts="Space ArrowLeft ArrowRight Home End + -">${this.#board.render(teaser || scene, words)}</div>
      ${this.#trail.render({ positions, last: this.last, index, current: position, revealAnswer: true })}
      ${this.playback.render(refused)}`;
    const { label: n = "", winner: player = "" } = box?.state.verdict ?? {};
    const begun = index + Number(Boolean(making)); // a move counts from its first beat
    const count = (): string => say("Move {index} of {total}", { index: begun, total });
    const whatIf = (): string | undefined =>
      preview && position && say("What if {player} takes {x}?", { ...position, x: preview.label });
    const caption = (): string =>
      teaser
        ? say("Who wins from {n}?", { n })
        : sentences(
            say("From {n}, {player} wins.", { n, player }),
            whatIf() ?? (begun ? count() : ""),
          ).trim();
    const details = html`<details>
      <summary>${say("Details")}<span class="count quiet">${position ? count() : nothing}</span></summary>
      <p>${position ? position.whyWon || best?.why : words.says}</p>
      <p class="quiet small"><span class="proof">${best?.proof}</span> ${length}</p>
    </details>`;
    const save = saveButton(this.context, (teaser || scene) && this.game, ".board", caption, pause);
    const asking = box?.withheld ? "asking" : "";
    if (!box || this.context.settings.bare)
      return html`${lead}<div class="stage bare ${asking}" @keydown=${keys}>${shown}${details}</div>`;
    return html`<div class="stage watching ${asking} ${box?.several ? "several" : ""}" @keydown=${keys}>
      ${lead} ${shown}
      <div class="choices" .style=${`--piles:${Math.min(box?.text.match(/\d+/g)?.length ?? 0, MOST_PILES)}`}>
        ${columns(position?.sum, (preview ?? making)?.leaves)}
        <p class="heading" id="options">${heading(position, making?.pile ?? words.picking.chosen)}</p>
        ${this.#options.render({ ...offer, rows: 2 })}
        <p class="quiet small">${position?.options.length ? preview?.toFollow || extent(position) || say("Pick a move to see it on the board.") : nothing}</p>
      </div>
      ${details} ${save}
    </div>`;
  }

  #invitation(opening?: Position): unknown {
    const { context } = this;
    if (!opening || context.settings.bare) return nothing;
    const { n, label, sum } = opening;
    const explain = (): void => {
      const details = context.root.querySelector<HTMLDetailsElement>(".stage details");
      details?.toggleAttribute("open", true);
      details?.querySelector("summary")?.focus({ preventScroll: true });
      details?.scrollIntoView({ block: "nearest" });
    };
    const onSite = context.role !== undefined;
    // A guest on someone's page must not take the reader away from it.
    const target = onSite || context.host.hasAttribute("data-fill") ? "_self" : "_blank";
    const href = linkTo(context, "play", {
      ...(sum ? { piles: sum.sizes.join(" ") } : { n }),
      ...(this.game.name !== "classic" && this.game.inLink),
    });
    const play =
      this.last && context.settings.view !== "lab"
        ? html`<a class="primary" href=${href} target=${target}>
            ${label.length < 6 ? say("Play from {n}", { n: label }) : say("Your turn")}</a>`
        : nothing;
    // Our proof is about parity, so it fits only a game that Python has told in pairs.
    return onSite && opening.pairs
      ? html`${play}<a href=${sitePage("understand/proof/")}>${say("Why?")}</a>`
      : html`${play}<button @click=${explain}>${say("Why?")}</button>`;
  }
}

function heading(position: Position | undefined, pile: number): unknown {
  if (!position) return nothing;
  if (position.winner) return say("{player} has no move", position);
  return html`${say("{player}’s moves", position)} ${hintKey(position, pile)}`;
}
