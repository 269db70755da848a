// How large the parts of a run's picture are. Calls shrink to fit the board, down to a size at which
// they can still be told apart. Beyond that, the picture outgrows the board and is panned.

import type { Trace } from "../python/protocol.generated";
import { short } from "./marks";
import { type Placed, placed } from "./moment";

export interface Size {
  width: number;
  height: number;
}

export const AXIS = 18; // px for the numbers under the cells
export const ARC = 20; // px for a table's name and a move above them
export const MARGIN = 2; // px around the picture, for the rings of calls
const [WIDEST, HIGHEST] = [96, 54];

/** The room of one call, in px: the least that it gets, enough to read it, and when enlarged. */
const CIRCLE = { least: [6, 5], legible: [17, 17], enlarged: [26, 26] } as const;
/** A card's column does not say which call it is, so it always has room for a short label. */
const CARD = { least: [38, 28], legible: [50, 34], enlarged: [64, 40] } as const;

/** Names and long arguments need wider cards. */
function cardFor(calls: Placed[]): Record<keyof typeof CARD, readonly [number, number]> {
  const longest = Math.max(...calls.map(({ name, label }) => short(`${name}()${label}`).length));
  const wider = ([across, down]: readonly [number, number]) =>
    [Math.max(across, Math.min(WIDEST + 40, 6 * longest)), down] as const;
  return { least: wider(CARD.least), legible: wider(CARD.legible), enlarged: wider(CARD.enlarged) };
}

export type Sizes = ReturnType<typeof sizesAt>;

/** Columns that stand in the middle of the board, or from its left edge if they outgrow it. */
function columnsOf(first: number, last: number, board: number, across: number) {
  const width = Math.max(board, (last - first + 1) * across + 2 * MARGIN);
  const x = (n: number): number => width / 2 + (n - (first + last) / 2) * across;
  return { first, last, across, width, x };
}

export function sizesAt(trace: Trace, index: number, board: Size, enlarged: boolean) {
  const [calls, { byDepth, tables }] = [placed(trace), trace];
  const share = (count: number): number => Math.min(WIDEST, (board.width - 2 * MARGIN) / count);
  const [first, last] = trace.columns;
  const narrowest = (enlarged ? CIRCLE.enlarged : CIRCLE.least)[0];
  const numbers = columnsOf(first, last, board.width, Math.max(narrowest, share(last - first + 1)));

  // Tables that are all there is to see stand in the middle, and have room for high arcs.
  const alone = calls.length < 2;
  const cell = Math.min(Math.max(numbers.across * 0.8, 18), alone ? 48 : 28);
  const arc = alone ? Math.min(64, (board.height - AXIS) / tables.length - cell) : ARC;
  const foot = tables.length ? tables.length * (cell + arc) + AXIS : byDepth ? 0 : AXIS;
  const room = Math.max(0, alone ? (board.height - foot - arc / 2) / 2 : board.height - foot);

  // The whole run sets the size if it can be read so. Otherwise the calls shrink as they come.
  const { least, legible, enlarged: large } = byDepth ? cardFor(calls) : CIRCLE;
  const sized = (side: 0 | 1, forAll: number, forNow: number): number =>
    enlarged
      ? Math.max(large[side], forAll)
      : Math.max(least[side], forAll, Math.min(large[side], forNow));
  const begun = calls.filter(({ began }) => began <= index);
  const extent = (some: typeof calls, key: "row" | "column"): number =>
    Math.max(0, ...some.map((call) => call[key])) + 1;
  const [depth, deep] = [extent(calls, "column"), extent(begun, "column")];
  const wide = sized(0, share(depth), share(deep));
  const shown = Math.max(deep, Math.min(depth, (board.width - 2 * MARGIN) / wide));
  const columns = byDepth ? columnsOf(0, shown - 1, board.width, wide) : numbers;
  const [rows, used] = [extent(calls, "row"), extent(begun, "row")];
  const high = (count: number): number =>
    Math.min((room - 2 * MARGIN) / count, HIGHEST, columns.across * 1.5);
  const down = sized(1, high(rows), high(used));
  const height = alone ? room : Math.max(room, used * down + 2 * MARGIN);
  return { numbers, columns, down, height, foot, cell, arc, alone, legible };
}

/** Whether the calls become too small to read before the run ends. */
export function isCramped(trace: Trace, board: Size): boolean {
  const { columns, down, alone, legible } = sizesAt(trace, trace.steps.length, board, false);
  return !alone && (columns.across < legible[0] || down < legible[1]);
}
