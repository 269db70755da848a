// The drawing of a recorded run: its blackboard and its controls.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { startingSandbox } from "../controls/format";
import { saveButton } from "../controls/save";
import type { Message, Trace, TraceStep } from "../python/protocol.generated";
import { say, sentences, worded } from "../words";
import { Easel } from "./easel";
import { cellsAt, gridAt, inputsAt, isWaiting, placed } from "./moment";
import type { Tracer } from "./tracer";
import "./trace.css";

const MOST_READ = 40; // calls of the stack, for a screen reader

const told = ({ says }: TraceStep): string => sentences("", ...says.map(worded)).trim();

/** `advice` takes the place of the line that is running, as it does on the screen. */
export function announceStep({ announce }: Context, step: TraceStep, advice?: Message[]): void {
  const line = (): string[] =>
    advice?.map(worded) ?? [say("Line {line}.", { line: `${step.line}` })];
  announce(() => sentences(told(step), worded(step.stress ?? ""), ...line(), step.values));
}

export class RunView {
  readonly #easel: Easel;

  constructor(
    private context: Context,
    readonly tracer: Tracer,
  ) {
    this.#easel = new Easel(context.update);
  }

  /** `advice` stands under the step's sentence. */
  board(advice: unknown = nothing): TemplateResult {
    const { trace, index } = this.tracer;
    return html`<div class="screen" role="group" aria-label=${say("The run")} tabindex="0"
        aria-keyshortcuts="Space ArrowLeft ArrowRight ArrowUp ArrowDown L Home End + -">
      <div class="board traced" aria-busy=${!trace} data-must-be-seen>
        <div class="heading-row">
          <p class="tally">${trace && tally(trace, index)}${trace?.cut ? html`<small>${say("Only the beginning of this run is shown.")}</small>` : nothing}${trace && this.context.settings.bare ? colours(trace) : nothing}</p>
          <div class="row">${this.#easel.button(trace)}${this.#mistakeButton()}</div></div>
        ${this.#easel.render(trace, index)}
        <p class="says"><span>${this.#sentence()}${advice}</span></p>
        ${trace && inWords(trace, index)}
      </div></div>`;
  }

  #sentence(): unknown {
    const { step, trace, index, refusal, fault, run } = this.tracer;
    const trouble = refusal ?? fault;
    if (trouble) return html`<span role="alert">${worded(trouble.message)}</span>`;
    if (this.context.failed) return say("No answer until Python is running.");
    const starting = run.state.progress?.starting;
    if (!step) return starting ? startingSandbox(starting) : say("Running the code…");
    const title = trace?.isFirst ? say("First mistake:") : say("Wrong answer:");
    const mistake = index === trace?.mistake ? html`<b class="mistaken">${title}</b> ` : nothing;
    return html`${mistake}${told(step)} <b>${worded(step.stress ?? "")}</b>`;
  }

  /** A figure can only be moved through. */
  controls(isFigure: boolean, more?: unknown): TemplateResult {
    const [{ tracer, context }, { playback, trace, index, last }] = [this, this.tracer];
    const { game, outline } = tracer.problem ?? {};
    const takesNumber = outline?.limit !== null;
    const count = (): string =>
      say("Step {index} of {total}", { index: index + 1, total: last + 1 });
    const caption = (): string =>
      say("{title}: {text}", { title: trace?.calls[0]?.text ?? "", text: count() });
    const typed = ({ target }: Event): void => {
      const { value } = target as HTMLInputElement;
      tracer.enter(value);
      context.tellSite({ chose: takesNumber ? { n: value } : { input: value } });
    };
    const field = html`<label class="traced-n ${takesNumber ? "" : "any"}">${takesNumber ? "N" : say("Input")}
      <input type="text" inputmode=${takesNumber ? "numeric" : "text"} autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-label=${takesNumber ? say("Starting number") : say("Input")} aria-invalid=${Boolean(tracer.refusal)}
        .value=${live(tracer.typed.n)} @input=${typed} /></label>`;
    const about = game ?? outline?.statement;
    return html`<div class="run-controls">
      <div class="scrubber">
        <input type="range" aria-label=${say("The whole run")} aria-valuetext=${count()} max=${last}
          .value=${live(`${index}`)} @input=${({ target }: Event) => playback.seek((target as HTMLInputElement).valueAsNumber)} />
        ${isFigure ? nothing : saveButton(context, trace && about, ".traced", caption, playback.pause)}</div>
      ${isFigure ? nothing : field} ${playback.render(Boolean(tracer.refusal ?? tracer.fault))} ${more}
    </div>`;
  }

  #mistakeButton(): unknown {
    const { trace, playback } = this.tracer;
    const at = trace?.mistake ?? undefined;
    if (at === undefined) return nothing;
    return html`<button class="primary" @click=${() => playback.seek(at)}>${trace?.isFirst ? say("First mistake") : say("Wrong answer")}</button>`;
  }
}

/** What a table's colours mean. A figure may stand on a page that does not say. */
function colours({ steps }: Trace): unknown {
  if (!steps.some(({ changes }) => changes.some(({ to }) => to?.look === "loses"))) return nothing;
  return html`<small class="colours"><i class="wins">T</i> ${say("the player to move wins")} <i class="loses">F</i> ${say("loses")}</small>`;
}

/** Code that only fills in a table makes one call, so its reads are counted. */
function tally(trace: Trace, index: number): string {
  const [calls, { steps, tables, counted: name }] = [placed(trace), trace];
  const ended = index === steps.length - 1 && !trace.cut;
  if (trace.grid && !trace.grid.ofCalls) {
    const count = [...gridAt(trace, index).values()].filter((it) => it.count).length;
    const text = ended ? say("{count} cells", { count }) : say("{count} cells so far", { count });
    return say("{title}: {text}", { title: trace.grid.name, text });
  }
  if (calls.length < 2 && tables.length) {
    const count = steps.slice(0, index + 1).filter(({ touch }) => touch && !touch.writes).length;
    const text = ended ? say("{count} reads", { count }) : say("{count} reads so far", { count });
    return say("{title}: {text}", { title: tables.join(", "), text });
  }
  const count = calls.filter(({ began }) => began <= index).length;
  const made = ended ? say("{count} calls", { count }) : say("{count} calls so far", { count });
  return name ? say("{title}: {text}", { title: name, text: made }) : made;
}

/** The stack and the tables, for a screen reader. */
function inWords(trace: Trace, index: number): TemplateResult {
  const stack = trace.calls.filter((call) => isWaiting(call, index)).slice(-MOST_READ);
  const table = (cells: ReturnType<typeof cellsAt>[number], i: number): unknown => {
    const filled = [...cells].filter(([, answer]) => answer).sort(([a], [b]) => a - b);
    return html`<table aria-label=${trace.tables[i]}>${filled.map(
      ([n, answer]) =>
        html`<tr><th scope="row">${trace.tables[i]}[${n}]</th><td>${answer?.text}</td></tr>`,
    )}</table>`;
  };
  const held = [...gridAt(trace, index)].filter(([, { shows }]) => shows);
  const grid = html`<table aria-label=${trace.grid?.name ?? ""}>${held.map(
    ([at, { shows, count }]) =>
      html`<tr><th scope="row">${at.replace(",", ", ")}</th><td>${shows?.text}${count > 1 ? ` ×${count}` : ""}</td></tr>`,
  )}</table>`;
  return html`<div class="unseen">
    ${inputsAt(trace, index).map((items, i) => html`<p>${trace.inputs[i]} = [${items.join(", ")}]</p>`)}
    ${trace.grid ? grid : nothing}
    <ol aria-label=${say("Calls that are waiting")}>${stack.map(({ text }) => html`<li>${text}</li>`)}</ol>
    ${cellsAt(trace, index).map(table)}</div>`;
}
