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
  type ProblemOutline,
} from "../../python/protocol.generated";
import type { Progress } from "../../python/sandbox";
import { dots } from "../../stage/stills";
import { grouped, say, sentences, worded } from "../../words";
import type { Checker } from "./checker";
import { growthChart } from "./growth";

const ACROSS = 50; // dots, one for each N

interface Setting {
  /** Of the problem's game, if it has one. */
  rules?: Outline;
  /** Nothing for rules that are set as no LeetCode problem. */
  problem?: ProblemOutline;
  watch(n: number): void;
  stepThrough?(): void;
  /** What to try after a correct solution. */
  next?: unknown;
  /** Whether its steps are compared with those of our solutions. */
  withReferences: boolean;
  pythonFailed: boolean;
}

export function resultBoard(
  { check: { state }, cells, checked, finding }: Checker,
  { rules, problem, watch, stepThrough, next, withReferences, pythonFailed }: Setting,
) {
  const look = state.phase === "done" ? state.result.status : state.phase;
  const { status, n, input } = state.phase === "done" ? state.result : {};
  const stepping = html`<button class="step-through ${input && status !== "unchecked" ? "primary" : ""}" @click=${stepThrough}>${say("Step through")}</button>`;
  const watching =
    status === "wrong" && n && checked.game
      ? html`<button @click=${() => watch(n)}>${say("Watch the game from {n}", { n: n > LAST_N ? n : `${n}` })}</button>`
      : nothing;
  // Code that does not load has no run.
  const loads =
    stepThrough && state.phase !== "running" && (!status || status === "correct" || input);
  const content = [
    state.phase === "done"
      ? report(finding ?? state.result, withReferences, checked.game && cells)
      : state.phase === "idle" || pythonFailed
        ? task(rules, problem)
        : running(state.progress, state.phase === "stopped", checked.game ? undefined : problem),
    look === "correct" && next
      ? html`<p class="faint">${say("Next, try a game in which no lucky shortcut works.")}</p>`
      : nothing,
    loads
      ? html`<div class="row">${look === "correct" ? next : nothing}${stepping}${watching}</div>`
      : nothing,
  ];
  return html`<div class="board plain finding ${look}">${content}</div>`;
}

function headline({ status, n }: Finding): string {
  if (status === "correct") return say("Correct");
  if (status === "unchecked") return say("We could not judge this");
  if (n === null && status === "wrong") return say("Wrong answer");
  if (n === null) return status === "error" ? say("Error") : say("Too slow");
  if (status === "wrong") return say("Wrong at N = {n}", { n });
  return status === "error" ? say("Error at N = {n}", { n }) : say("Too slow at N = {n}", { n });
}

const judgedAs = ({ problem }: Finding): string =>
  problem ? say("Problem: {title}.", { title: worded(problem.title) }) : "";

export function reportFinding(context: Context, finding: Finding): void {
  const { status, n } = finding;
  context.emit("divisor-game-answer", {
    correct: status === "correct",
    n: n === null ? null : `${n}`,
  });
  announceFinding(context, finding);
}

export function announceFinding({ announce }: Context, finding: Finding): void {
  const { message, advice, remarks, growth } = finding;
  const said = [message, ...advice, ...(growth?.says ?? []), ...remarks];
  const report = (): string => sentences(...said.map(worded), judgedAs(finding));
  announce(() => say("{headline}. {report}", { headline: headline(finding), report: report() }));
}

/** It keeps its room while the line is being looked for, so that nothing moves. */
export function advice(finding?: Finding): TemplateResult {
  const [line, more] = finding?.advice ?? [];
  return html`<span class="advice"> <b>${worded(line)}</b> ${worded(more)}</span>`;
}

const winner = (wins: boolean): string => (wins ? "Alice" : "Bob");

/** `problem` is missing for plain rules, as in a quiz, which is not told its LeetCode problem. */
function task(rules: Outline | undefined, problem: ProblemOutline | undefined): TemplateResult {
  const [method, { examples = [] } = {}] = [problem?.function ?? NEUTRAL_METHOD, rules ?? problem];
  const isGame = !problem || problem.rules !== null;
  const example = ([input, answer]: [string, string]): TemplateResult => {
    const won = winner(answer === "True");
    return html`<p class=${isGame ? won : ""}><code>${method}(${input}) → <b>${answer}</b></code>
      ${isGame ? html`<span>${say("{winner} wins", { winner: won })}</span>` : nothing}</p>`;
  };
  const stated = isGame
    ? rules && sentences(say("Alice moves first."), worded(rules.move), worded(rules.ending))
    : worded(problem.statement);
  return html`<p class="headline">${isGame ? say("Does Alice win from N?") : worded(problem.title)}</p>
    <p>${stated}</p>
    <div class="examples-shown">${examples.map(example)}</div>
    <p class="faint">${whatRunTries(problem)}</p>`;
}

function whatRunTries(problem?: ProblemOutline): string {
  if (!problem) return say("Run tries every N from 1 to {n}.", { n: LAST_N });
  if (!problem.rules)
    return say("Run tries {all} inputs, from small to large.", { all: problem.count });
  const limits = { n: LAST_N, limit: problem.limit ?? 0, method: problem.function };
  return limits.limit > LAST_N
    ? say(
        "Run tries every N from 1 to {n}. Code that is called {method} is also tried on larger ones, up to LeetCode’s limit of {limit}.",
        limits,
      )
    : say("Run tries every N from 1 to {n}, which is the limit on LeetCode.", limits);
}

/** `listed` is a problem whose inputs are a list of cases, and not every N. */
function running(
  { starting, step }: Progress,
  stopped: boolean,
  listed?: ProblemOutline,
): TemplateResult {
  const passed = step?.passed ?? 0;
  const right = listed
    ? say("Right so far, on {some} of {all} inputs.", { some: passed, all: listed.count })
    : say("Right so far, up to N = {n}.", { n: passed });
  const soFar = passed > 0 ? right : "";
  const doing =
    starting !== undefined
      ? startingSandbox(starting)
      : step?.doing === "counting"
        ? say("Your code is right. Counting its steps…")
        : step?.trying
          ? sentences(soFar, say("Trying N = {n}…", { n: step.trying }))
          : soFar || say("Loading your code…");
  return html`<p class="headline">${stopped ? say("Stopped") : say("Checking…")}</p>
    <p class="work">${stopped ? soFar : doing}</p>${listed ? nothing : numbers(passed)}`;
}

/** A dot for each N. They do not show who wins, since that is the reader's to find. */
function numbers(passed: number, failed?: number | null): TemplateResult {
  const all = upTo(LAST_N).map((i) => ({ x: (i % ACROSS) + 0.5, y: Math.floor(i / ACROSS) + 0.5 }));
  return html`<svg class="numbers" viewBox="0 0 ${ACROSS} ${LAST_N / ACROSS}" aria-hidden="true">
    <path d=${dots(all)} /><path class="passed" d=${dots(all.slice(0, Math.max(0, passed)))} />
    <path class="failed" d=${dots(failed ? all.slice(failed - 1, failed) : [])} /></svg>`;
}

/** A problem that is no game has no `cells`. */
function report(finding: Finding, withReferences: boolean, cells?: Cell[]) {
  const { status, n, message, answers, remarks, growth } = finding;
  const [complexity, measured] = growth?.says ?? [];
  const reason = cells?.at(-1)?.says;
  return html`<p class="headline">${status === "correct" ? icon("yes") : nothing} ${headline(finding)}</p>
    <p>${worded(message)}</p>
    ${status === "wrong" ? advice(finding) : nothing}
    ${remarks.length ? html`<ul>${remarks.map((remark) => html`<li>${worded(remark)}</li>`)}</ul>` : nothing}
    ${growth ? html`<p class=${growth.order ? "complexity" : "faint"}>${worded(complexity)}</p>` : nothing}
    ${growth?.steps.length ? html`${growthChart(growth.steps, withReferences)}<p class="faint">${worded(measured)}</p>` : nothing}
    ${cells && status !== "wrong" && status !== "unchecked" && n && n > 1 && n <= LAST_N ? numbers(n - 1, n) : nothing}
    ${
      cells && answers
        ? html`${comparison(cells, answers[0])}<p class="faint reason-why">${reason}</p>`
        : nothing
    }
    ${cells ? nothing : failedCase(finding)}
    <p class="faint judged-as">${judgedAs(finding)}</p>`;
}

function failedCase({ input, answers }: Finding): unknown {
  if (!input) return nothing;
  const [given, right] = answers ?? [];
  const row = (title: string, text?: string, look = ""): unknown =>
    text &&
    html`<dt>${title}</dt><dd class=${look} tabindex=${text.length > 100 ? 0 : nothing}><code>${text}</code></dd>`;
  return html`<dl class="failed-case">${row(say("input"), input)}${row(say("yours"), given, "yours")}${row(say("correct"), right)}</dl>`;
}

/** Every answer before the last is the true one, since the last is the smallest that is wrong. */
function comparison(cells: Cell[], given: string): TemplateResult {
  const returned = /^(True|False|-?\d+)$/.test(given) ? !/^(False|0)$/.test(given) : null;
  const answer = (wins: boolean | null): TemplateResult =>
    html`<td class=${wins === null ? "" : winner(wins)}>${wins === null ? "?" : winner(wins)}</td>`;
  const yours = cells.map(({ wins }, i) => (i < cells.length - 1 ? wins : returned));
  return html`<div class="comparison"><table ?hidden=${!cells.length}>
    <tr><th scope="row">N</th>${cells.map(({ n }) => html`<th scope="col">${grouped(n)}</th>`)}</tr>
    <tr class="yours"><th scope="row">${say("yours")}</th>${yours.map(answer)}</tr>
    <tr><th scope="row">${say("correct")}</th>${cells.map(({ wins }) => answer(wins))}</tr>
  </table></div>`;
}
