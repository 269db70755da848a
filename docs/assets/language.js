// The language of the games on our pages. `?lang=` or the menu in the header sets it, and it then
// follows the reader from page to page in this tab.

const KEY = "divisor-game:lang";
// The builder's preview has the language of its snippet, which its address names.
const GAMES = "divisor-game:not(embed-builder *)";
let chosen = "";

/** @param {string} [lang] */
function remembered(lang) {
  chosen = lang || chosen;
  try {
    if (lang) sessionStorage.setItem(KEY, lang);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return chosen; // storage is blocked, so it lasts as long as the page
  }
}

const inAddress = () =>
  document.querySelector("embed-builder")
    ? ""
    : (new URLSearchParams(location.search).get("lang") ?? "");

/** For when the reader follows a link. */
export const carryLanguage = () => remembered(inAddress());

/** For whenever a page has been put in place. */
export function translateGames() {
  const lang = inAddress() || remembered();
  if (!lang) return;
  for (const game of document.querySelectorAll(GAMES))
    if (game.getAttribute("lang") !== lang) game.setAttribute("lang", lang);
  const menu = document.querySelector("language-menu select");
  if (menu instanceof HTMLSelectElement) menu.value = lang.slice(0, 2).toLowerCase();
}

export class LanguageMenu extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("change", ({ target }) => {
      const address = new URL(location.href);
      const lang = remembered(/** @type {HTMLSelectElement} */ (target).value);
      // A language in the address would overrule the choice.
      address.search = address.search.replace(/(?<=[?&])lang=[^&]*/, `lang=${lang}`);
      history.replaceState(history.state, "", address);
      translateGames();
    });
  }
}
