// The three ways to embed a widget, as text to paste.

import { writeAddress } from "./address.js";
import { BARE, HEIGHTS, SWITCHES } from "./names.generated.js";

/** Where this site really is, whatever it was built for. */
export const FOLDER = new URL("divisor-game/", import.meta.url).href;

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * It holds the whole widget at any width from 320 px, and in any language.
 * @param {Record<string, string | undefined>} settings @param {number} cells
 */
function frameHeight({ view = "watch", bare, quiz, piles, grundy, solution, game }, cells) {
  /** @type {Record<string, readonly number[]>} */
  const heights = bare ? BARE : HEIGHTS;
  const height = [
    heights[view]?.[2],
    // The columns of several piles have a row for each.
    piles && !bare && 108 + 19 * (piles.match(/\d+/g)?.length ?? 0),
    grundy && (quiz ? 90 : 34),
    quiz && bare && view === "watch" && 170,
    solution && view === "code" && 150,
    Math.ceil(cells / 6) * 66,
  ].reduce((/** @type {number} */ sum, more) => sum + Number(more || 0), 0);
  // Rules from a link first ask to be run.
  return Math.max(height, game?.includes("#code=") ? 340 : 0);
}

/**
 * @param {string[][]} settings
 * @param {number} cells How many a table has.
 * @param {string} title Of the frame, in the chosen language.
 * @returns {Record<string, string>}
 */
export function snippets(settings, cells, title) {
  const attributes = settings
    .map(([name = "", value = ""]) =>
      SWITCHES.some((it) => it === name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
    )
    .join("");
  const frame = `${FOLDER}embed.html?${writeAddress(settings)}`.replaceAll("&", "&amp;");
  const height = frameHeight(Object.fromEntries(settings), cells);
  const tag = `<divisor-game${attributes}></divisor-game>`;
  return {
    script: `<script src="${FOLDER}embed.js"></script>\n${tag}`,
    iframe: `<iframe src="${frame}" title="${title}"
  width="100%" height="${height}" frameborder="0" allow="clipboard-write"></iframe>`,
    mkdocs: tag,
  };
}
