// A thousand numbers at a glance. Each has its winner's shape, in rows of a width that can be changed.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import { outcome, upTo } from "../../controls/format";
import { mark } from "../../controls/icons";
import { Ruler } from "../../controls/ruler";
import { LAST_N } from "../../python/protocol.generated";
import { say } from "../../words";

const LARGEST_CELL = 22; // px
const [ACROSS, DOWN] = [20, 15]; // px that a label needs

const within = (n: number): number => Math.max(1, Math.min(n, LAST_N));

export class Grid {
  #width = 40;
  #pointed?: number;
  #shown = "";
  readonly #ruler: Ruler;

  /** Arrow keys `choose` a number. A click or Enter goes to `watch` its game. */
  constructor(
    private context: Context,
    private choose: (n: number) => void,
    private watch: (n: number) => void,
  ) {
    this.#ruler = new Ruler(() => context.update());
  }

  /** Scrolls the grid alone, and never the page. */
  keepInView(chosen: number): void {
    const frame = this.context.root.querySelector(".grid");
    const now = `${chosen} ${this.#width} ${this.#ruler.width}`;
    if (!frame || now === this.#shown) return;
    this.#shown = now;
    const cell = this.#ruler.width / this.#width;
    const top = Math.floor((chosen - 1) / this.#width) * cell;
    const room = frame.clientHeight - 2 * DOWN - cell;
    if (top < frame.scrollTop || top > frame.scrollTop + room) frame.scrollTop = top - room / 2;
  }

  #at({ currentTarget, clientX, clientY }: MouseEvent): number {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cells = (pixels: number): number => Math.floor((pixels / box.width) * this.#width);
    const column = Math.max(0, Math.min(cells(clientX - box.left), this.#width - 1));
    return within(cells(clientY - box.top) * this.#width + column + 1);
  }

  #point = (event: PointerEvent): void => {
    this.#pointed = event.type === "pointerleave" ? undefined : this.#at(event);
    this.context.update();
  };

  render(wins: boolean[], chosen: number): TemplateResult {
    const width = this.#width;
    const rows = Math.ceil(LAST_N / width);
    const place = (n: number): string =>
      `M${((n - 1) % width) + 0.5} ${Math.floor((n - 1) / width) + 0.5}`;
    const all = (won: boolean, shape: string): string =>
      wins.map((win, i) => (win === won ? place(i + 1) + shape : "")).join("");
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
      if (event.key === "Enter") this.watch(chosen);
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      this.#pointed = undefined;
      this.choose(within(chosen + step));
    };
    const resized = ({ target }: Event): void => {
      this.#width = (target as HTMLInputElement).valueAsNumber;
      this.context.update();
    };
    const cell = this.#ruler.width / width;
    const every = (room: number): number => [1, 2, 5, 10].find((step) => step * cell >= room) ?? 20;
    const columns = upTo(width).filter(
      (i) => !i || ((i + 1) % every(ACROSS) === 0 && i * cell >= ACROSS * 0.7),
    );
    const lines = upTo(rows).filter((i) => i % every(DOWN) === 0);
    const n = this.#pointed ?? chosen;
    const winner = wins[n - 1] ? "Alice" : "Bob";
    return html`<label class="width">${say("Width: {width}", { width })}
        <input type="range" min="2" max="64" .value=${String(width)} @input=${resized} /></label>
      <div class="grid" .style=${`--most:${width * LARGEST_CELL}px`}>
        <div class="across" aria-hidden="true">${columns.map((i) => html`<i .style=${`left:${(i + 0.5) * cell}px`}>${i + 1}</i>`)}</div>
        <div class="down" aria-hidden="true">${lines.map((i) => html`<i .style=${`top:${(i + 0.5) * cell}px`}>${i * width + 1}</i>`)}</div>
        <div ${this.#ruler.tag}><svg viewBox="0 0 ${width} ${rows}" tabindex="0"
          role="slider" aria-label=${say("Wins and losses")} aria-valuemin="1" aria-valuemax=${LAST_N}
          aria-valuenow=${chosen} aria-valuetext=${outcome(chosen, wins[chosen - 1])}
          @click=${(event: MouseEvent) => this.watch(this.#at(event))} @keydown=${pressed}
          @pointerdown=${this.#point} @pointermove=${this.#point} @pointerleave=${this.#point}>
          <path class="won" d=${all(true, "h.01")} /><path class="lost" d=${all(false, "m-.3 0 .3-.3.3.3-.3.3z")} />
          <path class="chosen" d=${[chosen, n].map((n) => `${place(n)}m-.55-.55h1.1v1.1h-1.1z`).join("")} />
        </svg></div>
      </div>
      <p class="legend small"><span>${mark("Alice")} ${say("Alice wins")}</span><span>${mark("Bob")} ${say("Bob wins")}</span>
        <b class="pointed ${winner}">${wins.length ? say("{n}: {winner} wins", { n, winner }) : nothing}</b></p>`;
  }
}
