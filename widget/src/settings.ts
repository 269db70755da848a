// The element's attributes, read with their defaults.

// The plugin checks attributes against the same file.
import { choices, names, topSpeed } from "../../pysrc/mkdocs_divisor_game/attributes.json";
import type { DivisorGameElement } from "../divisor-game";

export type Settings = Omit<DivisorGameElement, keyof HTMLElement>;
export const ATTRIBUTES = names as (keyof Settings)[];

export function readSettings(element: Element): Settings {
  const choice = <Name extends keyof typeof choices>(name: Name): Settings[Name] => {
    const given = element.getAttribute(name)?.trim().toLowerCase();
    return (choices[name].find((value) => value === given) ?? choices[name][0]) as Settings[Name];
  };
  const view = choice("view");
  const speed = Number(element.getAttribute("speed"));
  const usualSpeed = view === "table" || view === "play" ? 1 : 0.5;
  return {
    n: element.getAttribute("n") ?? (view === "table" ? "30" : "12"),
    view,
    rules: choice("rules"),
    autoplay: element.hasAttribute("autoplay"),
    speed: speed > 0 ? Math.min(Math.max(speed, 0.01), topSpeed) : usualSpeed,
    theme: choice("theme"),
    game: element.getAttribute("game") ?? "",
    solution: element.getAttribute("solution") ?? "",
  };
}
