// All that a widget saves of the reader's place, with the check for each field.
// The names are stored, so they stay. element/memory.ts decides when a saved state comes back.

const text = (it: unknown): it is string => typeof it === "string";
const flag = (it: unknown): it is boolean => typeof it === "boolean";
const positive = (it: unknown): it is number => typeof it === "number" && it > 0;
const whole =
  (least: number, most = Infinity) =>
  (it: unknown): it is number =>
    Number.isInteger(it) && Number(it) >= least && Number(it) <= most;
const oneOf =
  <const Word>(...words: Word[]) =>
  (it: unknown): it is Word =>
    words.includes(it as Word);

/** Of the lab's board. */
export const [NARROWEST, WIDEST] = [2, 40];

const FIELDS = {
  box: { typed: flag, text, several: flag },
  quiz: { about: text, said: text },
  playback: { index: whole(0), playing: flag },
  pace: { speed: positive },
  match: { history: text },
  play: { hints: flag, touched: flag, movedOn: flag },
  marks: { done: whole(0), rules: text, givenUp: flag },
  code: { problem: text, open: text },
  trace: { n: text, solution: text },
  "lab-place": { n: whole(0, 1000), shows: oneOf("numbers", "watch", "play") },
  "lab-look": {
    width: whole(NARROWEST, WIDEST),
    all: flag,
    layer: oneOf("wins", "grundy", "lengths"),
  },
  "lab-guess": { text },
  "lab-rules": { entry: text, editing: flag },
};

type Checked<Check> = Check extends (it: unknown) => it is infer Value ? Value : never;
type Fields = typeof FIELDS;
export type Saved = {
  [Name in keyof Fields]: { [It in keyof Fields[Name]]: Checked<Fields[Name][It]> };
};
/** An earlier release had fewer fields. */
export type Restored = { [Name in keyof Saved]?: Partial<Saved[Name]> };

/** A change to any of these attributes opens something else. */
export const OPENING = [
  "n",
  "view",
  "rules",
  "game",
  "solution",
  "quiz",
  "piles",
  "grundy",
  "problem",
  "input",
];
/** The parts that outlive some such changes, with the attributes that still reset them. */
export const RESET_BY: { [Name in keyof Saved]?: string[] } = {
  box: ["n", "piles", "game"],
  pace: ["view"],
  "lab-place": ["n", "view", "game"],
  "lab-look": ["view"],
  "lab-guess": ["view"],
  "lab-rules": ["view", "rules", "game", "quiz"],
};

/** The parts of `stored` belong together, so one bad field leaves nothing of them. */
export function restored(stored: Record<string, unknown>): Restored {
  const parts: Record<string, object> = {};
  for (const [name, fields] of Object.entries(FIELDS)) {
    const part = Object(stored[name]);
    const found = Object.entries(fields).filter(([field]) => field in part);
    if (!found.every(([field, check]) => check(part[field]))) return {};
    if (found.length)
      parts[name] = Object.fromEntries(found.map(([field]) => [field, part[field]]));
  }
  return parts;
}
