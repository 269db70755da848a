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
 * @param {{ title: string, link: string }} words In the chosen language.
 * @returns {Record<string, string>}
 */
export function snippets(settings, cells, words) {
  const attributes = settings
    .map(([name = "", value = ""]) =>
      SWITCHES.some((it) => it === name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
    )
    .join("");
  const frame = `${FOLDER}embed.html?${writeAddress(settings)}`.replaceAll("&", "&amp;");
  const rows = (columns = 1, each = 0) => Math.ceil(cells / columns) * each;
  /** @type {{ view?: keyof typeof HEIGHTS, piles?: string, grundy?: string }} */
  const { view = "watch", piles, grundy } = Object.fromEntries(settings);
  // The columns of several piles have a row for each, and a table of values has a row more.
  const more = piles ? 48 + 19 * (piles.match(/\d+/g)?.length ?? 0) : grundy ? 34 : 0;
  const [wide = 0, narrow = 0, framed = 0] = HEIGHTS[view].map((height) => height + more);
  // A percentage of padding is of the parent's width, so this switches where the widget does.
  const half = (height = 0) => (height >> 1) - 11; // less a line of text
  const [least, most] = [half(wide + rows(10, 76)), half(narrow + rows(6, 59))];
  const room = least < most ? `clamp(${least}px,(760px - 100%)*99,${most}px)` : `${most}px`;
  return {
    script: `<script type="module" src="${FOLDER}divisor-game.js"></script>
<divisor-game${attributes}><a href="${frame}"
  style="display:block;padding:${room} 0;border:1px solid;text-align:center">${words.link}</a></divisor-game>`,
    iframe: `<iframe src="${frame}" title="${words.title}"
  style="width:100%;height:${framed + (piles ? 60 : 0) + rows(6, 66)}px;border:0" allow="clipboard-write"></iframe>`,
    mkdocs: `<divisor-game${attributes}></divisor-game>`,
  };
}
