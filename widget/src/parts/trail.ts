// The whole game in two lanes, one for the numbers that each player is handed.

import { html, type TemplateResult } from "lit/html.js";
import type { Player } from "../../divisor-game";
import type { Context } from "../context";
import type { Position } from "../python/protocol";
import { mark } from "./icons";
import { upTo } from "./picture";

const DRAWN = 128; // steps in the DOM at once; scrolling brings the others
const LANES = { Alice: 24, Bob: 76 };

export class Trail {
  #centre = 0;
  #followed?: Position;
  #current?: Position;
  readonly #context: Context;
  readonly #choose: (index: number) => void;

  constructor(context: Context, choose: (index: number) => void) {
    this.#context = context;
    this.#choose = choose;
  }

  render(positions: Position[], index: number, telling: boolean): TemplateResult {
    this.#current = positions[index];
    if (this.#current !== this.#followed) this.#centre = index;
    // A long first number is shortened, and may be followed by wider ones that are not.
    const first = positions[0]?.label ?? "";
    const width = Math.max(44, 18 + 8.5 * (first.includes("…") ? 13 : first.length));
    const pitch = width / 2 + 8;
    // A short game spreads out, so steps are placed by their share of the whole.
    const gaps = Math.max(1, positions.length - 1);
    const span = `max(${gaps * pitch + width}px, min(100%, ${(gaps + 1) * (width + 24)}px))`;
    const start = Math.max(0, Math.min(this.#centre - DRAWN / 2, positions.length - DRAWN));
    const drawn = upTo(Math.min(DRAWN, positions.length)).map((i) => start + i);
    const at = (i: number): Position => positions[i] as Position;
    const path = (steps: number[]): string =>
      steps.map((i) => `${i},${LANES[at(i).player]}`).join(" ");
    const step = (i: number): TemplateResult => {
      const { player, label } = at(i);
      return html`<button class="${player} ${i > index ? "ahead" : ""}" aria-current=${i === index}
        tabindex=${i === (drawn.includes(index) ? index : start) ? 0 : -1}
        aria-label="${label}, ${player}’s turn, after ${i} ${i === 1 ? "move" : "moves"}"
        .style=${`left:calc((100% - ${width}px) * ${i / gaps})`} @click=${() => this.#choose(i)}>${label}</button>`;
    };
    const scrolled = ({ target }: Event): void => {
      const centre = Math.round((target as Element).scrollLeft / pitch);
      if (Math.abs(centre - this.#centre) < DRAWN / 8) return;
      this.#centre = centre;
      this.#context.update();
    };
    const lane = (player: Player): TemplateResult => {
      const kind = positions.find((p) => p.player === player)?.kind;
      const alike = kind && positions.every((p) => p.player !== player || p.kind === kind);
      const only = telling && alike ? ` is only ever handed ${kind} numbers` : "";
      return html`<p class="lane ${player}">${mark(player)} ${player}${only}</p>`;
    };
    return html`<div class="trail" role="group" aria-label="The whole game">
      ${lane("Alice")}
      <div class="strip" @scroll=${scrolled}>
        <div .style=${`width:${span};--step:${width}px`}>
          <svg viewBox="0 0 ${gaps} 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points=${path(drawn)} />
            <polyline class="played" points=${path(drawn.filter((i) => i <= index))} />
          </svg>
          ${drawn.map(step)}
        </div>
      </div>
      ${lane("Bob")}
    </div>`;
  }

  /** Keep the current step in sight. True if it is a new one. */
  follow(): boolean {
    if (this.#current === this.#followed) return false;
    this.#followed = this.#current;
    const { root } = this.#context;
    const strip = root.querySelector(".strip");
    const step = strip?.querySelector<HTMLElement>("[aria-current=true]");
    if (strip && step) {
      if (strip.contains(root.activeElement)) step.focus({ preventScroll: true });
      strip.scrollLeft = step.offsetLeft - (strip.clientWidth - step.offsetWidth) / 2;
    }
    return true;
  }
}
