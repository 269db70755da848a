// How drafts are stored. Released formats must stay readable: released-drafts.ts has the earlier.
//
// Format 2, in localStorage, under a key for each exercise (see exercise.ts):
//   { version: 2, address, savedAt, open, drafts: [Draft] }

import { readStored, store, type Unsaved } from "../storage";

export interface DraftKey {
  /** The problem that some code solves, or else `RULES` or `GUESS`. */
  task: string;
  /** Of its entry in the list: `OWN`, a starter's file, an example, some rules, a link or a copy. */
  name: string;
}

export interface Draft extends DraftKey {
  /** Without it, the entry shows its starter. */
  text?: string;
  beforeReset?: string;
  /** For rules whose code does not say who wins. */
  misere?: boolean;
  /** For a copy, the address of its original. */
  from?: string;
  /** For a copy that has not been edited, when its original was saved. */
  writtenAt?: number;
}

/** All that a reader has typed in one exercise. */
export interface Work {
  address?: string;
  savedAt?: number;
  /** What each view last had open. */
  open?: { code?: DraftKey; lab?: DraftKey };
  drafts: Draft[];
}

export const [OWN, RULES, GUESS] = ["own", "rules", "guess"];
/** An entry that is in its list only while it has a draft: a link's code, or a copy. */
export const EXTRA = /^(link|copy)-\w+$/;

export const isSame = (a: DraftKey, b: DraftKey): boolean => a.task === b.task && a.name === b.name;

/** It follows from the text, so a copy is in a list once, and a later text is another copy. */
export function copyName(text: string): string {
  const hash = [...text].reduce((sum, char) => Math.imul(sum, 31) + (char.codePointAt(0) ?? 0), 0);
  return `copy-${(hash >>> 0).toString(36)}`;
}

/** Of the code in `others` that is not `here` already, the latest first. */
export function copiesOf(others: Work[], here: Work): Draft[] {
  const copies: Draft[] = [];
  const latestFirst = others.toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  for (const { drafts, address, savedAt = 1 } of latestFirst)
    for (const { task, text, misere, from, writtenAt } of drafts) {
      const known = [...here.drafts, ...copies].some((it) => it.task === task && it.text === text);
      if (text?.trim() && task !== GUESS && !known)
        copies.push({
          task,
          name: copyName(text),
          text,
          misere,
          ...(writtenAt ? { from, writtenAt } : { from: address, writtenAt: savedAt }),
        });
    }
  return copies;
}

export function withChange(work: Work, change: Work = { drafts: [] }): Work {
  const changed = (draft: Draft) => change.drafts.find((it) => isSame(it, draft));
  const drafts = new Set([...work.drafts.map((it) => changed(it) ?? it), ...change.drafts]);
  return { ...work, ...change, open: { ...work.open, ...change.open }, drafts: [...drafts] };
}

const isDraft = (it?: Draft): boolean =>
  [it?.task, it?.name, it?.text ?? "", it?.beforeReset ?? "", it?.from ?? ""].every(
    (field) => typeof field === "string",
  );

export function readWork(key: string): Work | undefined {
  const { version, drafts, ...rest } = Object(readStored("localStorage", key));
  if (version === 2 && Array.isArray(drafts)) return { ...rest, drafts: drafts.filter(isDraft) };
}

export function writeWork(key: string, work: Work): Unsaved | undefined {
  // A later release's drafts are not ours to overwrite.
  if (Object(readStored("localStorage", key)).version > 2) return "newer";
  return store("localStorage", key, { version: 2, ...work });
}
