// The rule for what reopens.

import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Memory } from "../../widget/src/element/memory";
import { goBack, goTo, startAfresh } from "./browser.js";

const TAG = { view: "table", quiz: true, n: "8", rules: "classic", solution: "", tag: {} };
const open = (changes, place = "0") => new Memory(place, { ...TAG, ...changes });
const marks = (memory) => memory.keep("marks", { done: 0, result: { phase: "idle" } });

let pages = 0;
beforeEach(() => {
  startAfresh();
  goTo(`/page-${++pages}/`);
  const memory = open();
  Object.assign(marks(memory), { done: 3, result: { phase: "done" } });
  memory.save();
});

test("A link opens what it says", () => assert.equal(marks(open()).done, 0));

test("Back returns the reader's place, but no result of running code", () => {
  goBack();
  assert.deepEqual(marks(open()), { done: 3, result: { phase: "idle" } });
});

test("After Back, the same link opens what it says again", () => {
  goBack();
  assert.deepEqual([marks(open()).done, marks(open()).done], [3, 0]);
});

test("Each visit to a page has its own place, and one that is not known gets the latest", (t) => {
  const at = (...keys) => {
    const entries = keys.map((key) => ({ key }));
    globalThis.navigation = { currentEntry: { index: keys.length - 1 }, entries: () => entries };
    self.navigation = navigation;
  };
  t.after(() => delete self.navigation);
  for (const [done, ...keys] of [
    [1, "first"],
    [2, "first", "heading", "elsewhere", "second"],
  ]) {
    at(...keys);
    const memory = open();
    marks(memory).done = done;
    memory.save();
  }
  for (const [done, ...keys] of [
    [1, "first"],
    [1, "first", "heading"],
    [2, "first", "heading", "elsewhere", "second"],
    [2, "unknown"],
  ]) {
    at(...keys);
    goBack();
    assert.equal(marks(open()).done, done, keys.join());
  }
});

test("Another tag, or the same tag in another place, has a memory of its own", () => {
  goBack();
  for (const other of [open({ n: "9" }), open({ rules: "primes" }), open({}, "1")])
    assert.equal(marks(other).done, 0);
});

test("So has a page that differs only in its query", () => {
  goTo(`${location.pathname}?id=8`);
  goBack();
  assert.equal(marks(open()).done, 0);
});

test("A part outlives its view, until an attribute that it depends on is set", () => {
  const memory = open();
  const width = () => memory.keep("look", { width: 10 }, ["view"]);
  [marks(memory).done, width().width] = [5, 7];
  memory.forget("n");
  assert.deepEqual([marks(memory).done, width().width], [0, 7]);
});

test("A stored value that cannot be read is left out", () => {
  const [key] = sessionStorage.items.keys();
  for (const text of ["{", "[]", '{"version":2}', '{"version":1,"parts":{"marks":{"done":"3"}}}']) {
    sessionStorage.setItem(key, text);
    goBack();
    assert.equal(marks(open()).done, 0, text);
  }
});

test("A table's marks open as they were first stored", () => {
  sessionStorage.setItem(`divisor-game:marked ${location.pathname}#t classic 8`, "5");
  goBack();
  assert.equal(marks(open({}, "#t")).done, 5);
});
