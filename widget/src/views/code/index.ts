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
import { LARGEST_TRACED, OUTLINES, REFERENCES } from "../../python/protocol.generated";
import { Sandbox } from "../../python/sandbox";
import { Stage } from "../../stage/stage";
import { announceStep, RunView } from "../../trace/run-view";
import { keepRunningLineInSight } from "../../trace/running-line";
import { Tracer } from "../../trace/tracer";
import { say, worded } from "../../words";
import { reportFinding, resultBoard } from "./board";
import { Checker, type Stepping } from "./checker";
import { isStarter, starterFor } from "./problems";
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
      watch: this.#openPane,
      stepThrough: this.#openRun,
    });
    this.#editor = new DraftEditor(context, this.#checker.draft, this.#run);
    this.#copying = new CopyLink(context);
    this.#outlines = new Outlines(context);
  }

  #openPane = (game: Game, n?: number): void => {
    const end = this.#paneLife.next();
    this.#stepper = undefined;
    this.#stage = n ? new Stage(this.context.pane(end), game) : undefined;
    void this.#stage?.open(`${n}`);
    this.context.update();
  };

  #openRun = (game: Game, run: Stepping): void => {
    const pane = this.context.pane(this.#paneLife.next());
    const tracer = new Tracer(pane, new Sandbox(pane.signal), run, (step) =>
      announceStep(pane, step),
    );
    [this.#stage, this.#stepper] = [undefined, new RunView(pane, tracer)];
    tracer.open(run.source, game);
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

  painted(): void {
    const [{ step, fault } = {}, { root }] = [this.#stepper?.tracer, this.context];
    this.#editor.painted((this.#stepper ? fault : this.#checker.check.result)?.line, step);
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
        problem: movedTo,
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
        <div class="actions">${copy} ${downloadButton("solution", draft.text)} ${resetButton(draft)} ${keysNote()}</div>
      </div>
      <div class="notes">${moved ? html`<p class="small" role="alert">${moved}</p>` : nothing} ${copied} ${unsavedWarning(drafts.unsaved)} ${frameWarning()}</div>`;
  }

  #titles(): [string, string][] {
    const { entries, drafts, link, problem } = this.#checker;
    const opened = link.linked.phase === "read" ? link.linked.code.name : undefined;
    const draftOf = (name: string) => drafts.get({ task: problem, name });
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
    const { draft, game } = this.#checker;
    const code = await writeCode(this.context, { source: draft.text, misere: false });
    return linkTo(this.context, "code", { ...game.inLink, code });
  };

  #problems(): TemplateResult {
    const outlines = this.#outlines
      .names(this.context.game.name)
      .map((name) => this.#outlines.of(name));
    const titles = outlines
      .flatMap((outline) => outline ?? [])
      .sort(
        (a, b) => (a.problem?.limit ?? Number.MAX_VALUE) - (b.problem?.limit ?? Number.MAX_VALUE),
      )
      .map(({ name, problem, title }): [string, string] => [name, problem?.title ?? worded(title)]);
    return select(
      "problem",
      say("Problem"),
      titles,
      this.#checker.game.name,
      this.#checker.chooseProblem,
    );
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
    return resultBoard(checker, {
      outline: this.#outlines.of(checker.game),
      quiz: context.settings.quiz,
      watch: go,
      stepThrough: isStarter(checker.draft.text) ? undefined : stepThrough,
      next:
        checker.offersChoice && checker.checked.name === "classic"
          ? this.#nextProblem()
          : undefined,
      pythonFailed: context.failed,
    });
  }

  #stepping(run: RunView, back: unknown): TemplateResult {
    const [{ check, checked }, { trace, playback }] = [this.#checker, run.tracer];
    const { n: failed, status } = check.result ?? {};
    const right = trace && !trace.cut && trace.mistake === null;
    const note =
      failed && failed > LARGEST_TRACED
        ? say("N = {n} is too large to draw. Here you can step through any N up to {most}.", {
            n: failed,
            most: LARGEST_TRACED,
          })
        : right && trace.n === failed && status !== "too-slow"
          ? say("This run starts afresh, and it is right. The check also made other calls first.")
          : "";
    return html`<div class="stepper" @keydown=${playback.keys}>
      ${note ? html`<p class="small">${note}</p>` : nothing} ${run.board()} ${run.controls(checked, back)}</div>`;
  }

  /** Parity can be guessed, and the squares cannot. */
  #nextProblem(): TemplateResult {
    const open = (): void => {
      this.#checker.chooseProblem("squares");
      focusSoon(this.context, "#problem");
    };
    return html`<button @click=${open}>${OUTLINES.squares?.problem?.title}</button>`;
  }
}
