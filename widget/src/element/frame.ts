// embed.html: one widget, set up from the address, that tells its parent how tall it is.

import { ATTRIBUTES, SWITCHES } from "../python/protocol.generated";

export function fillFrame(): void {
  const widget = document.createElement("divisor-game");
  const query = new URLSearchParams(location.search);
  for (const name of ATTRIBUTES) {
    // In an address, 10^9+7 arrives as "10^9 7".
    const value =
      name === "n" ? query.get(name)?.replace(/(\^\d+) (?=\d)/, "$1+") : query.get(name);
    if (value === null || value === undefined) continue;
    const off = SWITCHES.some((it) => it === name) && ["false", "0"].includes(value);
    if (!off) widget.setAttribute(name, value);
  }
  const openCode = (): void => {
    if (location.hash.startsWith("#code=")) widget.game = location.hash;
  };
  openCode();
  addEventListener("hashchange", openCode);
  widget.toggleAttribute("data-fill", true);
  widget.style.cssText = "display:flex;min-height:100vh";
  document.body.style.margin = "0";
  document.documentElement.style.colorScheme = "light dark";
  document.querySelector("main")?.replaceChildren(widget);

  // The card stretches to fill the frame, so its content is what has the natural height.
  void customElements.whenDefined("divisor-game").then(() => {
    const content = widget.shadowRoot?.querySelector(".content");
    if (!content) return;
    new ResizeObserver(() => {
      const height = Math.ceil(content.getBoundingClientRect().height);
      parent.postMessage({ type: "divisor-game-height", height }, "*");
    }).observe(content);
  });
}
