// What readers type, kept in the browser and shared between tabs.
//
// Two pages never write into one draft, and a draft is never out of reach. So the drafts of a
// similar address are offered here as copies. An edit of a copy is saved on this page alone.

import { onPageChange, withoutIndex } from "../links/page";
import { OUTLINES } from "../python/protocol.generated";
import type { Unsaved } from "../storage";
import { type Layer, merged, type Records, recordsOf, save, type Texts, unsaved } from "./records";

/** An entry that is in its list only while it has a draft: a link's code, or a copy. */
export const EXTRA = /^(link|copy)-\w+$/;
const NO_CODE = /^lab-(guess|setup):|:(before-reset|misere|rules|from)$/;

export interface Draft {
  get(): string | undefined;
  set(text: string): void;
}

const thisPage = new EventTarget();

/** It follows from the text, so a copy is in a list once, and a later text is another copy. */
function copyName(text: string): string {
  const hash = [...text].reduce((sum, char) => Math.imul(sum, 31) + (char.codePointAt(0) ?? 0), 0);
  return `copy-${(hash >>> 0).toString(36)}`;
}

/** The entry `name` of another page, with what belongs to its code. The copy's own key is first. */
function copyOf(name: string, texts: Texts["texts"], from: string): [string, string][] {
  const [, view = "", base = name] = /^(lab:|own:)(.*)/s.exec(name) ?? [];
  const text = texts[name] ?? "";
  const copy = (view === "lab:" ? view : "") + copyName(text);
  const misere = texts[`${name}:misere`] ?? `${OUTLINES[base]?.misere ?? base.endsWith("-misere")}`;
  const problem =
    view === "own:" ? base.replace(/ .+\.py$/i, "") : (texts[`${name}:rules`] ?? "classic");
  return [
    [copy, text],
    [`${copy}:from`, from],
    view === "lab:" ? [`${copy}:misere`, misere] : [`${copy}:rules`, problem],
  ];
}

export class Drafts {
  readonly #path = withoutIndex(location.pathname);
  #records: Records;
  #copies: Texts["texts"] = {};
  /** The copies of work that was later than this page's when the reader came here, latest first. */
  newer: string[] = [];

  constructor(private host: Pick<HTMLElement, "id" | "hasAttribute">) {
    this.#records = this.#recordsNow();
    this.newer = this.#findCopies();
  }

  /** An entry of the code view's list, or of the lab's if its name starts with "lab:". */
  code(name: string): Draft {
    const withIt = () => Object.entries(this.#copies).filter(([key]) => key.startsWith(`${name}:`));
    return {
      get: () => this.#read().texts[name],
      set: (text) => {
        const { texts } = this.#read();
        const kept = withIt().map(([key]) => [key, texts[key]]);
        this.#save({ texts: { ...Object.fromEntries(kept), [name]: text } });
      },
    };
  }

  beforeReset = (name: string): Draft => this.#draft(`${name}:before-reset`);
  /** "true" or "false". It belongs with the code, since the same code is another game without it. */
  misere = (name: string): Draft => this.#draft(`${name}:misere`);
  /** The rules that a link's code or a copy was written for. */
  problem = (name: string): Draft => this.#draft(`${name}:rules`);
  /** The address that a copy is from. One that was set aside on this page has none. */
  from = (name: string): Draft => this.#draft(`${name}:from`);
  guess = (rules: string): Draft => this.#draft(`lab-guess:${this.#path}:${rules}`);
  /** Only an earlier release wrote these. */
  releasedSetUp = (opened: string): Draft => this.#draft(`lab-setup:${this.#path}:${opened}`);

  readonly lastOpen: Draft = {
    get: () => this.#read().open,
    set: (open) => this.#save({ open }),
  };

  /** For a copy, whether the reader has edited it. */
  isSavedHere(name: string): boolean {
    return name in this.#records.read().texts;
  }

  /** Keep some code of a `problem` as a copy, before something else takes its place. */
  setAside(text: string, problem: string): void {
    const { texts } = this.#read();
    let name = copyName(text);
    while ((texts[name] || text) !== text) name += "x"; // an edited copy keeps its name
    this.#save({ texts: { [name]: text, [`${name}:rules`]: problem } });
  }

  /** Of the entries that have some code. */
  names(pattern: RegExp): string[] {
    const { texts } = this.#read();
    return Object.keys(texts).filter((name) => pattern.test(name) && texts[name]);
  }

  /** Why some change is held only by this page. */
  get unsaved(): Unsaved | undefined {
    return unsaved.get(this.#records.key)?.cause;
  }

  /**
   * Hear of changes by any widget, in any tab. A tab that was frozen has missed some.
   * The drafts follow the page's address only here, so the editor's text changes along with them.
   */
  watch(changed: () => void, signal: AbortSignal): void {
    const lookAgain = (): void => {
      const { key } = this.#records;
      this.#records = this.#recordsNow();
      const newer = this.#findCopies();
      if (key !== this.#records.key) this.newer = newer;
      changed();
    };
    thisPage.addEventListener("saved", changed, { signal });
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, lookAgain, { signal });
    document.addEventListener("visibilitychange", lookAgain, { signal });
    onPageChange(lookAgain, signal);
  }

  #recordsNow(): Records {
    return recordsOf(this.host.id, this.host.hasAttribute("data-fill"));
  }

  /** It returns the names of those that are newer. */
  #findCopies(): string[] {
    const here = Object.values(this.#records.read().texts);
    const copies = this.#records.siblings().flatMap(({ texts, address, newer }) =>
      Object.entries(texts)
        .filter(([name, text]) => text && !NO_CODE.test(name) && !here.includes(text))
        .map(([name]) => ({ newer, keys: copyOf(name, texts, address) })),
    );
    this.#copies = Object.fromEntries(copies.flatMap(({ keys }) => keys));
    return copies.filter(({ newer }) => newer).map(({ keys }) => keys[0]?.[0] ?? "");
  }

  #draft(key: string): Draft {
    return {
      get: () => this.#read().texts[key],
      set: (text) => this.#save({ texts: { [key]: text } }),
    };
  }

  #read(): Texts {
    return merged({ texts: this.#copies }, this.#records.read());
  }

  #save(change: Layer): void {
    save(this.#records.key, change);
    thisPage.dispatchEvent(new Event("saved"));
  }
}
