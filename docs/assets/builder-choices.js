// What the builder's fields mean: which of them apply, and the attributes that they stand for.

import { BARE } from "./names.generated.js";
import { FOLDER } from "./snippets.js";

export const SAMPLE = "1-2-3"; // in the name of the rules whose amounts can be changed
export const OWN = "own"; // the rules that came from the lab, in the address's fragment

/** @typedef {Record<string, string>} Fields */

/** The fields that only some views have. @type {Record<string, string[]>} */
const ONLY_FOR = {
  n: ["watch", "verdict", "table", "play", "lab", "trace"],
  piles: ["watch", "verdict", "play"],
  grundy: ["table"],
  id: ["code", "lab"],
  solution: ["code", "trace"],
  bare: Object.keys(BARE),
  seating: ["play"], // the side and the opponent, as in "bob.perfect"
};

/**
 * Whether a field means anything with the view and the rules that are chosen.
 * @param {string} name @param {Fields} fields
 */
export function applies(name, { view = "", rules = "", quiz }) {
  // A snippet cannot bring a solution's file, and the examples are for the classic game.
  if (view === "trace" && ["rules", "amounts", "quiz"].includes(name)) return false;
  if (name === "amounts") return rules.includes(SAMPLE);
  if (name === "solution" && view === "code") return rules === "classic" && !quiz;
  return ONLY_FOR[name]?.includes(view) ?? true;
}

/**
 * The widget's attributes, less those that it would assume.
 * @param {Fields} fields
 * @param {Fields} seatings A link to the usual game for each unusual seating.
 * @param {string} [rulesCode] Of the rules from the lab.
 * @returns {Fields}
 */
export function attributesOf(fields, seatings, rulesCode) {
  const given = Object.entries(fields).filter(([name]) => applies(name, fields));
  const { amounts = "", seating = "", ...all } = Object.fromEntries(given);
  // The tag's own rules and start win over that link's, so it fits whatever else is chosen.
  all.game = seatings[seating] ?? "";
  if (all.piles?.trim()) delete all.n;
  else delete all.piles;
  all.rules = all.rules?.replace(SAMPLE, () => listed(amounts)) ?? "";
  if (all.rules === OWN) {
    all.game = `${all.game || `${FOLDER}embed.html?view=lab`}#code=${rulesCode}`;
    all.rules = "";
  }
  // A lab link would bring its own view, and a checker without `rules` offers every problem.
  const usual = { view: all.game ? "" : "watch", rules: all.view === "code" ? "" : "classic" };
  /** @type {Record<string, string>} */
  const assumed = { ...usual, theme: "auto", solution: "own" };
  return Object.fromEntries(
    Object.entries(all).filter(([name, it]) => name === "n" || (it && it !== assumed[name])),
  );
}

/** Amounts as they stand in the name of some rules. Only 1,000 has a comma that parts nothing. */
const listed = (text = "") =>
  text
    .normalize("NFKC")
    .replace(/\b1[,.\s]000\b/g, "1000")
    .split(/[\s,;、-]+/)
    .filter(Boolean)
    .join("-");
