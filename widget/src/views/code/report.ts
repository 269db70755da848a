// What the checker has found.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon } from "../../controls/icons";
import type { Finding } from "../../python/protocol.generated";
import { say } from "../../words";
import { growthChart } from "./growth";

export const headline = ({ status }: Finding): string =>
  ({
    correct: say("Correct"),
    wrong: say("Wrong"),
    error: say("Error"),
    "too-slow": say("Too slow"),
  })[status];

export function report(finding: Finding, watch: (n: number) => void): TemplateResult {
  const { status, n, message, remarks, growth } = finding;
  return html`<p class="headline">${icon(status === "correct" ? "yes" : "no")} ${headline(finding)}</p>
    <p>${message}</p>
    ${remarks.length ? html`<ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>` : nothing}
    ${status === "wrong" && n ? html`<button @click=${() => watch(n)}>${say("Watch the game from {n}", { n: `${n}` })}</button>` : nothing}
    ${growth ? growthChart(growth) : nothing}`;
}
