// The words and the looks that all the pictures of a run share.

import { nothing, svg } from "lit/html.js";
import type { Answer } from "../python/protocol.generated";

export const LEGIBLE = 8; // px of text

export const look = (answer?: Answer | null): string =>
  answer ? `${answer.look} ${answer.wrong ? "wrong" : ""}` : "";

export const short = (text = ""): string =>
  text.replace(/\b(T)rue\b|\b(F)alse\b/g, "$1$2").replace(/-(?=\d)/g, "−");

export const fitted = (text: string, width: number, most: number): number =>
  Math.min(most, width / (0.6 * Math.max(1.3, text.length)));

export function label(text: string, x: number, y: number, size: number, name = ""): unknown {
  return size < LEGIBLE
    ? nothing
    : svg`<text class=${name} x=${x} y=${y} font-size=${size}>${text}</text>`;
}

/** From `a` to `b` at the height `y`. */
export const arc = (a: number, b: number, y: number, rise: number): string =>
  `M${a} ${y}C${a} ${y - rise * 1.33} ${b} ${y - rise * 1.33} ${b} ${y}`;
