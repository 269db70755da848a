// The rules that a tag gives its view: a name, a rules file, or the code in a lab link.
// A name or a link that cannot be read gives a message in place of the view, and never another game.
// Own rules are run once for the whole page, and then the view opens again with them.

import { html, type TemplateResult } from "lit/html.js";
import type { Context, OwnGame, View } from "../context";
import { allow, keyOf, whenAllowed } from "../editor/consent";
import { namesFile } from "../links/address.js";
import { isRulesName } from "../links/rules-name";
import { once } from "../python/once";
import { type Code, OUTLINES, type Refusal } from "../python/protocol.generated";
import { type LazyText, say, worded } from "../words";
import { addressOf, fetchRules } from "./rules-file";
import { type Outcome, runFile, runLinked } from "./run-rules";
import "./tag-rules.css";

type State =
  | { phase: "ready"; rules: string | OwnGame }
  | { phase: "offered"; code?: Code } // it waits for "Run these rules"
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
    this.#kept = context.hold("rules", { state: { phase: "running" } }, ["rules", "game", "view"]);
    if (this.#kept.state.phase === "ready") return;
    this.#kept.state = { phase: "running" };
    if (tag.file) void this.#openFile(tag.file);
    else if (namesFile(tag.rules ?? ""))
      this.#fail(() => say("A URL cannot name a rules file. Only a tag’s rules attribute can."));
    else if (!isRulesName(tag.rules?.trim().toLowerCase() || rules)) this.#refuseName(tag.rules);
    // The lab opens a link's code in its own editor.
    else if (tag.rulesCode !== undefined && view !== "lab") void this.#openLink(tag.rulesCode);
    else if (this.#checksOfLink(rules).length) void this.#accept(rules);
    else this.#kept.state = { phase: "ready", rules };
  }

  /** Empty while own rules have not run. */
  get chosen(): string | OwnGame {
    const { state } = this.#kept;
    return state.phase === "ready" ? state.rules : "";
  }

  /** The view, or what stands in its place. While rules run, it is there to be typed in. */
  around(view: View): View {
    return {
      render: () => {
        const { state } = this.#kept;
        if (state.phase === "offered") return offer(state.code);
        if (state.phase === "refused")
          return html`<p class="notice" role="alert">${state.why()}</p>`;
        if (state.phase !== "failed") return view.render();
        return html`<div class="failure"><p role="alert">${state.why()}</p>
          <button class="primary" @click=${this.reopen}>${say("Retry")}</button></div>`;
      },
      painted: () => view.painted?.(),
    };
  }

  #refuseName(name = ""): void {
    const sentence =
      "There are no rules called “{text}”. Use one of {names}, a list such as take-1-3-4 (at most 12 amounts, each from 1 to 1000), or a file that ends in .py.";
    const values = { text: name.slice(0, 60), names: Object.keys(OUTLINES).join(", ") };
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
    this.#set({ phase: "ready", rules });
    this.reopen();
  }

  #openFile(file: string): Promise<void> {
    const url = addressOf(file);
    return this.#run(
      url,
      () => file,
      async () => {
        const data = await fetchRules(url);
        return typeof data === "string" ? runFile(data) : data;
      },
    );
  }

  async #openLink(text: string): Promise<void> {
    const { signal, gameFor } = this.context;
    this.#set({ phase: "offered" });
    try {
      const code = await gameFor("classic").ask("read_code", { text }, { signal });
      this.#set({ phase: "offered", code });
      await whenAllowed(code, signal);
      await this.#run(
        keyOf(code),
        () => say("The rules in the link"),
        () => runLinked(code),
      );
    } catch (error) {
      this.#refuse(error as Refusal);
    }
  }

  /** `key` is a file's address, or the code itself. */
  async #run(key: string, name: LazyText, run: () => Promise<Outcome>): Promise<void> {
    const { signal, gameFor, whenNear, withRetry } = this.context;
    this.#set({ phase: "running" });
    await whenNear();
    const outcome = await withRetry(() => once(key, run, (it) => typeof it !== "function"));
    if (typeof outcome === "function")
      return this.#fail(() => say("{title}: {text}", { title: name(), text: outcome() }));
    const code = { source: outcome.source, misere: outcome.misere };
    const linked = await gameFor("classic").ask("write_code", { code }, { signal });
    await this.#accept({ ...outcome, linked });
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

const offer = (code?: Code): TemplateResult =>
  html`<div class="offer">
    <div class="board plain">
      <p class="headline">${say("This game has rules of its own")}</p>
      <p>${say("The rules are Python code that came in a link. It runs only when you press the button.")}</p>
      <button class="primary" aria-disabled=${!code} @click=${() => code && allow(code)}>${say("Run these rules")}</button>
    </div>
    <details><summary>${say("Read the code")}</summary>
      <pre class="printed" tabindex="0">${code?.source ?? say("Loading Python")}</pre></details>
  </div>`;
