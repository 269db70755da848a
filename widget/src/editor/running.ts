// An editor on the page, and the row under it: Run, Stop, and how far the work has come.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { say } from "../words";
import type { Editor } from "./codemirror";
import "./editor.css";

export interface Work {
  doing: string;
  progress: number;
}

export function runRow(work: Work | undefined, run: () => void, stop: () => void): TemplateResult {
  return html`<div class="row">
    <button class="primary" @click=${run}>${say("Run")}</button>
    <button aria-disabled=${!work} @click=${() => work && stop()}>${say("Stop")}</button>
    ${work ? html`<label class="work small">${work.doing}<progress .value=${work.progress}></progress></label>` : nothing}
  </div>`;
}

export async function loadEditor(context: Context, edited: () => void, run: () => void) {
  const { createEditor } = await context.load<typeof import("./codemirror")>(FILES.editor);
  return createEditor(context.root, say("Python code"), edited, run);
}

export const editorFrame = (editor?: Editor): TemplateResult =>
  html`<div class="editor">${editor?.dom ?? html`<p class="quiet">${say("Loading the editor…")}</p>`}</div>
    <p class="quiet small keys">${say("Ctrl+Enter runs. Tab indents; Esc then Tab leaves the editor.")}</p>`;
