// Where things stand on the board. Geometry only.

import { upTo } from "../controls/format";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Group extends Box {
  counters: Point[];
}

const LARGEST_CELL = 92; // px for a counter and the space around it, unless the board is tall

/** `count` boxes in rows, in the middle of `area`. */
export function rowsOf(count: number, columns: number, one: Box, gap: Point, area: Box): Box[] {
  const [across, down] = [one.width + gap.x, one.height + gap.y];
  const left = area.x + (area.width - columns * across + gap.x) / 2;
  const top = area.y + (area.height - Math.ceil(count / columns) * down + gap.y) / 2;
  return upTo(count).map((i) => ({
    ...one,
    x: left + (i % columns) * across,
    y: top + Math.floor(i / columns) * down,
  }));
}

/** Gaps in a grid make it harder to read, so a full rectangle may be somewhat smaller. */
export function tidiness(count: number, columns: number): number {
  const filled = count / (columns * Math.ceil(count / columns));
  return filled < 1 ? 0.88 * filled : 1;
}

/**
 * `count` groups of `size` counters. It tries each grid for a group and each grid of groups, and
 * keeps the one with the largest counters. `spacing` is between groups, in counters.
 */
export function arrange(count: number, size: number, area: Box, spacing: Point, upright = false) {
  let best = { score: -1, cell: 0, inner: 1, outer: 1, gap: spacing };
  for (let inner = 1; inner <= (upright ? 1 : size); inner++) {
    const rows = Math.ceil(size / inner);
    const bulk = Math.max(1, Math.min(inner, rows) / 2.5); // large groups need wider gaps
    const gap = { x: spacing.x * bulk, y: spacing.y * bulk };
    for (let outer = 1; outer <= count; outer++) {
      const fits = Math.min(
        area.width / (outer * (inner + gap.x) - gap.x),
        area.height / (Math.ceil(count / outer) * (rows + gap.y) - gap.y),
      );
      const cell = Math.min(fits, Math.max(LARGEST_CELL, area.height / 3.2));
      const inOneRow = outer === count ? 1.1 : 1;
      const tidy = tidiness(size, inner) * tidiness(count, outer) ** (upright ? 0.3 : 1);
      const likePairs = size === 1 && count > 4 && Math.ceil(count / outer) === 2 ? 0.6 : 1;
      const score = (cell + fits / 100) * tidy * inOneRow * likePairs;
      if (score > best.score) best = { score, cell, inner, outer, gap };
    }
  }
  const { cell, inner, outer, gap } = best;
  const one = { x: 0, y: 0, width: inner * cell, height: Math.ceil(size / inner) * cell };
  const boxes = rowsOf(count, outer, one, { x: gap.x * cell, y: gap.y * cell }, area);
  const groups: Group[] = boxes.map((box) => ({
    ...box,
    counters: upTo(size).map((i) => ({
      x: box.x + ((i % inner) + 0.5) * cell,
      y: box.y + (Math.floor(i / inner) + 0.5) * cell,
    })),
  }));
  return { cell, groups, columns: outer };
}

/** Counters in rows from the floor up, as large as lets `most` of them fit. */
export function stack(most: number, { width, height }: { width: number; height: number }) {
  const largest = Math.max(56, height / 5);
  const [cell, across] = upTo(most)
    .map(
      (i) =>
        [Math.min(width / (i + 1), height / Math.ceil(most / (i + 1)), largest), i + 1] as const,
    )
    .reduce((best, other) => (other[0] >= best[0] ? other : best));
  const place = (i: number): Point => ({
    x: width / 2 + ((i % across) + 0.5 - across / 2) * cell,
    y: height - (Math.floor(i / across) + 0.5) * cell,
  });
  return { cell, place };
}

export function around(points: Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Give each place a counter from nearby, by halving both sets along their longer side. */
export function journeys(from: Point[], to: Point[]): [Point, Point][] {
  if (from.length < 2 || to.length < 2) return to.map((place) => [from[0] ?? place, place]);
  const { width, height } = around(to);
  const order = (a: Point, b: Point): number =>
    width > height ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x;
  const [starts, ends] = [from.toSorted(order), to.toSorted(order)];
  const [i, j] = [starts.length >> 1, ends.length >> 1];
  return [
    ...journeys(starts.slice(0, i), ends.slice(0, j)),
    ...journeys(starts.slice(i), ends.slice(j)),
  ];
}
