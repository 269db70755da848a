// The whole game in two lanes, one for the numbers that each player is handed.

import { html, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context } from "../context";
import { upTo } from "../controls/format";
import { mark } from "../controls/icons";
import type { Kind, Position } from "../python/protocol.generated";
import { say } from "../words";

const DRAWN = 128; // steps in the DOM at once; scrolling brings the others
const STRIDE = 16; // steps by which those move on, since restyling them all takes most of a frame
const LANES = { Alice: 24, Bob: 76 };

export class Trail {
  #centre = 0;
  #followed?: Position;
  #current?: Position;
  #seen?: { count: number; last?: Position; kinds: Record<Player, Set<Kind>> };

  constructor(
    private context: Context,
    private choose: (index: number) => void,
  ) {}

  render(positions: Position[], index: number, telling: boolean): TemplateResult {
    this.#current = positions[index];
    if (this.#current !== this.#followed) this.#centre = index;
    // A long first number is shortened, and may be followed by wider ones that are not.
    const [first] = positions;
    const width = Math.max(44, 18 + 8.5 * (first?.shortened ? 13 : (first?.label.length ?? 0)));
    const pitch = width / 2 + 8;
    // A short game spreads out. In a long one, steps stay where they are as more arrive.
    const short = positions.length <= DRAWN;
    const gaps = Math.max(1, positions.length - 1);
    const tight = `${gaps * pitch + width}px`;
    const span = short ? `max(${tight}, min(100%, ${(gaps + 1) * (width + 24)}px))` : tight;
    const left = (i: number): string =>
      short ? `calc((100% - ${width}px) * ${i / gaps})` : `${i * pitch}px`;
    const centre = Math.round(this.#centre / STRIDE) * STRIDE;
    const start = Math.max(0, Math.min(centre - DRAWN / 2, positions.length - DRAWN));
    const drawn = upTo(Math.min(DRAWN, positions.length)).map((i) => start + i);
    const at = (i: number): Position => positions[i] as Position;
    const path = (steps: number[]): string =>
      steps.map((i) => `${i},${LANES[at(i).player]}`).join(" ");
    const step = (i: number): TemplateResult => {
      const { player, label } = at(i);
      return html`<button class="${player} ${i > index ? "ahead" : ""}" aria-current=${i === index}
        tabindex=${i === (drawn.includes(index) ? index : start) ? 0 : -1}
        aria-label=${say("{n}, {player}’s turn, after {count} moves", { n: label, player, count: i })}
        .style=${`left:${left(i)}`} @click=${() => this.choose(i)}>${label}</button>`;
    };
    const scrolled = ({ target }: Event): void => {
      const inSight = Math.round((target as Element).scrollLeft / pitch);
      if (Math.abs(inSight - this.#centre) < STRIDE) return;
      this.#centre = inSight;
      this.context.update();
    };
    const lane = (player: Player): TemplateResult => {
      const [kind, other] = this.#kinds(positions)[player];
      const only = {
        odd: say("{player} is only ever handed odd numbers", { player }),
        even: say("{player} is only ever handed even numbers", { player }),
        winning: say("{player} is only ever handed winning numbers", { player }),
        losing: say("{player} is only ever handed losing numbers", { player }),
      };
      return html`<p class="lane ${player}">${mark(player)} ${telling && kind && !other ? only[kind] : player}</p>`;
    };
    return html`<div class="trail" role="group" aria-label=${say("The whole game")}>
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

  /** The kinds of number that each player is handed. A long game is not read again each frame. */
  #kinds(positions: Position[]): Record<Player, Set<Kind>> {
    const seen = this.#seen;
    const goesOn = seen && positions[seen.count - 1] === seen.last;
    const kinds = goesOn ? seen.kinds : { Alice: new Set<Kind>(), Bob: new Set<Kind>() };
    for (const { player, kind } of positions.slice(goesOn ? seen.count : 0))
      kinds[player].add(kind);
    this.#seen = { count: positions.length, last: positions.at(-1), kinds };
    return kinds;
  }

  /** Keep the current step in sight. True if it is a new one. */
  follow(): boolean {
    if (this.#current === this.#followed) return false;
    this.#followed = this.#current;
    const { root } = this.context;
    const strip = root.querySelector(".strip");
    const step = strip?.querySelector<HTMLElement>("[aria-current=true]");
    if (strip && step) {
      if (strip.contains(root.activeElement)) step.focus({ preventScroll: true });
      strip.scrollLeft = step.offsetLeft - (strip.clientWidth - step.offsetWidth) / 2;
    }
    return true;
  }
}
