// What earlier releases stored, in today's terms. All of it must keep opening.

import type { Settings } from "./context";
import type { Drafts } from "./editor/drafts";
import type { Layer, Stored } from "./editor/records";
import { readStored, storedKeys } from "./storage";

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

/** These rules once shared a draft, named "own", and each offered the reference solutions. */
export const RULES_WITH_SHARED_DRAFT = ["classic", "misere", "no-ones", "take-all", "primes"];

/** `layers`, which are in older formats, above the drafts that their "own" stands for. */
export function withSharedDraft(layers: Layer[]): Layer[] {
  const own = layers.findLast((it) => it?.texts?.own !== undefined)?.texts?.own;
  const entries = RULES_WITH_SHARED_DRAFT.map((rules) => [`own:${rules}`, own]);
  return [{ texts: Object.fromEntries(entries) }, ...layers];
}

/**
 * Ids were once ignored, by a tag and later still by embed.html, so their drafts were in the shared
 * record. That record keeps copies of itself as it was then, and an exercise with an id starts there.
 */
export const draftsBeforeIds = (shared: Stored, framed: boolean): Layer =>
  (framed ? shared.framed : shared.inherited) ?? shared;

export const frozenCopies = ({ inherited, framed }: Stored, shared: Layer): Stored => ({
  inherited: inherited ?? shared,
  framed: framed ?? shared,
});

/** Drafts by id were under "STEM#ID", and then "STEM?QUERY#ID". Several pages could share either. */
export function releasedKeys(stem: string, query: string, id: string) {
  const own = ["", query].map((query) => `${stem}${query}#${id}`);
  const ofOtherQueries = (): string[] =>
    storedKeys("localStorage", `${stem}?`).filter(
      (it) => it.endsWith(`#${id}`) && !own.includes(it),
    );
  return { own, ofOtherQueries };
}

/**
 * The lab's choice was kept for all tabs, as "RULES" or "RULES writing". It is given once more.
 * Our own page, at a plain address, opened on the classic game then.
 */
export function takeReleasedSetUp(drafts: Drafts, opened: string, rules: string, ourPage: boolean) {
  const wasClassic = ourPage && !location.search && !location.hash;
  const [setUp, guess] = [
    drafts.releasedSetUp(wasClassic ? "classic" : opened),
    drafts.guess(rules),
  ];
  const oldGuess = wasClassic && guess.get() === undefined && drafts.guess("classic").get();
  if (oldGuess) guess.set(oldGuess);
  const [chosen, writing] = setUp.get()?.split(" ") ?? [];
  if (chosen) setUp.set("");
  return chosen ? { rules: chosen, writing: Boolean(writing) } : undefined;
}
