// What readers type, kept in the browser and shared between tabs. Released formats must stay readable.
//
// Format 1, as JSON:  { version: 1, open: NAME, texts: { KEY: TEXT }, inherited?, framed? }
//
// Widgets without an id share the record under KEY. One with an id has its own for each page, under
// "KEY PATH?QUERY#ID". It starts from the drafts that it had in earlier releases:
//   - the record of "KEY PATH#ID", from when the query was ignored;
//   - the shared record, from when ids were ignored, by a tag or by embed.html. That record keeps
//     copies of itself as it was then, as `inherited` and `framed`.

import { pageQuery } from "../links/page";
import { readStored, store, type Unsaved } from "../storage";

const KEY = "divisor-game:drafts";
/** These rules once shared a draft, named "own". */
export const SHARED_ONE = /^own:(classic|misere|no-ones|take-all|primes)$/;

interface Texts {
  /** The entry that the code view last had open. */
  open?: string;
  texts: Record<string, string>;
}
type Layer = Partial<Texts> | undefined;
type Stored = Partial<Texts> & { version?: number; inherited?: Layer; framed?: Layer };

export interface Draft {
  get(): string | undefined;
  set(text: string): void;
}

/** Changes that could not be stored last as long as the page. */
const unsaved = new Map<string, Texts & { cause: Unsaved }>();
const thisPage = new EventTarget();

const stored = (key: string): Stored => Object(readStored("localStorage", key));
const readable = (found: Stored): Stored => (found.version === 1 ? found : {});

function merged(...layers: Layer[]): Texts {
  const entries = layers.flatMap((layer) => Object.entries(layer?.texts ?? {}));
  const texts = Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  return { open: layers.findLast((layer) => typeof layer?.open === "string")?.open, texts };
}

export class Drafts {
  readonly #path = location.pathname.replace(/index\.html$/, "");
  readonly #query = pageQuery();

  constructor(private host: Pick<HTMLElement, "id" | "hasAttribute">) {}

  /** An entry of the code view's list, or of the lab's if its name starts with "lab:". */
  code(name: string): Draft {
    const { get, set } = this.#draft(name);
    return {
      get: () => get() ?? (SHARED_ONE.test(name) ? this.#read().texts.own : undefined),
      set,
    };
  }

  beforeReset = (name: string): Draft => this.#draft(`${name}:before-reset`);
  /** "true" or "false". It belongs with the code, since the same code is another game without it. */
  misere = (name: string): Draft => this.#draft(`${name}:misere`);
  /** The rules that code from a link was written for. */
  problem = (name: string): Draft => this.#draft(`${name}:rules`);
  guess = (rules: string): Draft => this.#draft(`lab-guess:${this.#path}:${rules}`);
  /** "RULES" or "RULES writing". Only an earlier release wrote these. */
  releasedSetUp = (opened: string): Draft => this.#draft(`lab-setup:${this.#path}:${opened}`);

  readonly lastOpen: Draft = {
    get: () => this.#read().open,
    set: (open) => this.#save({ open }),
  };

  /** Of the entries that have some code. */
  names(pattern: RegExp): string[] {
    const { texts } = this.#read();
    return Object.keys(texts).filter((name) => pattern.test(name) && texts[name]);
  }

  /** Why some change is held only by this page. */
  get unsaved(): Unsaved | undefined {
    return unsaved.get(this.#key)?.cause;
  }

  /** Hear of changes by any widget, in any tab. A tab that was frozen has missed some. */
  watch(changed: () => void, signal: AbortSignal): void {
    thisPage.addEventListener("saved", changed, { signal });
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, changed, { signal });
    document.addEventListener("visibilitychange", changed, { signal });
  }

  get #key(): string {
    return this.#keyWith(this.#query);
  }

  #keyWith(query: string): string {
    return this.host.id ? `${KEY} ${this.#path}${query}#${this.host.id}` : KEY;
  }

  #draft(key: string): Draft {
    return {
      get: () => this.#read().texts[key],
      set: (text) => this.#save({ texts: { [key]: text } }),
    };
  }

  #read(): Texts {
    const shared = readable(stored(KEY));
    const earliest =
      (this.host.hasAttribute("data-fill") ? shared.framed : shared.inherited) ?? shared;
    const own = [this.#keyWith(""), this.#key].map((key) => readable(stored(key)));
    return merged(...(this.host.id ? [earliest, ...own] : [shared]), unsaved.get(this.#key));
  }

  #save(change: Layer): void {
    const key = this.#key;
    const found = stored(key);
    const [before, changes] = [merged(readable(found)), merged(unsaved.get(key), change)];
    const copies = key === KEY && {
      inherited: found.inherited ?? before,
      framed: found.framed ?? before,
    };
    // A later release's drafts are not ours to overwrite.
    const cause =
      Number(found.version) > 1
        ? "newer"
        : store("localStorage", key, { version: 1, ...merged(before, changes), ...copies });
    if (cause) unsaved.set(key, { ...changes, cause });
    else unsaved.delete(key);
    thisPage.dispatchEvent(new Event("saved"));
  }
}
