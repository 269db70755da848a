// view="code": check the reader's own solution.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { choice } from "../../controls/choice";
import { icon } from "../../controls/icons";
import { reveal } from "../../controls/reveal";
import type { Editor } from "../../editor/codemirror";
import { readDrafts, saveDrafts } from "../../editor/drafts";
import { editorFrame, loadEditor, runRow, type Work } from "../../editor/running";
import { Sandbox } from "../../editor/sandbox";
import { Latest } from "../../latest";
import type { Failure } from "../../python/failure";
import { type Finding, LAST_N, type Starter } from "../../python/protocol.generated";
import { Stage } from "../../stage/stage";
import { say } from "../../words";
import { growthChart } from "./growth";
import "./code.css";

const START_SECONDS = 10; // none of the reader's code runs in them

const headline = ({ status }: Finding): string =>
  ({
    correct: say("Correct"),
    wrong: say("Wrong"),
    error: say("Error"),
    "too-slow": say("Too slow"),
  })[status];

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
  readonly #sandbox: Sandbox;
  readonly #stage: Stage;

  constructor(private context: Context) {
    this.#sandbox = new Sandbox(context);
    this.#stage = new Stage(context);
    void this.#load(this.#life.signal);
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { context } = this;
    [this.#editor, this.#starters] = await Promise.all([
      loadEditor(context, this.#edited, this.#run),
      context.ask("solutions", {}, { signal }),
    ]);
    if (signal.aborted) return this.stop();
    this.#choose(context.settings.solution || readDrafts().open);
  }

  changed(what: string): void {
    if (what === "solution") this.#choose(this.context.settings.solution);
    else this.#stage.playback.changed(what);
  }

  left(): void {
    if (this.#work) this.#clear(say("Stopped."));
  }

  stop(): void {
    this.#life.next();
    this.#clear();
    this.#editor?.destroy();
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
    this.context.update();
  }

  #run = async (): Promise<void> => {
    if (!this.#editor) return;
    this.#clear();
    const { ask } = this.#sandbox;
    const { signal } = this.#life;
    try {
      const source = this.#editor.text;
      let news = await ask("check", { source }, { signal, seconds: START_SECONDS });
      while ("seconds" in news) {
        const { seconds, ifSlow, ifCrashed } = news;
        this.#work = news;
        this.context.update();
        const unfinished = ({ kind }: Failure) => (kind === "silent" ? ifSlow : ifCrashed);
        news = await ask("check_next", {}, { signal, seconds }).catch(unfinished);
      }
      this.#clear();
      this.#finding = news;
      this.#editor.markLine(news.line);
      this.context.announce(`${headline(news)}. ${news.message}`);
    } catch (failure) {
      this.#clear(`${(failure as Failure).message} ${say("Press Run to try again.")}`);
    }
  };

  #watch(n: number): void {
    this.#watching = true;
    void this.#stage.open(this.context.ask, "classic", String(n), true);
    reveal(this.context, ".board");
  }

  render(): TemplateResult {
    const titles = this.#starters.map(({ name, title }): [string, string] => [name, title]);
    const work = this.#sandbox.starting ?? this.#work;
    const switchTo = (name: string): void => {
      saveDrafts({}, name);
      this.#choose(name);
    };
    return html`<div class="sheet">
      <div class="row">
        ${choice(say("Solution"), titles, this.#open?.name ?? "", switchTo)}
        <button @click=${() => this.#editor?.replace(this.#open?.source ?? "")}>${say("Reset")}</button>
      </div>
      ${editorFrame(this.#editor)} ${runRow(work, this.#run, () => this.#clear(say("Stopped.")))}
      ${
        this.#finding
          ? this.#report(this.#finding)
          : html`<p class="finding quiet">${this.#note || say("Run tries your code on every N from 1 to {n}.", { n: LAST_N })}</p>`
      }
      ${this.#watching ? this.#stage.render() : nothing}
    </div>`;
  }

  #report(finding: Finding): TemplateResult {
    const { status, n, message, output, growth } = finding;
    return html`<div class="finding ${status}">
      <p class="headline">${icon(status === "correct" ? "yes" : "no")} ${headline(finding)}</p>
      <p>${message}</p>
      ${status === "wrong" && n ? html`<button @click=${() => this.#watch(n)}>${say("Watch the game from {n}", { n: `${n}` })}</button>` : nothing}
      ${growth ? growthChart(growth) : nothing}
      ${output ? html`<p class="heading">${say("Printed")}</p><pre tabindex="0">${output}</pre>` : nothing}
    </div>`;
  }
}
