// What a tag gives its view: rules from a name, a file or a lab link, and perhaps a solution's file.
// One that cannot be read gives a message in place of the view, and never another game.
// Each file is opened once for the whole page, and then the view opens again with it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, OwnGame, View } from "../context";
import { allow, keyOf, whenAllowed } from "../editor/consent";
import { namesFile, namesProblemFile } from "../links/address.js";
import { isRulesName } from "../links/rules-name";
import { never } from "../python/ask";
import { once } from "../python/once";
import { inTurn, pageSandbox } from "../python/page-sandbox";
import { ALL_ON_LEETCODE, isOnLeetCode, problemOfTag } from "../python/problems";
import {
  type Code,
  type Finding,
  type Jobs,
  OUTLINES,
  type OwnProblem,
  type Refusal,
  type RulesRun,
} from "../python/protocol.generated";
import { type LazyText, say, worded } from "../words";
import { addressOf, fetchFile } from "./author-file";
import "./tag-rules.css";

export interface Given {
  /** Empty while own rules have not run. */
  rules: string | OwnGame;
  /** The code in the tag's solution file, or in the link of a trace. */
  source?: string;
  problem?: OwnProblem | string;
}

/** What a job has made of a file or a link, or why it could not. */
type Outcome<Result> = Promise<Result | Finding | LazyText>;

type Linked = "rules" | "solution";

type State =
  | ({ phase: "ready" } & Given)
  | { phase: "offered"; kind: Linked; code?: Code } // it waits for a press
  | { phase: "running" }
  | { phase: "failed"; why: LazyText } // a second try may work
  | { phase: "refused"; why: LazyText };

export class TagRules {
  readonly #kept: { state: State };

  constructor(
    private context: Context,
    private reopen: () => void,
  ) {
    const { rules, view, tag } = context.settings;
    this.#kept = context.hold("rules", { state: { phase: "running" } }, [
      "rules",
      "game",
      "view",
      "solution",
      "problem",
    ]);
    if (this.#kept.state.phase === "ready") return;
    this.#kept.state = { phase: "running" };
    if (
      (!tag.file && namesFile(tag.rules ?? "")) ||
      (!tag.solutionFile && namesFile(tag.solution ?? "")) ||
      (!tag.problemFile && namesProblemFile(tag.problem ?? ""))
    )
      this.#fail(() => say("A URL cannot name a Python file. Only a tag’s own attribute can."));
    else if (this.#hasUnknownProblem) this.#refuseProblem();
    else if (tag.file) void this.#openFile(tag.file);
    else if (!isRulesName(tag.rules?.trim().toLowerCase() || rules)) this.#refuseName(tag.rules);
    // The lab opens a link's code in its own editor.
    else if (tag.rulesCode !== undefined && view !== "lab") void this.#openLink(tag.rulesCode);
    else if (this.#solutionFile || this.#problemFile || this.#checksOfLink(rules).length)
      void this.#accept(rules);
    else this.#kept.state = { phase: "ready", rules };
  }

  get given(): Given {
    const { state } = this.#kept;
    return state.phase === "ready" ? state : { rules: "" };
  }

  /** Other views ignore a solution and a problem. */
  get #runsCode(): boolean {
    return ["code", "trace"].includes(this.context.settings.view);
  }

  get #solutionFile(): string | undefined {
    return this.#runsCode ? this.context.settings.tag.solutionFile : undefined;
  }

  get #problemFile(): string | undefined {
    return this.#runsCode ? this.context.settings.tag.problemFile : undefined;
  }

  get #hasUnknownProblem(): boolean {
    const { problem } = this.context.settings;
    const isKnown = !problem || this.#problemFile || isOnLeetCode(problem) || isRulesName(problem);
    return this.#runsCode && !isKnown;
  }

  get failed(): boolean {
    return this.#kept.state.phase === "failed";
  }

  /** The view, under what must be said. It is there to be typed in while rules run, and a reader's code never goes. */
  around(view: View): View {
    const isShown = (): boolean => {
      const { phase } = this.#kept.state;
      return (
        phase === "ready" ||
        phase === "running" ||
        Boolean(this.failed ? view.hasWork : view.hasWork?.())
      );
    };
    return {
      render: () => [this.#notice(), isShown() ? view.render() : nothing],
      painted: () => view.painted?.(),
    };
  }

  #notice(): unknown {
    const { state } = this.#kept;
    if (state.phase === "offered") return offer(state.kind, state.code);
    if (state.phase === "refused") return html`<p class="notice" role="alert">${state.why()}</p>`;
    if (state.phase === "failed")
      return html`<div class="failure"><p role="alert">${state.why()}</p>
        <button class="primary" @click=${this.reopen}>${say("Retry")}</button></div>`;
    const { file, rulesCode } = this.context.settings.tag;
    const awaited =
      (file ?? rulesCode)
        ? say("Loading the rules…")
        : (this.#solutionFile ?? this.#problemFile) && say("Loading the code…");
    return awaited && state.phase === "running" && !this.context.failed
      ? html`<p class="awaited small" role="status">${awaited}</p>`
      : nothing;
  }

  #refuseName(name = ""): void {
    const sentence =
      "There are no rules called “{text}”. Use one of {names}, a list such as take-1-3-4 (at most 12 amounts, each from 1 to 1000), or a file that ends in .py.";
    const values = { text: name.slice(0, 60), names: Object.keys(OUTLINES).join(", ") };
    this.#refuse({ reason: "not-a-number", message: { sentence, values } });
  }

  #refuseProblem(): void {
    const sentence =
      "There is no problem called “{text}”. Use one of {names}, the name of some rules, or a file that ends in .py or .json.";
    const values = {
      text: this.context.settings.problem.slice(0, 60),
      names: ALL_ON_LEETCODE.join(", "),
    };
    this.#refuse({ reason: "not-a-number", message: { sentence, values } });
  }

  /** Of the parts of the tag's link that its view does not read by itself. Each may refuse. */
  #checksOfLink(rules: string | OwnGame): (() => Promise<unknown>)[] {
    const { settings, signal, gameFor } = this.context;
    const [{ saved, code }, { ask }] = [settings.tag, gameFor(rules)];
    const checks = [];
    if (saved !== undefined && settings.view !== "play")
      checks.push(() => ask("check_link", { text: saved }, { signal }));
    if (code !== undefined && settings.view !== "code" && settings.view !== "lab")
      checks.push(() => ask("read_code", { text: code }, { signal }));
    return checks;
  }

  async #accept(rules: string | OwnGame): Promise<void> {
    try {
      for (const check of this.#checksOfLink(rules)) await check();
    } catch (error) {
      return this.#refuse(error as Refusal);
    }
    const name = this.#problemFile;
    const problem = name ? await this.#fromFile(name, "problem_file", { name }) : undefined;
    this.#set({ phase: "ready", rules, problem, ...(await this.#code(rules, problem)) });
    this.reopen();
  }

  /** A starter may be unfinished, but code that is to run must load. It may then choose its problem. */
  async #code(rules: string | OwnGame, problem?: OwnProblem): Promise<Partial<Given>> {
    const [{ settings, gameFor }, file] = [this.context, this.#solutionFile];
    const { view, tag } = settings;
    if (view !== "trace") return file ? this.#fromFile(file, "read_file", {}) : {};
    if (!file) return tag.code === undefined ? {} : this.#allowed("solution", tag.code);
    const { packed, also } = problemOfTag({ settings, gameFor, game: gameFor(rules), problem });
    const isOpen = !(tag.rules || tag.rulesCode || tag.problem);
    const read = await this.#fromFile(file, "solution_file", {
      problem: packed,
      also: isOpen ? ALL_ON_LEETCODE : also,
    });
    return { source: read.source, problem: read.problem ?? problem };
  }

  async #openFile(file: string): Promise<void> {
    await this.#acceptOwn(await this.#fromFile(file, "rules_file", {}));
  }

  /** A page's files are all its author's, so they can share a Python. */
  #fromFile<Op extends "read_file" | "rules_file" | "solution_file" | "problem_file">(
    file: string,
    op: Op,
    more: Omit<Jobs[Op][0], "data">,
  ) {
    const url = addressOf(file);
    return this.#run<Exclude<Jobs[Op][1], Finding>>(
      JSON.stringify([op, url, more]),
      () => file,
      async () => {
        const data = await fetchFile(url);
        if (typeof data !== "string") return data;
        return pageSandbox.run(op, { ...more, data } as Jobs[Op][0]) as Outcome<
          Exclude<Jobs[Op][1], Finding>
        >;
      },
    );
  }

  async #openLink(text: string): Promise<void> {
    const [code, name] = [await this.#allowed("rules", text), () => say("The rules in the link")];
    await this.#acceptOwn(await this.#run(keyOf(code), name, () => runLinked(code)));
  }

  /** The code in a link, once the reader has pressed its button. If it is damaged, this never settles. */
  async #allowed(kind: Linked, text: string): Promise<Code> {
    const { signal, gameFor } = this.context;
    this.#set({ phase: "offered", kind });
    try {
      const code = await gameFor("classic").ask("read_code", { text }, { signal });
      this.#set({ phase: "offered", kind, code });
      await whenAllowed(code, signal);
      return code;
    } catch (error) {
      this.#refuse(error as Refusal);
      return never();
    }
  }

  /** `key` stands for the code that is run. If that fails, this says why and never settles. */
  async #run<Result extends object>(key: string, name: LazyText, run: () => Outcome<Result>) {
    const { whenNear, withRetry } = this.context;
    const worked = (it: Result | Finding | LazyText): it is Result =>
      typeof it !== "function" && !("status" in it);
    this.#set({ phase: "running" });
    await whenNear();
    const outcome = await withRetry(() => once(key, run, worked));
    if (worked(outcome)) return outcome;
    const why = () => (typeof outcome === "function" ? outcome() : worded(outcome.message));
    this.#fail(() => say("{title}: {text}", { title: name(), text: why() }));
    return never();
  }

  async #acceptOwn({ source, rules }: RulesRun): Promise<void> {
    const [{ signal, gameFor }, code] = [this.context, { source, misere: rules.misere }];
    const linked = await gameFor("classic").ask("write_code", { code }, { signal });
    await this.#accept({ ...code, rules, linked });
  }

  #refuse(refusal: Refusal): void {
    this.#set({ phase: "refused", why: () => worded(refusal.message) });
    this.context.refused(refusal);
  }

  #fail(why: LazyText): void {
    this.#set({ phase: "failed", why });
    this.context.refused({ reason: "runtime", message: why });
  }

  #set(state: State): void {
    this.#kept.state = state;
    this.context.update();
  }
}

/** Code from a link may be anyone's, so it shares its Python with nothing. */
const runLinked = ({ source, misere }: Code): Outcome<RulesRun> =>
  inTurn((sandbox) => {
    sandbox.stop();
    return sandbox.run("rules", { source, misere }).finally(() => sandbox.stop());
  });

const OFFERS: Record<Linked, () => [headline: string, why: string, button: string]> = {
  rules: () => [
    say("This game has rules of its own"),
    say("The rules are Python code that came in a link. It runs only when you press the button."),
    say("Run these rules"),
  ],
  solution: () => [
    say("A solution, step by step"),
    say("Its Python code came in a link. It runs only when you press the button."),
    say("Step through"),
  ],
};

function offer(kind: Linked, code?: Code): TemplateResult {
  const [headline, why, button] = OFFERS[kind]();
  return html`<div class="offer">
    <div class="board plain">
      <p class="headline">${headline}</p>
      <p>${why}</p>
      <button class="primary" aria-disabled=${!code} @click=${() => code && allow(code)}>${button}</button>
    </div>
    <details><summary>${say("Read the code")}</summary>
      <pre class="printed" tabindex="0">${code?.source ?? say("Loading Python")}</pre></details>
  </div>`;
}
