// The rules that a tag gives its view: a name, a rules file, or the code in a lab link.
// Own rules are run once for the whole page, and then the view opens again with them.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, OwnGame, View } from "../context";
import { allow, keyOf, whenAllowed } from "../editor/consent";
import { namesFile } from "../links/address.js";
import { isRulesName } from "../links/rules-name";
import { type Code, MOST_LINKED, type Refusal } from "../python/protocol.generated";
import { Sandbox } from "../python/sandbox";
import { type LazyText, say, worded } from "../words";
import "./tag-rules.css";

const PATIENCE = 20_000; // ms for a rules file to arrive

type Outcome = Omit<OwnGame, "linked"> | LazyText;
type State =
  | { phase: "ready"; rules: string | OwnGame }
  | { phase: "offered"; code?: Code } // it waits for "Run these rules"
  | { phase: "running" }
  | { phase: "failed"; why: LazyText };

/** By a file's address, or by the code itself. */
const runs = new Map<string, Promise<Outcome>>();

export class TagRules {
  readonly #kept: { state: State };

  constructor(
    private context: Context,
    private reopen: () => void,
  ) {
    const { rules, view, tag } = context.settings;
    this.#kept = context.keep("rules", { state: { phase: "running" } }, ["rules", "game", "view"]);
    if (this.#kept.state.phase === "ready") return;
    if (tag.file) void this.#openFile(tag.file);
    else if (namesFile(tag.rules ?? ""))
      this.#fail(() => say("A URL cannot name a rules file. Only a tag’s rules attribute can."));
    // The lab opens a link's code in its own editor.
    else if (tag.rulesCode !== undefined && view !== "lab") void this.#openLink(tag.rulesCode);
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
        if (state.phase !== "failed") return [this.#unreadName(), view.render()];
        return html`<div class="failure"><p role="alert">${state.why()}</p>
          <button class="primary" @click=${this.reopen}>${say("Retry")}</button></div>`;
      },
      painted: () => view.painted?.(),
    };
  }

  #unreadName(): unknown {
    const { rules = "", file } = this.context.settings.tag;
    if (file || isRulesName(rules.trim().toLowerCase() || "classic")) return nothing;
    return html`<p class="notice">${say(
      "There are no rules called “{text}”, so this is the classic game. Use a name such as misere or squares, a list such as take-1-3-4 (at most 12 amounts, each from 1 to 1000), or a file that ends in .py.",
      { text: rules.slice(0, 60) },
    )}</p>`;
  }

  #openFile(file: string): Promise<void> {
    const url = URL.canParse(file, document.baseURI) ? new URL(file, document.baseURI).href : file;
    return this.#run(
      url,
      () => file,
      async () => {
        const source = await fetchRules(url);
        return typeof source === "string" ? runRules({ source, misere: false }) : source;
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
        () => runRules(code),
      );
    } catch (error) {
      this.#set({ phase: "failed", why: () => worded((error as Refusal).message) });
      this.context.refused(error as Refusal);
    }
  }

  async #run(key: string, name: LazyText, run: () => Promise<Outcome>): Promise<void> {
    const { signal, gameFor, withRetry } = this.context;
    this.#set({ phase: "running" });
    const outcome = await withRetry(() => {
      const running = runs.get(key) ?? run();
      runs.set(key, running);
      // Only rules that work are remembered, so that "Retry" tries again.
      const forget = (): boolean => runs.delete(key);
      running.then((outcome) => typeof outcome === "function" && forget(), forget);
      return running;
    });
    if (typeof outcome === "function")
      return this.#fail(() => say("{title}: {text}", { title: name(), text: outcome() }));
    const code = { source: outcome.source, misere: outcome.misere };
    const linked = await gameFor("classic").ask("write_code", { code }, { signal });
    this.#set({ phase: "ready", rules: { ...outcome, linked } });
    this.reopen();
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

async function fetchRules(url: string): Promise<string | LazyText> {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(url, { mode: "same-origin", cache: "no-cache", signal });
    const status = `${response.status}`;
    if (!response.ok)
      return () =>
        say("This rules file could not be fetched: the server answered {status}.", { status });
    // Enough for Python to see that it is too long, even if every character takes two units.
    return (await response.text()).slice(0, 2 * MOST_LINKED + 2);
  } catch {
    return () => say("It could not be fetched. It must be on the same site as this page.");
  }
}

async function runRules({ source, misere }: Code): Promise<Outcome> {
  const life = new AbortController();
  const result = await new Sandbox(life.signal)
    .run("rules", { source, misere }, { printed: "" }, () => {})
    .finally(() => life.abort());
  if ("status" in result) return () => worded(result.message);
  return { source, misere: result.rules.misere, rules: result.rules };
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
