// What a reader has typed in one exercise, kept in the browser and shared between tabs.
//
// Text that was typed stays reachable until its writer removes it. One exercise may have several
// addresses, so the drafts of its family are offered as copies. An edit of a copy stays here.

import { onPageChange } from "../links/page";
import { storedKeys, type Unsaved } from "../storage";
import { type Exercise, exerciseOf, nameOnPage, type Widget } from "./exercise";
import {
  copiesOf,
  copyName,
  type Draft,
  type DraftKey,
  isSame,
  readWork,
  type Work,
  withChange,
  writeWork,
} from "./records";
import { releasedWork } from "./released-drafts";

/** By exercise, the changes that could not be stored. They last as long as the page. */
const unstored = new Map<string, { change: Work; cause: Unsaved }>();
const thisPage = new EventTarget();

interface Opened extends Exercise {
  /** Its work until it has saved some. */
  start: Work;
  copies: Draft[];
  /** Those copies that a reader may have expected to find open here, the latest first. */
  newer: Draft[];
}

function open(widget: Widget, exercise: Exercise): Opened {
  const { key, family, continues } = exercise;
  const stored = readWork(key);
  const start = stored ?? readWork(continues ?? key) ?? releasedWork(widget);
  const others = storedKeys("localStorage", family).filter((other) => other !== key);
  const copies = copiesOf(
    others.flatMap((other) => readWork(other) ?? []),
    start,
  );
  // Without an id, later work elsewhere is most likely for another exercise.
  const since = stored && !widget.host.id ? Infinity : (start.savedAt ?? 0);
  const newer = [...copies, ...start.drafts].filter(({ writtenAt = 0 }) => writtenAt > since);
  return { ...exercise, start, copies, newer };
}

export class Drafts {
  readonly #name: string;
  #exercise: Opened;

  constructor(private widget: Widget) {
    this.#name = nameOnPage(widget);
    this.#exercise = open(widget, exerciseOf(widget, this.#name));
  }

  get(key: DraftKey): Draft {
    return this.#all.find((it) => isSame(it, key)) ?? { task: key.task, name: key.name };
  }

  /** Those that have some text. */
  of(task: string): Draft[] {
    return this.#all.filter((it) => it.task === task && it.text);
  }

  set(key: DraftKey, change: Partial<Draft>): void {
    this.#save({ drafts: [{ ...this.get(key), ...change, writtenAt: undefined }] });
  }

  /** Keep some code as a copy, before something else takes its place. */
  setAside(task: string, text: string): void {
    let name = copyName(text);
    while ((this.get({ task, name }).text || text) !== text) name += "x"; // an edited copy keeps its name
    this.set({ task, name }, { text });
  }

  get lastOpen(): NonNullable<Work["open"]> {
    return this.#work.open ?? {};
  }

  noteOpen(open: Work["open"]): void {
    this.#save({ open, drafts: [] });
  }

  get newer(): Draft[] {
    return this.#exercise.newer;
  }

  /** Why some change is held only by this page. */
  get unsaved(): Unsaved | undefined {
    return unstored.get(this.#exercise.key)?.cause;
  }

  /**
   * Hear of changes by any widget, in any tab. A tab that was frozen has missed some.
   * The drafts follow the page's address only here, so the editor's text changes along with them.
   */
  watch(changed: () => void, signal: AbortSignal): void {
    const lookAgain = (): void => {
      const exercise = exerciseOf(this.widget, this.#name);
      if (exercise.key !== this.#exercise.key) this.#exercise = open(this.widget, exercise);
      changed();
    };
    thisPage.addEventListener("saved", changed, { signal });
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, lookAgain, { signal });
    document.addEventListener("visibilitychange", lookAgain, { signal });
    onPageChange(lookAgain, signal);
  }

  get #stored(): Work {
    return readWork(this.#exercise.key) ?? this.#exercise.start;
  }

  get #work(): Work {
    return withChange(this.#stored, unstored.get(this.#exercise.key)?.change);
  }

  get #all(): Draft[] {
    return withChange({ drafts: this.#exercise.copies }, this.#work).drafts;
  }

  #save(latest: Work): void {
    const { key, address } = this.#exercise;
    const change = withChange(unstored.get(key)?.change ?? latest, latest);
    const cause = writeWork(key, {
      ...withChange(this.#stored, change),
      address,
      savedAt: Date.now(),
    });
    if (cause) unstored.set(key, { change, cause });
    else unstored.delete(key);
    thisPage.dispatchEvent(new Event("saved"));
  }
}
