// The reader of links.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesFor,
  readAddress,
  readTag,
  writeAddress,
} from "../../widget/src/links/address.js";

const GAME = "1.classic.12.alice.perfect.6-3.457ddae3";
const PILES = "2.nim.3-4-5.bob.human.2p0-5p2.362e9638";
// A tag, and what it says together with its link.
const CASES = {
  "A saved game brings its number and rules": [
    { game: GAME },
    { view: "play", n: "12", rules: "classic", saved: GAME },
  ],
  "A saved game opens in the view that its tag names": [
    { game: "1.squares.18.alice.perfect.4-9.33dd21aa", view: "watch" },
    { view: "watch", n: "18", rules: "squares", saved: "1.squares.18.alice.perfect.4-9.33dd21aa" },
  ],
  "An address that was cut in a parameter's name is a damaged link": [
    { game: "embed.html?view=play&ga" },
    { view: "play", saved: "?ga" },
  ],
  "So is one that was cut before its value": [
    { game: "/play/?game=" },
    { view: "play", saved: "?game" },
  ],
  "And one that was cut in its fragment": [{ game: "/try/rules/#cod" }, { view: "lab", code: "" }],
  "A saved game may bring piles": [
    { game: PILES },
    { view: "play", piles: "3 4 5", rules: "nim", saved: PILES },
  ],
  "The tag's own number wins over them": [
    { game: PILES, n: "9" },
    { view: "play", n: "9", rules: "nim", saved: PILES },
  ],
  "The tag's own attributes win": [
    {
      game: "/play/?game=1.classic.12.alice.perfect.6-3.457ddae3",
      n: "20",
      rules: "squares",
      view: "watch",
    },
    { n: "20", rules: "squares", view: "watch", saved: GAME },
  ],
  "The Play page's address brings its view": [
    { game: "/play/?game=1.classic.12.alice.perfect.6-3.457ddae3&amp;at=1&hints=1" },
    { view: "play", n: "12", rules: "classic", saved: GAME, at: "1", hints: "1" },
  ],
  "Own rules have no name that a tag could use": [
    { game: "1.own-0a1b2c3d.9.bob.human..00000000" },
    { view: "play", n: "9", saved: "1.own-0a1b2c3d.9.bob.human..00000000" },
  ],
  "A damaged game is left for Python to refuse": [
    { game: " 1.classic.12.al " },
    { saved: "1.classic.12.al" },
  ],
  "A bare switch is on": [{ game: "embed.html?quiz" }, { quiz: "" }],
  "Hints can be turned off in an address": [
    { game: "embed.html?hints=false&bare=off&n=6" },
    { n: "6" },
  ],
  "Only a tag names a solution's file": [
    { solution: " Mine.py" },
    { solution: " Mine.py", solutionFile: "Mine.py" },
  ],
  "A switch can be turned off in an address": [{ game: "embed.html?quiz=false&n=3" }, { n: "3" }],
  "In capitals too, or with 0": [{ game: "embed.html?quiz=FALSE&autoplay=0" }, {}],
  "In a tag, a switch is on whatever its value": [{ quiz: "false" }, { quiz: "false" }],
  "The first of two values counts": [{ game: "embed.html?n=1&n=2" }, { n: "1" }],
  "A link sets nothing else": [{ game: "embed.html?theme=dark&file=a.py&saved=x" }, {}],
  "Code from the checker's page": [
    { game: "/try/check/?rules=squares&quiz=true#code=1.A" },
    { view: "code", rules: "squares", quiz: "true", code: "1.A" },
  ],
  "Code with rules of its own": [
    { game: "embed.html?view=code#code=1.A&rules=1.B" },
    { view: "code", code: "1.A", rulesCode: "1.B" },
  ],
  "A fragment alone is for the tag's view": [
    { game: "#code=1.A", view: "code" },
    { view: "code", code: "1.A" },
  ],
  "A lab link opens in the lab": [{ game: "/try/rules/#code=1.A" }, { view: "lab", code: "1.A" }],
  "A lab link gives any other view its rules": [
    { game: "/try/rules/?n=5#code=1.A", view: "code" },
    { view: "code", n: "5", rulesCode: "1.A" },
  ],
  "Unless the tag names rules": [
    { game: "/try/rules/#code=1.A", view: "play", rules: "primes" },
    { view: "play", rules: "primes" },
  ],
  "A frame's game may be a lab link, escaped": [
    { game: "?view=table&game=https%3A%2F%2Fexample.org%2Ftry%2Frules%2F%23code%3D1.A" },
    { view: "table", rulesCode: "1.A" },
  ],
  "Or pasted as it is": [
    { game: "?view=code&game=/try/rules/#code=1.A" },
    { view: "code", rulesCode: "1.A" },
  ],
  "A tag names a file, with its letter case": [
    { rules: " My/Halves.PY " },
    { rules: " My/Halves.PY ", file: "My/Halves.PY" },
  ],
  "A link never does": [{ game: "embed.html?rules=halves.py" }, { rules: "halves.py" }],
};

const defined = (words) => JSON.parse(JSON.stringify({ ...words, game: undefined }));

for (const [why, [tag, reads]] of Object.entries(CASES))
  test(why, () => assert.deepEqual(defined(readTag(tag)), reads));

test("A + is a sign or a space, as it was meant", () => {
  const read = (n) => readAddress(`?n=${n}`).get("n");
  for (const n of [
    "10^2+7",
    "1e+9+700",
    "10**9+700",
    "10⁹+7",
    "(4+6)^3",
    "0x3e7+1",
    "1000+100",
    "1,000+100",
  ])
    assert.equal(read(n), n);
  for (const [n, meant] of Object.entries({
    "10%5E9+%2B+7": "10^9 + 7",
    "1+000+000+700": "1 000 000 700",
    "N+%3D+1+000": "N = 1 000",
    "+1000": " 1000",
    "10+x+100": "10 x 100",
    "1+100": "1 100",
    "2%5E61+-+1": "2^61 - 1",
  }))
    assert.equal(read(n), meant);
});

test("What is written in an address reads back as it was", () => {
  for (const n of ["1 000", "10^9+7", "2 + 5", "1+100", "a&b=#"])
    assert.equal(readAddress(`?${writeAddress({ n })}`).get("n"), n);
});

test("An address sets only the attributes that it may", () => {
  const address = { search: "?n=5&onclick=x&quiz=false", hash: "#a-heading" };
  assert.deepEqual(attributesFor(address, ["n", "quiz"]), { n: "5" });
});

test("An address never names a file to fetch", () => {
  for (const search of ["?rules=a.py", "?rules=%20A.PY%20", "?game=%3Frules%3Da.py"]) {
    const tag = readTag(attributesFor({ search, hash: "" }, ["rules", "game"]));
    assert.match(tag.rules, /a\.py/i);
    assert.equal(tag.file, undefined);
  }
  const twice = attributesFor({ search: "?rules=primes&rules=a.py", hash: "" }, ["rules"]);
  assert.deepEqual(twice, { rules: "primes" });
});
