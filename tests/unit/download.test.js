// Every way in which a file may fail to arrive. Browser tests show that each file comes this way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download, loadScript } from "../../widget/src/python/download";
import { detail, stoppedBy } from "../../widget/src/python/failure";
import { loadRuntime } from "../../widget/src/python/runtime";
import { fakeClock } from "./browser.js";

const FILE = { name: "file.bin", size: 8 };
const bytes = (count) => new Uint8Array(count);
const outcome = (promise) => promise.then(() => "arrived", detail);

/** A response of which a byte comes every `gap` ms, and that hangs after `count` of them. */
const trickle =
  (gap, count) =>
  async (_, { signal }) => {
    const start = (stream) => {
      signal.addEventListener("abort", () => stream.error(signal.reason));
      for (let i = 1; i <= count; i++) setTimeout(() => stream.enqueue(bytes(1)), i * gap);
      if (count === FILE.size) setTimeout(() => stream.close(), count * gap);
    };
    return new Response(new ReadableStream({ start }));
  };

const cutOff = () => new ReadableStream({ pull: (it) => it.error(new TypeError()) });
const FAULTS = [
  ["answered 404", () => new Response("", { status: 404 })],
  ["answered 500", () => new Response(bytes(8), { status: 500 })],
  ["only a part", () => new Response(bytes(4))],
  ["something else", () => new Response(bytes(9))],
  ["a web page", () => new Response("<p>Log in")],
  ["connection failed", () => new Response(cutOff())],
  ["no CORS header", () => Promise.reject(new TypeError())],
];

for (const [words, respond] of FAULTS)
  test(`A download names its fault: ${words}`, async (t) => {
    t.mock.method(globalThis, "fetch", async () => respond());
    assert.match(await outcome(download(FILE)), new RegExp(`file.bin: .*${words}`));
  });

for (const [role, names] of [
  ["shared", ["wasm", "stdlib", "solver"]],
  ["sandbox", ["wasm", "fullStdlib", "fullSolver"]],
])
  for (const name of names)
    test(`The ${role} Python names a fault of its ${name}, and a second try recovers`, async (t) => {
      const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
      globalThis.FILES = Object.fromEntries(names.map((it) => [it, { name: it, size: 8 }]));
      let broken = name;
      // Whatever its content type, since the bytes are what counts.
      t.mock.method(
        globalThis,
        "fetch",
        async (url) => new Response(url.endsWith(`/${broken}`) ? "cut" : emptyModule),
      );
      assert.match(await outcome(loadRuntime(role, () => {})), new RegExp(` ${name}: only a part`));
      broken = "none";
      assert.equal(await outcome(loadRuntime(role, () => {})), "arrived");
    });

test("What stopped Python is told by the error's type, whatever its words", () => {
  const kinds = [
    [new RangeError("何か"), "request"],
    [{ name: "InternalError" }, "request"],
    [new RangeError("何か"), "start"],
    [{ name: "PythonError", type: "MemoryError" }, "request"],
    [new Error("out of memory: call stack"), "request"],
  ].map((it) => stoppedBy(...it).kind);
  assert.deepEqual(kinds, ["overflowed", "overflowed", "full", "full", "crashed"]);
});

test("A bad copy in the cache is passed over", async (t) => {
  t.mock.method(
    globalThis,
    "fetch",
    async (_, { cache }) => new Response(bytes(cache === "reload" ? 8 : 3)),
  );
  assert.equal((await download({ ...FILE, name: "cached.bin" })).length, 8);
});

test("A download that stalls says so after 20 seconds", async (t) => {
  const pass = fakeClock(t);
  t.mock.method(globalThis, "fetch", trickle(100, 4));
  let said;
  outcome(download(FILE)).then((words) => (said = words));
  await pass(20_000);
  assert.equal(said, undefined);
  await pass(1000);
  assert.match(said, /stalled/);
});

test("A slow download is never cut off, and nor is a script that queues behind it", async (t) => {
  const pass = fakeClock(t);
  t.mock.method(globalThis, "fetch", trickle(15_000, 8));
  const slow = download(FILE);
  const both = [slow, loadScript(FILE, () => slow)].map(outcome);
  await pass(121_000, 1000);
  assert.deepEqual(await Promise.all(both), ["arrived", "arrived"]);
});

test("A script names its fault, and is asked for under a new address each time", async (t) => {
  const [pass, asked] = [fakeClock(t), new Set()];
  t.mock.method(globalThis, "fetch", async () => new Response());
  for (const [words, run, responseStatus] of [
    ["answered 404", () => Promise.reject(new TypeError()), 404],
    ["no CORS header", () => Promise.reject(new TypeError()), 0],
    ["content type", () => Promise.reject(new TypeError()), 200],
    ["only a part", () => Promise.reject(new SyntaxError()), 200],
    ["stalled", () => new Promise(() => {}), 0],
  ]) {
    t.mock.method(performance, "getEntries", () => [{ name: [...asked].at(-1), responseStatus }]);
    const said = outcome(loadScript({ name: "a.js" }, (url) => asked.add(url) && run()));
    await pass(46_000, 1000);
    assert.match(await said, new RegExp(words));
  }
  assert.equal(asked.size, 6); // the first may have been a bad copy in the cache
});
