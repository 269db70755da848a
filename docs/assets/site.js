// What our own pages add around the widget. Custom elements, so that instant navigation
// sets them up again by itself.

import { EmbedBuilder } from "./builder.js";
import { copyOnClick } from "./copy.js";

const SETTLE = 200; // ms; Safari limits how often an address may be replaced

/** Ties the widget inside it to the page's address, which a widget never touches itself. */
class PageGame extends HTMLElement {
  connectedCallback() {
    const widget = this.querySelector("divisor-game");
    if (!widget) return;
    const query = new URLSearchParams(location.search);
    for (const name of ["n", "game", "solution"]) {
      // In an address, 10^9+7 arrives as "10^9 7".
      const value = query.get(name)?.replace(/(\^\d+) (?=\d)/, "$1+");
      if (value !== undefined) widget.setAttribute(name, value);
    }

    let text = widget.getAttribute("n") ?? "";
    const search = () => (text ? `?${new URLSearchParams({ n: text.slice(0, 6000) })}` : "");
    const address = () => location.origin + location.pathname + search();
    const carryOver = () => {
      for (const link of this.querySelectorAll("a")) link.search = search();
    };
    carryOver();
    let timer = 0;
    widget.addEventListener("_typed", (event) => {
      text = /** @type {CustomEvent<string>} */ (event).detail;
      carryOver();
      const { pathname } = location;
      const follow = () =>
        location.pathname === pathname && history.replaceState(history.state, "", address());
      clearTimeout(timer);
      timer = window.setTimeout(follow, SETTLE);
    });
    const button = this.querySelector("button");
    if (button) copyOnClick(button, address);
  }
}

// Material's script makes a landmark of each copy button, and tables that only a pointer can scroll.
new MutationObserver(() => {
  for (const nav of document.querySelectorAll(".md-code__nav")) nav.role = "none";
  for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
    table.setAttribute("tabindex", "0");
  }
}).observe(document.body, { childList: true, subtree: true });

customElements.define("page-game", PageGame);
customElements.define("embed-builder", EmbedBuilder);
