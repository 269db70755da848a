// Scroll to or focus something that the reader has asked for, once it is drawn.

import type { Context } from "../context";

export function reveal({ root }: Pick<Context, "root">, selector: string): void {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const how = { block: "nearest", behavior: still ? "instant" : "smooth" } as const;
  requestAnimationFrame(() => root.querySelector(selector)?.scrollIntoView(how));
}

/** For when the control that has the focus is about to go. */
export function focusSoon({ root }: Context, selector: string): void {
  queueMicrotask(() => root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
}
