// How many cells of a quiz the reader has marked, kept in this tab so that a reload loses none.

import type { Context } from "../../context";
import { returned } from "../returned";

const key = ({ host, settings }: Context): string =>
  `divisor-game:marked ${location.pathname}#${host.id} ${settings.rules} ${settings.n}`;

export function keepMarked(context: Context, done: number): void {
  try {
    sessionStorage.setItem(key(context), `${done}`);
  } catch {
    // Storage is blocked, so they last as long as the page.
  }
}

/** A reader who arrives by a link starts afresh. */
export function marked(context: Context): number {
  if (!returned()) keepMarked(context, 0);
  try {
    return Number(sessionStorage.getItem(key(context)));
  } catch {
    return 0;
  }
}
