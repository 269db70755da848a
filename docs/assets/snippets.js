// The three ways to embed a widget, as text to paste.

import { writeAddress } from "./address.js";
import { HEIGHTS, SWITCHES } from "./names.generated.js";

/** Where this site really is, whatever it was built for. */
export const FOLDER = new URL("divisor-game/", import.meta.url).href;

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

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
  /** @type {{ view?: keyof typeof HEIGHTS, piles?: string, grundy?: string, solution?: string }} */
  const { view = "watch", piles, grundy, solution } = Object.fromEntries(settings);
  // The columns of several piles have a row for each, and a table of values has a row more.
  const more = piles ? 108 + 19 * (piles.match(/\d+/g)?.length ?? 0) : grundy ? 34 : 0;
  const height = HEIGHTS[view][2] + more + (solution ? 150 : 0) + Math.ceil(cells / 6) * 66;
  const tag = `<divisor-game${attributes}></divisor-game>`;
  return {
    script: `<script src="${FOLDER}embed.js"></script>\n${tag}`,
    iframe: `<iframe src="${frame}" title="${title}"
  width="100%" height="${height}" frameborder="0" allow="clipboard-write"></iframe>`,
    mkdocs: tag,
  };
}
