// A run on the blackboard: a column for each number, with its calls above and its cells below.

import { nothing, svg } from "lit/html.js";
import { upTo } from "../controls/format";
import type { Answer, Trace } from "../python/protocol.generated";
import type { Box } from "../stage/layout";
import { say } from "../words";
import { cellsAt, isWaiting, type Placed, placed } from "./moment";

const LEGIBLE = 8; // px of text
const [LOWEST_ROW, NUMBERED_ROW, HIGHEST_ROW] = [13, 19, 54];
const BREAK = 15; // px for the line that stands for the rows that have gone
const [CARD_WIDTH, CARD_ROW] = [50, 38]; // px at least, for a call that is laid out by depth
const [AXIS, ARC] = [18, 20]; // px for the numbers under the cells, and for a name and a move above

const look = (answer?: Answer | null): string =>
  answer ? `${answer.look} ${answer.wrong ? "wrong" : ""}` : "";
const short = (text = ""): string => text.replace(/\b(T)rue\b|\b(F)alse\b/g, "$1$2");
const fitted = (text: string, width: number, most: number): number =>
  Math.min(most, width / (0.6 * Math.max(1.3, text.length)));

function label(text: string, x: number, y: number, size: number, name = ""): unknown {
  return size < LEGIBLE
    ? nothing
    : svg`<text class=${name} x=${x} y=${y} font-size=${size}>${text}</text>`;
}

function columnsOf(first: number, last: number, width: number) {
  const across = Math.min(96, width / (last - first + 1));
  const x = (n: number): number => width / 2 + (n - (first + last) / 2) * across;
  return { across, x, numbers: upTo(last - first + 1).map((i) => first + i) };
}

export function drawing(
  trace: Trace,
  index: number,
  { width, height }: Pick<Box, "width" | "height">,
) {
  const calls = placed(trace);
  const { length } = trace.tables;
  if (calls.length < 2 && !length) return loneCall(calls[0], index, width, height);
  // Tables that are all there is to see stand in the middle, and have room for high arcs.
  const alone = calls.length < 2;
  const { across } = columnsOf(...trace.columns, width);
  const cell = Math.min(Math.max(across * 0.8, 18), alone ? 48 : 28);
  const arc = alone ? Math.min(64, (height - AXIS) / length - cell) : ARC;
  const below = length * (cell + arc) + (length || !trace.byDepth ? AXIS : 0);
  const top = alone ? Math.max(0, (height - below - arc / 2) / 2) : height - below;
  return [
    length || !trace.byDepth
      ? axis(trace, width, alone ? top + below : height, !alone && !trace.byDepth)
      : nothing,
    alone ? nothing : tree(trace, index, width, top),
    tables(trace, index, { width, top, cell, arc }),
  ];
}

function axis({ columns }: Trace, width: number, bottom: number, guides: boolean): unknown {
  const { across, x, numbers } = columnsOf(...columns, width);
  const named = numbers.filter((n) => across >= 15 || (columns[1] - n) % 2 === 0);
  const lines = numbers.map((n) => `M${x(n)} 4V${bottom - AXIS}`).join("");
  return svg`${guides ? svg`<path class="guides" d=${lines} />` : nothing}
    ${named.map((n) => label(`${n}`, x(n), bottom - AXIS / 2 + 1, across > 40 ? 13 : 11, "axis"))}`;
}

/** Code that works its answer out in one go. */
function loneCall(call: Placed | undefined, index: number, width: number, height: number) {
  if (!call) return nothing;
  const answer = isWaiting(call, index) ? undefined : call.answer;
  const r = Math.max(0, Math.min(56, height / 3.4));
  const [x, y] = [width / 2, height / 2 - 16];
  const text = `${call.text} → ${answer?.text ?? "?"}`;
  return svg`<g class="call now ${look(answer) || "waiting"}"><circle cx=${x} cy=${y} r=${r} />
      ${label(call.label, x, y, fitted(call.label, 1.6 * r, r * 0.9))}</g>
    ${label(text, x, y + r + 24, fitted(text, width, 17), "code")}`;
}

function tree(trace: Trace, index: number, width: number, height: number): unknown {
  const { byDepth, steps, calls: all } = trace;
  const calls = placed(trace);
  const begun = calls.filter(({ began }) => began <= index);
  // While a helper runs, the call that waits for it is the current one.
  const running = steps[index]?.call ?? 0;
  const now = calls.find(
    ({ id }) => id === (all[running]?.column === null ? all[running].parent : running),
  );
  const deepest = Math.max(...calls.map(({ column }) => column));
  const fit = Math.max(2, Math.floor(width / CARD_WIDTH));
  const from = Math.max(0, Math.min((now?.column ?? 0) - (fit >> 1), deepest + 1 - fit));
  const [first, last] = byDepth ? [from, from + Math.min(deepest, fit - 1)] : trace.columns;
  const { across, x } = columnsOf(first, last, width);
  const rows = (calls.at(-1)?.row ?? 0) + 1;
  const down = Math.max(
    byDepth ? CARD_ROW : Math.max(LOWEST_ROW, Math.min(across, NUMBERED_ROW)),
    Math.min(height / rows, HIGHEST_ROW, across * 1.5),
  );
  // When the rows outgrow the board, the oldest go, and the top row keeps the calls that
  // the others came from.
  const used = (begun.at(-1)?.row ?? 0) + 1;
  const gone =
    used * down > height + 0.1 ? used - Math.max(2, Math.floor((height - BREAK) / down)) : 0;
  const y = ({ row }: Placed): number =>
    (row > gone ? (row - gone) * down + (gone && BREAK) : 0) + down / 2;
  const since = begun.find(({ row }) => row > gone)?.began ?? index;
  const shown = begun
    .filter((call) => !gone || call.row > gone || isWaiting(call, since - 1))
    .filter(({ column }) => column >= first && column <= last);
  const byId = new Map(shown.map((call) => [call.id, call]));
  const r = Math.min(across * 0.44, down * 0.45, 19);
  const [wide, high] = byDepth ? [across / 2 - 4, down / 2 - 3] : [r, r];

  const link = (call: Placed): unknown => {
    const parent = byId.get(call.parent ?? -1);
    if (!parent) return nothing;
    const side = Math.sign(parent.column - call.column);
    const start =
      y(parent) === y(call)
        ? `M${x(parent.column) - side * wide} ${y(call)}`
        : `M${x(parent.column)} ${y(parent) + high}V${y(call) - (side ? 0 : high)}`;
    const move = call.move && call.move > 1 && down >= 20 ? `−${call.move}` : "";
    return svg`<path class="edge ${call === now || isWaiting(call, index) ? "waiting" : ""}"
        d="${start}H${x(call.column) + side * wide}" />
      ${move ? label(move, x(call.column) + r + 12, y(call) - 8, 11, "axis") : nothing}`;
  };
  const node = (call: Placed): unknown => {
    const answer = isWaiting(call, index) ? undefined : call.answer;
    const [cx, cy, text, result] = [
      x(call.column),
      y(call),
      short(call.label),
      short(answer?.text),
    ];
    const shape = byDepth
      ? svg`<rect x=${cx - wide} y=${cy - high} width=${2 * wide} height=${2 * high} rx="7" />
          ${label(text, cx, cy - (result ? high * 0.42 : 0), fitted(text, 2 * wide - 2, 13))}
          ${label(result && `→ ${result}`, cx, cy + high * 0.45, fitted(`→ ${result}`, 2 * wide, 12))}`
      : svg`<circle cx=${cx} cy=${cy} r=${r} />${label(text, cx, cy, Math.min(15, r * 1.12))}`;
    return svg`<g class="call ${look(answer) || "waiting"} ${call.remembered ? "stub" : ""} ${call === now ? "now" : ""}">${shape}</g>`;
  };
  const hidden = say("Not shown: {calls}", {
    calls: say("{count} calls", { count: begun.length - shown.length }),
  });
  const gap = svg`<path class="break" d="M0 ${down + BREAK - 1}H${width}" />${label(hidden, 2, down + BREAK / 2 - 1, 11, "hidden-calls")}`;
  return [shown.map(link), shown.map(node), gone ? gap : nothing];
}

function tables(
  trace: Trace,
  index: number,
  at: { width: number; top: number; cell: number; arc: number },
) {
  const { across, x, numbers } = columnsOf(...trace.columns, at.width);
  const [{ cell: high, arc }, touch] = [at, trace.steps[index]?.touch];
  const wide = Math.min(across - Math.min(5, across / 7), high * 1.4);
  return cellsAt(trace, index).map((cells, table) => {
    const y = at.top + arc + table * (high + arc);
    const { key = -1, other = null, writes, move } = touch?.table === table ? touch : {};
    const cell = (n: number): unknown => {
      const [answer, text] = [cells.get(n), short(cells.get(n)?.text)];
      const use = n === key ? "now" : n === other ? "other" : "";
      return svg`<g class="slot ${look(answer)} ${use} ${n === key && writes ? "written" : ""}">
        <rect x=${x(n) - wide / 2} y=${y} width=${wide} height=${high} rx=${Math.min(7, wide / 4)} />
        ${label(text, x(n), y + high / 2, fitted(text, wide + 1, high / 2))}</g>`;
    };
    const [a, b] = [x(key), x(other ?? key)];
    const rise = Math.min(arc - 14, 8 + Math.abs(a - b) / 5);
    const bridge =
      other === null
        ? nothing
        : svg`<path class="edge waiting" d="M${a} ${y - 3}C${a} ${y - 3 - rise * 1.33} ${b} ${y - 3 - rise * 1.33} ${b} ${y - 3}" />
          ${move ? label(`−${move}`, (a + b) / 2, y - rise - 12, 13) : nothing}`;
    const [name = "", left] = [trace.tables[table], x(numbers[0] ?? 0) - wide / 2];
    const inHeadline = arc > ARC && trace.tables.length === 1;
    return svg`${inHeadline ? nothing : label(name, left, y - (arc > ARC ? arc - 4 : 9), 12, "name")}${numbers.map(cell)}${bridge}`;
  });
}
