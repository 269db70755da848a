// Requests that are dropped, and silence that is noticed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { after, Latest, throttled } from "../../widget/src/latest";
import { asking } from "../../widget/src/python/ask";
import { watchdog } from "../../widget/src/python/watchdog";
import { fakeClock, settle } from "./browser.js";

test("A request is repeated until its work is done", async () => {
  const [replies, done] = [[{ pending: 0.5 }, { needs: "lengths" }, { value: 7 }], []];
  const options = { signal: new Latest().signal, progress: (share) => done.push(share) };
  assert.equal(await asking(async () => replies.shift())("length", {}, options), 7);
  assert.deepEqual(done, [0.5]);
});

test("A dropped request never settles, whatever comes of it", async (t) => {
  const settled = t.mock.fn();
  for (const send of [
    async () => ({ value: 1 }),
    async () => ({ error: 1 }),
    () => Promise.reject(),
  ]) {
    const latest = new Latest();
    asking(send)("ping", {}, { signal: latest.signal }).then(settled, settled);
    latest.next();
  }
  await settle();
  assert.equal(settled.mock.callCount(), 0);
});

test("Nothing that a view began happens after its end", async (t) => {
  const [pass, act, life] = [fakeClock(t), t.mock.fn(), new AbortController()];
  const work = new Latest(life.signal);
  const redraw = throttled(100, work.signal, act);
  for (const _ of "123") redraw();
  await pass(100);
  after(100, work.signal, act);
  life.abort();
  after(100, work.next(), act);
  await pass(1000);
  assert.equal(act.mock.callCount(), 1);
});

for (const tick of [100, 1000])
  test(`A time limit holds when timers tick every ${tick} ms`, async (t) => {
    const [pass, expired] = [fakeClock(t), t.mock.fn()];
    const dog = watchdog(2, expired);
    await pass(1000, tick);
    dog.feed();
    await pass(1000, tick);
    assert.equal(expired.mock.callCount(), 0);
    await pass(1000, tick);
    assert.equal(expired.mock.callCount(), 1);
  });

test("A suspended tab is not called slow", async (t) => {
  const [pass, expired] = [fakeClock(t), t.mock.fn()];
  watchdog(2, expired);
  await pass(60_000, 60_000);
  assert.equal(expired.mock.callCount(), 0);
});
