// Python code that is only to be read, so that the page needs no editor.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { TraceStep } from "../../python/protocol.generated";
import { say } from "../../words";

// Its groups are named after the editor's classes.
const TOKEN =
  /(?<comment>#.*)|(?<string>"[^"]*"|'[^']*')|\b(?<number>\d+)\b|\b(?<keyword>and|as|break|class|continue|def|elif|else|for|from|if|import|in|is|lambda|not|or|return|while|True|False|None)\b|\w+|./gu;

const coloured = (line: string): unknown[] =>
  [...line.matchAll(TOKEN)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? html`<span class="tok-${kind}">${text}</span>` : text;
  });

/** A drag that selects code to copy ends in a click too. */
const isSelecting = (): boolean => Boolean(document.getSelection()?.toString());

let last: { source: string; lines: unknown[][] } | undefined;

export function listing(
  source: string,
  step: TraceStep | undefined,
  clicked: (line: number) => void,
): TemplateResult {
  if (last?.source !== source) last = { source, lines: source.trimEnd().split("\n").map(coloured) };
  const line = (tokens: unknown[], i: number): TemplateResult => {
    const running = i + 1 === step?.line;
    return html`<span class="line ${running ? "running" : ""} ${tokens.length ? "" : "blank"}" data-n=${i + 1} aria-current=${running ? "step" : nothing}
      data-values=${(running && step.values) || nothing} @click=${() => isSelecting() || clicked(i + 1)}>${tokens}</span>`;
  };
  return html`<div class="editor" data-room=${source.trim().replace(/\n\s*\n/g, "\n")}><pre tabindex="0" role="group" aria-label=${say("The code")}>${last.lines.map(line)}</pre></div>`;
}
