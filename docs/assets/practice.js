// Deals a game to the widgets after it, before they start. The page's address keeps that game,
// and a reader who comes by the menu gets their last one again.

import { attributesFor } from "./address.js";

const KEY = "divisor-game:practice";

/** @param {string} [rules] */
function lastDeal(rules) {
  try {
    if (rules) localStorage.setItem(KEY, rules);
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // storage is blocked, and the address still holds the game
  }
}

export class PracticeGame extends HTMLElement {
  connectedCallback() {
    /** @type {Record<string, Record<string, number>>} */
    const deals = JSON.parse(this.dataset.deals ?? "");
    const deal = (last = "") => {
      const names = Object.keys(deals).filter((name) => name !== last);
      return names[Math.floor(Math.random() * names.length)] ?? "";
    };
    // As a link, a rules file in the address is refused and never fetched.
    const { rules: named, game } = attributesFor({ search: location.search, hash: "" }, ["rules"]);
    const rules = named || (Object.hasOwn(deals, lastDeal()) ? lastDeal() : deal());
    if (!game && Object.hasOwn(deals, rules)) lastDeal(rules);
    const addressOf = (rules = "") => {
      const address = new URL(location.href);
      address.searchParams.set("rules", rules);
      return address;
    };
    if (!named && !game) history.replaceState(history.state, "", addressOf(rules));
    for (const widget of document.querySelectorAll("divisor-game")) {
      const n = deals[rules]?.[widget.getAttribute("view") ?? ""];
      if (game) widget.setAttribute("game", game);
      else widget.setAttribute("rules", rules);
      if (n) widget.setAttribute("n", n.toLocaleString("en"));
    }
    // A new page, so that Back returns to this game and the work on it.
    document
      .querySelector("#another")
      ?.addEventListener("click", () => location.assign(addressOf(deal(rules)).search));
  }
}
