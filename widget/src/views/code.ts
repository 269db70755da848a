// view="code": check the reader's own solution.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../context";
import { choice } from "../parts/choice";
import { readDrafts, saveDrafts } from "../parts/drafts";
import { growthChart } from "../parts/growth";
import { icon } from "../parts/icons";
import { Latest } from "../parts/latest";
import { editorFrame, runRow, starting, type Work } from "../parts/running";
import { Stage } from "../parts/stage";
import type { Failure } from "../python/failure";
import type { CheckStep, Finding, Starter } from "../python/protocol";
import { Sandbox } from "../python/sandbox";
import type { Editor } from "./editor";

export { default as styles } from "../styles/code.css";

const HEADLINES = { correct: "Correct", wrong: "Wrong", error: "Error", "too-slow": "Too slow" };
const FIRST_STEP_SECONDS = 10; // none of the reader's code runs in it

export const create = (context: Context): View => new Code(context);

class Code implements View {
  #starters: Starter[] = [];
  #open?: Starter;
  #editor?: Editor;
  #work?: Work;
  #finding?: Finding;
  #note = "";
  #watching = false;
  #life = new Latest();
  readonly #context: Context;
  readonly #sandbox: Sandbox;
  readonly #stage: Stage;

  constructor(context: Context) {
    this.#context = context;
    this.#sandbox = new Sandbox(context);
    this.#stage = new Stage(context);
    void this.#load(this.#life.signal);
  }

  async #load(signal: AbortSignal): Promise<void> {
    const context = this.#context;
    const [{ createEditor }, starters] = await Promise.all([
      context.load<typeof import("./editor")>("editor"),
      context.ask("starters", {}, signal),
    ]);
    if (signal.aborted) return;
    this.#starters = starters;
    this.#editor = createEditor(context.root, this.#edited, this.#run);
    this.#choose(context.settings.solution || readDrafts().open);
  }

  changed(what: string): void {
    if (what === "solution") this.#choose(this.#context.settings.solution);
    else this.#stage.playback.changed(what);
  }

  left(): void {
    if (this.#work) this.#clear("Stopped.");
  }

  stop(): void {
    this.#life.next();
    this.#clear();
    this.#editor?.destroy();
  }

  painted(): void {
    this.#stage.painted();
  }

  /** Each starter has a draft of its own, so opening one overwrites nothing. */
  #choose = (name?: string): void => {
    this.#open = this.#starters.find((starter) => starter.name === name) ?? this.#starters[0];
    if (!this.#open) return;
    this.#editor?.open(readDrafts().texts[this.#open.name] ?? this.#open.source);
    this.#clear();
  };

  #edited = (): void => {
    if (!this.#open || !this.#editor) return;
    saveDrafts({ [this.#open.name]: this.#editor.text }, this.#open.name);
    this.#clear();
  };

  #clear(note = ""): void {
    this.#sandbox.stop();
    this.#stage.clear();
    this.#editor?.markLine();
    this.#work = this.#finding = undefined;
    this.#watching = false;
    this.#note = note;
    this.#context.update();
  }

  #run = async (): Promise<void> => {
    if (!this.#editor) return;
    this.#clear();
    const next = async (request: object, seconds: number): Promise<CheckStep> =>
      ((await this.#sandbox.call(request, seconds)) as { value: CheckStep }).value;
    try {
      this.#work = starting(0);
      let step = await next({ op: "check", source: this.#editor.text }, FIRST_STEP_SECONDS);
      while (!("finding" in step)) {
        const { seconds, ifSlow, ifCrashed } = step;
        this.#work = step;
        this.#context.update();
        step = await next({ op: "check_next" }, seconds).catch(({ kind }: Failure) => ({
          finding: kind === "silent" ? ifSlow : ifCrashed,
        }));
      }
      this.#clear();
      this.#finding = step.finding;
      this.#editor.markLine(step.finding.line);
      this.#context.announce(`${HEADLINES[step.finding.status]}. ${step.finding.message}`);
    } catch (failure) {
      this.#clear(`${(failure as Failure).message} Press Run to try again.`);
    }
  };

  #watch(n: number): void {
    this.#watching = true;
    void this.#stage.open(this.#context.ask, "classic", String(n), true);
  }

  render(): TemplateResult {
    const titles = this.#starters.map(({ name, title }): [string, string] => [name, title]);
    const work = starting(this.#sandbox.loading) ?? this.#work;
    const switchTo = (name: string): void => {
      saveDrafts({}, name);
      this.#choose(name);
    };
    return html`<div class="sheet">
      <div class="row">
        ${choice("Solution", titles, this.#open?.name ?? "", switchTo)}
        <button @click=${() => this.#editor?.replace(this.#open?.source ?? "")}>Reset</button>
      </div>
      ${editorFrame(this.#editor)} ${runRow(work, this.#run, () => this.#clear("Stopped."))}
      ${
        this.#finding
          ? this.#report(this.#finding)
          : html`<p class="finding quiet">${this.#note || "Run tries your code on every N from 1 to 1,000."}</p>`
      }
      ${this.#watching ? html`<div @keydown=${this.#stage.playback.keys}>${this.#stage.render()}</div>` : nothing}
    </div>`;
  }

  #report({ status, n, message, output, growth }: Finding): TemplateResult {
    return html`<div class="finding ${status}">
      <p class="headline">${icon(status === "correct" ? "yes" : "no")} ${HEADLINES[status]}</p>
      <p>${message}</p>
      ${status === "wrong" && n ? html`<button @click=${() => this.#watch(n)}>Watch the game from ${n}</button>` : nothing}
      ${growth ? growthChart(growth) : nothing}
      ${output ? html`<p class="heading">Printed</p><pre tabindex="0">${output}</pre>` : nothing}
    </div>`;
  }
}
