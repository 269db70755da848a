// view="trace": a solution's code, and its run for one number, step by step.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { rulesLine } from "../../controls/rules-line";
import { printout } from "../../editor/buttons";
import { Outlines } from "../../editor/outlines";
import { type Problem, problemOfTag } from "../../problems";
import { queuedSandbox } from "../../python/page-sandbox";
import { REFERENCES, USUAL_TRACED } from "../../python/protocol.generated";
import { Sandbox } from "../../python/sandbox";
import { withStoredRuns } from "../../python/stored-runs";
import type { Saved } from "../../saved";
import { announceStep, RunView } from "../../trace/run-view";
import { keepRunningLineInSight } from "../../trace/running-line";
import { Tracer } from "../../trace/tracer";
import { say, sentences, worded } from "../../words";
import { listing } from "./listing";
import "./tracing.css";

export const defaults = { n: USUAL_TRACED, speed: 1 };

const hasOwnCode = ({ settings: { tag } }: Context): boolean =>
  (tag.solutionFile ?? tag.code) !== undefined;

export function create(context: Context): View {
  const { quiz, rules, problem, tag } = context.settings;
  const isClassic = ["classic", "1025"].includes(problem || rules) && tag.rulesCode === undefined;
  if (hasOwnCode(context) || (isClassic && !quiz)) return new TraceView(context);
  if (!context.game.name) return { render: () => nothing }; // its rules may yet be refused
  const message = (): string =>
    say(
      "The example solutions are not offered in a quiz or for another problem. Name a file of your own in the attribute “solution”.",
    );
  context.refused({ reason: "bad-setting", message });
  return { render: () => html`<p class="notice" role="alert">${message()}</p>` };
}

class TraceView implements View {
  readonly #kept: Saved["trace"];
  readonly #problem: Problem;
  readonly #tracer: Tracer;
  readonly #run: RunView;
  readonly #outlines: Outlines;
  #markedFor?: unknown;

  constructor(private context: Context) {
    const { n, input, solution } = context.settings;
    this.#problem = problemOfTag(context);
    const { name, outline } = this.#problem;
    this.#kept = context.savedState("trace", { n: "", solution });
    // What it starts with is known only once its problem has come.
    if (name) this.#kept.n ||= input || (outline?.limit === null ? outline.traced : n);
    // Code from a link may be anyone's, so it shares its Python with nothing.
    const { signal, settings } = context;
    const sandbox =
      settings.tag.code === undefined
        ? withStoredRuns(queuedSandbox(signal), context.host, settings)
        : new Sandbox(signal);
    this.#tracer = new Tracer(context, sandbox, this.#kept, (step) => announceStep(context, step));
    this.#run = new RunView(context, this.#tracer);
    this.#outlines = new Outlines(context);
    this.#open();
  }

  get #example(): (typeof REFERENCES)[number] | undefined {
    if (hasOwnCode(this.context)) return undefined;
    return REFERENCES.find(([name]) => name === this.#kept.solution) ?? REFERENCES[0];
  }

  get #source(): string {
    return this.context.source ?? this.#example?.[2] ?? "";
  }

  #open(): void {
    if (this.#problem.name) this.#tracer.open(this.#source, this.#problem);
  }

  painted(): void {
    // A reader may scroll the code while the run stands still.
    if (this.#markedFor !== this.#tracer.step) keepRunningLineInSight(this.context.root, "pre");
    this.#markedFor = this.#tracer.step;
  }

  render(): TemplateResult {
    const [{ settings }, tracer] = [this.context, this.#tracer];
    const chooses = this.#example && settings.solution !== this.#example[0];
    const stated = settings.bare ? "" : this.#statement();
    const rules = stated ? html`<p class="small">${stated}</p>` : nothing;
    const line = this.#problem.game?.name === "classic" ? rulesLine(this.context) : nothing;
    return html`${line}<div class="tracing ${settings.bare ? "figure" : ""}" @keydown=${tracer.playback.keys}>
        <div class="source">${rules}${chooses ? this.#examples() : nothing}${listing(this.#source, tracer.step, tracer.goToLine)}
          ${printout(tracer.printed)}</div>
        ${this.#run.board()} ${this.#run.controls(settings.bare)}
      </div>`;
  }

  /** Of any problem but the classic one. */
  #statement(): string {
    const { name, game, outline } = this.#problem;
    if (!game) return worded(outline?.statement);
    const rules = name && game.name !== "classic" && this.#outlines.of(game);
    return rules ? sentences(worded(rules.move), worded(rules.ending)) : "";
  }

  #examples(): TemplateResult {
    const short: Record<string, string> = {
      memoised: say("Memoised"),
      table: say("Table"),
      parity: say("Parity"),
    };
    const choose = (name: string): void => {
      this.#kept.solution = name;
      this.context.tellSite({ chose: { solution: name } });
      this.#open();
      this.#tracer.playback.reset(this.#tracer.playback.playing);
    };
    const tab = ([name, title]: (typeof REFERENCES)[number]): TemplateResult =>
      html`<button aria-pressed=${name === this.#example?.[0]} @click=${() => choose(name)}>${short[name] ?? worded(title)}</button>`;
    return html`<div class="joined layers" role="group" aria-label=${say("Solution")}>${REFERENCES.map(tab)}</div>`;
  }
}
