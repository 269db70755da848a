// Every sentence that the widget itself says. Python's `divisor_game.words` describes the catalogue.

import english from "../../pysrc/divisor_game/words/en.json";
import type { Message } from "./python/protocol.generated";

type Placeholders<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type Values<Sentence> = [Placeholders<Sentence>] extends [never]
  ? []
  : [Record<Placeholders<Sentence>, string | number>];

export interface Language {
  lang: string;
  catalogue: {
    thousands: string;
    comma: string;
    sentences: Record<string, string | Record<string, string>>;
  };
}

/** A message that is shown later is stored as a function, so that it is translated when drawn. */
export type LazyText = () => string;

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

/** For words that are composed after a paint, in the language of that paint. */
export function speakingAsNow(): <T>(speak: () => T) => T {
  const language = spoken;
  return (speak) => speaking(language, speak);
}

export function say<Sentence extends string>(
  sentence: Sentence,
  ...given: Values<Sentence>
): string {
  return worded({ sentence, values: given[0] ?? {} });
}

/** A message that Python has kept as data, or one of its values. Its twin there has the same name. */
export function worded(value: Message["values"][string] = ""): string {
  if (typeof value !== "object") return grouped(value);
  if (Array.isArray(value)) {
    const [some, last] = [value.slice(0, -1).map(grouped), grouped(value.at(-1))];
    return some.length ? say("{some} or {last}", { some: listed(some), last }) : last;
  }
  const { sentence, values } = value;
  const entry = spoken.catalogue.sentences[sentence];
  const wording = typeof entry === "object" ? entry[values.count === 1 ? "one" : "other"] : entry;
  return (wording ?? sentence).replace(/{(\w+)}/g, (_, name: string) => worded(values[name]));
}

export const listed = (items: string[]): string => items.join(spoken.catalogue.comma);

/** One after another. Chinese puts no space between them. */
export const sentences = (...all: string[]): string =>
  all.reduce((first, second) => say("{first} {second}", { first, second }));

/** In thousands. `toLocaleString` would hold up the first paint while it loads its tables. */
export const grouped = (value: string | number = 0): string =>
  typeof value === "string"
    ? value
    : `${value}`.replace(/\B(?=(\d{3})+$)/g, spoken.catalogue.thousands);
