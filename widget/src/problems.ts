// What some code is checked against or traced on, from wherever that came.

import type { Context, Game } from "./context";
import { type PackedProblem, PROBLEMS, type ProblemOutline } from "./python/protocol.generated";

export interface Problem {
  /** It is empty until its file has come. */
  name: string;
  packed: PackedProblem;
  /** The LeetCode problems that code may choose in its place, by their functions' names. */
  also: string[];
  /** Where the answer is who wins a game. Some rules have no other outline than their own. */
  game?: Game;
  outline?: ProblemOutline;
  /** What a link needs in order to bring it. A link cannot bring an author's file. */
  inLink?: Record<string, string>;
}

type Sources = Pick<Context, "game" | "gameFor" | "problem" | "settings">;

export const ALL_ON_LEETCODE = Object.keys(PROBLEMS);
export const isOnLeetCode = (name: string): boolean => ALL_ON_LEETCODE.includes(name);

export function problemOfGame(game: Game): Problem {
  const also = ALL_ON_LEETCODE.filter((name) => PROBLEMS[name]?.rules === game.name);
  return { name: game.name, packed: game.packed, also, game, inLink: game.inLink };
}

/** `name` is a LeetCode number, or else the name of some rules. */
export function problemNamed({ gameFor }: Sources, name: string): Problem {
  const outline = isOnLeetCode(name) ? PROBLEMS[name] : undefined;
  const rules = outline ? outline.rules : name;
  const game = rules ? gameFor(rules) : undefined;
  return { name, packed: name, also: [], game, outline, inLink: { problem: name } };
}

export function problemOfTag(sources: Sources): Problem {
  const { game, problem = sources.settings.problem, settings } = sources;
  if (typeof problem === "object")
    return {
      name: settings.problem,
      packed: problem.published,
      also: [],
      outline: problem.outline,
    };
  if (!problem) return problemOfGame(game);
  return game.name ? problemNamed(sources, problem) : { name: "", packed: "", also: [] };
}
