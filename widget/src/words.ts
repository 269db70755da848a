// Every sentence that the widget itself says. Python's `divisor_game.words` describes the catalogue.

import english from "../../pysrc/divisor_game/words/en.json";

type Placeholders<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type Values<Sentence> = [Placeholders<Sentence>] extends [never]
  ? []
  : [Record<Placeholders<Sentence>, string | number>];

export interface Language {
  lang: string;
  catalogue: { thousands: string; sentences: Record<string, string | Record<string, string>> };
}

/** Words that are not chosen yet. `say` knows its language only within `speaking`. */
export type Unsaid = () => string;

export const ENGLISH: Language = { lang: "en", catalogue: english };
let spoken = ENGLISH;

/** Widgets on one page may differ, so each does its drawing within this. */
export function speaking<T>(language: Language, speak: () => T): T {
  const before = spoken;
  spoken = language;
  try {
    return speak();
  } finally {
    spoken = before;
  }
}

export function say<Sentence extends string>(
  sentence: Sentence,
  ...given: Values<Sentence>
): string {
  const values: Record<string, string | number> = given[0] ?? {};
  const entry = spoken.catalogue.sentences[sentence];
  const wording = typeof entry === "object" ? entry[values.count === 1 ? "one" : "other"] : entry;
  return (wording ?? sentence).replace(/{(\w+)}/g, (_, name: string) => grouped(values[name]));
}

/** In thousands. `toLocaleString` would hold up the first paint while it loads its tables. */
export const grouped = (value: string | number = 0): string =>
  typeof value === "string"
    ? value
    : `${value}`.replace(/\B(?=(\d{3})+$)/g, spoken.catalogue.thousands);
