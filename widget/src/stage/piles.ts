// Several piles, side by side on the board. Each is a button that chooses it.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { upTo } from "../controls/format";
import { icon } from "../controls/icons";
import { Ruler } from "../controls/ruler";
import { say } from "../words";
import { stack } from "./layout";
import type { Scene } from "./picture";
import { dots } from "./stills";
import "./piles.css";

export interface Picking {
  chosen: number;
  choose(pile: number): void;
  /** The piles as the game began, so that counters keep their size and their places. */
  start?: number[];
}

export class Piles {
  readonly #ruler: Ruler;

  constructor(update: () => void) {
    this.#ruler = new Ruler(update);
  }

  render({ position, move, lifted, revealAnswer, beat }: Scene, picking?: Picking): TemplateResult {
    const { sum: { sizes = [] } = {}, options: all = [] } = position;
    const { cell, place } = stack(Math.max(...(picking?.start ?? sizes)), this.#ruler);
    const pile = (size: number, i: number): TemplateResult => {
      const taken = move?.pile === i ? move.size : 0;
      const counters = upTo(size).map(place);
      const options = all.filter(({ pile }) => pile === i);
      const open = Boolean(picking && options.length);
      const wins = revealAnswer && options.some(({ wins }) => wins);
      return html`<button class="pile" aria-label=${say("Pile {pile}: {size}", { pile: i + 1, size })}
        aria-pressed=${open && i === (move?.pile ?? picking?.chosen)} aria-disabled=${!open}
        aria-description=${wins ? say("has a winning move") : nothing} @click=${() => open && picking?.choose(i)}>
        <small>${i + 1}</small>
        <span class="heap easel" ${i ? nothing : this.#ruler.tag}><svg stroke-width=${cell * 0.8}>
          <path d=${dots(counters.slice(0, size - taken))} />
          ${taken ? svg`<path class="going ${lifted ? "lifted" : ""}" d=${dots(counters.slice(-taken))} />` : nothing}
        </svg></span>
        <b>${lifted ? size - taken : size}${wins && !lifted ? icon("yes") : nothing}</b></button>`;
    };
    return html`<div class="piles" .style=${`--glide:${Math.min(beat * 0.8, 600)}ms`}>${sizes.map(pile)}</div>`;
  }
}
