// Light or dark, and an author's colours, fitted so that all text can be read.

import type { Theme } from "../attributes.generated";
import { BLACK, type Colour, isDark, legible, opacity, over, parse, WHITE } from "./colour";
import { ancestors, SYSTEM_DARK } from "./surroundings";

const SWITCHES = ["class", "data-theme", "data-bs-theme", "data-color-mode", "data-mode"];
const PROPERTIES = ["background", "text", "accent", "alice", "bob", "board", "chalk"];

/** The nearest background that hides most of what is behind it. */
function backdrop(around: Element[]): Colour | undefined {
  return around
    .map((element) => parse(getComputedStyle(element).backgroundColor))
    .find((colour) => opacity(colour) >= 0.5);
}

/** What shows where no colour is set: the browser's canvas, or a picture that suits the theme. */
function unpainted(around: Element[], probe: HTMLElement, dark: boolean): Colour {
  if (around.some((element) => getComputedStyle(element).backgroundImage !== "none"))
    return dark ? BLACK : WHITE;
  const { colorScheme } = getComputedStyle(probe.ownerDocument.documentElement);
  Object.assign(probe.style, { colorScheme, backgroundColor: "Canvas" });
  const canvas = parse(getComputedStyle(probe).backgroundColor);
  probe.style.colorScheme = "";
  return canvas;
}

/** Nothing if it allows both. */
function onlyScheme(declared = ""): string | undefined {
  const schemes = new Set(declared.toLowerCase().match(/\b(dark|light)\b/g));
  return schemes.size === 1 ? [...schemes][0] : undefined;
}

function pageIsDark(around: Element[], page: Document): boolean {
  const background = backdrop(around);
  if (background) return isDark(background);
  const declared = around.flatMap((element) => [
    ...SWITCHES.flatMap((name) => element.getAttribute(name)?.split(" ") ?? []),
    onlyScheme(getComputedStyle(element).colorScheme),
  ]);
  const meta = page.querySelector<HTMLMetaElement>('meta[name="color-scheme" i]');
  const scheme = [...declared, onlyScheme(meta?.content)].find(
    (word) => word === "dark" || word === "light",
  );
  return scheme ? scheme === "dark" : matchMedia(SYSTEM_DARK).matches;
}

const shared = new WeakMap<Document, CSSStyleSheet>();

/**
 * Our styles, and an empty sheet for one widget's fitted colours. A constructed sheet needs no
 * `style-src` in the host's policy, but it works only in the document that it was made for.
 */
export function styleSheets(page: Document): [CSSStyleSheet, CSSStyleSheet] {
  const { CSSStyleSheet } = page.defaultView ?? window;
  const sheet = shared.get(page) ?? new CSSStyleSheet();
  if (!shared.has(page)) sheet.replaceSync(STYLES);
  shared.set(page, sheet);
  return [sheet, new CSSStyleSheet()];
}

export function applyTheme(host: Element, card: HTMLElement, theme: Theme, fitted: CSSStyleSheet) {
  const around = [...ancestors(host)];
  const setDark = (dark: boolean): void => {
    card.dataset.theme = dark ? "dark" : "light";
  };
  const dark = theme === "auto" ? pageIsDark(around, host.ownerDocument) : theme === "dark";
  setDark(dark);
  const style = getComputedStyle(host);
  const given = PROPERTIES.filter((name) => style.getPropertyValue(`--divisor-game-${name}`));
  if (fitted.cssRules.length) fitted.replaceSync("");
  if (!given.length) return;

  const probe = card.appendChild(document.createElement("i"));
  const resolve = (name: string, where = ""): Colour => {
    probe.className = where;
    probe.style.backgroundColor = `var(--${name})`;
    return parse(getComputedStyle(probe).backgroundColor);
  };
  const [text, ground] = [resolve("ink"), resolve("card")];
  const behind = over(backdrop([host, ...around]) ?? unpainted(around, probe, dark), WHITE, 1);
  if (given.includes("background")) setDark(isDark(over(ground, behind)));
  else if (given.includes("text")) setDark(!isDark(text));
  const fill = given.includes("background") ? ground : resolve("card");
  const paper = over(fill, behind);
  const ink = legible(given.includes("text") ? text : resolve("ink"), paper, 0.2);
  const button = over(resolve("accent"), paper);
  const slate = over(resolve("slate"), paper);
  const chalk = legible(
    given.includes("chalk") || isDark(slate) ? resolve("chalk") : over(BLACK, slate, 0.85),
    slate,
    0.15,
  );
  const each = (names: string[], on: Colour, where?: string) =>
    Object.fromEntries(names.map((name) => [name, legible(resolve(name, where), on)]));
  const onCard = {
    ...{ paper, ink, slate, chalk, button, "on-button": legible(paper, button, 0) },
    // A gradient has no colour, and stays as it was given.
    ...(opacity(fill) > 0 && { card: fill }),
    ...each(["accent", "alice", "bob", "danger"], paper),
    quiet: legible(over(ink, paper, 0.72), paper, 0.15),
  };
  const onBoard = {
    ...each(["alice", "bob", "spare", "right", "wrong"], slate, "board"),
    faint: legible(over(chalk, slate, 0.72), slate),
  };
  probe.remove();
  fitted.replaceSync(`@media screen{.card{${css(onCard)}}.board{${css(onBoard)}}}`);
}

const css = (colours: Record<string, Colour>): string =>
  Object.entries(colours)
    .map(([name, colour]) => `--${name}:rgba(${colour});`)
    .join("");
