// Where the lab's numbers stand. Geometry only.

import { upTo } from "../../controls/format";

const GUTTER = 30; // px before a block, for the first number of each row
const GAP = 14; // px between blocks
const WIDEST = 1.9; // a cell's width, in heights

/**
 * `count` cells in rows of `width`. Rows that would be too many go on in further blocks, side by
 * side, so that each column keeps its remainder.
 */
export function layOut(
  count: number,
  width: number,
  room: { width: number; height: number },
  labelled: boolean,
) {
  const [gutter, gap] = labelled ? [GUTTER, 6] : [0, GAP];
  const tryBlocks = (blocks: number) => {
    const rows = Math.ceil(count / width / blocks);
    const [wide, high] = [((room.width + gap) / blocks - gap - gutter) / width, room.height / rows];
    const [w, h] = [Math.min(wide, high * WIDEST), Math.min(high, wide * 1.2)];
    // One block is the easiest to read, so more must be clearly larger.
    return { blocks, rows, w, h, score: Math.min(w / 1.2, h) * (blocks > 1 ? 0.85 : 1) };
  };
  const { blocks, rows, w, h } = upTo(8)
    .map((i) => tryBlocks(i + 1))
    .reduce((best, other) => (other.score > best.score ? other : best));
  const across = gutter + width * w + gap;
  const [left, top] = [
    (room.width + gap - blocks * across) / 2 + gutter,
    (room.height - rows * h) / 2,
  ];
  const places = upTo(count).map((i) => {
    const row = Math.floor(i / width);
    return {
      x: left + Math.floor(row / rows) * across + (i % width) * w,
      y: top + (row % rows) * h,
      row: row % rows,
    };
  });
  return { w, h, places };
}
