// Code that came in a link waits behind this button.

import { html, type TemplateResult } from "lit/html.js";
import { allow } from "../editor/consent";
import type { Code } from "../python/protocol.generated";
import { say } from "../words";
import type { Linked } from "./tag-code";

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

export function offer(kind: Linked, code?: Code): TemplateResult {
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
