// What a widget tells its page, in events, and what it tells a screen reader.

import type { LazyText } from "../words";

const SETTLE = 400; // ms that an announcement waits for a newer one
const HEARD = 5000; // ms after which it is taken down, before it can go stale
/** A view reports these as it opens, so one that is created again would repeat them. */
const ON_OPENING = /verdict|error|end/;

export class Messenger {
  announcement?: LazyText;
  #timer?: number;
  #reported = new Set<string>();
  #muted = new Set<string>();

  constructor(
    private host: HTMLElement,
    private update: () => void,
  ) {}

  emit = (type: string, detail: object): void => {
    const event = type + JSON.stringify({ ...detail, message: undefined });
    if (this.#muted.delete(event)) return;
    if (ON_OPENING.test(type)) this.#reported.add(event);
    else this.forget();
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  /** The view is about to open on what it already showed. */
  muteRepeats(): void {
    this.#muted = new Set(this.#reported);
  }

  /** Something new is happening, so no event is a repeat. */
  forget = (): void => {
    this.#reported.clear();
    this.#muted.clear();
  };

  announce = (words?: LazyText): void => {
    const show = (text?: LazyText): void => {
      this.announcement = text;
      this.update();
    };
    clearTimeout(this.#timer);
    if (!words) this.announcement = undefined;
    else
      this.#timer = window.setTimeout(() => {
        show(words);
        this.#timer = window.setTimeout(show, HEARD);
      }, SETTLE);
  };
}
