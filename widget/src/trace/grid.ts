// A state of two numbers: a cell for each, with the input's items above the columns.

import { html, nothing, svg } from "lit/html.js";
import { upTo } from "../controls/format";
import type { Trace, TracedGrid } from "../python/protocol.generated";
import { INPUT, inputRows, longestInput, roomForName } from "./inputs";
import { fitted, label, look, short } from "./marks";
import { gridAt } from "./moment";
import { AXIS, type Size } from "./sizes";

type Pair = [number, number];

const LEAST = [26, 21] as const; // px of a cell. A grid that needs more room is panned.
const MOST = [68, 60] as const;
const EDGE = 8; // px to the right, for the count of a cell

export function gridSizes(trace: Trace, grid: TracedGrid, board: Size) {
  const { rows, columns, name, axes } = grid;
  const left = Math.max(...[name, `${axes[0]} = 0`, ...trace.inputs].map(roomForName));
  const above = trace.inputs.length * INPUT;
  // A cell is wide enough for its longest value to be read.
  const longest = Math.max(...trace.steps.map((it) => short(it.grid?.shows?.text).length));
  const least = Math.max(LEAST[0], 5.4 * longest + 10);
  const [forWidth, forHeight] = [
    (board.width - left - EDGE) / columns.length,
    (board.height - above - AXIS - 4) / rows.length,
  ];
  const across = Math.max(least, Math.min(MOST[0], forWidth, Math.max(48, forHeight * 1.9)));
  const down = Math.max(LEAST[1], Math.min(MOST[1], forHeight, across));
  const [wide, high] = [across * columns.length, down * rows.length + AXIS + 4];
  const start = Math.max(left, (board.width - wide) / 2);
  const x = (column: number): number => start + (columns.indexOf(column) + 0.5) * across;
  const y = (row: number): number => AXIS + 2 + (rows.indexOf(row) + 0.5) * down;
  const width = Math.max(board.width, start + wide + EDGE);
  return { across, down, x, y, start, width, high, height: above + high };
}

export function gridDrawing(trace: Trace, grid: TracedGrid, index: number, board: Size): unknown {
  const { across, down, x, y, start, width, high } = gridSizes(trace, grid, board);
  const { at, outlined = [], arrows = [], count } = trace.steps[index]?.grid ?? {};
  const [held, gap] = [gridAt(trace, index), Math.min(8, down / 6)];
  const [w, h] = [across - gap, down - gap];
  const isRemembered = grid.ofCalls && trace.calls[trace.steps[index]?.call ?? 0]?.remembered;
  const isRead = !grid.ofCalls && !count;

  const cell = (it: Pair): unknown => {
    const [cx, cy, { shows } = {}] = [x(it[1]), y(it[0]), held.get(`${it}`)];
    const text = short(shows?.text);
    const now = `now ${isRemembered ? "stub" : ""} ${isRead ? "read" : ""}`;
    const use = `${at}` === `${it}` ? now : outlined.some((o) => `${o}` === `${it}`) ? "other" : "";
    return svg`<g class="slot ${look(shows)} ${use}">
      <rect x=${cx - w / 2} y=${cy - h / 2} width=${w} height=${h} rx=${Math.min(8, h / 4)} />
      ${label(text, cx, cy, fitted(text, w - 3, Math.min(18, Math.max(11, h * 0.5))))}</g>`;
  };
  const repeats = (it: Pair): unknown => {
    const times = held.get(`${it}`)?.count ?? 0;
    if (times < 2) return nothing;
    const size = Math.max(8, Math.min(11, down / 3.2));
    const [text, wide] = [`×${times}`, size * (0.6 * `${times}`.length + 1.1)];
    const [cx, cy] = [x(it[1]) + across / 2 - wide / 2 + 1, y(it[0]) - h / 2 + size * 0.15];
    return svg`<g class="repeats"><rect x=${cx - wide / 2} y=${cy - size * 0.62} width=${wide} height=${size * 1.24} rx=${size * 0.62} />
      ${label(text, cx, cy, size)}</g>`;
  };
  /** It reaches a little way into both cells, and leaves their values clear. */
  const arrow = ([from, to]: [Pair, Pair]): unknown => {
    const [dx, dy] = [x(to[1]) - x(from[1]), y(to[0]) - y(from[0])];
    const part = Math.min((w * 0.37) / Math.abs(dx), (h * 0.35) / Math.abs(dy));
    const [tipX, tipY] = [x(to[1]) - dx * part, y(to[0]) - dy * part];
    const barb = (turn: number): string => {
      const [angle, size] = [Math.atan2(dy, dx) + turn, Math.min(7, h / 4)];
      return `L${tipX - size * Math.cos(angle)} ${tipY - size * Math.sin(angle)}`;
    };
    return svg`<path class="pointer" d="M${x(from[1]) + dx * part} ${y(from[0]) + dy * part}L${tipX} ${tipY}${barb(0.5)}${barb(-0.5)}L${tipX} ${tipY}" />`;
  };
  const heading = (side: 0 | 1, n: number, i: number): string =>
    short(!i && grid.axes[side] && (!side || across > 34) ? `${grid.axes[side]} = ${n}` : `${n}`);

  const isAligned = upTo(longestInput(trace)).every((i) => grid.columns.includes(i));
  return html`${inputRows(trace, index, width, isAligned ? { across, x } : undefined)}
    <svg class="grid" width=${width} height=${high}>
      ${label(grid.name.slice(0, 12), start - roomForName(grid.name), AXIS / 2, 12, "name")}
      ${grid.columns.map((n, i) => label(heading(1, n, i), x(n), AXIS / 2, 12, "axis"))}
      ${grid.rows.map((n, i) => label(heading(0, n, i), start - 7, y(n), 12, "axis beside"))}
      ${grid.cells.map(cell)}${arrows.map(arrow)}${grid.cells.map(repeats)}</svg>`;
}
