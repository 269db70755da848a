// The lab's blackboard: a hundred numbers or all thousand, with who wins or with a value for each.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import { outcome } from "../../controls/format";
import { icon, mark } from "../../controls/icons";
import { Ruler } from "../../controls/ruler";
import { LAST_N } from "../../python/protocol.generated";
import { say } from "../../words";
import { layOut } from "./layout";

const AT_A_TIME = 100;
const LEGIBLE = 8; // px

export interface Shown {
  chosen: number;
  width: number;
  all: boolean;
  /** From 1 up, or empty until the game is solved. */
  wins: boolean[];
  /** Drawn in place of the winners, with a sentence about the chosen one. */
  values?: { says: string; of: number[] };
  misses: number[];
  /** What lies over the numbers while there is no game. */
  cover?: unknown;
}

const within = (n: number): number => Math.max(1, Math.min(n, LAST_N));

export class Numbers {
  readonly #ruler: Ruler;

  constructor(
    context: Context,
    private change: (to: { chosen?: number; all?: boolean }) => void,
    private watch: () => void,
  ) {
    this.#ruler = new Ruler(context.update);
  }

  render({ chosen, width, all, wins, values, misses, cover }: Shown): TemplateResult {
    const size = all ? LAST_N : width * Math.max(Math.round(AT_A_TIME / width), 3);
    const first = Math.floor((chosen - 1) / size) * size + 1;
    const last = within(first + size - 1);
    const font = ({ w, h }: { w: number; h: number }, digits: number): number =>
      Math.min(16, h * 0.52, (w - 4) / (0.56 * digits));
    const plain = layOut(size, width, this.#ruler, false);
    const numbered = !values && font(plain, `${last}`.length) >= LEGIBLE;
    const { w, h, places } = numbered ? plain : layOut(size, width, this.#ruler, true);
    const highest = Math.max(1, ...(values?.of.slice(first - 1, last) ?? []));
    const fontSize = font({ w, h }, `${values ? highest : last}`.length);
    const inset = Math.min(2, h / 14);
    const every = [1, 2, 5, 10].find((rows) => rows * h >= 13) ?? 20;
    const wrong = new Set(misses);
    const frame = (x: number, y: number, look: string, grow = 0, style = "") =>
      svg`<rect class=${look} x=${x + inset - grow} y=${y + inset - grow} width=${w - 2 * (inset - grow)}
        height=${h - 2 * (inset - grow)} rx=${Math.min(8, h / 4) + grow} .style=${style} />`;
    const cell = ({ x, y, row }: (typeof places)[number], i: number): unknown => {
      const n = first + i;
      const value = values?.of[n - 1];
      const share = (value ?? 0) / highest;
      const shade = share > 0.5 ? "high" : "low";
      const result = wins[n - 1] ? "won" : "lost";
      const look = values ? shade : wins.length ? result : "open";
      const corner = Math.max(Math.min(h * 0.8, 7), h * 0.34);
      return svg`<g class=${look}>${frame(x, y, "", 0, values ? `--share:${share}` : "")}
        ${fontSize >= LEGIBLE && (numbered || values) ? svg`<text x=${x + w / 2} y=${y + h / 2}>${value ?? n}</text>` : nothing}
        ${wrong.has(n) ? svg`<path class="miss" d="M${x + w - inset} ${y + inset}h${-corner}l${corner} ${corner}z" />` : nothing}</g>
        ${!numbered && i % width === 0 && row % every === 0 ? svg`<text class="first" x=${x - 4} y=${y + h / 2}>${n}</text>` : nothing}`;
    };
    const ring = places[chosen - first];
    const clicked = ({ currentTarget, clientX, clientY, detail }: MouseEvent): void => {
      const box = (currentTarget as Element).getBoundingClientRect();
      const scale = this.#ruler.width / box.width; // a slide may be scaled
      const [px, py] = [(clientX - box.left) * scale, (clientY - box.top) * scale];
      const i = places.findIndex(({ x, y }) => px >= x && px < x + w && py >= y && py < y + h);
      if (i >= 0) this.change({ chosen: within(first + i) });
      if (i >= 0 && detail > 1) this.watch();
    };
    const pressed = (event: KeyboardEvent): void => {
      const steps = {
        ArrowLeft: -1,
        ArrowRight: 1,
        ArrowUp: -width,
        ArrowDown: width,
        Home: -LAST_N,
        End: LAST_N,
      };
      const step = (steps as Record<string, number>)[event.key];
      if (!step && event.key !== "Enter") return;
      event.preventDefault();
      if (step) this.change({ chosen: within(chosen + step) });
      else this.watch();
    };
    const turn = (name: string, glyph: "back" | "forward", to: number): unknown =>
      all
        ? nothing
        : html`<button class="turn" aria-label=${name} title=${name} aria-disabled=${to !== within(to)}
            @click=${() => to === within(to) && this.change({ chosen: to })}>${icon(glyph)}</button>`;
    const told = outcome(chosen, wins[chosen - 1]);
    const key = html`<span class="Alice">${mark("Alice")} ${say("Alice wins")}</span>
      <span class="Bob">${mark("Bob")} ${say("Bob wins")}</span>`;
    return html`<div class="board pattern">
      <div class="grid easel" ${this.#ruler.tag}>
        <svg tabindex="0" font-size=${Math.max(0, fontSize)} role="slider" aria-label=${say("Wins and losses")} aria-valuemin="1"
          aria-valuemax=${LAST_N} aria-valuenow=${chosen} aria-valuetext=${values ? say("{headline}. {report}", { headline: told, report: values.says }) : told} @click=${clicked} @keydown=${pressed}>
          ${w > 0 ? [places.slice(0, last - first + 1).map(cell), ring && wins.length ? frame(ring.x, ring.y, "chosen", 1.5) : nothing] : nothing}
        </svg>
        ${cover ? html`<div class="cover">${cover}</div>` : nothing}
      </div>
      <div class="legend">
        <p>${values?.says ?? key}</p>
        ${turn(say("Smaller numbers"), "back", first - size)}${turn(say("Larger numbers"), "forward", last + 1)}
        <button class="link" @click=${() => this.change({ all: !all })}>${say("Show {n}", { n: all ? AT_A_TIME : LAST_N })}</button>
      </div>
    </div>`;
  }
}
