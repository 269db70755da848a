// The checker and the lab, under seeded random sequences of what a reader can do.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../../widget/src/editor/consent";
import { Drafts } from "../../widget/src/editor/drafts";
import { Memory } from "../../widget/src/element/memory";
import { never } from "../../widget/src/python/ask";
import { Checker } from "../../widget/src/views/code/checker";
import { Lab } from "../../widget/src/views/lab/lab";
import { settle, startAfresh } from "./browser.js";
import { fakeContext, fakeTags, picker } from "./context.js";

const [HOST] = fakeTags({});
const SETTINGS = { rules: "classic", n: "12", problem: "", tag: {} };
const TASKS = ["classic", "squares", "take-1-2-3", "486", "rules"];
const [SEEDS, STEPS] = [60, 80];

/** As the real one, it has one job at a time, and a job that is stopped never ends. */
function fakeSandbox(answer) {
  const sandbox = {
    stop: () => void Object.assign(sandbox, { finish() {} }),
    run: (op, args) => new Promise((done) => (sandbox.finish = () => done(answer(op, args)))),
  };
  sandbox.stop();
  return sandbox;
}

/** A widget, whose view can be created again in another language. */
function widget(create, answer) {
  const memory = new Memory("", "");
  const it = { lang: "en", end() {} };
  it.reopen = (lang) => {
    it.end();
    const { context, change, end } = fakeContext(SETTINGS, memory);
    const ask = async (op) => ({ parse_lab_number: 12, cells_up_to: [] })[op] ?? {};
    const gameFor = (rules) => {
      const own = typeof rules === "string" ? undefined : rules;
      return { name: own?.rules.name ?? rules, packed: own?.rules.name ?? rules, own, ask };
    };
    const withRetry = (task) => task().then((value) => (context.signal.aborted ? never() : value));
    Object.assign(context, { host: HOST, root: {}, game: gameFor("classic"), gameFor, withRetry });
    Object.assign(it, { end, sandbox: fakeSandbox(answer) });
    it.model = create(context, it);
    it.lang = lang; // a catalogue arrives after its view has opened
    change("language");
  };
  it.reopen("en");
  return it;
}

/** Each text that is typed is unique, so it is known which draft it belongs in. */
async function explore(open, actionsOf, check) {
  for (let seed = 0; seed < SEEDS; seed++) {
    startAfresh();
    const [pick, it, otherTab, homes, done] = [
      picker(seed),
      open(),
      new Drafts({ host: HOST, settings: SETTINGS }),
      {},
      [],
    ];
    const textFor = ({ task, name }, more = "") => {
      const text = `text ${done.length};${more}`;
      homes[`text ${done.length};`] = { task, name };
      return text;
    };
    for (let step = 0; step < STEPS; step++) {
      const { draft } = it.model.rules ?? it.model;
      const actions = {
        type: () => draft.type(textFor(draft.key), "x"),
        empty: () => draft.type("", ""),
        reset: () => draft.reset(),
        elsewhere: () => otherTab.set(draft.key, { text: textFor(draft.key) }),
        finish: () => it.sandbox.finish(),
        reopen: () => it.reopen(pick(["en", "es"])),
        ...actionsOf(it.model, pick, textFor),
      };
      done.push(pick(Object.keys(actions)));
      actions[done.at(-1)]();
      await settle();
      const story = `seed ${seed}: ${done.join(" ")}`;
      for (const { task, name, text } of TASKS.flatMap((task) => otherTab.of(task))) {
        const [typed] = /text \d+;/.exec(text) ?? [];
        if (typed && !name.startsWith("copy-"))
          assert.deepEqual(homes[typed], { task, name }, story);
      }
      check(it, story, false);
      if (step % 8) continue;
      it.sandbox.finish();
      await settle();
      check(it, story, true);
    }
    it.end();
  }
}

test("The checker keeps each text in its draft, and shows only the result of its code", async () => {
  let results = 0;
  const create = (context, it) =>
    new Checker(context, it.sandbox, {
      starterFor: (problem) => `# ${it.lang} ${problem.name}`,
      finished() {},
      located() {},
      watch: (_, n) => Object.assign(it, { watching: n, traced: undefined }),
      stepThrough: (_, { source }) => Object.assign(it, { watching: undefined, traced: source }),
    });
  const answer = (op, { problem, source }) => ({
    status: "wrong",
    n: 3,
    of: [problem, source],
    line: op === "line",
  });
  const actions = (checker, pick, textFor) => ({
    run: () => checker.run(),
    stop: () => checker.check.stop(),
    open: () => checker.open(pick(checker.entries).name),
    problem: () => checker.chooseProblem(pick(["classic", "squares", "take-1-2-3", "486"])),
    watch: () => checker.check.result && checker.watch(3),
    step: () => checker.stepThrough(),
    paste() {
      const text = textFor({ task: "squares", name: "own" }, "def winnerSquareGame(n)");
      if (checker.task !== "squares") checker.draft.type(text, text);
    },
  });
  await explore(
    () => widget(create, answer),
    actions,
    ({ model, watching, traced }, story, idle) => {
      const { check, problem, draft, entries } = model;
      assert.equal(traced ?? draft.text, draft.text, story);
      assert.ok(
        entries.some(({ name }) => name === draft.key.name),
        story,
      );
      assert.ok(!idle || check.state.phase !== "running", story);
      if (!check.result) return assert.ok(!watching, story);
      assert.deepEqual(model.finding.of, check.result.of, story);
      assert.deepEqual(check.result.of, [problem.name, draft.text], story);
      results++;
    },
  );
  assert.ok(results > 50);
});

test("So does the lab, for its rules and for its guess", async () => {
  const results = { rules: 0, guesses: 0 };
  const create = (context, it) =>
    new Lab(context, it.sandbox, {
      sourceOf: ({ name }) => `# ${it.lang} ${name}`,
      solved() {},
      tested() {},
      show: (_shows, _n, game) => (it.paneOf = game?.name),
    });
  const answer = (op, args) =>
    op === "rules" ? { rules: { name: keyOf(args) } } : { message: [args.rules, args.text] };
  const actions = (lab, pick) => ({
    choose: () => lab.rules.choose(pick(["classic", "squares", "lab:classic", "lab:squares"])),
    edit: () => lab.rules.edit(!lab.rules.kept.editing),
    misere: () => lab.rules.setMisere(pick([true, false])),
    run: lab.rules.run,
    stop: lab.rules.stop,
    guess: () => lab.typeGuess(pick(["n > 1", "n > 2"])),
    test: lab.testGuess,
    show: () => lab.show(pick(["numbers", "watch", "play"])),
  });
  await explore(
    () => widget(create, answer),
    actions,
    ({ model, paneOf }, story, idle) => {
      const { rules, test, guess, experiment } = model;
      assert.deepEqual(
        [experiment?.game.name, paneOf],
        [rules.game?.name, rules.game?.name],
        story,
      );
      assert.ok(!idle || ![rules.solving, test].some((it) => it.state.phase === "running"), story);
      if (rules.solving.result) assert.equal(rules.game.name, keyOf(rules.code), story);
      if (test.result) assert.deepEqual(test.result.message, [rules.game.name, guess.text], story);
      results.rules += Boolean(rules.solving.result);
      results.guesses += Boolean(test.result);
    },
  );
  assert.ok(results.rules > 50 && results.guesses > 50);
});
