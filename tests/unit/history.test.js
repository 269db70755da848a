import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../widget/src/match/history";

const game = (n, more) => ({
  ...{ rules: "classic", n, text: n, side: "Alice", opponent: "perfect" },
  ...{ moves: [], index: 0, ...more },
});
const place = ({ current }) => `${current.n} ${current.moves.slice(0, current.index)}`.trim();

function played(...moves) {
  const history = new History("", "classic");
  history.begin(game("12"));
  for (const x of moves) history.add(x);
  return history;
}

test("Undo and Redo go by the reader's turns, and a new move drops what was undone", () => {
  const history = played("3", "1", "1", "1");
  const after = (way) => [history[way](), place(history)][1];
  assert.deepEqual(["undo", "undo", "redo"].map(after), ["12 3,1", "12", "12 3,1"]);
  history.add("2");
  assert.equal(history.redo, undefined);
});

test("One Undo brings back a game that was replaced", () => {
  const history = played("3", "1");
  history.begin(game("345"));
  history.undo();
  assert.equal(place(history), "12 3,1");
  history.redo();
  assert.equal(place(history), "345");
});

test("It reads a game that an earlier release stored, with a field that has since gone", () => {
  const stored = [game("12", { moves: ["3"], index: 1, provisional: true })];
  assert.equal(place(new History(JSON.stringify(stored), "classic")), "12 3");
});

test("It reads back what it wrote, but no game that is damaged or has other own rules", () => {
  assert.equal(place(new History(played("3", "1").write(), "classic")), "12 3,1");
  const faults = [{ n: 12 }, { index: 2 }, { moves: [1] }, { rules: "own-1" }, { side: "Eve" }];
  for (const text of ["{", "[null]", ...faults.map((it) => JSON.stringify([game("12", it)]))])
    assert.equal(new History(text, "own-2").current, undefined, text);
});
