// The one rule for what reopens.
//
// - A link or a tag opens what it says.
// - A reload, Back or Retry returns what this tab had. Code that has to be run waits for its button.
// - Drafts are shared between tabs, and stay until the reader removes them: see editor/drafts.ts.
//
// A view holds the reader's place in parts, which outlive it. So a change of language, or a spell
// off the page, loses nothing. The strings, numbers and booleans of each part are also stored in the
// tab, under the page, the tag and what the tag says. Objects, such as a check's result, are not.
//
// A page may stand in the tab's history twice, so each visit has its own copy, with the key of its
// history entry added. The copy without one is the latest, for a browser that cannot name its visits.
//
// Format 1, in sessionStorage:  { version: 1, parts: { NAME: { FIELD: VALUE } } }

import type { Settings } from "../context";
import { upTo } from "../controls/format";
import { pageQuery } from "../links/page";
import { readStored, store, type Unsaved } from "../storage";

/** A change to any of these opens something else. */
export const OPENING = ["n", "view", "rules", "game", "solution", "quiz", "piles", "grundy"];

type Parts = Record<string, Record<string, unknown> | undefined>;

const page = (): string => location.pathname + location.search;
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// In a frame, a reload of the parent looks like a link. To lose the reader's work would be worse.
let returnedTo = arrival?.type === "navigate" && parent === self ? undefined : page();
/** Each key is recalled once for each return. A later widget with that key came by a link. */
const recalled = new Set<string>();
// Sites with instant navigation go Back without loading a page.
addEventListener("popstate", () => {
  returnedTo = page();
  recalled.clear();
});

/** The keys of the current history entry and of those before it, the latest first. */
function entriesSoFar(): string[] {
  const now = self.navigation?.currentEntry;
  return now
    ? navigation
        .entries()
        .slice(0, now.index + 1)
        .map(({ key }) => key)
        .reverse()
    : [];
}

export class Memory {
  unsaved?: Unsaved;
  #parts = new Map<string, { value: object; resetBy: readonly string[] }>();
  #stored: Parts = {};
  #place: string;
  #key: string;
  #visit: string;

  /** `place` tells the widget from others on its page. */
  constructor(place: string, settings: Settings) {
    const frame = upTo(parent.length).findIndex((i) => parent[i] === self);
    this.#place = `divisor-game:tab ${location.pathname}${pageQuery()} ${frame} ${place}`;
    this.#key = this.#keyFor(settings);
    const entries = entriesSoFar();
    this.#visit = entries[0] ?? "";
    if (returnedTo !== page() || recalled.has(this.#key)) return;
    recalled.add(this.#key);
    const read = (visit = "") => readStored("sessionStorage", this.#key + visit);
    // A jump to a heading adds an entry, so the visit may have begun at an earlier one.
    this.#visit = entries.find(read) ?? this.#visit;
    const found = (read(this.#visit) ?? read()) as { version?: number; parts?: Parts };
    this.#stored = (found?.version === 1 && found.parts) || releasedMarks(place, settings);
  }

  keep = <Part extends object>(name: string, fresh: Part, resetBy: readonly string[] = OPENING) => {
    const usable = Object.entries(this.#stored[name] ?? {}).filter(
      ([field, value]) => isPlain(value) && typeof value === typeof Reflect.get(fresh, field),
    );
    const part = this.#parts.get(name) ?? {
      value: { ...fresh, ...Object.fromEntries(usable) },
      resetBy,
    };
    this.#parts.set(name, part);
    return part.value as Part;
  };

  /** The tag's attribute has been set, so what it says comes back. */
  forget(attribute: string): void {
    this.#stored = {};
    for (const [name, { resetBy }] of this.#parts)
      if (resetBy.includes(attribute)) this.#parts.delete(name);
  }

  /** These are what a reload would now open with. */
  moveTo(settings: Settings): void {
    const key = this.#keyFor(settings);
    if (key !== this.#key) this.#store();
    this.#key = key;
  }

  save(): void {
    const parts = { ...this.#stored };
    for (const [name, { value }] of this.#parts)
      parts[name] = Object.fromEntries(Object.entries(value).filter(([, it]) => isPlain(it)));
    this.unsaved = this.#store({ version: 1, parts });
  }

  #store(value?: object): Unsaved | undefined {
    const write = (visit = "") => store("sessionStorage", this.#key + visit, value);
    return (this.#visit && write(this.#visit)) || write();
  }

  #keyFor({ view, quiz, grundy, n, piles, rules, solution, tag }: Settings): string {
    const says = tag.saved ? [tag.saved] : [n, piles, rules, solution, tag.code, tag.rulesCode];
    // A link ends in a checksum, so its end stands for the whole.
    return [this.#place, view, quiz, grundy, ...says.map((text) => text?.slice(-100))].join(" ");
  }
}

const isPlain = (value: unknown): boolean => typeof value !== "object";

/** A table's marks were first stored as a bare count, under a key of their own. */
function releasedMarks(place: string, { rules, n, grundy }: Settings): Parts {
  if (grundy) return {};
  const id = place.startsWith("#") ? place : "#";
  const key = `divisor-game:marked ${location.pathname}${id} ${rules} ${n}`;
  return { marks: { done: readStored("sessionStorage", key) } };
}
