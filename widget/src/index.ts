// The one script that a page loads.

import { App } from "./app";
import { defineElement } from "./element";
import { fillFrame } from "./frame";

if (!customElements.get("divisor-game")) {
  if (document.documentElement.hasAttribute("data-divisor-game-frame")) fillFrame();
  defineElement(App);
}

// Not for pages: an older copy of this script hands over to it. See deployment.ts.
export { App };
