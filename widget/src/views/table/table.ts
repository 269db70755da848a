// The table's state: its cells, how far they are filled, and the reader's marks in a quiz.

import type { Player } from "../../attributes.generated";
import type { Context } from "../../context";
import type { Cell, Induction, Refusal } from "../../python/protocol.generated";
import type { Saved } from "../../saved";
import { Playback, type Timeline } from "../../stage/playback";

type State =
  | { phase: "loading" }
  | { phase: "refused"; refusal: Refusal }
  /** The reader marks the cells. `correct` is how the last try went. */
  | { phase: "marking"; table: Induction; correct?: boolean }
  /** Python fills them in. `correct` is there just after the reader has marked the last. */
  | { phase: "filling"; table: Induction; correct?: true };

interface TableView {
  /** The reader has marked that cell. `next` is the one to mark now. */
  marked(cell: Cell, correct: boolean, next?: Cell): void;
  /** The reader has started or stopped marking. */
  switched(): void;
}

export class Table implements Timeline {
  readonly hasBeats = false;
  state: State = { phase: "loading" };
  /** A filled cell that the reader is looking back at. */
  chosen?: number;
  /** In a quiz: how many cells are marked, under which rules, and whether Python took over. */
  readonly marks: Saved["marks"];
  readonly playback: Playback;

  constructor(
    private context: Context,
    private view: TableView,
  ) {
    this.marks = context.savedState("marks", { done: 0, rules: "", givenUp: false });
    this.playback = new Playback(context, this);
    void this.#open();
  }

  get cells(): Cell[] {
    return "table" in this.state ? this.state.table.cells : [];
  }

  get zero(): Cell | undefined {
    return ("table" in this.state && this.state.table.zero) || undefined;
  }

  /** The cell of 0 is given, so it stands before those that are filled in. */
  cell(index: number): Cell | undefined {
    return index < 0 ? this.zero : this.cells[index];
  }

  get last(): number {
    return Math.max(0, this.cells.length - 1);
  }

  get complete(): boolean {
    return this.state.phase === "filling";
  }

  leadsOn(index: number): boolean {
    return this.complete && index < this.last;
  }

  async #open(): Promise<void> {
    const { game, settings, signal } = this.context;
    const marks = this.marks;
    try {
      const table = await game.ask(
        "induction",
        { text: settings.n, grundy: settings.grundy },
        { signal },
      );
      const { length } = table.cells;
      const usable = marks.done <= length && [game.name, ""].includes(marks.rules);
      Object.assign(marks, { rules: game.name }, usable || { done: 0, givenUp: false });
      const marking = settings.quiz && marks.done < length && !marks.givenUp;
      this.state = { phase: marking ? "marking" : "filling", table };
      this.playback.reset(this.playback.playing, Math.max(this.playback.index, marks.done - 1));
      this.context.tellSite({ cells: length + Number(Boolean(table.zero)) });
    } catch (refusal) {
      this.state = { phase: "refused", refusal: refusal as Refusal };
      this.context.refused(refusal as Refusal);
    }
  }

  moved(_: number, to: number, playing: boolean): void {
    this.chosen = undefined;
    if (this.state.phase === "filling") this.state.correct = undefined;
    if (!playing) this.context.announce(() => this.cells[to]?.says ?? "");
  }

  choose(index: number): void {
    if (this.complete) this.playback.seek(Math.max(index, this.playback.index));
    this.context.update();
    this.chosen = this.complete || index < this.marks.done ? index : undefined;
    if (this.chosen === index) this.context.announce(() => this.cell(index)?.says ?? "");
  }

  /** A wrong mark is explained, and the cell waits for the right one. */
  mark(table: Induction, given: Player | number): void {
    const [context, marks] = [this.context, this.marks];
    const cell = table.cells[marks.done];
    if (!cell) return;
    const correct = given === (cell.value ?? (cell.wins ? "Alice" : "Bob"));
    marks.done += Number(correct);
    const next = table.cells[marks.done];
    this.#enter(
      next ? { phase: "marking", table, correct } : { phase: "filling", table, correct: true },
    );
    context.emit("divisor-game-answer", { correct, n: `${cell.n}` });
    this.view.marked(cell, correct, next);
  }

  /** Python fills in the rest. */
  giveUp(table: Induction): void {
    this.marks.givenUp = true;
    this.#enter({ phase: "filling", table });
  }

  startAgain(table: Induction): void {
    Object.assign(this.marks, { done: 0, givenUp: false });
    this.#enter({ phase: "marking", table });
  }

  #enter(state: State): void {
    const { phase } = this.state;
    [this.state, this.chosen] = [state, undefined];
    this.playback.reset(this.marks.givenUp, Math.max(0, this.marks.done - 1));
    if (state.phase !== phase) this.view.switched();
  }
}
