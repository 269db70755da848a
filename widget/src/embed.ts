// embed.js: the plain script of the two-line snippet. A browser runs it before it shows what
// follows, so it can keep room for each widget. Then it loads the module that defines them.

import { URL } from "./globals";
import { ATTRIBUTES, BARE, HEIGHTS } from "./links/names.generated.js";
import { DOWN_TO_ZERO, MOST_CELLS } from "./python/protocol.generated";

// A module has none. Some site generators turn the snippet's script into one.
const src = (document.currentScript as HTMLScriptElement | null)?.src;
const WAITING = "divisor-game:not(:defined)";

/** The heights are for a wide place and for a narrow one. */
function room(tags: string, name: string, [wide, narrow]: readonly number[], from = 760): string {
  const rule = (height?: number): string => `${WAITING}${tags}::before{--${name}:${height}px}`;
  // Firefox 128 ignores a query that is nested in a rule for `::before`.
  return `${rule(narrow)}@container(width>=${from}px){${rule(wide)}}`;
}
const rows = (cells: number): number[] => [Math.ceil(cells / 10) * 76, Math.ceil(cells / 6) * 59];
const tables = (tags: string, more: number): string[] => [
  room(tags, "more", rows(30 + more)),
  ...Array.from({ length: MOST_CELLS }, (_, i) =>
    room(`${tags}[n="${i + 1}"]`, "more", rows(i + 1 + more)),
  ),
];

const sheet = new CSSStyleSheet();
sheet.replaceSync(
  [
    `${WAITING}:not([hidden]){display:flow-root;container-type:inline-size}`,
    `${WAITING}::before{content:"";float:left;height:calc(var(--view) + var(--more) + var(--rules, 0px))}`,
    room("", "view", HEIGHTS.watch),
    room("", "more", [0, 0]),
    ...Object.entries(HEIGHTS).map(([view, heights]) => room(`[view=${view}]`, "view", heights)),
    room("[quiz]:is([view=watch],:not([view]))", "view", [436, 507]),
    room("[piles]:not([view=play])", "more", [98, 98]),
    // See controls/rules-line.ts.
    room(
      ":where(:not([rules]),[rules=classic]):not([bare],[piles],[view=play],[view=code],[view=lab])",
      "rules",
      [18, 34],
      520,
    ),
    room("[bare]:not([view])", "view", BARE.watch, 560),
    ...Object.entries(BARE).map(([view, heights]) =>
      room(`[bare][view=${view}]`, "view", heights, view === "watch" ? 560 : 760),
    ),
    room("[bare][piles]:not([view=verdict])", "more", [0, 0]),
    room("[bare][quiz]:is([view=watch],:not([view]))", "more", [43, -7], 560),
    ...tables("[view=table]", 0),
    ...tables(`[view=table]:where(${DOWN_TO_ZERO.map((name) => `[rules^=${name}]`)})`, 1),
  ].join(""),
);
document.adoptedStyleSheets.push(sheet);

/** A module needs CORS, and the frame's own page does not. */
function leaveLinks(): void {
  if (!src) return;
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
  // A plain script from another origin cannot import by a relative address.
  const entry = src ? new URL("divisor-game.js", src).href : "./divisor-game.js";
  import(entry).catch(leaveLinks).finally(() => {
    sheet.disabled = true;
  });
}

// As for any module, the tags are whole by then.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", load);
else load();
