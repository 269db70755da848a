// The problems that the checker offers, as far as its menu and its drafts need to know them.

import { isOnLeetCode, type Problem } from "../../problems";
import { NEUTRAL_METHOD, PROBLEMS, type ProblemOutline } from "../../python/protocol.generated";
import { say } from "../../words";

/** In the menu and in drafts, a LeetCode problem that is a game goes by the name of its rules. */
export const listedAs = (name: string): string =>
  (isOnLeetCode(name) && PROBLEMS[name]?.rules) || name;

/** Some rules are set as their LeetCode problem. In a quiz they are not, so N goes up to 1,000. */
export const setAs = ({ outline, also }: Problem, quiz: boolean): ProblemOutline | undefined =>
  outline ?? (quiz ? undefined : PROBLEMS[also[0] ?? ""]);

export function starterFor(problem: Problem, quiz: boolean): string {
  const { function: name = NEUTRAL_METHOD, signature = "(n: int) -> bool" } =
    setAs(problem, quiz) ?? {};
  if (!problem.inLink) return `def ${name}${signature}:\n    ...\n`;
  const hint = problem.game ? `# ${say("Return True if Alice wins.")}\n        ` : "";
  return `class Solution:\n    def ${name}(self, ${signature.slice(1)}:\n        ${hint}...\n`;
}

/** In any language. */
export const isStarter = (text: string): boolean =>
  /^(class Solution:\n +)?def \w+\(.*:\n( +# .*\n)? +\.\.\.\n$/.test(text);

/** The other LeetCode problem whose solution was just `added`, and has made the editor's `text`. */
export function pastedProblem(text: string, added: string, listed: string) {
  const defines = (code: string, { function: name }: ProblemOutline): boolean =>
    new RegExp(`\\bdef\\s+${name.replace(/[A-Z]/g, "_?$&")}\\s*\\(`, "i").test(code);
  const all = Object.values(PROBLEMS);
  const asked = all.find(({ name }) => listedAs(name) === listed);
  return asked && defines(text, asked) ? undefined : all.find((it) => defines(added, it));
}
