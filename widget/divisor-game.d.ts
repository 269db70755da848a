/** Types for the `<divisor-game>` element. Game numbers are decimal strings. */

export type Player = "Alice" | "Bob";
export type View = "watch" | "verdict" | "table" | "play" | "code" | "lab";
export type Rules = "classic" | "misere" | "no-ones" | "take-all" | "primes";
export type Theme = "auto" | "light" | "dark";
export type ErrorReason =
  "empty" | "not-a-number" | "not-whole" | "ambiguous" | "too-small" | "too-large" | "runtime";

export interface DivisorGameEvents {
  "divisor-game-verdict": CustomEvent<{ n: string; winner: Player }>;
  "divisor-game-move": CustomEvent<{
    player: Player;
    before: string;
    subtract: string;
    after: string;
  }>;
  "divisor-game-end": CustomEvent<{ winner: Player }>;
  "divisor-game-error": CustomEvent<{ reason: ErrorReason; message: string }>;
}

/** Each property reflects the attribute of its name, and reads as the default without it. */
export interface DivisorGameElement extends HTMLElement {
  n: string;
  view: View;
  rules: Rules;
  autoplay: boolean;
  speed: number;
  theme: Theme;
  game: string;
  solution: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "divisor-game": DivisorGameElement;
  }
  interface GlobalEventHandlersEventMap extends DivisorGameEvents {}
}
