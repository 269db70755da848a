import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Drafts } from "../../widget/src/editor/drafts";
import { goTo, startAfresh } from "./browser.js";

const KEY = "divisor-game:drafts";
// As released. They must open in every later release.
const FORMAT_1 = { version: 1, open: "sieve", texts: { sieve: "# my sieve", own: "# my own" } };
const BY_ID = [`${KEY} /view.php#a`, { version: 1, texts: { "own:classic": "# by id" } }];

const drafts = (id = "", framed = false) => new Drafts({ id, hasAttribute: () => framed });
const mine = (...tag) => drafts(...tag).code("own:classic");
const store = (key, value) => localStorage.setItem(key, JSON.stringify(value));

beforeEach(startAfresh);

test("Drafts of format 1 open whole, under each of the rules that shared them", () => {
  store(KEY, FORMAT_1);
  assert.equal(drafts().lastOpen.get(), "sieve");
  assert.equal(drafts().code("sieve").get(), "# my sieve");
  assert.equal(drafts().code("own:primes").get(), "# my own");
  assert.equal(drafts().code("own:squares").get(), undefined);
});

test("A tag or a frame with an id starts from the released drafts, and not from newer ones", () => {
  store(KEY, FORMAT_1);
  mine().set("# newer");
  assert.deepEqual([mine("a").get(), mine("a", true).get()], ["# my own", "# my own"]);
});

test("Each id has a draft on each page, in a frame too", () => {
  const places = [
    ["/view.php?id=7", "a"],
    ["/view.php?id=8", "a"],
    ["/view.php?id=8", "b"],
    ["/other/", "a"],
    ["/embed.html?id=a", "a", true],
    ["/embed.html?id=b", "b", true],
  ];
  const at = ([address, ...tag]) => goTo(address) ?? mine(...tag);
  for (const place of places) at(place).set(place.join());
  for (const place of places) assert.equal(at(place).get(), place.join());
});

test("A draft is not lost to a tracker's parameter, to ours, or to their order", () => {
  goTo("/view.php?id=7&page=2");
  mine("a").set("# mine");
  for (const more of ["utm_source=mail", "fbclid=1", "_ga=2", "n=5&rules=squares&lang=es"]) {
    goTo(`/view.php?${more}&page=2&id=7#top`);
    assert.equal(mine("a").get(), "# mine", more);
  }
});

test("A released draft by id opens on each page that shared it, and they then part", () => {
  store(...BY_ID);
  goTo("/view.php?id=7");
  assert.equal(mine("a").get(), "# by id");
  mine("a").set("# seven");
  goTo("/view.php?id=8");
  assert.equal(mine("a").get(), "# by id");
});

test("A stored value that cannot be read is no draft", () => {
  for (const text of ["{", "7", "null", '{"version":1,"open":3,"texts":{"own:classic":5}}']) {
    localStorage.setItem(KEY, text);
    assert.deepEqual([mine().get(), drafts().lastOpen.get()], [undefined, undefined]);
  }
});

test("What cannot be saved lasts as long as the page, with the true cause", () => {
  const failing = (name) => () => assert.fail(Object.assign(new Error(), { name }));
  const { setItem } = localStorage;
  for (const [cause, breakIt] of [
    ["full", () => Object.assign(localStorage, { setItem: failing("QuotaExceededError") })],
    ["blocked", () => Object.assign(localStorage, { setItem: failing("SecurityError") })],
    ["newer", () => Object.assign(localStorage, { setItem }) && store(KEY, { version: 2 })],
  ]) {
    breakIt();
    mine().set(cause);
    assert.deepEqual([drafts().unsaved, mine().get()], [cause, cause]);
  }
  assert.equal(localStorage.getItem(KEY), '{"version":2}');
  startAfresh();
  drafts().guess("classic").set("n");
  assert.equal(drafts().unsaved, undefined);
  assert.match(localStorage.getItem(KEY), /newer/);
});
