import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, journeys } from "../../widget/src/stage/layout";
import { layOut } from "../../widget/src/views/lab/layout";

const ROOMS = [
  { x: 0, y: 0, width: 336, height: 240 },
  { x: 0, y: 0, width: 640, height: 370 },
];
const within = (low, value, high) => value > low - 0.01 && value < high + 0.01;

test("Counters stay on the board, and none covers another", () => {
  for (const room of ROOMS)
    for (const [count, size] of [
      [1, 1],
      [4, 3],
      [37, 1],
      [2, 97],
      [45, 8],
    ]) {
      const { cell, groups } = arrange(count, size, room, { x: 0.3, y: 0.3 });
      const counters = groups.flatMap((group) => group.counters);
      assert.equal(counters.length, count * size);
      for (const [i, { x, y }] of counters.entries()) {
        assert.ok(within(cell / 2, x, room.width - cell / 2));
        assert.ok(within(cell / 2, y, room.height - cell / 2));
        assert.ok(counters.slice(0, i).every((it) => Math.hypot(it.x - x, it.y - y) > cell - 0.01));
      }
    }
});

test("Each counter travels to one place, and each place gets one", () => {
  const row = (y) => Array.from({ length: 13 }, (_, x) => ({ x, y }));
  const trips = journeys(row(0).reverse(), row(5));
  assert.deepEqual(
    trips,
    row(0).map((from) => [from, { ...from, y: 5 }]),
  );
});

test("At any width, the lab's cells fit, stand apart, and keep their remainder in a column", () => {
  for (const room of ROOMS)
    for (const count of [100, 1000])
      for (let width = 2; width <= 40; width++) {
        const { w, h, places } = layOut(count, width, room, count > 100);
        const remainders = new Map();
        assert.equal(new Set(places.map(({ x, y }) => `${x} ${y}`)).size, count);
        for (const [i, { x, y }] of places.entries()) {
          assert.ok(within(0, x, room.width - w) && within(0, y, room.height - h));
          assert.equal(remainders.get(x) ?? i % width, i % width);
          remainders.set(x, i % width);
        }
      }
});
