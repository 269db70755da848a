// The three ways to embed a widget, as text to paste.

import { writeAddress } from "./address.js";

/** Where this site really is, whatever it was built for. */
export const FOLDER = new URL("divisor-game/", import.meta.url).href;
export const SWITCHES = ["autoplay", "quiz"];

/**
 * Heights in px: at the start in a wide place and in a narrow one, and then of a frame, which must
 * hold a whole game at any width and in any language. A table adds its rows. Tests check them.
 * @type {Record<string, number[]>}
 */
const HEIGHTS = {
  watch: [490, 690, 800],
  verdict: [154, 142, 240],
  table: [170, 240, 340],
  play: [486, 580, 800],
  code: [590, 600, 720],
  lab: [1200, 1700, 720],
};

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {string[][]} settings
 * @param {number} cells How many a table has.
 * @returns {Record<string, string>}
 */
export function snippets(settings, cells) {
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
  const [large, small] = [wide + rows(10, 76), narrow + rows(6, 58)].map((px) => (px >> 1) - 11);
  const room = `clamp(${Math.min(large ?? 0, small ?? 0)}px,(760px - 100%)*99,${small}px)`;
  return {
    script: `<script type="module" src="${FOLDER}divisor-game.js"></script>
<divisor-game${attributes}><a href="${frame}"
  style="display:block;padding:${room} 0;border:1px solid;text-align:center">Play the Divisor Game</a></divisor-game>`,
    iframe: `<iframe src="${frame}" title="Divisor Game"
  style="width:100%;height:${framed + rows(6, 66)}px;border:0" allow="clipboard-write"></iframe>`,
    mkdocs: `<divisor-game${attributes}></divisor-game>`,
  };
}
