/** Types for the `<divisor-game>` element. Game numbers are decimal strings. */

import type { Attributes, ErrorReason, Player } from "./src/attributes.generated"; // inlined by the build

export interface DivisorGameEvents {
  "divisor-game-verdict": CustomEvent<{ n: string | null; piles?: string[]; winner: Player }>;
  "divisor-game-move": CustomEvent<{
    player: Player;
    before: string;
    subtract: string;
    after: string;
    /** With several piles: the one that the other fields speak of, from 0. */
    pile?: number;
  }>;
  "divisor-game-end": CustomEvent<{ winner: Player }>;
  "divisor-game-answer": CustomEvent<{ correct: boolean; n: string | null; piles?: string[] }>;
  "divisor-game-error": CustomEvent<{ reason: ErrorReason; message: string }>;
}

/** Each property reflects the attribute of its name, and reads as the default without it. */
export interface DivisorGameElement extends HTMLElement, Attributes {}

declare global {
  interface HTMLElementTagNameMap {
    "divisor-game": DivisorGameElement;
  }
  interface GlobalEventHandlersEventMap extends DivisorGameEvents {}
}
