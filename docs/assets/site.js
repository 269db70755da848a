// What our own pages add around the widget. Custom elements, so that instant navigation
// sets them up again by itself.

import { EmbedBuilder } from "./builder.js";
import { carryLanguage, LanguageMenu, translateGames } from "./language.js";
import { PageGame } from "./page-game.js";
import { PracticeGame } from "./practice.js";

// Material's script makes a landmark of each copy button, and tables that only a pointer can scroll.
new MutationObserver(() => {
  for (const nav of document.querySelectorAll(".md-code__nav")) nav.role = "none";
  for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
    table.setAttribute("tabindex", "0");
  }
  translateGames();
}).observe(document.body, { childList: true, subtree: true });

/** @param {MouseEvent} event @param {HTMLAnchorElement} link */
async function saveFigure(event, { href }) {
  event.preventDefault();
  const file = URL.createObjectURL(await (await fetch(href)).blob());
  Object.assign(document.createElement("a"), {
    href: file,
    download: href.split("/").pop(),
  }).click();
}

addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link) carryLanguage();
    // A browser's own download passes the service worker by, and so fails offline.
    if (link?.matches("figure [download]")) void saveFigure(event, link);
    if (!link?.matches(".md-skip")) return;
    // The link has the address that the page loaded with, so it would often load the page again.
    event.preventDefault();
    event.stopPropagation();
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  },
  true,
);

// Every widget here is on our own site: see widget/src/links/site.ts.
document.documentElement.setAttribute("data-divisor-game-site", "");

customElements.define("page-game", PageGame);
customElements.define("embed-builder", EmbedBuilder);
customElements.define("practice-game", PracticeGame);
customElements.define("language-menu", LanguageMenu);
translateGames();
