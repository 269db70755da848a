// The rule for what reopens.

import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { memoryFor } from "../../widget/src/element/memory";
import { forgetUnreachable } from "../../widget/src/element/visits";
import { goBack, goTo, standAt, startAfresh } from "./browser.js";

const TAG = { view: "table", quiz: true, n: "8", rules: "classic", solution: "", tag: {} };
const open = (changes, place = "0") => memoryFor(place, { ...TAG, ...changes });
const marks = (memory) => memory.savedState("marks", { done: 0, rules: "" });
const held = (memory) => memory.pageState("check", { phase: "idle" });

function mark(done, memory = open()) {
  memory.touch();
  [marks(memory).done, held(memory).phase] = [done, "done"];
  memory.save();
  return memory;
}

function markedOnReturn(...place) {
  standAt(...place);
  goBack();
  return marks(open()).done;
}

let pages = 0;
beforeEach(() => {
  startAfresh();
  goTo(`/page-${++pages}/`);
  mark(3);
});

test("A link opens what it says", () => assert.equal(marks(open()).done, 0));

test("Back returns the reader's place, but no result of running code", () => {
  goBack();
  const memory = open();
  assert.deepEqual([marks(memory).done, held(memory).phase], [3, "idle"]);
});

test("After Back, the same link opens what it says again", () => {
  goBack();
  assert.deepEqual([marks(open()).done, marks(open()).done], [3, 0]);
});

test("Each visit to a page has its own place, through its jumps to headings", () => {
  const all = ["first", "heading", "elsewhere", "untouched", "away", "second"];
  standAt("first", all);
  mark(1).follow(new AbortController().signal);
  standAt("heading", all);
  const push = Object.assign(new Event("currententrychange"), { navigationType: "push" });
  window.navigation.dispatchEvent(push);
  standAt("untouched", all);
  open().save();
  standAt("second", all);
  mark(2);
  const keys = ["first", "heading", "untouched", "second"];
  assert.deepEqual(
    keys.map((key) => markedOnReturn(key, all)),
    [1, 1, 0, 2],
  );
});

test("A widget that is built anew at a jump to a heading carries on, and no other does", () => {
  for (const [hash, done] of [
    ["#task", 5],
    ["", 0],
    ["#code=1.A", 0],
  ]) {
    const life = new AbortController();
    const memory = mark(5, open({ n: hash }));
    memory.follow(life.signal);
    goTo(location.pathname + hash);
    life.abort();
    assert.equal(marks(open({ n: hash })).done, done, hash);
  }
});

test("An untouched widget stores nothing", () => {
  startAfresh();
  const memory = open();
  marks(memory).done = 4;
  memory.save();
  assert.equal(sessionStorage.length, 0);
});

test("Of 200 visits, only those that the history holds are kept", () => {
  startAfresh();
  const keys = [];
  for (let i = 0; i < 200; i++) {
    goTo(`/long-${i}/`);
    keys.push(`entry ${i}`);
    standAt(keys.at(-1), keys.slice(-50));
    mark(1);
    forgetUnreachable();
  }
  assert.equal(sessionStorage.length, 50);
  goTo("/long-150/");
  assert.equal(markedOnReturn("entry 150", keys.slice(-50)), 1);
});

test("A visit from before another site is kept, and those that were replaced are not", () => {
  startAfresh();
  standAt("before", ["before"]);
  mark(7);
  for (const key of ["a", "b", "c", "d"]) {
    standAt(key, ["after", key], 2);
    mark(1, open({ n: key }));
    forgetUnreachable();
  }
  assert.equal(sessionStorage.length, 2);
  assert.equal(markedOnReturn("before", ["before"], 3), 7);
});

test("Where visits have no names, the latest hundred are kept", () => {
  for (let i = 0; i < 200; i++) mark(1, open({ n: `${i}` }));
  forgetUnreachable();
  assert.equal(sessionStorage.length, 100);
});

test("Format 1 opens: a visit's own copy, and else the latest", () => {
  const [own, other] = ["1", "2"].map((it) => `${it.repeat(8)}-aaaa-bbbb-cccc-0123456789ab`);
  const key = `divisor-game:tab ${location.pathname} -1 0 table true  8  classic   `;
  for (const [visit, done] of [
    [own, 5],
    ["", 6],
  ])
    sessionStorage.setItem(key + visit, JSON.stringify({ version: 1, parts: { marks: { done } } }));
  standAt(own, [own, other]);
  forgetUnreachable();
  assert.deepEqual(
    [own, other].map((at) => markedOnReturn(at, [own, other])),
    [5, 6],
  );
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
  const width = () => memory.savedState("lab-look", { width: 10 });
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

test("A saved state with one bad field is not restored at all", () => {
  const [key] = sessionStorage.items.keys();
  for (const [playback, done] of [
    [{ index: 2, playing: false }, 3],
    [{ index: -2 }, 0],
    [{ index: 1.5 }, 0],
    [{ playing: "no" }, 0],
  ]) {
    sessionStorage.setItem(
      key,
      JSON.stringify({ version: 1, parts: { marks: { done: 3 }, playback } }),
    );
    goBack();
    assert.equal(marks(open()).done, done);
  }
});

test("A table's marks open as they were first stored", () => {
  sessionStorage.setItem(`divisor-game:marked ${location.pathname}#t classic 8`, "5");
  goBack();
  assert.equal(marks(open({}, "#t")).done, 5);
});
