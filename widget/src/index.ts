// The one script that a page loads.

import { defineElement } from "./element/element";
import { fillFrame } from "./element/frame";

if (!customElements.get("divisor-game")) {
  if (document.documentElement.hasAttribute("data-divisor-game-frame")) fillFrame();
  defineElement();
}
