// view="table": wins and losses, filled in from 1 upward.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../../attributes.generated";
import type { Context, View } from "../../context";
import { reportRefusal } from "../../controls/box";
import { outcome, upTo } from "../../controls/format";
import { icon } from "../../controls/icons";
import { answers, judgement, marking } from "../../controls/quiz";
import { Latest } from "../../latest";
import { type Cell, MOST_CELLS, type Refusal } from "../../python/protocol.generated";
import { Playback, type Timeline } from "../../stage/playback";
import { say } from "../../words";
import { arrows } from "./arrows";
import { keepMarked, marked } from "./marks";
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
  /** In a quiz: how many cells the reader has marked, and how the last try went. */
  #quiz?: { done: number; correct?: boolean };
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

  async #ask(signal: AbortSignal): Promise<void> {
    const { rules, n: text } = this.context.settings;
    const table = await this.context.ask("induction", { rules, text }, { signal });
    [this.#cells, this.#note] = [table.cells, table.note];
    this.context.update();
  }

  async #open(): Promise<void> {
    const { context } = this;
    this.#cells = [];
    this.#refusal = this.#chosen = this.#quiz = undefined;
    this.#playback.reset(false);
    try {
      await this.#ask(this.#asking.next());
      const { quiz, autoplay } = context.settings;
      const done = quiz ? marked(context) : 0;
      this.#quiz = quiz && done <= this.last ? { done } : undefined;
      this.#playback.reset(autoplay && !quiz, this.#quiz ? 0 : Math.min(done, this.last));
    } catch (error) {
      this.#refusal = (error as Refusal).message;
      reportRefusal(context, error as Refusal);
    }
  }

  reword(): void {
    if (this.#refusal) void this.#open();
    else if (this.#cells.length) void this.#ask(this.#asking.signal);
  }

  changed(what: string): void {
    if (what === "n" || what === "rules") void this.#open();
    else if (!this.#quiz) this.#playback.changed(what);
  }

  stop(): void {
    this.#asking.next();
    this.#playback.reset(false);
  }

  moved(_: number, to: number, playing: boolean): void {
    this.#chosen = undefined;
    if (!playing) this.context.announce(() => this.#cells[to]?.says ?? "");
  }

  #choose(index: number): void {
    const { done } = this.#quiz ?? {};
    if (done === undefined) this.#playback.seek(Math.max(index, this.#playback.index));
    this.context.update();
    this.#chosen = index < (done ?? Infinity) ? index : undefined;
    if (this.#chosen === index) this.context.announce(() => this.#cells[index]?.says ?? "");
  }

  /** A wrong mark is explained, and the cell waits for the right one. */
  #mark = (winner: Player): void => {
    const [context, quiz] = [this.context, this.#quiz];
    const cell = quiz && this.#cells[quiz.done];
    if (!quiz || !cell) return;
    const correct = cell.wins === (winner === "Alice");
    const done = quiz.done + Number(correct);
    [this.#quiz, this.#chosen] = [{ done, correct }, undefined];
    keepMarked(context, done);
    context.emit("divisor-game-answer", { correct, n: `${cell.n}` });
    if (done > this.last) this.#finish(false);
    context.announce(() => `${judgement(correct)} ${cell.says} ${this.#cells[done]?.asks ?? ""}`);
    context.update();
  };

  #finish(playing: boolean): void {
    const done = this.#quiz?.done ?? 0;
    this.#quiz = this.#chosen = undefined;
    this.#playback.reset(playing, Math.max(0, done - 1));
    queueMicrotask(() =>
      this.context.root.querySelector<HTMLElement>(".playback .primary")?.focus(),
    );
  }

  #prompt(): unknown {
    const { done = 0, correct } = this.#quiz ?? {};
    const asks = html`<b class="asks">${this.#cells[done]?.asks}</b>`;
    if (this.#chosen !== undefined) return [this.#cells[this.#chosen]?.says, asks];
    if (correct === undefined) return asks;
    return [marking(correct), this.#cells[done - Number(correct)]?.says, asks];
  }

  render(): TemplateResult {
    const quiz = this.#quiz;
    const filled = quiz ? quiz.done - 1 : this.#playback.index;
    const index = this.#chosen ?? quiz?.done ?? filled;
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
    const played = html`${this.#playback.render()}
      <div class="scrubber">
        <input type="range" aria-label=${say("Number")} aria-valuetext=${count} max=${this.last}
          .value=${live(`${filled}`)} @input=${scrubbed} />
        <span class="quiet small" aria-hidden="true">${count}</span>
      </div>`;
    const quizzed = html`${answers(this.#mark)}
      <button class="link" @click=${() => this.#finish(true)}>${say("Let Python finish")}</button>`;
    return html`<div class="induction ${this.context.settings.quiz ? "marked" : ""}" @keydown=${quiz ? nothing : this.#playback.keys}>
      <p class="legend small">
        <span>${icon("yes")} ${say("the player to move wins")}</span><span>${icon("no")} ${say("loses")}</span>
        <span class="quiet">${this.#note}</span>
      </p>
      <div class="cells" data-must-be-seen role="group" aria-label=${say("Numbers")}>
        ${current ? this.#cells.map(cell) : upTo(expected).map(() => html`<i class="cell"></i>`)}${current ? COLUMNS.map((columns) => arrows(current, columns, index <= filled || quiz?.correct === false)) : nothing}
      </div>
      <p class="explained" role=${this.#refusal ? "alert" : nothing}>${this.#refusal ?? (quiz ? this.#prompt() : current?.says)}</p>
      <div class="row">${quiz ? quizzed : played}</div>
    </div>`;
  }
}
