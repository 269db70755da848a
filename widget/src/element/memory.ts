// The one rule for what reopens.
//
// - A link or a tag opens what it says.
// - A reload, Back or Retry returns what this tab had. Code that has to be run waits for its button.
// - Drafts are shared between tabs, and stay until the reader removes them: see editor/drafts.ts.
//
// A view holds the reader's place in parts, which outlive it. So a change of language, or a spell
// off the page, loses nothing. Once the reader has touched the widget, the parts that saved.ts lists
// are also stored in the tab, under the page, the tag and what the tag says. See visits.ts.

import type { Settings } from "../context";
import { framesBeside, isFramed, timings } from "../globals";
import { queryInSavedKeys } from "../links/page";
import type { Role } from "../links/site";
import { releasedMarks } from "../migrations";
import { OPENING, RESET_BY, type Restored, restored, type Saved } from "../saved";
import type { Unsaved } from "../storage";
import {
  currentEntry,
  forgetUnreachable,
  onNewEntry,
  type Parts,
  PREFIX,
  recall,
  remember,
  UNNAMED,
} from "./visits";

const page = (): string => location.pathname + location.search;
const arrival = timings().find(({ entryType }) => entryType === "navigation");
const byLink = (arrival as PerformanceNavigationTiming | undefined)?.type === "navigate";
// In a frame, a reload of the parent looks like a link. To lose the reader's work would be worse.
let returnedTo = byLink && !isFramed() ? undefined : page();
/** Saved state is restored once per reload or Back. A later widget with that key came by a link. */
const recalled = new Set<string>();
// Sites with instant navigation go Back without loading a page.
addEventListener("popstate", () => {
  returnedTo = page();
  recalled.clear();
});

/** By key, the memories of widgets that have left the page in this very moment. */
const justLeft = new Map<string, Memory>();
let tidying: ReturnType<typeof setTimeout> | undefined;

/** Tags that say the same open the same. */
export function openingKey({
  view,
  quiz,
  grundy,
  n,
  piles,
  rules,
  solution,
  tag,
}: Settings): string {
  const says = tag.saved ? [tag.saved] : [n, piles, rules, solution, tag.code, tag.rulesCode];
  says.push(...[tag.problem, tag.input].filter(Boolean)); // released keys have neither
  // A link ends in a checksum, so its end stands for the whole.
  return [view, quiz, grundy, ...says.map((text) => text?.slice(-100))].join(" ");
}

/** `place` tells the widget from others on its page. */
export function memoryFor(place: string, settings: Settings, role?: Role): Memory {
  const frame = framesBeside().indexOf(window);
  const where = `${PREFIX}${location.pathname}${queryInSavedKeys()} ${frame} ${place}`;
  const key = `${where} ${openingKey(settings)}`;
  clearTimeout(tidying);
  tidying = setTimeout(forgetUnreachable);
  // Instant navigation may build the page anew when the reader only jumps to a heading.
  const before = /^#[^=]+$/.test(location.hash) && justLeft.get(key);
  if (before) return before;
  if (role === "practice") return new Memory(where, key, recall(key), () => UNNAMED);
  const returning = returnedTo === page() && !recalled.has(key);
  recalled.add(key);
  const visit = returning ? (recall(key) ?? releasedMarks(place, settings)) : undefined;
  return new Memory(where, key, visit);
}

export class Memory {
  unsaved?: Unsaved;
  #parts = new Map<string, { value: object; resetBy: readonly string[] }>();
  /** Those that are stored, also if no view has asked for them yet. */
  #stored: Restored;
  #entries: Set<string>;
  #touched: boolean;
  /** What was last saved, as JSON. */
  #saved?: string;

  constructor(
    private where: string,
    private key: string,
    visit?: { entries: string[]; parts: Parts },
    /** Of the history, under which its work is stored. */
    private entry = currentEntry,
  ) {
    this.#stored = restored(visit?.parts ?? {});
    this.#entries = new Set(visit?.entries.filter(Boolean));
    this.#touched = Boolean(visit);
  }

  /** The widget is on the page until `signal` aborts. */
  follow(signal: AbortSignal): void {
    justLeft.delete(this.key);
    onNewEntry(() => {
      this.#saved = undefined;
      this.save();
    }, signal);
    signal.addEventListener("abort", () => {
      const { key } = this;
      justLeft.set(key, this);
      setTimeout(() => justLeft.delete(key));
    });
  }

  touch = (): void => {
    this.#touched = true;
  };

  savedState = <Name extends keyof Saved>(name: Name, fresh: Saved[Name]): Saved[Name] => {
    const part = this.pageState(name, { ...fresh, ...this.#stored[name] }, RESET_BY[name]);
    Object.assign(this.#stored, { [name]: part });
    return part;
  };

  pageState = <Part extends object>(
    name: string,
    fresh: Part,
    resetBy: readonly string[] = OPENING,
  ) => {
    const part = this.#parts.get(name) ?? { value: fresh, resetBy };
    this.#parts.set(name, part);
    return part.value as Part;
  };

  /** The tag's attribute has been set, so what it says comes back. */
  forget(attribute: string): void {
    for (const [name, { resetBy }] of this.#parts)
      if (resetBy.includes(attribute)) this.#parts.delete(name);
    const left = Object.entries(this.#stored).filter(([name]) => this.#parts.has(name));
    this.#stored = Object.fromEntries(left);
  }

  /** These are what a reload would now open with. */
  moveTo(settings: Settings): void {
    const key = `${this.where} ${openingKey(settings)}`;
    if (key === this.key) return;
    remember(this.key, [...this.#entries]);
    [this.key, this.#saved] = [key, undefined];
  }

  save(): void {
    const parts = this.#stored;
    const saved = this.#touched ? JSON.stringify(parts) : "";
    if (saved === this.#saved && !this.unsaved) return;
    this.#saved = saved;
    this.#entries.add(this.entry());
    this.unsaved = remember(this.key, [...this.#entries], this.#touched ? parts : undefined);
  }
}
