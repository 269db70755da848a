// Ties the widget inside it to the page's address, which a widget never touches itself.

import { readAddress, writeAddress } from "./address.js";
import { copyOnClick } from "./copy.js";
import { addressSetter } from "./follow.js";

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

  connectedCallback() {
    const widget = this.querySelector("divisor-game");
    if (!widget) return;
    const view = widget.getAttribute("view");
    const playing = view === "play";
    const search = location.search || (playing ? lastGame() : "");
    const query = readAddress(search);
    const settings = ["n", "solution", "game", ...(view ? ["rules", "quiz", "lang"] : [])];
    for (const name of settings) {
      const value = query.get(name);
      if (value !== null) widget.setAttribute(name, value);
    }
    for (const [name, value] of query)
      if (["at", "hints"].includes(name)) widget.dataset[name] = value;
    this.#openCode();
    addEventListener("hashchange", this.#openCode);

    const withNumber = (n = "") => (n ? `?${writeAddress({ n: n.slice(0, 6000) })}` : "");
    const kept = {
      ...(query.has("quiz") && { quiz: "true" }),
      ...(widget.lang && { lang: widget.lang }),
    };
    const follow = addressSetter();
    this.#carryOver(
      playing ? search : withNumber(query.has("n") ? (widget.getAttribute("n") ?? "") : ""),
    );
    if (search !== location.search) follow(this.#search);
    widget.addEventListener(playing ? "_played" : "_typed", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.#carryOver(playing ? `?${writeAddress({ ...detail, ...kept })}` : withNumber(detail));
      follow(this.#search);
      if (playing) lastGame(this.#search);
    });
    const button = this.querySelector("button");
    if (button) copyOnClick(button, () => location.origin + location.pathname + this.#search);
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
}
