// embed.js: the plain script of the two-line snippet. A browser runs it before it shows what
// follows, so it can keep room for each widget. Then it loads the module that defines them.

import { ATTRIBUTES, HEIGHTS } from "./links/names.generated.js";
import { MOST_CELLS } from "./python/protocol.generated";

const { src } = document.currentScript as HTMLScriptElement;
const WAITING = "divisor-game:not(:defined)";

/** The heights are for a wide place and for a narrow one. */
const room = (tags: string, name: string, [wide, narrow]: readonly number[]): string =>
  `${WAITING}${tags}::before{--${name}:${narrow}px;@container(width>=760px){--${name}:${wide}px}}`;
const rows = (cells: number): number[] => [Math.ceil(cells / 10) * 76, Math.ceil(cells / 6) * 59];

const sheet = new CSSStyleSheet();
sheet.replaceSync(
  [
    `${WAITING}:not([hidden]){display:flow-root;container-type:inline-size}`,
    `${WAITING}::before{content:"";float:left;height:calc(var(--view) + var(--more))}`,
    room("", "view", HEIGHTS.watch),
    room("", "more", [0, 0]),
    ...Object.entries(HEIGHTS).map(([view, heights]) => room(`[view=${view}]`, "view", heights)),
    room("[quiz]:is([view=watch],:not([view]))", "view", [436, 507]),
    room("[piles]:not([view=play])", "more", [98, 98]),
    room("[view=table]", "more", rows(30)),
    ...Array.from({ length: MOST_CELLS }, (_, i) =>
      room(`[view=table][n="${i + 1}"]`, "more", rows(i + 1)),
    ),
  ].join(""),
);
document.adoptedStyleSheets.push(sheet);

/** A module needs CORS, and the frame's own page does not. */
function leaveLinks(): void {
  for (const tag of document.querySelectorAll(`${WAITING}:empty`)) {
    const lang = tag.closest("[lang]")?.getAttribute("lang")?.slice(0, 2) ?? "en";
    const given = ATTRIBUTES.filter((name) => tag.hasAttribute(name));
    const query = given.map(
      (name) => `${name}=${encodeURIComponent(tag.getAttribute(name) ?? "")}`,
    );
    const link = tag.appendChild(document.createElement("a"));
    link.href = new URL(`embed.html?${[...query, `lang=${lang}`].join("&")}`, src).href;
    link.textContent = LINK_WORDS[lang] ?? "Play the Divisor Game";
  }
}

function load(): void {
  import(new URL("divisor-game.js", src).href).catch(leaveLinks).finally(() => {
    sheet.disabled = true;
  });
}

// As for any module, the tags are whole by then.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", load);
else load();
