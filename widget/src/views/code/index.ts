// view="code": the reader's solution on one side, and its result on the blackboard.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, Game, View } from "../../context";
import { select } from "../../controls/choice";
import { CopyLink } from "../../controls/copy";
import { focusSoon, reveal } from "../../controls/reveal";
import { unsavedWarning } from "../../controls/unsaved";
import {
  downloadButton,
  frameWarning,
  keysNote,
  printout,
  resetButton,
  runButton,
} from "../../editor/buttons";
import { DraftEditor } from "../../editor/draft-editor";
import { extraTitles, newerDraft } from "../../editor/extras";
import { writeCode } from "../../editor/linked-code";
import { Outlines } from "../../editor/outlines";
import { EXTRA } from "../../editor/records";
import { Latest } from "../../latest";
import { linkTo } from "../../links/targets";
import type { Problem } from "../../problems";
import { LARGEST_TRACED, PROBLEMS, REFERENCES } from "../../python/protocol.generated";
import { Sandbox } from "../../python/sandbox";
import { Stage } from "../../stage/stage";
import { announceStep, RunView } from "../../trace/run-view";
import { keepRunningLineInSight } from "../../trace/running-line";
import { Tracer } from "../../trace/tracer";
import { say, worded } from "../../words";
import { advice, announceFinding, reportFinding, resultBoard } from "./board";
import { Checker, canBeDrawn, type Stepping } from "./checker";
import { isStarter, listedAs, setAs, starterFor } from "./problems";
import "./code.css";

export const create = (context: Context): View => new CheckerView(context);

class CheckerView implements View {
  /** A game that has the result's place. */
  #stage?: Stage;
  /** Or the run of the reader's code. */
  #stepper?: RunView;
  #markedFor?: unknown;
  readonly #paneLife = new Latest();
  readonly #checker: Checker;
  readonly #editor: DraftEditor;
  readonly #copying: CopyLink;
  readonly #outlines: Outlines;

  constructor(private context: Context) {
    this.#checker = new Checker(context, new Sandbox(context.signal), {
      starterFor: (problem) => context.speak(() => starterFor(problem, context.settings.quiz)),
      finished: (finding) => reportFinding(context, finding),
      located: (finding) => announceFinding(context, finding),
      watch: this.#openPane,
      stepThrough: this.#openRun,
    });
    this.#editor = new DraftEditor(context, this.#checker.draft, this.#run, (line) =>
      this.#stepper?.tracer.goToLine(line),
    );
    this.#copying = new CopyLink(context);
    this.#outlines = new Outlines(context);
  }

  #openPane = (game?: Game, n?: number): void => {
    const end = this.#paneLife.next();
    this.#stepper = undefined;
    this.#stage = game && n ? new Stage(this.context.pane(end), game) : undefined;
    void this.#stage?.open(`${n}`);
    this.context.update();
  };

  #openRun = (problem: Problem, run: Stepping): void => {
    const pane = this.context.pane(this.#paneLife.next());
    const tracer = new Tracer(pane, new Sandbox(pane.signal), run, (step) =>
      announceStep(pane, step, this.#isAtMistake ? this.#checker.finding?.advice : undefined),
    );
    [this.#stage, this.#stepper] = [undefined, new RunView(pane, tracer)];
    tracer.open(run.source, problem);
    pane.update();
  };

  #run = (): void => {
    this.#checker.run();
    reveal(this.context, ".headline");
  };

  #stop = (): void => {
    this.#checker.check.stop();
    this.context.announce(() => say("Stopped"));
  };

  hasWork = (): boolean => this.#checker.draft.isEdited;

  /** There, the line to look at takes the place of the one that is running. */
  get #isAtMistake(): boolean {
    const [tracer, advised] = [this.#stepper?.tracer, this.#checker.finding?.advice.length];
    return Boolean(advised && tracer && tracer.index === tracer.trace?.mistake);
  }

  painted(): void {
    const [{ step, fault } = {}, { root }] = [this.#stepper?.tracer, this.context];
    const found = this.#stepper && !this.#isAtMistake ? fault : this.#checker.finding;
    // What we could not judge is not the reader's fault.
    const line = found?.status === "unchecked" ? null : found?.line;
    this.#editor.painted(line, this.#isAtMistake && step?.line !== line ? undefined : step);
    if (step && step !== this.#markedFor) keepRunningLineInSight(root, ".cm-scroller");
    this.#markedFor = step;
  }

  render(): TemplateResult {
    const checker = this.#checker;
    const { draft, drafts, offersChoice, movedTo } = checker;
    const [{ linked }, { state }, titles] = [checker.link, checker.check, this.#titles()];
    const [copy, copied] = this.#copying.render(
      draft.hasArrived ? checker.subject : "",
      this.#writeLink,
      say("Link to this code"),
    );
    const moved =
      movedTo &&
      say("This code is for {problem}, so it was put there. Your earlier drafts are kept.", {
        problem: worded(movedTo),
      });
    return html`<p class="notice" role="alert">${linked.phase === "refused" ? worded(linked.refusal.message) : nothing}</p>
      ${newerDraft(drafts, draft.key, checker.open)}
      <div class="bench ${offersChoice ? "choosing" : ""} ${this.#stepper ? "stepping" : ""}">
        ${offersChoice ? this.#problems() : nothing}
        ${select("solution", say("Solution"), titles, draft.key.name, checker.open)}
        ${runButton(state.phase === "running", this.#run, this.#stop)}
        ${!draft.hasArrived ? html`<div class="editor"><pre class="quiet">${linked.phase === "reading" ? say("Opening the link…") : nothing}</pre></div>` : this.#editor.render()}
        ${printout(this.#stepper?.tracer.printed ?? state.progress?.printed)}
        <div class="pane">${this.#result()}</div>
        <div class="actions">${checker.problem.inLink || !checker.problem.name ? copy : nothing} ${downloadButton("solution", draft.text)} ${resetButton(draft)} ${keysNote()}</div>
      </div>
      <div class="notes">${moved ? html`<p class="small" role="alert">${moved}</p>` : nothing} ${copied} ${unsavedWarning(drafts.unsaved)} ${frameWarning()}</div>`;
  }

  #titles(): [string, string][] {
    const { entries, drafts, link, task } = this.#checker;
    const opened = link.linked.phase === "read" ? link.linked.code.name : undefined;
    const draftOf = (name: string) => drafts.get({ task, name });
    const extras = entries.filter(({ name }) => EXTRA.test(name)).map(({ name }) => draftOf(name));
    const titles = new Map([
      ...REFERENCES.map(([name, title]): [string, string] => [name, worded(title)]),
      ...extraTitles(opened, extras),
    ]);
    return entries.map(({ name, starter }) => {
      const title = titles.get(name);
      if (!title) return [name, say("My solution")];
      const edited = starter && (draftOf(name).text ?? starter) !== starter;
      return [name, edited ? say("{title} (edited)", { title }) : title];
    });
  }

  #writeLink = async (): Promise<string> => {
    const { draft, problem } = this.#checker;
    const code = await writeCode(this.context, { source: draft.text, misere: false });
    return linkTo(this.context, "code", { ...problem.inLink, code });
  };

  #problems(): TemplateResult {
    const { task, opened, drafts, chooseProblem } = this.#checker;
    // The games come first, the smallest of them at the top.
    const onLeetCode = Object.values(PROBLEMS).sort(
      (a, b) => (a.limit ?? 1e10) - (b.limit ?? 1e10),
    );
    const titles = new Map(onLeetCode.map(({ name, title }) => [listedAs(name), worded(title)]));
    const drafted = this.#outlines.names().filter((name) => drafts.of(name).length);
    for (const name of [...drafted, ...opened])
      if (!titles.has(name)) titles.set(name, worded(this.#outlines.of(name)?.title));
    return select("problem", say("Problem"), [...titles], task, chooseProblem);
  }

  #result(): unknown {
    const [context, checker] = [this.context, this.#checker];
    const go = (n?: number): void => {
      const opener = this.#stepper ? ".step-through" : ".board button:last-child";
      checker.watch(n);
      this.#stage?.playback.reset(true);
      focusSoon(context, n ? ".screen" : opener);
    };
    const stepThrough = (): void => {
      checker.stepThrough();
      this.#stepper?.tracer.playback.reset(false);
      focusSoon(context, ".screen");
      reveal(context, ".playback");
    };
    const back = html`<button class="link back" @click=${() => go()}>${checker.check.result ? say("Back to the result") : say("Back to the problem")}</button>`;
    if (this.#stage) return html`${this.#stage.render()}${back}`;
    if (this.#stepper) return this.#stepping(this.#stepper, back);
    const [{ game }, isClassic] = [checker.problem, checker.checked.game?.name === "classic"];
    return resultBoard(checker, {
      rules: game?.name ? this.#outlines.of(game) : undefined,
      problem: setAs(checker.problem, context.settings.quiz),
      watch: go,
      stepThrough: isStarter(checker.draft.text) ? undefined : stepThrough,
      next: checker.offersChoice && isClassic ? this.#nextProblem() : undefined,
      // Even their names are a hint.
      withReferences: isClassic && !context.settings.quiz,
      pythonFailed: context.failed,
    });
  }

  #stepping(run: RunView, back: unknown): TemplateResult {
    const [{ check, checked }, { trace, playback }] = [this.#checker, run.tracer];
    const failed = check.result?.input ? check.result : undefined;
    const right = trace && !trace.cut && trace.mistake === null;
    const tooLarge = checked.game
      ? say("N = {n} is too large to draw. Here you can step through any N up to {most}.", {
          n: failed?.n ?? 0,
          most: LARGEST_TRACED,
        })
      : say("The input that failed is too large to draw. Here you can step through a smaller one.");
    const note =
      failed && !canBeDrawn(failed, checked.game)
        ? tooLarge
        : right &&
            run.tracer.typed.n === failed?.input &&
            ["wrong", "error"].includes(failed.status)
          ? say("This run starts afresh, and it is right. The check also made other calls first.")
          : "";
    return html`<div class="stepper" @keydown=${playback.keys}>
      ${note ? html`<p class="small">${note}</p>` : nothing} ${run.board(this.#isAtMistake ? advice(this.#checker.finding) : nothing)} ${run.controls(false, back)}</div>`;
  }

  /** Parity can be guessed, and the squares cannot. */
  #nextProblem(): TemplateResult {
    const open = (): void => {
      this.#checker.chooseProblem("squares");
      focusSoon(this.context, "#problem");
    };
    return html`<button @click=${open}>${worded(PROBLEMS[1510]?.title)}</button>`;
  }
}
