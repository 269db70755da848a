// The three ways to embed a widget, as text to paste.

import { SWITCHES, writeAddress } from "./address.js";

/** Where this site really is, whatever it was built for. */
export const FOLDER = new URL("divisor-game/", import.meta.url).href;

/**
 * Heights in px: at the start in a wide place and in a narrow one, and then of a frame, which must
 * hold a whole game at any width and in any language. A table adds its rows. Tests check them.
 * @type {Record<string, number[]>}
 */
const HEIGHTS = {
  watch: [488, 726, 830],
  verdict: [148, 148, 230],
  table: [169, 200, 290],
  play: [485, 580, 830],
  code: [578, 578, 720],
  lab: [1261, 1600, 720],
};

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {string[][]} settings
 * @param {number} cells How many a table has.
 * @param {{ title: string, link: string }} words In the chosen language.
 * @returns {Record<string, string>}
 */
export function snippets(settings, cells, words) {
  const attributes = settings
    .map(([name = "", value = ""]) =>
      SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
    )
    .join("");
  const frame = `${FOLDER}embed.html?${writeAddress(settings)}`.replaceAll("&", "&amp;");
  const rows = (columns = 1, each = 0) => Math.ceil(cells / columns) * each;
  const [wide = 0, narrow = 0, framed = 0] =
    HEIGHTS[Object.fromEntries(settings).view ?? "watch"] ?? [];
  // A percentage of padding is of the parent's width, so this switches where the widget does.
  const half = (height = 0) => (height >> 1) - 11; // less a line of text
  const [least, most] = [half(wide + rows(10, 76)), half(narrow + rows(6, 62))];
  const room = least < most ? `clamp(${least}px,(760px - 100%)*99,${most}px)` : `${most}px`;
  return {
    script: `<script type="module" src="${FOLDER}divisor-game.js"></script>
<divisor-game${attributes}><a href="${frame}"
  style="display:block;padding:${room} 0;border:1px solid;text-align:center">${words.link}</a></divisor-game>`,
    iframe: `<iframe src="${frame}" title="${words.title}"
  style="width:100%;height:${framed + rows(6, 66)}px;border:0" allow="clipboard-write"></iframe>`,
    mkdocs: `<divisor-game${attributes}></divisor-game>`,
  };
}
