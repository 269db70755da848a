// The checker's blackboard: the task, the numbers as they pass, and then the result.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import { startingSandbox, upTo } from "../../controls/format";
import { icon } from "../../controls/icons";
import {
  type Cell,
  type Finding,
  LAST_N,
  NEUTRAL_METHOD,
  type Outline,
} from "../../python/protocol.generated";
import type { Progress } from "../../python/sandbox";
import { dots } from "../../stage/stills";
import { grouped, say, sentences, worded } from "../../words";
import type { Checker } from "./checker";
import { growthChart } from "./growth";

const ACROSS = 50; // dots, one for each N

interface Setting {
  outline?: Outline;
  quiz: boolean;
  watch(n: number): void;
  stepThrough?(): void;
  /** What to try after a correct solution. */
  next?: unknown;
  pythonFailed: boolean;
}

export function resultBoard(
  { check: { state }, cells }: Checker,
  { outline, quiz, watch, stepThrough, next, pythonFailed }: Setting,
) {
  const look = state.phase === "done" ? state.result.status : state.phase;
  const { status, n } = state.phase === "done" ? state.result : {};
  const stepping = html`<button class="step-through ${n ? "primary" : ""}" @click=${stepThrough}>${say("Step through")}</button>`;
  const watching =
    status === "wrong" && n
      ? html`<button @click=${() => watch(n)}>${say("Watch the game from {n}", { n: n > LAST_N ? n : `${n}` })}</button>`
      : nothing;
  // Code that does not load has no run.
  const loads = stepThrough && state.phase !== "running" && (!status || status === "correct" || n);
  const content = [
    state.phase === "done"
      ? report(state.result, cells)
      : state.phase === "idle" || pythonFailed
        ? task(outline, quiz)
        : running(state.progress, state.phase === "stopped"),
    look === "correct" && next
      ? html`<p class="faint">${say("Next, try a game in which no lucky shortcut works.")}</p>`
      : nothing,
    loads
      ? html`<div class="row">${look === "correct" ? next : nothing}${stepping}${watching}</div>`
      : nothing,
  ];
  return html`<div class="board plain finding ${look}">${content}</div>`;
}

function headline({ status, n, limited }: Finding): string {
  if (limited) return say("Correct up to {n}", { n: limited });
  if (status === "correct") return say("Correct");
  if (!n) return status === "error" ? say("Error") : say("Too slow");
  if (status === "wrong") return say("Wrong at N = {n}", { n });
  return status === "error" ? say("Error at N = {n}", { n }) : say("Too slow at N = {n}", { n });
}

/** For the page, and for a screen reader. */
export function reportFinding({ emit, announce }: Context, finding: Finding): void {
  const { status, n, message, remarks, growth } = finding;
  const report = (): string =>
    sentences(...[message, ...(growth?.says ?? []), ...remarks].map(worded));
  emit("divisor-game-answer", { correct: status === "correct", n: n ? `${n}` : null });
  announce(() => say("{headline}. {report}", { headline: headline(finding), report: report() }));
}

const winner = (wins: boolean): string => (wins ? "Alice" : "Bob");

/** A quiz is not told which LeetCode problem it is. */
function task(outline: Outline | undefined, quiz: boolean): TemplateResult {
  const { move, ending, examples = [] } = outline ?? {};
  const problem = quiz ? undefined : outline?.problem;
  const method = problem?.method ?? NEUTRAL_METHOD;
  const example = ([n, wins]: [number, boolean]): TemplateResult =>
    html`<p class=${winner(wins)}><code>${method}(${n}) → <b>${wins ? "True" : "False"}</b></code>
      <span>${say("{winner} wins", { winner: winner(wins) })}</span></p>`;
  const limits = { n: LAST_N, limit: problem?.limit ?? 0, method };
  const tried = !problem
    ? say("Run tries every N from 1 to {n}.", limits)
    : problem.limit > LAST_N
      ? say(
          "Run tries every N from 1 to {n}. Code that is called {method} is also tried on larger ones, up to LeetCode’s limit of {limit}.",
          limits,
        )
      : say("Run tries every N from 1 to {n}, which is the limit on LeetCode.", limits);
  return html`<p class="headline">${say("Does Alice win from N?")}</p>
    <p>${outline && sentences(say("Alice moves first."), worded(move), worded(ending))}</p>
    <div class="examples-shown">${examples.map(example)}</div>
    <p class="faint">${tried}</p>`;
}

function running({ starting, step }: Progress, stopped: boolean): TemplateResult {
  const passed = step?.passed ?? 0;
  const soFar = passed > 0 ? say("Right so far, up to N = {n}.", { n: passed }) : "";
  const doing =
    starting !== undefined
      ? startingSandbox(starting)
      : step?.doing === "counting"
        ? say("Your code is right. Counting its steps…")
        : step?.trying
          ? sentences(soFar, say("Trying N = {n}…", { n: step.trying }))
          : soFar || say("Loading your code…");
  return html`<p class="headline">${stopped ? say("Stopped") : say("Checking…")}</p>
    <p class="work">${stopped ? soFar : doing}</p>${numbers(passed)}`;
}

/** A dot for each N. They do not show who wins, since that is the reader's to find. */
function numbers(passed: number, failed?: number | null): TemplateResult {
  const all = upTo(LAST_N).map((i) => ({ x: (i % ACROSS) + 0.5, y: Math.floor(i / ACROSS) + 0.5 }));
  return html`<svg class="numbers" viewBox="0 0 ${ACROSS} ${LAST_N / ACROSS}" aria-hidden="true">
    <path d=${dots(all)} /><path class="passed" d=${dots(all.slice(0, Math.max(0, passed)))} />
    <path class="failed" d=${dots(failed ? all.slice(failed - 1, failed) : [])} /></svg>`;
}

function report(finding: Finding, cells: Cell[]) {
  const { status, n, message, remarks, growth } = finding;
  const [complexity, measured] = growth?.says ?? [];
  const reason = cells.at(-1)?.says;
  return html`<p class="headline">${status === "correct" && !finding.limited ? icon("yes") : nothing} ${headline(finding)}</p>
    <p>${worded(message)}</p>
    ${remarks.length ? html`<ul>${remarks.map((remark) => html`<li>${worded(remark)}</li>`)}</ul>` : nothing}
    ${growth ? html`<p class=${growth.order ? "complexity" : "faint"}>${worded(complexity)}</p>` : nothing}
    ${growth?.curves.length ? html`${growthChart(growth)}<p class="faint">${worded(measured)}</p>` : nothing}
    ${status !== "wrong" && n && n > 1 && n <= LAST_N ? numbers(n - 1, n) : nothing}
    ${
      status === "wrong" && n
        ? html`${comparison(cells, finding.returned)}<p class="faint reason-why">${reason}</p>`
        : nothing
    }`;
}

/** Every answer before the last is the true one, since the last is the smallest that is wrong. */
function comparison(cells: Cell[], returned: boolean | null): TemplateResult {
  const answer = (wins: boolean | null): TemplateResult =>
    html`<td class=${wins === null ? "" : winner(wins)}>${wins === null ? "?" : winner(wins)}</td>`;
  const yours = cells.map(({ wins }, i) => (i < cells.length - 1 ? wins : returned));
  return html`<div class="comparison"><table ?hidden=${!cells.length}>
    <tr><th scope="row">N</th>${cells.map(({ n }) => html`<th scope="col">${grouped(n)}</th>`)}</tr>
    <tr class="yours"><th scope="row">${say("yours")}</th>${yours.map(answer)}</tr>
    <tr><th scope="row">${say("correct")}</th>${cells.map(({ wins }) => answer(wins))}</tr>
  </table></div>`;
}
