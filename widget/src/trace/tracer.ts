// A solution's recorded run, and the reader's place in it. Only actions change it.

import type { Context } from "../context";
import { after, Latest } from "../latest";
import type { Problem } from "../problems";
import {
  FIELD_TEXT,
  type Finding,
  LARGEST_TRACED,
  type Refusal,
  type Trace,
  type TraceStep,
} from "../python/protocol.generated";
import { Run } from "../python/run";
import type { JobRunner } from "../python/sandbox";
import { Playback, type Timeline } from "../stage/playback";
import { nextStepOn, steppedLines } from "./moment";

const TYPING_PAUSE = 400; // ms

export class Tracer implements Timeline {
  readonly hasBeats = false;
  readonly playback: Playback;
  readonly run: Run<Trace | Finding>;
  refusal?: Refusal;
  #code?: { source: string; problem: Problem };
  /** The line that led to this step. A call's own step is on another line. */
  #asked?: { line: number; step?: TraceStep };
  readonly #reading: Latest;

  /** `typed.n` is the text of the input, which its owner keeps. */
  constructor(
    private context: Context,
    sandbox: JobRunner,
    readonly typed: { n: string },
    private stepped: (step: TraceStep) => void,
  ) {
    this.playback = new Playback(context, this);
    this.run = new Run(context, sandbox, "run");
    this.#reading = new Latest(context.signal);
  }

  get problem(): Problem | undefined {
    return this.#code?.problem;
  }

  get trace(): Trace | undefined {
    const { result } = this.run;
    return result && "steps" in result ? result : undefined;
  }

  /** Why there is no run to show. */
  get fault(): Finding | undefined {
    const { result } = this.run;
    return result && "status" in result ? result : undefined;
  }

  get index(): number {
    return Math.min(this.playback.index, this.last);
  }

  get step(): TraceStep | undefined {
    return this.trace?.steps[this.index];
  }

  /** A run that will print has a blank output from its start, so that nothing moves later. */
  get printed(): string {
    const all = this.trace?.printed ?? "";
    return all && ([...all].slice(0, this.step?.printed).join("") || " ");
  }

  get last(): number {
    return (this.trace?.steps.length ?? 1) - 1;
  }

  get complete(): boolean {
    return Boolean(this.trace);
  }

  leadsOn(index: number): boolean {
    return index < this.last;
  }

  moved(_from: number, _to: number, playing: boolean): void {
    if (this.step && (!playing || this.context.root.activeElement)) this.stepped(this.step);
  }

  goToLine = (line: number): void => {
    const next = this.trace && nextStepOn(this.trace, line, this.index);
    if (next === undefined) return;
    this.playback.seek(next);
    this.#asked = { line, step: this.step };
  };

  actionFor({ key, target }: KeyboardEvent): (() => void) | undefined {
    const { trace, step } = this;
    if (!trace || !step) return undefined;
    const line = this.#asked?.step === step ? this.#asked.line : step.line;
    if (key.toLowerCase() === "l") return () => this.goToLine(line);
    // Elsewhere, these two keys scroll the code or pan the picture.
    if (!(target as Element).matches(".screen")) return undefined;
    const lines = steppedLines(trace);
    return {
      ArrowDown: () => this.goToLine(lines.find((it) => it > line) ?? line),
      ArrowUp: () => this.goToLine(lines.findLast((it) => it < line) ?? line),
    }[key];
  }

  /** The playhead stays where it is, so a reload returns to it. */
  open(source: string, problem: Problem): void {
    this.#code = { source, problem };
    void this.#record();
  }

  enter(text: string): void {
    this.typed.n = text.slice(0, FIELD_TEXT);
    this.run.dropUnless("");
    this.playback.reset(this.playback.playing);
    after(TYPING_PAUSE, this.#reading.next(), () => void this.#record());
  }

  async #record(): Promise<void> {
    const [{ context, run }, signal] = [this, this.#reading.next()];
    if (!this.#code) return;
    const [{ source, problem }, text] = [this.#code, this.typed.n];
    const { game, packed, also } = problem;
    const subject = [problem.name, text, source].join("\n");
    this.refusal = undefined;
    run.dropUnless(subject);
    if (run.result) return this.playback.resume();
    await context.whenNear();
    try {
      // Plain digits need not wait for the page's Python, so the sandbox starts beside it.
      const plain = /^[1-9]\d?$/.test(text) && Number(text) <= LARGEST_TRACED;
      const input =
        plain || !game ? text : await game.ask("parse_trace_number", { text }, { signal });
      if (signal.aborted) return;
      await run.start(
        subject,
        (job) => job("trace", { problem: packed, also, source, text: `${input}` }),
        () => this.playback.resume(),
      );
    } catch (refusal) {
      this.refusal = refusal as Refusal;
      context.refused(this.refusal);
    }
  }
}
