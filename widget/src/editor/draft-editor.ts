// The drawing of an open draft, in CodeMirror once that has come.

import { html, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { importFile } from "../python/download";
import { say } from "../words";
import type { Editor } from "./codemirror";
import type { OpenDraft } from "./open-draft";
import "./editor.css";

export class DraftEditor {
  #editor?: Editor;
  #loading?: Promise<void>;
  /** What CodeMirror has, and the line that it marks. */
  #shown: { entry?: string; text?: string; mark?: unknown } = {};

  constructor(
    private context: Context,
    private draft: OpenDraft,
    private run: () => void,
  ) {
    context.signal.addEventListener("abort", () => this.#editor?.destroy());
  }

  async #load(): Promise<void> {
    const { root, whenNear, withRetry, update } = this.context;
    await whenNear();
    const load = () => importFile<typeof import("./codemirror")>(FILES.editor);
    const typed = (text: string, added: string): void => {
      this.#shown.text = text;
      this.draft.type(text, added);
    };
    this.#editor = (await withRetry(load)).createEditor(root, typed, this.run);
    update();
  }

  /** The plain text stands in until the editor has come, and on paper, where it shows every line. */
  render(): TemplateResult {
    this.#loading ??= this.#load();
    this.#editor?.name(say("Python code"));
    const lines = this.draft.text
      .split("\n")
      .map((line, i) => html`<span class="line" data-n=${i + 1}>${line}</span>`);
    return html`<div class="editor">${this.#editor?.dom}<pre>${lines}</pre></div>`;
  }

  /** Bring CodeMirror up to date, and mark the line that is `running`, or else the one at fault. */
  painted(atFault?: number | null, running?: { line: number; values: string }): void {
    const [editor, shown, { name, starter, text }] = [this.#editor, this.#shown, this.draft];
    if (!editor) return;
    // Undo must not lead back to another draft, or to a starter that had yet to arrive.
    const [entry, mark] = [`${name}\n${starter}`, running ?? atFault ?? 0];
    this.#shown = { entry, text, mark };
    if (entry !== shown.entry) editor.open(text);
    else if (text !== shown.text) editor.replace(text);
    if (mark === (shown.mark ?? 0)) return;
    const values = running?.values && { "data-values": running.values };
    editor.markLine(running?.line ?? atFault, {
      class: running ? "running" : "at-fault",
      ...values,
    });
  }
}
