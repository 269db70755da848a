// What our own pages add around the widget. Custom elements, so that instant navigation
// sets them up again by itself.

import { EmbedBuilder } from "./builder.js";
import { PageGame } from "./page-game.js";

// Material's script makes a landmark of each copy button, and tables that only a pointer can scroll.
new MutationObserver(() => {
  for (const nav of document.querySelectorAll(".md-code__nav")) nav.role = "none";
  for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
    table.setAttribute("tabindex", "0");
  }
}).observe(document.body, { childList: true, subtree: true });

customElements.define("page-game", PageGame);
customElements.define("embed-builder", EmbedBuilder);
