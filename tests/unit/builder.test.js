// From the builder's fields to its snippets, with the scripts of the built site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applies, attributesOf } from "../../site/assets/builder-choices.js";
import { snippets } from "../../site/assets/snippets.js";

const USUAL = { view: "watch", n: "12", piles: "", rules: "classic", theme: "auto", id: "a" };

function written(fields, rulesCode) {
  const attributes = attributesOf({ ...USUAL, ...fields }, { "bob.human": "LINK" }, rulesCode);
  return snippets(Object.entries(attributes), 0, "Title");
}

for (const [fields, attributes] of [
  [{ autoplay: "on" }, 'n="12" autoplay'],
  [{ piles: "3 4", grundy: "on" }, 'piles="3 4"'],
  [{ view: "table", piles: "3 4", grundy: "on" }, 'view="table" n="12" grundy'],
  [{ view: "code", solution: "sieve" }, 'view="code" rules="classic" id="a" solution="sieve"'],
  [{ view: "code", solution: "sieve", quiz: "on" }, 'view="code" rules="classic" id="a" quiz'],
  [{ view: "trace", rules: "squares", quiz: "on" }, 'view="trace" n="12"'],
  [{ view: "play", seating: "bob.human" }, 'view="play" n="12" game="LINK"'],
  [{ seating: "bob.human" }, 'n="12"'],
  [{ rules: "take-1-2-3", amounts: "1,4; 1,000" }, 'n="12" rules="take-1-4-1000"'],
  [{ n: '"<' }, 'n="&#34;&#60;"'],
])
  test(`The fields give the tag ${attributes}`, () =>
    assert.equal(written(fields).mkdocs, `<divisor-game ${attributes}></divisor-game>`));

test("Piles and Grundy values are offered only to the views that take them", () => {
  const views = ["watch", "verdict", "table", "play", "code", "lab", "trace"];
  const taking = (name) => views.filter((view) => applies(name, { ...USUAL, view }));
  assert.deepEqual([taking("piles"), taking("grundy")], [["watch", "verdict", "play"], ["table"]]);
});

test("Every kind of snippet has an exercise's id and the lab's rules", () => {
  const all = Object.values(written({ view: "code", rules: "own" }, "1.A"));
  assert.equal(all.filter((it) => /id="?a\b/.test(it) && /code(=|%3D)1\.A/.test(it)).length, 3);
});
