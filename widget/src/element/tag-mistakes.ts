// The mistakes in a tag that can be seen without running anything.

import type { Obstacle, Settings } from "../context";
import { namesFile, namesProblemFile } from "../links/address.js";
import { isRulesName } from "../links/rules-name";
import { ALL_ON_LEETCODE, isOnLeetCode } from "../problems";
import { OUTLINES } from "../python/protocol.generated";
import { VIEWS } from "../views/registry.generated";
import { type LazyText, say } from "../words";

/** Other views ignore a solution and a problem. */
export const runsCode = ({ view }: Settings): boolean => view === "code" || view === "trace";

const badSetting = (message: LazyText): Obstacle => ({ reason: "bad-setting", message });

export function mistakeIn(settings: Settings): Obstacle | undefined {
  const { view, piles, problem, tag } = settings;
  if (piles && !VIEWS[view].takesPiles)
    return badSetting(() =>
      say("This view takes one number. For piles, use the view “watch”, “verdict” or “play”."),
    );
  if (
    (!tag.file && namesFile(tag.rules ?? "")) ||
    (!tag.solutionFile && namesFile(tag.solution ?? "")) ||
    (!tag.problemFile && namesProblemFile(tag.problem ?? ""))
  )
    return {
      reason: "runtime",
      message: () => say("A URL cannot name a Python file. Only a tag’s own attribute can."),
    };
  // The MkDocs plugin has put the published form in its place by now.
  if (runsCode(settings) && namesFile(tag.problemFile ?? ""))
    return badSetting(() =>
      say(
        "A problem’s .py file holds its solution, so do not put it on a site. Run the command “divisor-game cases” on it, and name the .json file that it writes.",
      ),
    );
  const isKnown = !problem || tag.problemFile || isOnLeetCode(problem) || isRulesName(problem);
  if (runsCode(settings) && !isKnown)
    return badSetting(() =>
      say(
        "There is no problem called “{text}”. Use one of {names}, the name of some rules, or a file that ends in .py or .json.",
        { text: problem.slice(0, 60), names: ALL_ON_LEETCODE.join(", ") },
      ),
    );
  const rules = tag.rules?.trim().toLowerCase();
  if (!rules || tag.file || isRulesName(rules)) return undefined;
  return badSetting(() =>
    say(
      "There are no rules called “{text}”. Use one of {names}, a list such as take-1-3-4 (at most 12 amounts, each from 1 to 1000), or a file that ends in .py.",
      { text: tag.rules?.slice(0, 60) ?? "", names: Object.keys(OUTLINES).join(", ") },
    ),
  );
}
