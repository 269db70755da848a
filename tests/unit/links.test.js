// The widget's reader of links. tests/python/test_links.py gives the plugin's the same cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesFor,
  readAddress,
  readTag,
  writeAddress,
} from "../../widget/src/links/address.js";
import cases from "../support/link-cases.json";

const defined = (words) => JSON.parse(JSON.stringify({ ...words, game: undefined }));

for (const { why, tag, reads } of cases)
  test(why, () => assert.deepEqual(defined(readTag(tag)), reads));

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
