// The custom element: attributes, properties and lifetime. An App does everything else.

import { ATTRIBUTES, SWITCHES } from "../links/names.generated.js";
import { App } from "./app";
import { readSettings } from "./settings";

export function defineElement(): void {
  class DivisorGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #root = this.attachShadow({ mode: "open" });
    #app?: App;

    connectedCallback(): void {
      // A property set before the element was defined hides our accessor.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#app ??= new App(this, this.#root);
      this.#app.connect();
    }

    disconnectedCallback(): void {
      this.#app?.disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      // Setting the start again puts it back in the box.
      if (now !== before || name === "n" || name === "piles") this.#app?.attributeChanged(name);
    }
  }

  for (const name of ATTRIBUTES) {
    Object.defineProperty(DivisorGame.prototype, name, {
      get(this: HTMLElement) {
        return readSettings(this)[name];
      },
      set(this: HTMLElement, value: unknown) {
        // Frameworks pass a bare attribute as "".
        if (SWITCHES.some((it) => it === name))
          this.toggleAttribute(name, value === "" || Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define("divisor-game", DivisorGame);
}
