// view="code": check the reader's own solution.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { choice } from "../../controls/choice";
import { reveal } from "../../controls/reveal";
import { Desk } from "../../editor/desk";
import { printout, runRow } from "../../editor/running";
import { Sandbox } from "../../editor/sandbox";
import { Latest } from "../../latest";
import { type Failure, plainly } from "../../python/failure";
import { type Finding, LAST_N, type Starter, type Stretch } from "../../python/protocol.generated";
import { Stage } from "../../stage/stage";
import { say, type Unsaid } from "../../words";
import { returned } from "../returned";
import { SharedCode } from "../shared-code";
import { headline, report } from "./report";
import "./code.css";

const START_SECONDS = 10; // none of the reader's code runs in them

export const create = (context: Context): View => new Code(context);

class Code implements View {
  #starters: Starter[] = [];
  #open = "";
  #linked?: string;
  #rule = "";
  #running = false;
  #stretch?: Stretch;
  #finding?: Finding;
  #note?: Unsaid;
  #watched?: number;
  #life = new Latest();
  readonly #desk: Desk;
  readonly #shared: SharedCode;
  readonly #sandbox: Sandbox;
  readonly #stage: Stage;

  constructor(private context: Context) {
    this.#desk = new Desk(context, { edited: this.#edited, run: this.#run });
    this.#shared = new SharedCode(context, "code");
    this.#sandbox = new Sandbox(context);
    this.#stage = new Stage(context);
    void this.#load();
  }

  /** What the page or a link asks to have open. */
  get #asked(): string {
    return this.#linked ?? this.context.settings.solution;
  }

  /** Where the reader's choice is kept, when one has been made for them. */
  get #chosenKey(): string {
    return `open:${this.#desk.drafts.page}:${this.#asked}`;
  }

  async #load(keep?: string): Promise<void> {
    const {
      ask,
      settings: { rules, quiz },
    } = this.context;
    const { drafts } = this.#desk;
    const asked = ask("solutions", { rules }, { signal: this.#life.next() });
    const [{ starters, others, rule }, linked] = await Promise.all([
      asked,
      this.#shared.read(),
      this.#desk.load(),
    ]);
    const drafted = others.filter(({ name, source }) => this.#desk.isEdited(name, source));
    this.#starters = [
      ...(quiz ? starters.slice(0, 1) : [...starters, ...drafted]),
      ...(linked ? [linked] : []),
    ];
    [this.#rule, this.#linked] = [rule, linked?.name];
    if (keep) return this.#choose(keep);
    const { open, texts } = drafts.read();
    const chosen = texts[this.#chosenKey];
    if (this.#asked && chosen && !returned()) drafts.save({ [this.#chosenKey]: this.#asked });
    this.#choose(this.#asked ? (returned() && chosen) || this.#asked : open);
  }

  changed(what: string): void {
    if (what === "solution") this.#choose(this.context.settings.solution);
    else if (what === "rules" || what === "game") {
      this.#clear();
      void this.#load();
    } else this.#stage.playback.changed(what);
  }

  /** A report is not kept, since only running the code again could word it. */
  reword(): void {
    this.#clear();
    void this.#load(this.#open);
  }

  attached(on: boolean): void {
    this.#desk.follow(on);
    if (!on && this.#running) this.#stopped();
  }

  stop(): void {
    this.#life.next();
    this.#clear();
    this.#shared.stop();
    this.#desk.stop();
  }

  #choose(name?: string): void {
    const starter = this.#starters.find((starter) => starter.name === name) ?? this.#starters[0];
    if (!starter) return;
    this.#open = starter.name;
    this.#desk.open(starter.name, starter.source);
    this.#clear();
  }

  #switchTo = (name: string): void => {
    this.#choose(name);
    this.#desk.drafts.save(this.#asked ? { [this.#chosenKey]: name } : {}, name);
  };

  #edited = (): void => {
    if (this.context.root.activeElement) this.#desk.drafts.save({}, this.#open);
    this.#clear();
  };

  #stopped = (): void => this.#clear(() => say("Stopped."));

  #clear(note?: Unsaid): void {
    this.#sandbox.stop();
    this.#sandbox.printed = "";
    this.#stage.clear();
    this.#desk.editor?.markLine();
    this.#stretch = this.#finding = this.#watched = undefined;
    this.#running = false;
    this.#note = note;
    this.context.update();
  }

  #run = async (): Promise<void> => {
    const { context } = this;
    if (!this.#open) return;
    this.#clear();
    this.#running = true;
    reveal(context, ".finding");
    try {
      const source = this.#desk.text;
      let finding = await this.#judge(source, null);
      while (finding.unsettled) finding = await this.#judge(source, finding);
      this.#running = false;
      this.#finding = finding;
      this.#desk.editor?.markLine(finding.line);
      const { status, n } = finding;
      context.emit("divisor-game-answer", { correct: status === "correct", n: n ? `${n}` : null });
      // Even the names of the reference solutions are a hint.
      if (context.settings.quiz) finding.growth?.curves.splice(1);
      this.#announce(() => headline(finding), [finding.message, ...finding.remarks].join(" "));
      context.update();
    } catch (failure) {
      this.#clear(() => `${plainly(failure as Failure)} ${say("Press Run to try again.")}`);
    }
  };

  #announce(headline: Unsaid, report: string): void {
    this.context.announce(() => say("{headline}. {report}", { headline: headline(), report }));
  }

  /** In a worker of its own. */
  async #judge(source: string, known: Finding | null): Promise<Finding> {
    const { ask } = this.#sandbox;
    const { signal } = this.#life;
    let news = await ask(
      "check",
      { rules: this.context.settings.rules, source, known },
      { signal, seconds: START_SECONDS },
    );
    while ("seconds" in news) {
      const { seconds, soFar, ifSlow, ifOverflowed, ifCrashed } = news;
      if (soFar && !this.#stretch?.soFar) this.#announce(() => say("Right so far"), soFar);
      this.#stretch = news;
      this.context.update();
      const unfinished = ({ kind }: Failure): Finding =>
        kind === "silent" ? ifSlow : kind === "overflowed" ? ifOverflowed : ifCrashed;
      news = await ask("check_next", {}, { signal, seconds }).catch(unfinished);
    }
    this.#sandbox.stop();
    this.#stretch = undefined;
    return news;
  }

  #watch = (n: number): void => {
    this.#watched = n;
    this.#stage.clear();
    void this.#stage.open(this.context.ask, this.context.settings.rules, String(n), true);
    reveal(this.context, ".board");
  };

  render(): TemplateResult {
    const titles = this.#starters.map(({ name, title, source }, i): [string, string] => [
      name,
      i && this.#desk.isEdited(name, source) ? say("{title} (edited)", { title }) : title,
    ]);
    const [finding, soFar, n] = [this.#finding, this.#stretch?.soFar, this.#watched];
    const work = this.#sandbox.starting ?? this.#stretch;
    const waiting = soFar
      ? html`<p class="headline">${say("Right so far")}</p><p>${soFar}</p>`
      : html`<p>${this.#note?.() ?? say("Run tries your code on every N from 1 to {n}.", { n: LAST_N })}</p>`;
    const code = { source: this.#desk.text, misere: false };
    return html`<p class="notice" role="alert">${this.#shared.fault}</p>
    ${this.#rule ? html`<p class="statement">${this.#rule}</p>` : nothing}
    <div class="sheet">
      <div class="row">
        ${choice(say("Solution"), titles, this.#open, this.#switchTo)} ${this.#desk.resetButton()}
        ${this.#shared.button(code, { rules: this.context.settings.rules })}
      </div>
      ${this.#shared.field()}
      ${this.#desk.render(Boolean(this.#open))} ${runRow(work, this.#run, this.#stopped)}
      <div class="finding ${finding?.status ?? (soFar ? "so-far" : "quiet")}">
        ${finding ? report(finding, this.#watch) : waiting} ${printout(this.#sandbox.printed)}
      </div>
      ${n ? this.#stage.render(html`<p class="heading">${say("The optimal game from {n}", { n })}</p>`) : nothing}
    </div>`;
  }
}
