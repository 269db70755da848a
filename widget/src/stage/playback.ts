// A playhead over numbered frames, with its buttons and its keys.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { icon } from "../controls/icons";
import { clock } from "../globals";
import { after, Latest } from "../latest";
import { TOP_SPEED } from "../python/protocol.generated";
import { say } from "../words";
import "./playback.css";

const STEP_SPEED = 0.6; // moves a second at least, for the one move of a step
const PROMPT = 150; // ms before the game answers a press of Play
const SHARES = [0.42, 0.33, 0.25]; // of a move's time, for each beat. The pairs are the point.
const OPENING_SHARE = 0.6; // of the very first beat, in which nothing has happened yet

/** A move has three beats: at rest, gathered and lifted. At speed there is time only for one. */
export const beatsAt = (speed: number): number => (speed <= 1.1 ? 3 : 1);
export const beatLength = (speed: number): number => 1000 / speed / beatsAt(speed);

export interface Timeline {
  /** The last frame so far. */
  readonly last: number;
  /** Whether no more frames will come. */
  readonly complete: boolean;
  /** Whether the way from one frame to the next is a move, with its beats. */
  readonly hasBeats: boolean;
  /** Whether the way on from that frame is known yet. */
  leadsOn(index: number): boolean;
  /** The playhead has gone to `to`: by itself if `playing`, else by the reader's hand. */
  moved(from: number, to: number, playing: boolean): void;
  /** What a key of its own does. */
  actionFor?(event: KeyboardEvent): (() => void) | undefined;
}

export class Playback {
  beat = 0;
  readonly #place: { index: number; playing: boolean };
  readonly #pace: { speed: number };
  #stepping = false;
  readonly #timer: Latest;
  #waiting = false;
  #frame?: number;

  constructor(
    private context: Context,
    private timeline: Timeline,
    /** The reader has used a control. */
    private used: () => void = () => {},
  ) {
    const { autoplay, quiz, speed } = context.settings;
    this.#place = context.savedState("playback", { index: 0, playing: autoplay && !quiz });
    this.#pace = context.savedState("pace", { speed });
    if (!this.#speeds.includes(this.#pace.speed)) this.#pace.speed = speed;
    this.#timer = new Latest(context.signal);
    context.on("speed", () => this.#setSpeed(context.settings.speed));
    context.on("autoplay", () => this.#play(context.settings.autoplay));
    context.on("visible", () => this.playing && this.#play(true));
  }

  get index(): number {
    return this.#place.index;
  }

  get playing(): boolean {
    return this.#place.playing;
  }

  get speed(): number {
    return this.#stepping ? Math.max(this.#pace.speed, STEP_SPEED) : this.#pace.speed;
  }

  get #beats(): number {
    return this.timeline.hasBeats ? beatsAt(this.speed) : 1;
  }

  get #ended(): boolean {
    return this.timeline.complete && this.index >= this.timeline.last;
  }

  /** Half, once and four times the page's own speed, and the top one. */
  get #speeds(): number[] {
    const { speed } = this.context.settings;
    return [...new Set([speed / 2, speed, Math.min(4 * speed, TOP_SPEED), TOP_SPEED])];
  }

  reset(playing: boolean, index = 0): void {
    [this.#place.index, this.beat] = [index, 0];
    this.#play(playing);
  }

  /** Start the clock, if there is something to wait for and it is not running. */
  resume(from = clock(), atMost = Infinity): void {
    if (this.#ended) Object.assign(this.#place, { index: this.timeline.last, playing: false });
    const wanted = this.#stepping || (this.playing && this.context.visible);
    if (!wanted || this.#waiting || !this.timeline.leadsOn(this.index)) return;
    const length = (1000 / this.speed) * (this.#beats > 1 ? (SHARES[this.beat] ?? 0) : 1);
    const opening = this.#beats > 1 && !this.index && !this.beat;
    const due = from + Math.min(opening ? length * OPENING_SHARE : length, atMost);
    this.#waiting = true;
    after(due - clock(), this.#timer.signal, () => {
      this.#waiting = false;
      this.#advance();
      // Counting from when it was due keeps the pace, without racing after a stall.
      this.resume(Math.max(due, clock() - length));
    });
  }

  pause = (): void => this.#play(false);

  seek = (index: number): void => {
    this.used();
    this.pause();
    this.#go(Math.max(0, Math.min(index, this.timeline.last)));
  };

  #advance(): void {
    if (++this.beat >= this.#beats) this.#go(this.index + 1);
    else this.context.update();
  }

  #go(index: number): void {
    const from = this.index;
    [this.#place.index, this.beat, this.#stepping] = [index, 0, false];
    if (index !== from) this.timeline.moved(from, index, this.playing);
    if (!this.playing) this.context.update();
    // At speed, a slow device draws fewer moves and does not fall behind.
    else
      this.#frame ??= requestAnimationFrame(() => {
        this.#frame = undefined;
        this.context.update();
      });
  }

  #play(playing: boolean, atMost?: number): void {
    this.#place.playing = playing;
    this.#timer.next();
    this.#waiting = this.#stepping = false;
    this.resume(undefined, atMost);
    this.context.update();
  }

  #toggle = (): void => {
    const again = this.#ended;
    if (again) this.seek(0);
    this.used();
    this.#play(!this.playing, again ? undefined : PROMPT);
  };

  #restart = (): void => {
    const { playing } = this;
    this.seek(0);
    this.#play(playing);
  };

  /** Play one move. A step that is still under way is finished first, so none is lost. */
  #forward = (): void => {
    if (this.#stepping) this.seek(this.index + 1);
    if (!this.timeline.leadsOn(this.index)) return void this.seek(this.index + 1);
    this.used();
    this.pause();
    this.#stepping = true;
    this.#advance();
    this.resume();
  };

  #back = (): void => this.seek(this.beat ? this.index : this.index - 1);

  #setSpeed(speed = this.#pace.speed): void {
    this.#pace.speed = speed;
    this.#play(this.playing);
  }

  keys = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const ownKeys = target.matches("input[type=range]")
      ? /Arrow|Home|End/.test(event.key)
      : target.matches("input, select, [contenteditable], [popover] *");
    const pressing = event.key === " " && target.matches("button, summary");
    if (ownKeys || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
    const faster = (): void =>
      this.#setSpeed(this.#speeds.find((speed) => speed > this.#pace.speed));
    const action =
      {
        " ": this.#toggle,
        k: this.#toggle,
        K: this.#toggle,
        ArrowLeft: this.#back,
        ArrowRight: this.#forward,
        Home: this.#restart,
        End: () => this.seek(this.timeline.last),
        "+": faster,
        "=": faster,
        "-": () => this.#setSpeed(this.#speeds.findLast((speed) => speed < this.#pace.speed)),
      }[event.key] ?? this.timeline.actionFor?.(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  /** `idle` when no game is on its way. */
  render(idle = false): TemplateResult {
    const { index, beat } = this;
    const playing = this.playing && !idle;
    const { last } = this.timeline;
    // aria-disabled, because a disabled button would drop the focus.
    const button = (
      name: string,
      glyph: Parameters<typeof icon>[0],
      off: boolean,
      act: () => void,
    ) =>
      html`<button class=${act === this.#toggle ? "primary" : ""} aria-label=${name} title=${name}
        aria-disabled=${off} @click=${() => off || act()}>${icon(glyph)}</button>`;
    const option = (speed: number): TemplateResult => {
      const times = speed / this.context.settings.speed;
      const title = times < 1 ? "½×" : times > 1 && speed === TOP_SPEED ? say("Max") : `${times}×`;
      return html`<option value=${speed} .selected=${live(speed === this.#pace.speed)}>${title}</option>`;
    };
    const chosen = ({ target }: Event): void =>
      this.#setSpeed(Number((target as HTMLSelectElement).value));
    return html`<div class="playback" role="group" aria-label=${say("Playback")}>
      ${button(say("Restart"), "restart", !last, this.#restart)}
      ${button(say("Step back"), "back", !index && !beat, this.#back)}
      ${button(playing ? say("Pause") : say("Play"), playing ? "pause" : "play", !last && !playing, this.#toggle)}
      ${button(say("Step forward"), "forward", index >= last, this.#forward)}
      ${this.context.settings.bare ? nothing : html`<select aria-label=${say("Speed")} title=${say("Speed")} @change=${chosen}>${this.#speeds.map(option)}</select>`}
    </div>`;
  }
}
