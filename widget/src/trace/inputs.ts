// The lists in the input, which stand above the rest of the picture.

import { html, nothing, svg } from "lit/html.js";
import type { Trace } from "../python/protocol.generated";
import { fitted, label, short } from "./marks";
import { inputsAt } from "./moment";

export const INPUT = 32; // px for each list
const HIGH = 25; // px of an item

/** Where the items stand. */
export interface Places {
  across: number;
  x(index: number): number;
}

export const roomForName = (name: string): number => 7.3 * Math.min(name.length, 12) + 8;

export const longestInput = ({ steps }: Trace): number =>
  Math.max(0, ...steps.flatMap(({ inputs }) => inputs?.map(({ length }) => length) ?? []));

function centred(trace: Trace, width: number): Places {
  const [count, left] = [longestInput(trace), Math.max(...trace.inputs.map(roomForName))];
  const across = Math.min(56, (width - left - 4) / count);
  const start = Math.max(left, (width - across * count) / 2);
  return { across, x: (index) => start + (index + 0.5) * across };
}

export function inputRows(trace: Trace, index: number, width: number, places?: Places): unknown {
  if (!trace.inputs.length) return nothing;
  const { across, x } = places ?? centred(trace, width);
  const { item, grid } = trace.steps[index] ?? {};
  const [from, to] = (trace.grid?.spans && grid?.at) || [0, Infinity];
  const wide = across - Math.min(6, across / 7);
  const row = (items: string[], list: number): unknown => {
    const y = list * INPUT + 3;
    const box = (text: string, i: number): unknown =>
      svg`<g class="item ${i < from || i > to ? "outside" : ""} ${item?.[0] === list && item[1] === i ? "used" : ""}">
        <rect x=${x(i) - wide / 2} y=${y} width=${wide} height=${HIGH} rx=${Math.min(6, wide / 4)} />
        ${label(short(text), x(i), y + HIGH / 2, fitted(short(text), wide - 2, 15))}</g>`;
    const name = trace.inputs[list] ?? "";
    const left = x(Math.min(0, (places && trace.grid?.columns[0]) ?? 0)) - across / 2;
    return svg`${label(name.slice(0, 12), left - roomForName(name), y + HIGH / 2, 12, "name")}${items.map(box)}`;
  };
  return html`<svg width=${width} height=${trace.inputs.length * INPUT}>${inputsAt(trace, index).map(row)}</svg>`;
}
