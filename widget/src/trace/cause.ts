// The move that explains the first mistake.

import { nothing, svg } from "lit/html.js";
import type { DrawnCause } from "../python/protocol.generated";
import { say, worded } from "../words";
import { arc, fitted, label, look } from "./marks";
import type { Size } from "./sizes";

/** Above the wrong value at `a` and the other number at `b`, in a picture of that `width`. */
export function faultyMove(
  cause: DrawnCause,
  [a, b]: [number, number],
  y: number,
  rise: number,
  width: number,
): unknown {
  const text = worded(cause.label);
  const half = 4.2 * text.length;
  const x = Math.max(half, Math.min((a + b) / 2, width - half));
  const path = svg`<path class="edge faulty ${cause.tried ? "" : "untried"}" d=${arc(a, b, y, rise)} />`;
  return svg`${a === b ? nothing : path}${label(text, x, y - (a === b ? 0 : rise) - 12, 14, "faulty")}`;
}

/** A tree of calls has no room for the move, so its two numbers are drawn by themselves. */
export function closeUp(cause: DrawnCause, { width, height }: Size): unknown {
  const { n, left, leftLook, answer, text } = cause;
  const r = Math.max(12, Math.min(34, (height - 60) / 3.4));
  const apart = left === null ? 0 : Math.sign(n - left) * Math.min(90, width / 4);
  const [a, b, y] = [width / 2 + apart, width / 2 - apart, height / 2 + r * 0.45];
  const circle = (number: number, x: number, classes: string): unknown =>
    svg`<g class="call ${classes}"><circle cx=${x} cy=${y} r=${r} />${label(`${number}`, x, y, r * 0.85)}</g>`;
  const other = (m: number): unknown => {
    const outcome = leftLook === "wins" ? say("{n} wins", { n: m }) : say("{n} loses", { n: m });
    return svg`${circle(m, b, leftLook)}${label(leftLook === "plain" ? "" : outcome, b, y + r + 15, 13, "axis")}`;
  };
  return svg`${left === null ? nothing : other(left)}${circle(n, a, `now ${look(answer)}`)}
    ${label(text, a, y + r + 15, fitted(text, width / 2, 13), "axis code")}
    ${faultyMove(cause, [a, b], y - r - 5, r * 0.8, width)}`;
}
