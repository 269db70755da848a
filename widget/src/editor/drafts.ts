// What readers type into the editor, kept in the browser. Every released format must stay readable.
//
// Format 1, as JSON under KEY:  { version: 1, open: NAME, texts: { NAME: SOURCE } }

const KEY = "divisor-game:drafts";

interface Drafts {
  version: number;
  /** The text that the code view last had open. */
  open?: string;
  texts: Record<string, string>;
}

// Where storage is blocked or full, drafts last as long as the page.
let unsaved: Drafts | undefined;

function stored(): Partial<Drafts> | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

export function readDrafts(): Drafts {
  const found = stored();
  const entries = found?.version === 1 ? Object.entries(found.texts ?? {}) : [];
  const texts = Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  return unsaved ?? { version: 1, open: found?.open, texts };
}

export function saveDrafts(texts: Drafts["texts"], open?: string): void {
  const before = readDrafts();
  unsaved = { version: 1, open: open ?? before.open, texts: { ...before.texts, ...texts } };
  if ((stored()?.version ?? 1) > 1) return; // a later release's drafts are not ours to overwrite
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {
    // They stay in `unsaved`.
  }
}
