// divisor-game.js: the module that defines the element. A page may load it through embed.ts.

import { defineElement } from "./element/element";
import { fillFrame } from "./element/frame";

if (!customElements.get("divisor-game")) {
  if (document.documentElement.hasAttribute("data-divisor-game-frame")) fillFrame();
  defineElement();
}
