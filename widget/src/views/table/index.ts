// view="table": wins and losses, filled in from 1 upward.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { reportRefusal } from "../../controls/box";
import { outcome, upTo } from "../../controls/format";
import { icon } from "../../controls/icons";
import { Latest } from "../../latest";
import { type Cell, MOST_CELLS, type Refusal } from "../../python/protocol.generated";
import { Playback, type Timeline } from "../../stage/playback";
import { say } from "../../words";
import "./table.css";

// The style sheet picks one by width. All are even, so that alternating cells make stripes.
const COLUMNS = [4, 6, 10];
const EDGE = 0.33; // from a cell's centre to the top of its tile, in cells

export const defaults = { n: "30", speed: 1 };
export const create = (context: Context): View => new Table(context);

class Table implements View, Timeline {
  readonly complete = true;
  #cells: Cell[] = [];
  #note = "";
  #refusal?: string;
  /** A filled cell that the reader is looking back at. */
  #chosen?: number;
  #asking = new Latest();
  readonly #playback: Playback;

  constructor(private context: Context) {
    this.#playback = new Playback(context, this, say("Number"));
    void this.#open();
  }

  get last(): number {
    return Math.max(0, this.#cells.length - 1);
  }

  async #open(): Promise<void> {
    const { context } = this;
    const { rules, n: text } = context.settings;
    this.#cells = [];
    this.#refusal = this.#chosen = undefined;
    this.#playback.reset(false);
    try {
      const table = await context.ask(
        "induction",
        { rules, text },
        { signal: this.#asking.next() },
      );
      [this.#cells, this.#note] = [table.cells, table.note];
      this.#playback.reset(context.settings.autoplay);
    } catch (error) {
      this.#refusal = (error as Refusal).message;
      reportRefusal(context, error as Refusal);
    }
  }

  changed(what: string): void {
    if (what === "n" || what === "rules") void this.#open();
    else this.#playback.changed(what);
  }

  stop(): void {
    this.#asking.next();
    this.#playback.reset(false);
  }

  moved(_: number, to: number, playing: boolean): void {
    this.#chosen = undefined;
    if (!playing) this.context.announce(this.#cells[to]?.says ?? "");
  }

  #choose(index: number): void {
    this.#playback.seek(Math.max(index, this.#playback.index));
    this.#chosen = index;
    this.context.announce(this.#cells[index]?.says ?? "");
  }

  render(): TemplateResult {
    const filled = this.#playback.index;
    const index = this.#chosen ?? filled;
    const current = this.#cells[index];
    // Only to keep their room. Python is what reads the number.
    const expected = Math.min(Number(this.context.settings.n) || Number(defaults.n), MOST_CELLS);
    const cell = ({ n, wins }: Cell, i: number): TemplateResult => {
      const state = i > filled ? "open" : wins ? "wins" : "loses";
      const reached = current && n in current.reaches;
      return html`<button class="cell ${state} ${reached ? "reached" : ""}" aria-current=${i === index}
        aria-label=${outcome(n, i > filled ? undefined : wins)} @click=${() => this.#choose(i)}>
        <span><b>${n}</b>${state === "open" ? nothing : icon(wins ? "yes" : "no")}</span></button>`;
    };
    return html`<div class="induction" @keydown=${this.#playback.keys}>
      <p class="legend small">
        <span>${icon("yes")} ${say("the player to move wins")}</span><span>${icon("no")} ${say("loses")}</span>
        <span class="quiet">${this.#note}</span>
      </p>
      <div class="cells" role="group" aria-label=${say("Numbers")}>
        ${current ? this.#cells.map(cell) : upTo(expected).map(() => html`<i class="cell"></i>`)}${current ? COLUMNS.map((columns) => arrows(current, columns)) : nothing}
      </div>
      <p class="says" role=${this.#refusal ? "alert" : nothing}>${this.#refusal ?? current?.says}</p>
      ${this.#playback.render(say("{index} of {total}", { index: current ? filled + 1 : 0, total: this.#cells.length }))}
    </div>`;
  }
}

/** Drawn in cells: the picture is as wide as the grid, and runs on below its first row. */
function arrows(from: Cell, columns: number): TemplateResult {
  const centre = (n: number | string): [number, number] => {
    const i = Number(n) - 1;
    return [(i % columns) + 0.5, Math.floor(i / columns) + 0.5];
  };
  const arrow = ([n, winning]: [string, boolean]): unknown => {
    const [[ax, ay], [bx, by]] = [centre(from.n), centre(n)];
    // Arrows run in the gaps between rows: over to a cell in the same row, or up to one above.
    const sameRow = ay === by;
    const [x0, y0, y1] = [ax - 0.15 * Math.sign(ax - bx), ay - EDGE, by + (sameRow ? -EDGE : EDGE)];
    const rise = sameRow ? Math.min(0.42, 0.26 + 0.04 * (ax - bx)) : 0.26;
    const line = `M${x0} ${y0}C${x0} ${y0 - rise} ${bx} ${y1 + (sameRow ? -rise : rise)} ${bx} ${y1}`;
    return svg`<g class=${winning ? "winning" : ""}><path d=${line} />
      <path class="head" d="M${bx} ${y1}l-.06 ${sameRow ? -0.1 : 0.1}h.12z" /></g>`;
  };
  return html`<svg class="arrows for-${columns}" viewBox="0 0 ${columns} 1" aria-hidden="true">
    ${Object.entries(from.reaches)
      .filter(([n]) => n !== "0")
      .map(arrow)}</svg>`;
}
