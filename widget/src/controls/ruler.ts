// The size of an element, for drawings that are laid out to fit it.

import { ref } from "lit/directives/ref.js";

export class Ruler {
  width = 0;
  height = 0;
  #element?: Element;
  // A frame later, since drawing again from within the observer could resize what it watches.
  #observer = new ResizeObserver(() => requestAnimationFrame(this.#measure));

  constructor(private changed: () => void) {}

  /** Goes inside the tag that is to be measured. */
  readonly tag = ref((element) => {
    this.#element = element;
    this.#observer.disconnect();
    if (element) this.#observer.observe(element);
    queueMicrotask(this.#measure); // in time for the first paint
  });

  #measure = (): void => {
    const { clientWidth = 0, clientHeight = 0 } = this.#element ?? {};
    if (!clientWidth || (clientWidth === this.width && clientHeight === this.height)) return;
    [this.width, this.height] = [clientWidth, clientHeight];
    this.changed();
  };
}
