// Python's verdicts on the texts that are one key away, asked for before the key is pressed.
// A browser draws a typed character before it hears from a worker, so asking then is a frame late.

import type { Rules } from "../../divisor-game";
import type { Context } from "../context";
import type { Verdict } from "../python/protocol";
import { Latest } from "./latest";

const KEYS = [..."0123456789 .)"];
export const TYPED_BY_HAND = 40; // characters at most; a longer text was pasted

export class Foresight {
  #verdicts = new Map<string, Verdict>();
  #asking = new Latest();
  #looked?: string;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  look(field: HTMLInputElement, rules: Rules): void {
    const { ask, loading, failed, root } = this.#context;
    const wanted = loading === undefined && !failed && root.activeElement === field;
    const texts = wanted ? oneKeyAway(field) : [];
    if (this.#looked === `${rules} ${texts}`) return;
    this.stop();
    this.#looked = `${rules} ${texts}`;
    // A guess is not worth long work, so the first sign of any ends the look.
    const giveUp = (): void => void this.#asking.next();
    for (const text of texts) {
      ask("verdict", { rules, text }, this.#asking.signal, giveUp).then(
        (verdict) => this.#verdicts.set(`${rules} ${text}`, verdict),
        () => {}, // a refusal can wait until it is typed
      );
    }
  }

  /** The verdict on `text`, if it was foreseen. The other guesses are dropped. */
  take(text: string, rules: Rules): Verdict | undefined {
    const verdict = this.#verdicts.get(`${rules} ${text}`);
    this.stop();
    return this.#context.failed ? undefined : verdict;
  }

  stop(): void {
    this.#asking.next();
    this.#verdicts.clear();
    this.#looked = undefined;
  }
}

/** After Backspace, after Delete, and after each key that can complete a number. */
function oneKeyAway({ value, selectionStart, selectionEnd }: HTMLInputElement): string[] {
  const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
  if (before.length + after.length > TYPED_BY_HAND) return [];
  const shorter =
    selectionStart === selectionEnd
      ? [before.slice(0, -1) + after, before + after.slice(1)]
      : [before + after];
  return [...shorter, ...KEYS.map((key) => before + key + after)].filter((text) => text !== value);
}
