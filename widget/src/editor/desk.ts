// An editor with its drafts: it saves each edit, follows other tabs, and can undo a reset.

import { html, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { Latest } from "../latest";
import { say } from "../words";
import type { Editor } from "./codemirror";
import { Drafts } from "./drafts";
import "./editor.css";

interface Hooks {
  /** The text has changed, here or in another tab. */
  edited(): void;
  run(): void;
}

export class Desk {
  editor?: Editor;
  readonly drafts: Drafts;
  #name = "";
  #starter = "";
  #loading?: Promise<void>;
  #life = new Latest();
  #watching = new Latest();

  constructor(
    private context: Context,
    private hooks: Hooks,
  ) {
    this.drafts = new Drafts(context.host);
  }

  get text(): string {
    return this.drafts.read().texts[this.#name] ?? this.#starter;
  }

  load(): Promise<void> {
    const { context } = this;
    const { signal } = this.#life;
    this.#loading ??= context
      .load<typeof import("./codemirror")>(FILES.editor)
      .then(({ createEditor }) => {
        if (signal.aborted) return;
        this.editor = createEditor(context.root, this.#typed, this.hooks.run);
        this.editor.open(this.text);
        context.update();
      });
    return this.#loading;
  }

  /** Each name has a draft of its own, so opening one overwrites nothing. */
  open(name: string, starter: string): void {
    const same =
      name === this.#name && this.editor?.text === (this.drafts.read().texts[name] ?? starter);
    [this.#name, this.#starter] = [name, starter];
    if (!same) this.editor?.open(this.text);
  }

  isEdited(name = this.#name, starter = this.#starter): boolean {
    return (this.drafts.read().texts[name] ?? starter) !== starter;
  }

  /** For as long as the widget is on the page, since the page's listeners would keep it alive. */
  follow(on: boolean, also?: () => void): void {
    const signal = this.#watching.next();
    const changed = (): void => {
      if (this.editor && this.editor.text !== this.text) {
        this.editor.replace(this.text, false);
        this.hooks.edited();
      }
      also?.();
      this.context.update();
    };
    if (!on) return;
    this.drafts.watch(changed, signal);
    changed();
  }

  stop(): void {
    this.#life.next();
    this.#watching.next();
    this.editor?.destroy();
  }

  #typed = (text: string): void => {
    this.drafts.save({ [this.#name]: text });
    queueMicrotask(this.hooks.edited);
  };

  resetButton(): TemplateResult {
    const key = `${this.#name}:before-reset`;
    const edited = Boolean(this.#starter) && this.isEdited();
    const before = edited ? undefined : this.drafts.read().texts[key];
    const act = (): void => {
      if (edited) this.drafts.save({ [key]: this.text });
      if (edited || before !== undefined) this.editor?.replace(before ?? this.#starter, true);
    };
    return html`<button aria-disabled=${!edited && before === undefined} @click=${act}>
      ${before === undefined ? say("Reset") : say("Undo reset")}</button>`;
  }

  render(ready = true): TemplateResult {
    this.editor?.name(say("Python code"));
    const warning = say(
      "Your edits are not being saved: this browser’s storage is full or blocked. Copy your code before you leave.",
    );
    return html`<div class="editor">${(ready && this.editor?.dom) || html`<p class="quiet">${say("Loading the editor…")}</p>`}</div>
      ${this.drafts.atRisk ? html`<p class="unsaved small" role="alert">${warning}</p>` : html`<p class="quiet small keys">${say("Ctrl+Enter runs. Tab indents; Esc then Tab leaves the editor.")}</p>`}`;
  }
}
