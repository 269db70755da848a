// Ties the widget inside it to the page's address, which a widget never changes itself.
// What passes between them is described in widget/src/links/site.ts.

import { attributesFor, writeAddress } from "./address.js";
import { copyOnClick } from "./copy.js";
import { addressSetter } from "./follow.js";

const PLAY = new URL("../play/", import.meta.url).href;
const LONGEST = 6000; // characters of a number in an address
/** @type {Record<string, string>} By view, the choice that the address follows. */
const FOLLOWED = { watch: "n", play: "game", code: "rules" };

/**
 * The Play page's last address in this tab, for a reader who comes back by the menu. It is no
 * quiz, and has no language of its own.
 * @param {string} [search]
 */
function lastGame(search) {
  try {
    if (search) sessionStorage.setItem("divisor-game:play", search);
    return sessionStorage.getItem("divisor-game:play") ?? "";
  } catch {
    return ""; // storage is blocked, and the address still holds the game
  }
}

export class PageGame extends HTMLElement {
  /** The query that opens the widget as it now stands. */
  #search = "";
  #leaving = new AbortController();

  connectedCallback() {
    const widget = this.querySelector("divisor-game");
    if (!widget) return;
    const view = widget.getAttribute("view");
    const names = ["n", "solution", ...(view ? ["rules", "problem", "piles", "quiz"] : [])];
    const follow = addressSetter();
    this.#search = location.search || (view === "play" ? lastGame() : "");
    if (this.#search !== location.search) follow(this.#search);

    // The page's own number and rules are for an address that brings none.
    const usual = {
      n: widget.getAttribute("n"),
      rules: widget.getAttribute("rules"),
      game: null,
      problem: null,
    };
    const open = () => {
      const given = attributesFor(
        { search: location.search || this.#search, hash: location.hash },
        names,
      );
      const wanted = { ...usual, ...(view && given.game && { n: null, rules: null }), ...given };
      for (const [name, value] of Object.entries(wanted)) {
        if (value === null || (name === "game" && !view)) widget.removeAttribute(name);
        else if (value !== widget.getAttribute(name)) widget.setAttribute(name, value);
      }
    };
    open();
    this.toggleAttribute("data-quiz", widget.hasAttribute("quiz"));

    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    let code = location.hash;
    const changed = () => {
      if (`${code}${location.hash}`.includes("=")) open(); // and not for a heading
      code = location.hash;
    };
    addEventListener("hashchange", changed, { signal });
    // A link to code opens it again, even if the address already shows that link.
    const followedAgain = () => {
      if (location.hash !== code || !code.includes("code=")) return;
      widget.removeAttribute("game");
      open();
    };
    addEventListener("popstate", followedAgain, { signal });
    // The page's own button starts from its number. The menu does so only if no game is in hand.
    const linkToPlay = () => {
      for (const link of document.links) {
        if (link.origin + link.pathname !== PLAY || link.hash) continue;
        const fromNumber = view ? "" : this.#search;
        link.search = this.contains(link) ? fromNumber || "?n=12" : lastGame() || fromNumber;
      }
    };
    addEventListener("pageshow", linkToPlay, { signal });
    linkToPlay();

    widget.addEventListener("divisor-game-site", (event) => {
      const { detail } = event;
      if (!("chose" in detail && (FOLLOWED[view ?? "watch"] ?? "") in detail.chose)) return;
      event.preventDefault();
      const lang = new URLSearchParams(location.search).get("lang") ?? "";
      // The play view says for itself whether its game is still a quiz.
      const quiz = view !== "play" && widget.hasAttribute("quiz") ? "true" : detail.chose.quiz;
      const all = { ...detail.chose, quiz, lang };
      this.toggleAttribute("data-quiz", Boolean(all.quiz));
      const query = writeAddress(
        Object.entries(all)
          .filter(([, value]) => value)
          .map(([name = "", value = ""]) => [name, name === "n" ? value.slice(0, LONGEST) : value]),
      );
      this.#search = query && `?${query}`;
      follow(this.#search);
      if (view === "play") lastGame(this.#search.replace(/&(quiz|lang)=[^&]*/g, ""));
      linkToPlay();
    });
    const button = this.querySelector("button");
    if (button) copyOnClick(button, () => location.origin + location.pathname + this.#search);
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }
}
