// What the site's service worker keeps and answers, with a server and a cache in memory.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = "https://example.org/site/";
const [EDITOR, LIBRARY] = ["editor-0123456789.js", "full-stdlib-0123456789.zip"];
const FILES = { "play/": "<title>Play</title>", [EDITOR]: "export {}", [LIBRARY]: "PK.." };
const SCRIPT = readFileSync("tooling/hooks/service-worker.js", "utf8");

const typed = (body, type) => new Response(body, { headers: { "content-type": type } });
const healthy = (path) =>
  typed(FILES[path], path.endsWith(".js") ? "text/javascript" : "text/html");
const logIn = () => typed("<title>Log in</title>", "text/html");
const offline = () => Promise.reject(new TypeError());
const checkOf = (path, text) =>
  path.endsWith("/")
    ? { holds: "<title>Play" }
    : { sha256: createHash("sha256").update(text).digest("base64") };

/** `faults` has, by path, how the server first answers for it. `server.respond` can be changed later. */
async function installed(faults = {}) {
  const [kept, handlers, server] = [new Map(), {}, { respond: healthy }];
  const files = Object.fromEntries(
    Object.entries(FILES).map(([path, text]) => [path, checkOf(path, text)]),
  );
  const scope = {
    SITE: { version: "1", files, extras: [LIBRARY] },
    self: {
      registration: { scope: ROOT },
      addEventListener: (type, handler) => Object.assign(handlers, { [type]: handler }),
      skipWaiting() {},
    },
    caches: {
      open: async () => ({ put: (url, response) => kept.set(url, response) }),
      match: async (url) => kept.get(url)?.clone(),
    },
    async fetch(request) {
      const path = (request.url ?? request).slice(ROOT.length);
      const respond = faults[path] ?? server.respond;
      delete faults[path];
      return respond(path);
    },
    setTimeout() {},
  };
  new Function(...Object.keys(scope), SCRIPT)(...Object.values(scope));
  await new Promise((waitUntil) => handlers.install({ waitUntil }));
  /** Nothing if it leaves the request to the browser. */
  function ask(path) {
    let answer;
    handlers.fetch({
      request: { method: "GET", url: ROOT + path },
      respondWith: (it) => (answer = it),
    });
    return answer;
  }
  const read = async (path) => (await ask(path)).text();
  const keepExtras = () => new Promise((waitUntil) => handlers.message({ data: {}, waitUntil }));
  return { server, ask, read, keepExtras };
}

for (const [what, path, fault] of [
  ["a web page for a script", EDITOR, logIn],
  ["a part of a script", EDITOR, () => typed("expo", "text/javascript")],
  ["a script of the wrong type", EDITOR, () => typed(FILES[EDITOR], "text/html")],
  ["a page that asks to log in", "play/", logIn],
])
  test(`It does not keep ${what}`, async () => {
    const { server, ask } = await installed({ [path]: fault });
    server.respond = offline;
    const [got, right] = [await ask(path), healthy(path)];
    assert.equal(got.headers.get("content-type"), right.headers.get("content-type"));
    assert.equal(await got.text(), await right.text());
  });

test("A bad file that is fetched later is not kept, so a second try recovers", async () => {
  const { server, read, keepExtras } = await installed();
  server.respond = logIn;
  await keepExtras();
  assert.match(await read(LIBRARY), /Log in/);
  server.respond = healthy;
  assert.equal(await read(LIBRARY), FILES[LIBRARY]);
});

test("A good copy is shown in place of a 503, and a new page in place of the copy", async () => {
  const { server, read } = await installed();
  server.respond = () => new Response("", { status: 503 });
  assert.equal(await read("play/"), FILES["play/"]);
  server.respond = () => new Response("newer");
  assert.equal(await read("play/"), "newer");
});

test("An address without its slash works offline", async () => {
  const { server, ask } = await installed();
  server.respond = offline;
  assert.equal((await ask("play?n=28")).headers.get("location"), `${ROOT}play/?n=28`);
});

test("It leaves other people's files alone", async () => {
  const { ask } = await installed();
  assert.ok(await ask("play/index.html"));
  for (const path of ["marks-20261229.csv", "theirs-0123456789.js"])
    assert.equal(ask(path), undefined);
});
