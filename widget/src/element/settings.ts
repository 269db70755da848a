// The element's attributes, read with their defaults.

import type { Attributes, Rules } from "../attributes.generated";
import {
  CHOICES,
  LINKED,
  PAGES,
  TAKE_RULES,
  TOP_SPEED,
  USUAL_N,
} from "../python/protocol.generated";
import { VIEWS } from "../views/registry.generated";
import { readAddress } from "./address.js";

/** As the tag has it, or else as a whole link in its `game` does. */
export function written(element: Element, name: string): string | null {
  const link = element.getAttribute("game") ?? "";
  const inLink =
    LINKED.some((it) => it === name) && /^[^#]*\/.*[?&#](game|code)=/.test(link.trim());
  if (!inLink || element.hasAttribute(name)) return element.getAttribute(name);
  const [path = "", search = ""] = link.split("#", 1).join().split("?");
  const [view] = Object.entries(PAGES).find(([, page]) => path.endsWith(page)) ?? [];
  return readAddress(search).get(name) ?? ((name === "view" && view) || null);
}

export function readSettings(element: Element): Attributes {
  const choice = <Name extends keyof typeof CHOICES>(
    name: Name,
  ): (typeof CHOICES)[Name][number] => {
    const given = written(element, name)?.trim().toLowerCase();
    return CHOICES[name].find((value) => value === given) ?? CHOICES[name][0];
  };
  const view = choice("view");
  const usual = { n: USUAL_N, speed: 0.5, ...VIEWS[view].defaults };
  const speed = Number(element.getAttribute("speed"));
  return {
    n: written(element, "n") ?? usual.n,
    view,
    rules: readRules(element) ?? "classic",
    autoplay: element.hasAttribute("autoplay"),
    speed: speed > 0 ? Math.min(Math.max(speed, 0.01), TOP_SPEED) : usual.speed,
    theme: choice("theme"),
    game: element.getAttribute("game") ?? "",
    solution: element.getAttribute("solution")?.trim().toLowerCase() ?? "",
    quiz: written(element, "quiz") !== null,
  };
}

/** Nothing if the attribute is there and cannot be read. */
export function readRules(element: Element): Rules | undefined {
  const given = written(element, "rules")?.trim().toLowerCase() || "classic";
  const known =
    CHOICES.rules.some((name) => name === given) || new RegExp(`^${TAKE_RULES}$`).test(given);
  return known ? (given as Rules) : undefined;
}
