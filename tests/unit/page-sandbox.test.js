// The queue for a page's own code, with sandboxes whose jobs end only when a test says so.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { queuedSandbox } from "../../widget/src/python/page-sandbox";
import { Sandbox } from "../../widget/src/python/sandbox";

const settle = () => new Promise(setImmediate);

/** Each user starts one job. `jobs` holds those that have begun, by their users' names. */
async function queued(t, ...names) {
  const [jobs, users, lives] = [{}, {}, {}];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(Sandbox.prototype, "run", function (name, _, progress, changed) {
    const begin = () => changed(Object.assign(progress, { step: {} }));
    return new Promise((finish) => (jobs[name] = { sandbox: this, begin, finish }));
  });
  t.mock.method(Sandbox.prototype, "stop", function () {
    for (const job of Object.values(jobs)) job.stopped ||= job.sandbox === this;
  });
  for (const name of names) {
    lives[name] = new AbortController();
    users[name] = queuedSandbox(lives[name].signal);
    void users[name].run(name);
    t.after(() => lives[name].abort());
  }
  await settle();
  return { jobs, users, lives };
}

test("quick jobs share one sandbox, however long it takes to start", async (t) => {
  const { jobs } = await queued(t, "a", "b");
  t.mock.timers.tick(60_000);
  await settle();
  assert.deepEqual(Object.keys(jobs), ["a"]);
  jobs.a.finish();
  await settle();
  assert.equal(jobs.b.sandbox, jobs.a.sandbox);
});

test("a slow job goes on alone, and only one sandbox is kept afterwards", async (t) => {
  const { jobs } = await queued(t, "a", "b");
  jobs.a.begin();
  t.mock.timers.tick(2000);
  await settle();
  assert.ok(jobs.b.sandbox !== jobs.a.sandbox && !jobs.a.stopped);
  jobs.b.finish();
  jobs.a.finish();
  await settle();
  assert.ok(jobs.a.stopped && !jobs.b.stopped);
});

test("a job that is replaced or removed ends at once, and ends no other", async (t) => {
  const { jobs, users, lives } = await queued(t, "a", "b", "c", "d");
  users.b.stop();
  assert.ok(!jobs.a.stopped);
  users.a.stop();
  await settle();
  assert.deepEqual(Object.keys(jobs), ["a", "c"]);
  assert.ok(jobs.a.stopped && !jobs.c.stopped);
  lives.c.abort();
  await settle();
  assert.ok(jobs.c.stopped && !jobs.d.stopped);
});
