// What widgets had in this tab, by the visit. A page may stand in the tab's history twice, and Back
// returns the work of each visit. The storage is the host's too, so the rest is thrown away.
//
// Format 2, in sessionStorage, under a key for each widget:  { version: 2, visits: [Visit] }

import { isFramed } from "../globals";
import { visitsOfFormat1 } from "../migrations";
import { readStored, store, storedKeys, type Unsaved } from "../storage";

export const PREFIX = "divisor-game:tab ";
/** In place of an entry's key, for work that comes back in every visit: in a frame, in a browser
 * without the Navigation API, and on the practice page. */
export const UNNAMED = "";
const MOST_UNNAMED = 100; // about as many entries as a tab's history holds

export type Parts = Record<string, unknown>;

interface Visit {
  /** The keys of the history entries in which the widget was on show. A heading adds one. */
  entries: string[];
  /** The first entry that was listed then. A browser lists none beyond a visit to another site. */
  first?: string;
  savedAt: number;
  parts: Parts;
}

/** A frame's own history says nothing of its page's. */
const navigationApi = (): Navigation | undefined =>
  !isFramed() && window.navigation?.currentEntry ? window.navigation : undefined;
const listedEntries = (): string[] =>
  navigationApi()
    ?.entries()
    .map(({ key }) => key) ?? [];

export const currentEntry = (): string => navigationApi()?.currentEntry?.key ?? UNNAMED;

export function onNewEntry(listener: () => void, signal: AbortSignal): void {
  const heard = ({ navigationType }: NavigationCurrentEntryChangeEvent): unknown =>
    navigationType === "push" && listener();
  navigationApi()?.addEventListener("currententrychange", heard, { signal });
}

function visitsOf(key: string): Visit[] {
  const { version, parts, visits } = Object(readStored("sessionStorage", key));
  const found = version === 1 ? visitsOfFormat1(key, parts) : version === 2 && visits;
  return Array.isArray(found) ? found.filter((it) => Array.isArray(it?.entries) && it.parts) : [];
}

const write = (key: string, visits: Visit[]): Unsaved | undefined =>
  store("sessionStorage", key, visits.length ? { version: 2, visits } : undefined);

/** The widget's visit that the reader has returned to. */
export function recall(key: string): Visit | undefined {
  const entry = currentEntry();
  const visits = [...visitsOf(key), ...(entry ? visitsOf(key + entry) : [])];
  const during = (entry: string) => visits.find(({ entries }) => entries.includes(entry));
  return during(entry) ?? during(UNNAMED);
}

/** In place of whatever the widget had during these `entries`. Without `parts`, it has nothing. */
export function remember(key: string, entries: string[], parts?: Parts): Unsaved | undefined {
  const others = visitsOf(key)
    .map((it) => ({ ...it, entries: it.entries.filter((at) => at && !entries.includes(at)) }))
    .filter((it) => it.entries.length);
  for (const entry of entries.filter(Boolean)) write(key + entry, []);
  const visit = parts && { entries, first: listedEntries()[0], savedAt: Date.now(), parts };
  return write(key, visit ? [...others, visit] : others);
}

/** Throw away every visit that neither Back nor Forward can reach. */
export function forgetUnreachable(): void {
  const stored = storedKeys("sessionStorage", PREFIX).map((key) => ({
    key,
    visits: visitsOf(key),
  }));
  const latestFirst = stored.flatMap(({ visits }) => visits).sort((a, b) => b.savedAt - a.savedAt);
  const unnamed = latestFirst.filter(({ entries }) => entries.includes(UNNAMED));
  const listed = listedEntries();
  const unlisted = latestFirst.filter(
    ({ entries }) => listed.length && !entries.some((it) => it === UNNAMED || listed.includes(it)),
  );
  // The entries that are not listed lie beyond another site. The latest such visits may be there.
  const beyond = unlisted.filter(({ first = "" }) => !listed.includes(first));
  const reachable = [...new Set(beyond.map(({ entries }) => entries[0]))].slice(
    0,
    Math.max(0, globalThis.history.length - listed.length),
  );
  const gone = new Set([
    ...unnamed.slice(MOST_UNNAMED),
    ...unlisted.filter(({ entries }) => !reachable.includes(entries[0])),
  ]);
  for (const { key, visits } of stored) {
    const kept = visits.filter((it) => !gone.has(it));
    if (kept.length < visits.length) write(key, kept);
  }
}
