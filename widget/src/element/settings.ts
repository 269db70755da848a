// The element's attributes, read with their defaults.

import type { Attributes, Rules } from "../attributes.generated";
import { CHOICES, TAKE_RULES, TOP_SPEED, USUAL_N } from "../python/protocol.generated";
import { VIEWS } from "../views/registry.generated";

export function readSettings(element: Element): Attributes {
  const choice = <Name extends keyof typeof CHOICES>(
    name: Name,
  ): (typeof CHOICES)[Name][number] => {
    const given = element.getAttribute(name)?.trim().toLowerCase();
    return CHOICES[name].find((value) => value === given) ?? CHOICES[name][0];
  };
  const view = choice("view");
  const usual = { n: USUAL_N, speed: 0.5, ...VIEWS[view].defaults };
  const speed = Number(element.getAttribute("speed"));
  return {
    n: element.getAttribute("n") ?? usual.n,
    view,
    rules: readRules(element) ?? "classic",
    autoplay: element.hasAttribute("autoplay"),
    speed: speed > 0 ? Math.min(Math.max(speed, 0.01), TOP_SPEED) : usual.speed,
    theme: choice("theme"),
    game: element.getAttribute("game") ?? "",
    solution: element.getAttribute("solution")?.trim().toLowerCase() ?? "",
    quiz: element.hasAttribute("quiz"),
  };
}

/** Nothing if the attribute is there and cannot be read. */
export function readRules(element: Element): Rules | undefined {
  const given = element.getAttribute("rules")?.trim().toLowerCase() || "classic";
  const known =
    CHOICES.rules.some((name) => name === given) || new RegExp(`^${TAKE_RULES}$`).test(given);
  return known ? (given as Rules) : undefined;
}
