// The element's attributes, read with their defaults.

import type { Rules } from "../attributes.generated";
import type { Settings } from "../context";
import { readTag } from "../links/address.js";
import { ATTRIBUTES, BARE, CHOICES } from "../links/names.generated.js";
import { isRulesName } from "../links/rules-name";
import { LEAST_SPEED, REFERENCES, TOP_SPEED, USUAL_N } from "../python/protocol.generated";
import { VIEWS } from "../views/registry.generated";
import { openingKey } from "./memory";

const SOLUTIONS = ["own", ...REFERENCES.map(([name]) => name)];

const attributesOf = (element: Element): Record<string, string> =>
  Object.fromEntries(
    ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => [
      name,
      element.getAttribute(name) ?? "",
    ]),
  );

/** As if the element also had the attributes in `changes`. */
export function readSettings(element: Element, changes: Settings["tag"] = {}): Settings {
  const tag = readTag({ ...attributesOf(element), ...changes });
  const word = (name: string): string => tag[name]?.trim().toLowerCase() ?? "";
  const choice = <Name extends "view" | "theme">(name: Name): (typeof CHOICES)[Name][number] =>
    CHOICES[name].find((value) => value === word(name)) ?? CHOICES[name][0];
  const view = choice("view");
  const usual = { n: USUAL_N, speed: 0.5, ...VIEWS[view].defaults };
  const speed = Number(tag.speed);
  return {
    n: tag.n ?? usual.n,
    view,
    rules: (tag.file ?? (isRulesName(word("rules")) ? word("rules") : "classic")) as Rules,
    autoplay: tag.autoplay !== undefined,
    speed: speed >= LEAST_SPEED && speed <= TOP_SPEED ? speed : usual.speed,
    theme: choice("theme"),
    game: tag.game ?? "",
    solution: tag.solutionFile ?? SOLUTIONS.find((name) => name === word("solution")) ?? "",
    quiz: tag.quiz !== undefined,
    piles: tag.piles ?? "",
    grundy: tag.grundy !== undefined,
    bare: tag.bare !== undefined && view in BARE,
    problem: tag.problemFile ?? word("problem"),
    input: tag.input ?? "",
    tag,
  };
}

/** Its id, or else its rank among the tags that say the same. */
export function placeOnPage(element: Element): string {
  if (element.id) return `#${element.id}`;
  const says = (tag: Element): string => openingKey(readSettings(tag));
  const all = (element.getRootNode() as ParentNode).querySelectorAll<Element>("divisor-game");
  const own = says(element);
  return `${[...all].filter((other) => !other.id && says(other) === own).indexOf(element)}`;
}
