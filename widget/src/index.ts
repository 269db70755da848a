// The one script that a page loads.

import { App } from "./element/app";
import { defineElement } from "./element/element";
import { fillFrame } from "./element/frame";

if (!customElements.get("divisor-game")) {
  if (document.documentElement.hasAttribute("data-divisor-game-frame")) fillFrame();
  defineElement(App);
}

// Not for pages: an older copy of this script hands over to it. See element/deployment.ts.
export { App };
