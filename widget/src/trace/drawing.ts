// A run on the blackboard: a column for each number, with its calls above and its cells below.

import { html, nothing, svg } from "lit/html.js";
import { upTo } from "../controls/format";
import type { Trace } from "../python/protocol.generated";
import { closeUp, faultyMove } from "./cause";
import { arc as curve, fitted, LEGIBLE, label, look, short } from "./marks";
import { cellsAt, isWaiting, type Placed, placed } from "./moment";
import { ARC, AXIS, MARGIN, type Size, type Sizes, sizesAt } from "./sizes";

const FULL_PEN = 10; // px of a call's radius. The lines of a smaller one are thinner.

const numbersOf = ({ first, last }: Sizes["numbers"]): number[] =>
  upTo(last - first + 1).map((i) => first + i);

export function drawing(trace: Trace, index: number, board: Size, enlarged: boolean): unknown {
  const calls = placed(trace);
  if (trace.cause && index === trace.mistake && (calls.length > 1 || !trace.tables.length))
    return html`<svg width=${board.width} height=${board.height}>${closeUp(trace.cause, board)}</svg>`;
  if (calls.length < 2 && !trace.tables.length)
    return html`<svg width=${board.width} height=${board.height}>${loneCall(calls[0], index, board)}</svg>`;
  const sizes = sizesAt(trace, index, board, enlarged);
  const { alone, columns, numbers, height, foot } = sizes;
  return html`<svg width=${columns.width} height=${height}>${alone ? nothing : tree(trace, index, sizes)}</svg>
    ${foot ? html`<svg class="foot" width=${numbers.width} height=${foot}>${axis(sizes)}${tables(trace, index, sizes)}</svg>` : nothing}`;
}

function axis({ numbers, foot }: Sizes): unknown {
  const { across, last, x } = numbers;
  return numbersOf(numbers)
    .filter((n) => across >= 15 || (last - n) % 2 === 0)
    .map((n) => label(`${n}`, x(n), foot - AXIS / 2, across > 40 ? 13 : 11, "axis"));
}

/** Code that works its answer out in one go. */
function loneCall(call: Placed | undefined, index: number, { width, height }: Size) {
  if (!call) return nothing;
  const answer = isWaiting(call, index) ? undefined : call.answer;
  const r = Math.max(0, Math.min(56, height / 3.4));
  const [x, y] = [width / 2, height / 2 - 16];
  const text = `${call.text} → ${answer?.text ?? "?"}`;
  return svg`<g class="call now ${look(answer) || "waiting"}"><circle cx=${x} cy=${y} r=${r} />
      ${label(call.label, x, y, fitted(call.label, 1.6 * r, r * 0.9))}</g>
    ${label(text, x, y + r + 24, fitted(text, width, 17), "code")}`;
}

function tree(trace: Trace, index: number, { columns, down, height }: Sizes): unknown {
  const { byDepth, steps, calls: all } = trace;
  const calls = placed(trace);
  const begun = calls.filter(({ began }) => began <= index);
  // While a helper runs, the call that waits for it is the current one.
  const running = steps[index]?.call ?? 0;
  const now = calls.find(
    ({ id }) => id === (all[running]?.column === null ? all[running].parent : running),
  );
  const { across, x } = columns;
  const y = ({ row }: Placed): number => MARGIN + (row + 0.5) * down;
  const byId = new Map(begun.map((call) => [call.id, call]));
  const r = Math.min(across * 0.44, down * 0.45, 19);
  const [wide, high] = byDepth ? [across * 0.43, down * 0.43] : [r, r];

  const link = (call: Placed): unknown => {
    const parent = byId.get(call.parent ?? -1);
    if (!parent) return nothing;
    const side = Math.sign(parent.column - call.column);
    const start =
      y(parent) === y(call)
        ? `M${x(parent.column) - side * wide} ${y(call)}`
        : `M${x(parent.column)} ${y(parent) + high}V${y(call) - (side ? 0 : high)}`;
    const move = call.move && call.move > 1 && down >= 20 && r >= LEGIBLE ? `−${call.move}` : "";
    return svg`<path class="edge ${call === now || isWaiting(call, index) ? "waiting" : ""}"
        d="${start}H${x(call.column) + side * wide}" />
      ${move ? label(move, x(call.column) + r + 12, y(call) - 8, 11, "axis") : nothing}`;
  };
  const node = (call: Placed): unknown => {
    const answer = isWaiting(call, index) ? undefined : call.answer;
    const [cx, cy, text, result] = [
      x(call.column),
      y(call),
      short(call.name ? `${call.name}(${call.label})` : call.label),
      short(answer?.text),
    ];
    const size = byDepth ? Math.min(fitted(text, 2 * wide - 2, 13), high) : Math.min(15, r * 1.12);
    const below = result && `→ ${result}`;
    const sizeBelow = Math.min(fitted(below, 2 * wide, 12), high * 0.75);
    const shape = byDepth
      ? svg`<rect x=${cx - wide} y=${cy - high} width=${2 * wide} height=${2 * high} rx=${Math.min(7, r / 2)} />
          ${label(text, cx, cy - (below && sizeBelow >= LEGIBLE ? high * 0.42 : 0), size)}
          ${label(below, cx, cy + high * 0.45, sizeBelow)}`
      : svg`<circle cx=${cx} cy=${cy} r=${r} />${label(text, cx, cy, size)}`;
    return svg`<g class="call ${look(answer) || "waiting"} ${call.remembered ? "stub" : ""}
      ${call === now ? "now" : ""} ${size < LEGIBLE ? "unlabelled" : ""}">${shape}</g>`;
  };
  const guides = byDepth ? [] : numbersOf(columns).map((n) => `M${x(n)} 4V${height}`);
  return svg`<path class="guides" d=${guides.join("")} />
    <g .style=${`--pen:${Math.min(1, Math.max(0.4, r / FULL_PEN))}`}>${begun.map(link)}${begun.map(node)}</g>`;
}

function tables(trace: Trace, index: number, sizes: Sizes): unknown {
  const { cell: high, arc } = sizes;
  const [{ across, x }, numbers] = [sizes.numbers, numbersOf(sizes.numbers)];
  const touch = trace.steps[index]?.touch;
  const wide = Math.min(across - Math.min(5, across / 7), high * 1.4);
  return cellsAt(trace, index).map((cells, table) => {
    const y = arc + table * (high + arc);
    const cause = index === trace.mistake && touch?.table === table ? trace.cause : null;
    const { key = -1, other = null, writes, move } = touch?.table === table ? touch : {};
    const end = cause ? cause.left : other;
    const cell = (n: number): unknown => {
      const [answer, text] = [cells.get(n), short(cells.get(n)?.text)];
      const use = n === key ? "now" : n === end ? "other" : "";
      return svg`<g class="slot ${look(answer)} ${use} ${n === key && writes ? "written" : ""}">
        <rect x=${x(n) - wide / 2} y=${y} width=${wide} height=${high} rx=${Math.min(7, wide / 4)} />
        ${label(text, x(n), y + high / 2, fitted(text, wide + 1, high / 2))}</g>`;
    };
    const [a, b] = [x(key), x(end ?? key)];
    const rise = Math.min(arc - 14, 8 + Math.abs(a - b) / 5);
    const bridge = cause
      ? faultyMove(cause, [a, b], y - 4, Math.min(rise + 8, arc - 24), sizes.numbers.width)
      : other === null
        ? nothing
        : svg`<path class="edge waiting" d=${curve(a, b, y - 3, rise)} />
          ${move ? label(`−${move}`, (a + b) / 2, y - rise - 12, 13) : nothing}`;
    const [name = "", left] = [trace.tables[table], x(numbers[0] ?? 0) - wide / 2];
    const inHeadline = arc > ARC && trace.tables.length === 1;
    return svg`${inHeadline ? nothing : label(name, left, y - (arc > ARC ? arc - 4 : 9), 12, "name")}${numbers.map(cell)}${bridge}`;
  });
}
