// The one reader of addresses and links. Our site's own pages use it too, unbundled.

import { PAGES, SWITCHES } from "./names.generated.js";

/** @typedef {Record<string, string | undefined>} Words */

// A + that is not escaped, and so may stand for a space. It is one in a number's groups of digits.
const RAW = "␣";
const GROUPS = /(?<![\d^.,e]|\*\*|e␣)\d{1,3}(␣\d{3})+(?!\d)|\d␣0\d+/gi;
const PLUS = /(?<=[\da-f)}⁰¹²³⁴-⁹])␣(?=[\d(])/gi;
const SAVED_GAME = /^[12]\.([a-z0-9-]+)\.([0-9-]+)\..*\.[0-9a-f]{8}$/;
/** What a whole link in `game` gives, where the tag does not. */
const LINKED = "view rules n solution quiz piles grundy at hints problem input".split(" ");

/** @param {string} rules */
export const namesFile = (rules) => /\.py$/i.test(rules.trim());

/** @param {string} problem */
export const namesProblemFile = (problem) => /\.(py|json)$/i.test(problem.trim());

/**
 * The tag's own attributes win. A link may add `saved`, `code`, `rulesCode`, `at` and `hints`.
 * `file` is the rules file. Only the tag itself can name that, a `solutionFile` or a `problemFile`.
 * @param {Words} attributes
 * @returns {Words}
 */
export function readTag(attributes) {
  const link = readLink(attributes.game ?? "");
  if (attributes.n !== undefined) delete link.piles;
  if (attributes.rules?.trim()) delete link.problem;
  let tag = { ...link, ...attributes };
  if (namesProblemFile(attributes.problem ?? "")) tag.problemFile = attributes.problem?.trim();
  const view = tag.view?.trim().toLowerCase();
  if (link.code !== undefined && view !== "lab" && (link.view ?? view) !== "code")
    tag = { ...tag, code: undefined, rulesCode: link.code };
  if (namesFile(attributes.solution ?? "")) tag.solutionFile = attributes.solution?.trim();
  const rules = attributes.rules?.trim();
  return rules ? { ...tag, rulesCode: undefined, file: namesFile(rules) ? rules : undefined } : tag;
}

/** @param {string} text @returns {Words} */
function readLink(text) {
  const address = text.trim().replaceAll("&amp;", "&");
  const parts = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(address) ?? [];
  const [, path = "", search, fragment = ""] = parts;
  /** @type {Words} */
  const link = {};
  for (const [, name, code] of fragment.matchAll(/[#&](code|rules)=([^&]*)/g))
    link[name === "code" ? "code" : "rulesCode"] = code;
  if (/^#(c|co|cod|code)$/.test(fragment)) link.code = ""; // which Python refuses as cut short
  if (!search && !(fragment ? path.includes("/") : path.endsWith("/"))) {
    const [, rules, n] = SAVED_GAME.exec(path) ?? [];
    return {
      ...link,
      ...(n && { view: "play" }),
      [n?.includes("-") ? "piles" : "n"]: n?.replaceAll("-", " "),
      rules: rules?.startsWith("own-") ? undefined : rules,
      saved: path || undefined,
    };
  }
  const query = readAddress(search ?? "");
  for (const [view, page] of Object.entries(PAGES)) if (path.endsWith(page)) link.view = view;
  for (const name of LINKED) if (query.has(name)) link[name] = query.get(name) ?? "";
  const cut = /[?&](g|ga|gam|game)=?$/.exec(address);
  if (cut) link.saved = `?${cut[1]}`; // likewise
  // A frame's `game` may be a lab link in its turn, whose fragment was escaped or was not.
  const inner = readLink(query.get("game") ?? "");
  if (inner.view === "lab") {
    const holder = inner.code === undefined ? link : inner;
    inner.rulesCode = holder.code;
    delete holder.code;
  }
  return { ...inner, ...link };
}

/**
 * The attributes for a widget that an address opens, in embed.html or on our site.
 * @param {{ search: string, hash: string }} address
 * @param {readonly string[]} names The parameters that it may set.
 * @returns {Record<string, string>}
 */
export function attributesFor({ search, hash }, names) {
  const query = readAddress(search);
  // As part of a link, a file is refused.
  const files = ["rules", "solution", "problem"].filter((name) =>
    namesProblemFile(query.get(name) ?? ""),
  );
  const given = [...query].filter(([name]) => names.includes(name) && !files.includes(name));
  const linked = files.length || query.get("game") || /^#(code|rules)=/.test(hash);
  return { ...Object.fromEntries(given.reverse()), ...(linked ? { game: search + hash } : {}) };
}

/**
 * As URLSearchParams, but 1e9+7 keeps its sign, and a switch that is turned off is left out.
 * @param {string} search
 */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const n = new URLSearchParams(search.replaceAll("+", RAW))
    .get("n")
    ?.replace(GROUPS, (digits) => digits.replaceAll(RAW, " "))
    .replace(PLUS, "+")
    .replaceAll(RAW, " ");
  if (n !== undefined) query.set("n", n);
  for (const name of [...SWITCHES, "hints"])
    if (/^(false|0|off)$/i.test(query.get(name) ?? "")) query.delete(name);
  return query;
}

/**
 * With no + for a space, so that it reads back as it was.
 * @param {string[][] | Record<string, string>} settings
 */
export const writeAddress = (settings) => `${new URLSearchParams(settings)}`.replaceAll("+", "%20");
