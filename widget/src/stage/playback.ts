// A playhead over numbered frames, with its buttons and its keys.

import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { icon } from "../controls/icons";
import { after, Latest } from "../latest";
import { TOP_SPEED } from "../python/protocol.generated";
import { say } from "../words";
import "./stage.css";

const SPEEDS = [0.25, 0.5, 1, 2, 5, 20, TOP_SPEED];

export interface Timeline {
  /** The last frame so far. */
  readonly last: number;
  /** Whether no more frames will come. */
  readonly complete: boolean;
  /** The playhead has gone to `to`: by itself if `playing`, else by the reader's hand. */
  moved(from: number, to: number, playing: boolean): void;
}

export class Playback {
  index = 0;
  playing = false;
  speed: number;
  #timer = new Latest();
  #due?: number;
  #frame?: number;

  constructor(
    private context: Context,
    private timeline: Timeline,
    private unit: string,
  ) {
    this.speed = context.settings.speed;
  }

  get #ended(): boolean {
    return this.timeline.complete && this.index >= this.timeline.last;
  }

  reset(playing: boolean): void {
    this.index = 0;
    this.#play(playing);
  }

  changed(what: string): void {
    if (what === "speed") this.#setSpeed(this.context.settings.speed);
    if (what === "autoplay") this.#play(this.context.settings.autoplay);
    if (what === "visible") this.#play(this.playing);
  }

  /** Start the clock if it has been waiting for frames. */
  resume(from = performance.now()): void {
    this.playing &&= !this.#ended;
    const able = this.playing && this.context.visible && this.index < this.timeline.last;
    if (!able || this.#due !== undefined) return;
    const beat = 1000 / this.speed;
    const due = from + beat;
    this.#due = due;
    after(due - performance.now(), this.#timer.signal, () => {
      this.#due = undefined;
      this.#go(this.index + 1);
      // Counting from when it was due keeps the pace, without racing after a stall.
      this.resume(Math.max(due, performance.now() - beat));
    });
  }

  seek = (index: number): void => {
    this.#play(false);
    this.#go(Math.max(0, Math.min(index, this.timeline.last)));
  };

  #go(index: number): void {
    const from = this.index;
    this.index = index;
    if (index !== from) this.timeline.moved(from, index, this.playing);
    if (!this.playing) this.context.update();
    // At speed, a slow device draws fewer moves and does not fall behind.
    else
      this.#frame ??= requestAnimationFrame(() => {
        this.#frame = undefined;
        this.context.update();
      });
  }

  #play(playing: boolean): void {
    this.playing = playing;
    this.#timer.next();
    this.#due = undefined;
    this.resume();
    this.context.update();
  }

  #toggle = (): void => {
    if (this.#ended) this.seek(0);
    this.#play(!this.playing);
  };

  #restart = (): void => {
    const { playing } = this;
    this.seek(0);
    this.#play(playing);
  };

  #setSpeed(speed = this.speed): void {
    this.speed = speed;
    this.#play(this.playing);
  }

  keys = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const ownKeys = target.matches("input[type=range]")
      ? /Arrow|Home|End/.test(event.key)
      : target.matches("input, select, [contenteditable], [popover] *");
    const pressing = event.key === " " && target.matches("button");
    if (ownKeys || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
    const faster = (): void => this.#setSpeed(SPEEDS.find((speed) => speed > this.speed));
    const action = {
      " ": this.#toggle,
      k: this.#toggle,
      ArrowLeft: () => this.seek(this.index - 1),
      ArrowRight: () => this.seek(this.index + 1),
      Home: this.#restart,
      End: () => this.seek(this.timeline.last),
      "+": faster,
      "=": faster,
      "-": () => this.#setSpeed(SPEEDS.findLast((speed) => speed < this.speed)),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  render(count: string): TemplateResult {
    const { index, playing } = this;
    const { last } = this.timeline;
    const speeds = [...new Set([...SPEEDS, this.speed])].sort((a, b) => a - b);
    const value = ({ target }: Event): number => Number((target as HTMLInputElement).value);
    // aria-disabled, because a disabled button would drop the focus.
    const button = (
      name: string,
      glyph: Parameters<typeof icon>[0],
      off: boolean,
      act: () => void,
    ) =>
      html`<button class=${act === this.#toggle ? "primary" : ""} aria-label=${name} title=${name}
        aria-disabled=${off} @click=${() => off || act()}>${icon(glyph)}</button>`;
    return html`<div class="controls" role="group" aria-label=${say("Playback")}>
      ${button(say("Restart"), "restart", !last, this.#restart)}
      ${button(say("Step back"), "back", !index, () => this.seek(index - 1))}
      ${button(playing ? say("Pause") : say("Play"), playing ? "pause" : "play", !last, this.#toggle)}
      ${button(say("Step forward"), "forward", index >= last, () => this.seek(index + 1))}
      <div class="scrubber">
        <input type="range" aria-label=${this.unit} aria-valuetext=${count} max=${last}
          .value=${live(String(index))} @input=${(event: Event) => this.seek(value(event))} />
        <span class="quiet small" aria-hidden="true">${count}</span>
      </div>
      <select aria-label=${say("Speed")} @change=${(event: Event) => this.#setSpeed(value(event))}>
        ${speeds.map((speed) => html`<option value=${speed} .selected=${live(speed === this.speed)}>${say("{speed}/s", { speed })}</option>`)}
      </select>
    </div>`;
  }
}
