// Where drafts are stored. Released formats must stay readable.
//
// Format 1, as JSON:  { version: 1, open: NAME, texts: { KEY: TEXT }, savedAt?, inherited?, framed? }
//
// Widgets without an id share the record under SHARED. One with an id writes only to the record of
// its own page, under "BY_PAGE STEM#ID ADDRESS". It starts from the drafts that migrations.ts finds.

import { frameAddress, pageAddress, stemOf, tellingQuery, withoutIndex } from "../links/page";
import { draftsBeforeIds, frozenCopies, releasedKeys, withSharedDraft } from "../migrations";
import { readStored, store, storedKeys, type Unsaved } from "../storage";

const SHARED = "divisor-game:drafts";
const BY_PAGE = "divisor-game:page-drafts";

export interface Texts {
  /** The entry that the code view last had open. */
  open?: string;
  texts: Record<string, string>;
}
export type Layer = Partial<Texts> | undefined;
export type Stored = Partial<Texts> & {
  version?: number;
  savedAt?: number;
  inherited?: Layer;
  framed?: Layer;
};

/** The same exercise at a similar address, which may be another page or this very one. */
export interface Sibling extends Texts {
  address: string;
  /** Whether the reader has worked there since they last did here. */
  newer: boolean;
}

export interface Records {
  /** Of the one that is written. */
  key: string;
  read(): Texts;
  siblings(): Sibling[];
}

/** Changes that could not be stored last as long as the page. */
export const unsaved = new Map<string, Texts & { cause: Unsaved }>();

const stored = (key: string): Stored => Object(readStored("localStorage", key));
const readable = (found: Stored): Stored => (found.version === 1 ? found : {});
const recordAt = (key: string): Stored => readable(stored(key));

export function merged(...layers: Layer[]): Texts {
  const entries = layers.flatMap((layer) => Object.entries(layer?.texts ?? {}));
  const texts = Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  return { open: layers.findLast((layer) => typeof layer?.open === "string")?.open, texts };
}

/**
 * Those of a widget at the page's present address. `framed` is for the one in embed.html.
 * What older releases stored is brought up to date here, once, and lies beneath all later work.
 */
export function recordsOf(id: string, framed: boolean): Records {
  const reading = (key: string, older: Layer[]): Records["read"] => {
    const base = merged(...withSharedDraft(older));
    return () => merged(base, recordAt(key), unsaved.get(key));
  };
  if (!id) return { key: SHARED, read: reading(SHARED, [recordAt(SHARED)]), siblings: () => [] };
  const path = withoutIndex(location.pathname);
  const family = `${BY_PAGE} ${stemOf(path)}#${encodeURIComponent(id)} `;
  const key = family + (framed ? frameAddress() : pageAddress());
  const released = releasedKeys(`${SHARED} ${path}`, tellingQuery(), id);
  return {
    key,
    read: reading(key, [draftsBeforeIds(recordAt(SHARED), framed), ...released.own.map(recordAt)]),
    siblings() {
      const since = recordAt(key).savedAt ?? 0;
      const older = released.ofOtherQueries();
      return [...older, ...storedKeys("localStorage", family)]
        .filter((other) => other !== key)
        .map((other) => ({ other, savedAt: 1, ...recordAt(other) }))
        .sort((a, b) => b.savedAt - a.savedAt)
        .map(({ other, savedAt, ...record }) => ({
          ...merged(record),
          address: older.includes(other)
            ? other.slice(SHARED.length + 1, -id.length - 1)
            : other.slice(family.length),
          newer: savedAt > since,
        }));
    },
  };
}

export function save(key: string, change: Layer): void {
  const found = stored(key);
  const [before, changes] = [merged(readable(found)), merged(unsaved.get(key), change)];
  const more = key === SHARED ? frozenCopies(found, before) : { savedAt: Date.now() };
  // A later release's drafts are not ours to overwrite.
  const cause =
    Number(found.version) > 1
      ? "newer"
      : store("localStorage", key, { version: 1, ...merged(before, changes), ...more });
  if (cause) unsaved.set(key, { ...changes, cause });
  else unsaved.delete(key);
}
