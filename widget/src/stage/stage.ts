// An optimal game, streamed from Python and played on the board.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { after, Latest } from "../latest";
import type { Ask } from "../python/ask";
import type { AnyRules, Move } from "../python/protocol.generated";
import { grouped, say } from "../words";
import { board } from "./board";
import { History } from "./history";
import { centreCurrent, options } from "./options";
import { Playback, type Timeline } from "./playback";
import { Trail } from "./trail";

// A game from 4,000 digits has some 150,000 moves, so it is fetched only this far ahead.
const DIGITS_AHEAD = 2_000_000;
const SPEECH_GAP = 5000; // ms between moves read out while the game plays by itself
const REDRAW = 150; // ms between drawings of a game that is arriving; most are whole by then

export class Stage implements Timeline {
  readonly playback: Playback;
  #game = new History();
  #streaming = new Latest();
  #wanted?: () => void;
  #prepared?: number;
  #centred?: Move;
  #spokeAt = 0;
  #stale = false;
  readonly #trail: Trail;

  constructor(private context: Context) {
    this.playback = new Playback(context, this, say("Move"));
    this.#trail = new Trail(context, this.playback.seek);
  }

  get last(): number {
    return this.#game.moves.length;
  }

  get complete(): boolean {
    return Boolean(this.#game.latest?.winner);
  }

  clear(): void {
    this.#streaming.next();
    this.#game = new History();
    this.#prepared = this.#wanted = undefined;
    this.#stale = false;
    this.playback.reset(false);
  }

  async open(ask: Ask, rules: AnyRules, n: string, playing: boolean): Promise<void> {
    this.clear();
    const [game, { signal }] = [this.#game, this.#streaming];
    const progress = (done: number): void => {
      this.#prepared = done;
      this.#redrawSoon();
    };
    const terms = { signal, progress };
    this.playback.reset(playing);
    game.positions.push(await ask("position", { rules, n, player: "Alice" }, terms));
    this.#redrawSoon();
    game.emitEnd(this.context, 0);
    for (let at = game.latest; at && !at.winner; at = game.latest) {
      while ((this.last - this.playback.index) * at.n.length > DIGITS_AHEAD) {
        await new Promise<void>((resolve) => {
          this.#wanted = resolve;
        });
      }
      const turns = await ask("line", { rules, n: at.n, player: at.player }, terms);
      for (const turn of turns) game.add(turn);
      this.#prepared = undefined;
      this.playback.resume();
      this.#redrawSoon();
    }
    this.playback.resume();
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
    const end = game.positions[to]?.ending;
    // A game that plays by itself speaks only to someone who is in the widget, and not often.
    const due = end || performance.now() - this.#spokeAt > SPEECH_GAP;
    if (!playing || (due && context.root.activeElement)) {
      this.#spokeAt = performance.now();
      context.announce(end || (game.moves[to]?.says ?? ""));
    }
    this.#wanted?.();
    if (to === from + 1) game.emitMove(context, to);
    game.emitEnd(context, to);
  }

  painted(): void {
    const move = this.#game.moves[this.playback.index];
    if (move && move !== this.#centred)
      centreCurrent(this.context.root.querySelector(".options ul"));
    this.#centred = move;
    this.#trail.follow();
  }

  render(): TemplateResult {
    const { index, speed } = this.playback;
    const { positions, moves } = this.#game;
    const [position, move] = [positions[index], moves[index]];
    const waiting = tableProgress(this.#prepared);
    const total = `${grouped(this.last)}${this.complete || !position ? "" : "+"}`;
    return html`<div class="stage" role="group" aria-label=${say("The optimal game")} tabindex="0"
      aria-keyshortcuts="Space ArrowLeft ArrowRight Home End + -">
      ${board({ position, move, next: positions[index + 1], beat: 1 / speed, telling: true, waiting })}
      <p class="says ${position?.winner ? "ended" : ""}">
        ${position?.ending || (move?.says ?? (position ? waiting : nothing))}
        ${move ? html`<span class="proof">${move.proof}</span>` : nothing}
      </p>
      ${this.playback.render(say("{index} of {total}", { index, total }))}
      ${options({ position, chosen: move?.x, hints: true })}
      ${this.#trail.render(positions, index, true)}
    </div>`;
  }
}

export function tableProgress(done?: number): unknown {
  if (done === undefined) return undefined;
  return html`<label class="building">${say("Solving every smaller number…")}
    <progress .value=${done}></progress></label>`;
}
