// The problems that the checker offers, as far as its drafts need to know them.

import { NEUTRAL_METHOD, OUTLINES, type Outline } from "../../python/protocol.generated";
import { say } from "../../words";

/** A quiz's has the neutral name, under which a table up to 1,000 is enough. */
export const starterFor = (problem: string, quiz: boolean): string => `class Solution:
    def ${(!quiz && OUTLINES[problem]?.method) || NEUTRAL_METHOD}(self, n: int) -> bool:
        # ${say("Return True if Alice wins.")}
        ...
`;

/** In any language. */
export const isStarter = (text: string): boolean =>
  /^class Solution:\n +def \w+\(self, n: int\) -> bool:\n +# .*\n +\.\.\.\n$/.test(text);

/** The other LeetCode problem whose solution was just `added`, and has made the editor's `text`. */
export function pastedProblem(text: string, added: string, problem: string): Outline | undefined {
  const defines = (code: string, { method }: Outline): boolean =>
    new RegExp(`\\bdef\\s+${method.replace(/[A-Z]/g, "_?$&")}\\s*\\(`, "i").test(code);
  const asked = OUTLINES[problem];
  // Under other rules, older starters borrowed these names.
  if (!asked?.problem || defines(text, asked)) return undefined;
  return Object.values(OUTLINES).find((other) => other.problem && defines(added, other));
}
