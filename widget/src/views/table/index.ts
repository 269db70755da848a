// view="table": wins and losses, filled in from 1 upward.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { reportRefusal } from "../../controls/box";
import { outcome, upTo } from "../../controls/format";
import { icon } from "../../controls/icons";
import { Latest } from "../../latest";
import { type Cell, MOST_CELLS, type Refusal } from "../../python/protocol.generated";
import { Playback, type Timeline } from "../../stage/playback";
import { say } from "../../words";
import { arrows } from "./arrows";
import "./table.css";

// The style sheet picks one by width. All are even, so that alternating cells make stripes.
const COLUMNS = [4, 6, 10];

export const defaults = { n: "30", speed: 1 };
export const create = (context: Context): View => new Table(context);

class Table implements View, Timeline {
  readonly complete = true;
  readonly hasBeats = false;
  #cells: Cell[] = [];
  #note = "";
  #refusal?: string;
  /** A filled cell that the reader is looking back at. */
  #chosen?: number;
  #asking = new Latest();
  readonly #playback: Playback;

  constructor(private context: Context) {
    this.#playback = new Playback(context, this);
    void this.#open();
  }

  get last(): number {
    return Math.max(0, this.#cells.length - 1);
  }

  leadsOn(index: number): boolean {
    return index < this.last;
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
    const count = say("{index} of {total}", {
      index: current ? filled + 1 : 0,
      total: this.#cells.length,
    });
    const scrubbed = ({ target }: Event): void =>
      this.#playback.seek((target as HTMLInputElement).valueAsNumber);
    return html`<div class="induction" @keydown=${this.#playback.keys}>
      <p class="legend small">
        <span>${icon("yes")} ${say("the player to move wins")}</span><span>${icon("no")} ${say("loses")}</span>
        <span class="quiet">${this.#note}</span>
      </p>
      <div class="cells" data-must-be-seen role="group" aria-label=${say("Numbers")}>
        ${current ? this.#cells.map(cell) : upTo(expected).map(() => html`<i class="cell"></i>`)}${current ? COLUMNS.map((columns) => arrows(current, columns)) : nothing}
      </div>
      <p class="explained" role=${this.#refusal ? "alert" : nothing}>${this.#refusal ?? current?.says}</p>
      <div class="row">
        ${this.#playback.render()}
        <div class="scrubber">
          <input type="range" aria-label=${say("Number")} aria-valuetext=${count} max=${this.last}
            .value=${live(`${filled}`)} @input=${scrubbed} />
          <span class="quiet small" aria-hidden="true">${count}</span>
        </div>
      </div>
    </div>`;
  }
}
