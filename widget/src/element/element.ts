// The custom element: attributes, properties and lifetime. An App does everything else.

import { ATTRIBUTES, SWITCHES } from "../python/protocol.generated";
import { readSettings } from "./settings";

/** Elements of an older release may be given this release's App, so this never changes. */
export interface Mounted {
  /** What is in the box. */
  readonly text: string;
  connect(): void;
  disconnect(): void;
  attributeChanged(name: string): void;
}
export type AppClass = new (host: HTMLElement, root: ShadowRoot, text?: string) => Mounted;

let CurrentApp: AppClass;
const remounts = new Set<() => void>();

/** A tag can be defined only once, so a new release takes over inside the old elements. */
export function replaceApp(App: AppClass): void {
  CurrentApp = App;
  for (const remount of [...remounts]) remount();
}

export function defineElement(App: AppClass): void {
  CurrentApp = App;

  class DivisorGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #root = this.attachShadow({ mode: "open" });
    #app?: Mounted;

    #mount = (): void => {
      if (this.#app?.constructor !== CurrentApp) {
        this.#app?.disconnect();
        this.#app = new CurrentApp(this, this.#root, this.#app?.text);
      }
      this.#app.connect();
    };

    connectedCallback(): void {
      // A property set before the element was defined hides our accessor.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      remounts.add(this.#mount);
      this.#mount();
    }

    disconnectedCallback(): void {
      remounts.delete(this.#mount);
      this.#app?.disconnect();
    }

    attributeChangedCallback(name: string): void {
      this.#app?.attributeChanged(name);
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
