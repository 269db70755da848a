// What earlier releases stored in a tab, in today's terms. All of it must keep opening.

import type { Settings } from "./context";
import { readStored } from "./storage";

/** Tab state 1 was `{ version: 1, parts }`, under a widget's key and again with a history entry's added. */
export function visitsOfFormat1(key: string, parts: unknown) {
  const [entry = ""] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.exec(key) ?? [];
  return [{ entries: [entry], savedAt: 0, parts }];
}

/** A table's marks were first stored as a bare count, under a key of their own. */
export function releasedMarks(place: string, { rules, n, grundy }: Settings) {
  const id = place.startsWith("#") ? place : "#";
  const key = `divisor-game:marked ${location.pathname}${id} ${rules} ${n}`;
  const done = grundy ? undefined : readStored("sessionStorage", key);
  return done === undefined ? undefined : { entries: [], parts: { marks: { done } } };
}
