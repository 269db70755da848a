// An optimal game, played on the board.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { after, Latest } from "../latest";
import type { Ask } from "../python/ask";
import type { AnyRules, Position } from "../python/protocol.generated";
import { grouped, say } from "../words";
import { Board } from "./board";
import { emitIfEnded, emitMove } from "./events";
import { addressOf, ownSite } from "./links";
import { OptimalGame } from "./optimal";
import { extent, hintKey, Options } from "./options";
import { beatLength, Playback, type Timeline } from "./playback";
import { Trail } from "./trail";
import "./stage.css";

const SPEECH_GAP = 5000; // ms between moves read out while the game plays by itself
const REDRAW = 100; // ms between drawings of a game that is arriving; most are whole by then
const BY_HAND = 600; // ms that a picture chosen by the reader is taken to be on show

export class Stage implements Timeline {
  readonly hasBeats = true;
  readonly playback: Playback;
  #game?: OptimalGame;
  /** The positions that the page was built with, which stand in until Python has the game. */
  #built: Position[] = [];
  #ask: Ask;
  #rules: AnyRules = "classic";
  #streaming = new Latest();
  #shown?: Position;
  #teaser?: Position;
  #preparing?: number;
  #spokeAt = 0;
  #stale = false;
  readonly #board: Board;
  readonly #options: Options;
  readonly #trail: Trail;

  constructor(private context: Context) {
    this.#ask = context.ask;
    this.#board = new Board(context);
    this.#options = new Options(context);
    this.playback = new Playback(context, this, this.#options.dropPreview);
    this.#trail = new Trail(context, this.playback.seek);
  }

  get last(): number {
    return Math.max(this.#game?.last ?? 0, this.#built.length - 1);
  }

  get complete(): boolean {
    return Boolean(this.#game?.end);
  }

  leadsOn(index: number): boolean {
    return Boolean(this.#game?.turn(index) && this.#game.position(index));
  }

  clear(): void {
    this.#streaming.next();
    this.#game = this.#shown = this.#teaser = this.#preparing = undefined;
    this.#built = [];
    this.#stale = false;
    this.playback.reset(false);
  }

  showBuilt(rules: AnyRules, positions: Position[], playing: boolean): void {
    this.clear();
    [this.#rules, this.#built] = [rules, positions];
    this.playback.reset(playing);
  }

  async open(ask: Ask, rules: AnyRules, n: string, playing: boolean): Promise<void> {
    // What the reader has done with the built game, such as pausing it, stands.
    if (this.#built[0]?.n !== n) this.showBuilt(rules, [], playing);
    this.#ask = ask;
    await this.#stream(n);
  }

  reword(): void {
    const n = this.#game?.trail[0]?.n;
    if (this.#teaser) void this.tease(this.#ask, this.#rules, this.#teaser.n);
    else if (n) void this.#stream(n);
  }

  /** A game that is on the board stays until this telling of it has caught up. */
  async #stream(n: string): Promise<void> {
    const [ask, rules, old] = [this.#ask, this.#rules, this.#game];
    const progress = (preparing?: number): void => {
      this.#preparing = preparing;
      this.playback.resume();
      this.#redrawSoon();
    };
    const arrived = (): void => {
      if (!old) this.#game = game;
      else if (game.end || game.last > this.playback.index) [this.#game, this.#built] = [game, []];
      progress();
    };
    const terms = { signal: this.#streaming.next(), progress };
    this.#stale = false;
    const opening = await ask("position", { rules, n, player: "Alice" }, terms);
    const game = new OptimalGame(opening, { ask, rules, terms, arrived });
    arrived();
    this.context.update();
    if (!old) emitIfEnded(this.context, opening);
    await game.readAt(this.playback.index);
  }

  /** The starting number alone, with nothing that tells how its game goes. */
  async tease(ask: Ask, rules: AnyRules, n: string): Promise<void> {
    this.clear();
    [this.#ask, this.#rules] = [ask, rules];
    this.#teaser = await ask(
      "position",
      { rules, n, player: "Alice" },
      { signal: this.#streaming.signal },
    );
    this.context.update();
  }

  #redrawSoon(): void {
    if (this.#stale) return;
    this.#stale = true;
    after(REDRAW, this.#streaming.signal, () => {
      this.#stale = false;
      this.context.update();
    });
  }

  moved(from: number, to: number, playing: boolean): void {
    const [context, game] = [this.context, this.#game];
    const [before, turn] = [game?.position(to - 1), game?.turn(to - 1)];
    const now = game?.position(to);
    // A game that plays by itself speaks only to someone who is in the widget, and not often.
    const due = now?.winner || performance.now() - this.#spokeAt > SPEECH_GAP;
    if (!playing || (due && context.root.activeElement)) {
      this.#spokeAt = performance.now();
      const stepped = to === from + 1 && !now?.winner;
      context.announce(() => (stepped ? turn?.move.why : now?.says) ?? "");
    }
    void game?.readAt(to);
    if (to === from + 1 && before && turn) emitMove(context, before, turn);
    emitIfEnded(context, now);
  }

  /** `lead` comes first, and shares a column with the controls where there is room. Without one, the stage is bare. */
  render(lead: unknown, length = "", refused = false): TemplateResult {
    const { index, beat, playing, speed, pause, keys } = this.playback;
    const game = this.#game;
    // While a dropped page is being played again, the last picture stays.
    const position = game?.position(index) ?? this.#built[index] ?? this.#shown;
    this.#shown = position;
    const best = game?.turn(index)?.move;
    const preview = playing ? undefined : this.#options.previewOf(position);
    const making = beat && !preview ? best : undefined;
    const scene = position && {
      position,
      move: preview ?? making,
      lifted: making && beat > 1,
      telling: true,
      beat: playing || beat ? beatLength(speed) : BY_HAND,
    };
    const positions = game && game.trail.length >= this.#built.length ? game.trail : this.#built;
    const words = {
      says: this.#teaser
        ? say("Answer, and then watch the game.")
        : refused
          ? say("Give a number to see its game.")
          : preview?.outlook,
      invitation: this.#invitation(positions[0]),
      preparing: this.#preparing,
    };
    const offer = {
      position,
      ask: this.#ask,
      rules: this.#rules,
      hints: true,
      making,
      keep: best,
      looked: pause,
    };
    const total =
      grouped(this.last) + (game?.end || !position || positions.at(-1)?.winner ? "" : "+");
    // Even that a game has no moves would answer the question.
    const teaser = this.#teaser && {
      position: { ...this.#teaser, winner: null },
      telling: false,
      beat: BY_HAND,
    };
    const shown = html`<div class="screen" role="group" aria-label=${say("The optimal game")} tabindex="0"
        aria-keyshortcuts="Space ArrowLeft ArrowRight Home End + -">${this.#board.render(teaser ?? scene, words)}</div>
      ${this.#trail.render({ positions, last: this.last, index, current: position, telling: true })}
      ${this.playback.render(refused)}`;
    if (lead === nothing) return html`<div class="stage bare" @keydown=${keys}>${shown}</div>`;
    return html`<div class="stage watching" @keydown=${keys}>
      ${lead} ${shown}
      <div class="choices">
        <p class="heading" id="options">${heading(position)}</p>
        ${this.#options.render({ ...offer, rows: 2 })}
        <p class="quiet small">${position?.options.length ? preview?.toFollow || extent(position) || say("Pick a move to see it on the board.") : nothing}</p>
      </div>
      <details>
        <summary>${say("Details")}<span class="count quiet">${position ? say("Move {index} of {total}", { index, total }) : nothing}</span></summary>
        <p>${position ? position.whyWon || best?.why : words.says}</p>
        <p class="quiet small"><span class="proof">${best?.proof}</span> ${length}</p>
      </details>
    </div>`;
  }

  #invitation(opening?: Position): unknown {
    const [rules, site] = [this.#rules, ownSite()];
    if (!opening) return nothing;
    const { n, label } = opening;
    const explain = (): void => {
      const details = this.context.root.querySelector<HTMLDetailsElement>(".stage details");
      details?.toggleAttribute("open", true);
      details?.querySelector("summary")?.focus({ preventScroll: true });
      details?.scrollIntoView({ block: "nearest" });
    };
    // A guest on someone's page must not take the reader away from it.
    const target = site || this.context.host.hasAttribute("data-fill") ? "_self" : "_blank";
    const play =
      typeof rules === "string" && this.last && this.context.settings.view !== "lab"
        ? html`<a class="primary" href=${addressOf(this.context, "play", { n, rules })} target=${target}>
            ${label.length < 6 ? say("Play from {n}", { n: label }) : say("Your turn")}</a>`
        : nothing;
    return site && rules === "classic"
      ? html`${play}<a href="${site}understand/proof/">${say("Why?")}</a>`
      : html`${play}<button @click=${explain}>${say("Why?")}</button>`;
  }
}

function heading(position?: Position): unknown {
  if (!position) return nothing;
  if (position.winner) return say("{player} has no move", position);
  return html`${say("{player}’s moves", position)} ${hintKey(position)}`;
}
