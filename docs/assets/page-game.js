// Ties the widget inside it to the page's address, which a widget never touches itself.

import { copyOnClick } from "./copy.js";

const GAP = 300; // ms; Safari limits how often an address may be replaced
const SITE = new URL("..", import.meta.url).href;

document.documentElement.dataset.divisorGameSite = SITE;

/**
 * The Play page's last address in this tab, for a reader who comes back by its plain link.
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
  #search = "";
  #page = "";
  #replacedAt = -GAP;
  #timer = 0;

  connectedCallback() {
    const widget = this.querySelector("divisor-game");
    if (!widget) return;
    const view = widget.getAttribute("view");
    const playing = view === "play";
    const search = location.search || (playing ? lastGame() : "");
    const query = new URLSearchParams(search);
    for (const [name, value] of query) {
      // In an address, 10^9+7 arrives as "10^9 7".
      const mended = value.replace(/(\^\d+) (?=\d)/, "$1+");
      if (["at", "hints"].includes(name)) widget.dataset[name] = value;
      if (["n", "solution"].includes(name) || (view && ["rules", "quiz"].includes(name)))
        widget.setAttribute(name, mended);
    }
    if (query.has("game")) widget.setAttribute("game", query.get("game") ?? "");
    this.#openCode();
    addEventListener("hashchange", this.#openCode);

    const withNumber = (n = "") => (n ? `?${new URLSearchParams({ n: n.slice(0, 6000) })}` : "");
    const quiz = query.has("quiz") && { quiz: "true" };
    this.#page = location.origin + location.pathname;
    this.#carryOver(
      playing ? search : withNumber(query.has("n") ? (widget.getAttribute("n") ?? "") : ""),
    );
    if (search !== location.search) this.#follow();
    widget.addEventListener(playing ? "_played" : "_typed", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.#carryOver(
        playing ? `?${new URLSearchParams({ ...detail, ...quiz })}` : withNumber(detail),
      );
      this.#follow();
      if (playing) lastGame(this.#search);
    });
    const button = this.querySelector("button");
    if (button) copyOnClick(button, () => this.#page + this.#search);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.#openCode);
  }

  #openCode = () => {
    if (location.hash.startsWith("#code="))
      this.querySelector("divisor-game")?.setAttribute("game", location.hash);
  };

  /**
   * To every link to the Play page, its tab among them.
   * @param {string} search
   */
  #carryOver(search) {
    this.#search = search;
    for (const link of document.links) {
      if (link.origin + link.pathname === `${SITE}play/` && !link.hash && search)
        link.search = search;
    }
  }

  #follow = () => {
    clearTimeout(this.#timer);
    const wait = this.#replacedAt + GAP - performance.now();
    if (wait > 0) this.#timer = window.setTimeout(this.#follow, wait);
    else if (location.origin + location.pathname === this.#page) {
      this.#replacedAt = performance.now();
      history.replaceState(history.state, "", this.#page + this.#search);
    }
  };
}
