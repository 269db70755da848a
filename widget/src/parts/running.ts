// The row under an editor: Run, Stop, and how far the work has come.

import { html, nothing, type TemplateResult } from "lit/html.js";

export interface Work {
  doing: string;
  progress: number;
}

export function runRow(work: Work | undefined, run: () => void, stop: () => void): TemplateResult {
  return html`<div class="row">
    <button class="primary" @click=${run}>Run</button>
    <button aria-disabled=${!work} @click=${() => work && stop()}>Stop</button>
    ${work ? html`<label class="work small">${work.doing}<progress .value=${work.progress}></progress></label>` : nothing}
  </div>`;
}

export const starting = (loading?: number): Work | undefined =>
  loading === undefined
    ? undefined
    : { doing: "Starting a Python for your code", progress: loading };

export const editorFrame = (editor?: { dom: HTMLElement }): TemplateResult =>
  html`<div class="editor">${editor?.dom ?? html`<p class="quiet">Loading the editor…</p>`}</div>
    <p class="quiet small keys">Ctrl+Enter runs. Tab indents; Esc then Tab leaves the editor.</p>`;
