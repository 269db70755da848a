// What readers type into the editor, kept in the browser. Every released format must stay readable.
//
// Format 1, as JSON:  { version: 1, open: NAME, texts: { NAME: TEXT }, inherited?: { open, texts } }
//
// Widgets without an id share the record under KEY. One with an id has its own for each page, under
// "KEY PATH#ID". It starts from the drafts that all widgets shared in releases which ignored ids:
// the shared record if that has no `inherited`, and else `inherited`, which is a copy of it.

const KEY = "divisor-game:drafts";

interface Texts {
  /** The text that the code view last had open. */
  open?: string;
  texts: Record<string, string>;
}
type Stored = Partial<Texts> & { version?: number; inherited?: Partial<Texts> };

/** Where storage is blocked or full, changes last as long as the page. */
const unsaved = new Map<string, Texts>();
const thisPage = new EventTarget();

function stored(key: string): Stored {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function merged(...layers: (Partial<Texts> | undefined)[]): Texts {
  const entries = layers.flatMap((layer) => Object.entries(layer?.texts ?? {}));
  const texts = Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  return { open: layers.findLast((layer) => layer?.open)?.open, texts };
}

const readable = (found: Stored): Stored => (found.version === 1 ? found : {});

export class Drafts {
  readonly page = location.pathname.replace(/index\.html$/, "");

  constructor(private host: HTMLElement) {}

  get #key(): string {
    return this.host.id ? `${KEY} ${this.page}#${this.host.id}` : KEY;
  }

  /** Whether some change is held only by this page. */
  get atRisk(): boolean {
    return unsaved.has(this.#key);
  }

  read(): Texts {
    const shared = readable(stored(KEY));
    const layers = this.host.id
      ? [shared.inherited ?? shared, readable(stored(this.#key))]
      : [shared];
    return merged(...layers, unsaved.get(this.#key));
  }

  save(texts: Texts["texts"], open?: string): void {
    const key = this.#key;
    const found = stored(key);
    const changes = merged(unsaved.get(key), { texts, open });
    unsaved.set(key, changes);
    const inherited = key === KEY ? (found.inherited ?? merged(readable(found))) : undefined;
    try {
      // A later release's drafts are not ours to overwrite.
      if ((found.version ?? 1) === 1) {
        localStorage.setItem(
          key,
          JSON.stringify({ version: 1, ...merged(readable(found), changes), inherited }),
        );
        unsaved.delete(key);
      }
    } catch {
      // They stay in `unsaved`.
    }
    thisPage.dispatchEvent(new Event("saved"));
  }

  /** Hear of changes by any widget, in any tab. A tab that was frozen has missed some. */
  watch(changed: () => void, signal: AbortSignal): void {
    thisPage.addEventListener("saved", changed, { signal });
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, changed, { signal });
    document.addEventListener("visibilitychange", changed, { signal });
  }
}
