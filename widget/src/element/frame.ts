// embed.html: one widget, set up from the address, that tells its parent how tall it is.

import { ATTRIBUTES } from "../python/protocol.generated";
import { readAddress } from "./address.js";
import { readLang } from "./language";
import "./frame.css";

const SHORTEST = 600; // px of a frame whose spare height the board may use

export function fillFrame(): void {
  const widget = document.createElement("divisor-game");
  const query = readAddress(location.search);
  for (const name of [...ATTRIBUTES, "lang"]) {
    const value = query.get(name);
    if (value !== null) widget.setAttribute(name, value);
  }
  document.documentElement.lang = readLang(widget);
  const openCode = (): void => {
    if (location.hash.startsWith("#code=")) widget.game = location.hash;
  };
  openCode();
  addEventListener("hashchange", openCode);
  widget.toggleAttribute("data-fill", true);
  widget.style.cssText = "display:flex;min-height:100vh";
  // Only a height that it was given on purpose, and at first: a parent may fit the frame to us.
  if (innerHeight > SHORTEST) widget.style.setProperty("--divisor-frame", `${innerHeight}px`);
  document.body.style.margin = "0";
  document.documentElement.style.colorScheme = "light dark";
  document.querySelector("main")?.replaceChildren(widget);

  // The card stretches to fill the frame, so its content is what has the natural height.
  void customElements.whenDefined("divisor-game").then(() => {
    const content = widget.shadowRoot?.querySelector(".content");
    if (!content) return;
    const markMore = (): void => {
      const below = content.getBoundingClientRect().bottom - innerHeight;
      widget.toggleAttribute("data-more", below > 24);
    };
    for (const type of ["scroll", "resize"]) addEventListener(type, markMore, { passive: true });
    new ResizeObserver(() => {
      markMore();
      const height = Math.ceil(content.getBoundingClientRect().height);
      parent.postMessage({ type: "divisor-game-height", height }, "*");
    }).observe(content);
  });
}
