// The buttons and notes around an editor.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { saveFile } from "../controls/save";
import { isFramed } from "../globals";
import { say } from "../words";
import type { OpenDraft } from "./open-draft";

const RUN_KEY = /Mac|iP/.test(navigator.platform) ? "⌘+Enter" : "Ctrl+Enter"; // as CodeMirror has it

export const keysNote = (): TemplateResult =>
  html`<p class="quiet small keys">${say("Run: {keys}. Leave: Esc, then Tab.", { keys: RUN_KEY })}</p>`;

/** A draft that has no starter to go back to is removed from its list. */
export function resetButton(draft: OpenDraft): TemplateResult {
  const [edited, undoes, extra] = [
    draft.isEdited,
    draft.beforeReset !== undefined,
    draft.starter === "",
  ];
  const undo = extra ? say("Undo remove") : say("Undo reset");
  const label = undoes ? undo : edited && extra ? say("Remove") : say("Reset");
  return html`<button aria-disabled=${!draft.canReset} @click=${() => draft.reset()}>${label}</button>`;
}

/** It never saves an empty file, which a student could hand in. */
export function downloadButton(name: string, text: string): TemplateResult {
  const save = (): void => saveFile(`${name}.py`, new Blob([text], { type: "text/x-python" }));
  return html`<button aria-disabled=${!text.trim()} @click=${() => text.trim() && save()}>${say("Download")}</button>`;
}

/** Safari forgets what a frame from another site has stored, when it quits. */
export const frameWarning = (): unknown =>
  isFramed()
    ? html`<p class="quiet small">${say("Your browser may forget the code on this page. Press Download to keep a copy.")}</p>`
    : nothing;

/** A double click is one press. */
export const runButton = (running: boolean, run: () => void, stop: () => void): TemplateResult =>
  html`<button class="run ${running ? "" : "primary"}"
    @click=${({ detail }: MouseEvent) => detail < 2 && (running ? stop : run)()}>
    ${running ? say("Stop") : say("Run")}</button>`;

export const printout = (text = ""): unknown =>
  text
    ? html`<div class="printout"><p class="heading">${say("Output")}</p>
        <pre class="printed" tabindex="0"><span>${text}</span></pre></div>`
    : nothing;
