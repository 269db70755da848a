// The drawing of an open draft, in CodeMirror once that has come.

import { html, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { importFile } from "../python/download";
import { say } from "../words";
import type { Editor } from "./codemirror";
import type { OpenDraft } from "./open-draft";
import "./editor.css";

/** It outlives a view that opens again at once, as when its rules arrive, so that typing goes on. */
interface Mounted {
  editor?: Editor;
  page?: Document;
  user?: DraftEditor;
  /** What CodeMirror has, and the line that it marks. */
  shown: { entry?: string; text?: string; edited?: boolean; mark?: unknown };
}

export class DraftEditor {
  #loading?: Promise<void>;
  readonly #mounted: Mounted;

  constructor(
    private context: Context,
    private draft: OpenDraft,
    private run: () => void,
    private clicked?: (line: number) => void,
  ) {
    const [mounted, page] = [
      context.pageState<Mounted>("editor", { shown: {} }, []),
      context.host.ownerDocument,
    ];
    const destroy = (): void => {
      mounted.editor?.destroy();
      Object.assign(mounted, { editor: undefined, user: undefined, shown: {} });
    };
    if (mounted.page !== page) destroy();
    this.#mounted = Object.assign(mounted, { page, user: this });
    context.signal.addEventListener("abort", () =>
      setTimeout(() => mounted.user === this && destroy()),
    );
  }

  async #load(): Promise<void> {
    const [{ root, whenNear, withRetry, update }, mounted] = [this.context, this.#mounted];
    await whenNear();
    const load = () => importFile<typeof import("./codemirror")>(FILES.editor);
    const typed = (text: string, added: string): void => {
      mounted.shown.text = text;
      mounted.user?.draft.type(text, added);
    };
    const { createEditor } = await withRetry(load);
    mounted.editor ??= createEditor(
      root,
      typed,
      () => mounted.user?.run(),
      (line) => mounted.user?.clicked?.(line),
    );
    update();
  }

  /** The plain text stands in until the editor has come, and on paper, where it shows every line. */
  render(): TemplateResult {
    this.#loading ??= this.#load();
    const { editor } = this.#mounted;
    editor?.name(say("Python code"));
    const lines = this.draft.text
      .split("\n")
      .map((line, i) => html`<span class="line" data-n=${i + 1}>${line}</span>`);
    return html`<div class="editor">${editor?.dom}<pre>${lines}</pre></div>`;
  }

  /** Bring CodeMirror up to date, and mark the line that is `running`, or else the one at fault. */
  painted(atFault?: number | null, running?: { line: number; values: string }): void {
    const [{ editor, shown }, { key, text, isEdited: edited }] = [this.#mounted, this.draft];
    if (!editor) return;
    // Undo must not lead back to another draft, or to the starter of another language.
    const [entry, mark] = [`${key.task}\n${key.name}`, running ?? atFault ?? 0];
    this.#mounted.shown = { entry, text, edited, mark };
    if (entry !== shown.entry || (text !== shown.text && !shown.edited && !edited))
      editor.open(text);
    else if (text !== shown.text) editor.replace(text);
    if (mark === (shown.mark ?? 0)) return;
    const values = running?.values && { "data-values": running.values };
    editor.markLine(running?.line ?? atFault, {
      class: running ? "running" : "at-fault",
      ...values,
    });
  }
}
