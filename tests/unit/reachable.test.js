// Text that was typed stays reachable until its writer removes it: under seeded random sequences of
// pages, tabs, links, failures and edits.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { never } from "../../widget/src/python/ask";
import { Checker } from "../../widget/src/views/code/checker";
import { LabRules } from "../../widget/src/views/lab/rules";
import { goTo, settle, startAfresh } from "./browser.js";
import { fakeContext, fakeTags, picker } from "./context.js";

const [SEEDS, STEPS] = [40, 80];
const PAGES = ["/week1/", "/week2/", "/week2/?h=word", "/app/#/one", "/app/#/two"];
// Every page has all of these.
const TAGS = [
  { view: "code" },
  { view: "code" },
  { view: "code", rules: "squares" },
  { view: "code", id: "a" },
  { view: "code", id: "a" },
  { view: "code", solution: "starter.py" },
  { view: "code", rules: "rules.py", id: "b" },
  { view: "lab" },
  { view: "lab", rules: "rules.py" },
];
const SANDBOX = { stop() {} };

/** A widget in a new tab. If Python has `failed`, no file and no link ever arrives. */
async function openTab({ page, index, link }, failed = false) {
  goTo(page);
  const { view, rules, solution } = TAGS[index];
  const file = rules?.endsWith(".py") ? rules : undefined;
  const tag = { rules, file, solutionFile: solution, code: link };
  const { context, end } = fakeContext({
    view,
    rules: rules ?? "classic",
    problem: "",
    solution,
    tag,
  });
  const ask = async (_, { text }) =>
    failed ? never() : { name: `link-${text}`, source: `# ${text}`, misere: false };
  const gameFor = (name) => ({ name, ask });
  const own = file && !failed ? { source: "# the file", misere: false } : undefined;
  const game = { ...gameFor(failed && (file || solution) ? "" : context.settings.rules), own };
  const source = solution && !failed ? `# the starter of ${page}` : undefined;
  Object.assign(context, { host: fakeTags(...TAGS)[index], game, gameFor, source });
  const words = { starterFor: () => "# starter", sourceOf: () => "# rules", watch() {} };
  const model =
    view === "code"
      ? new Checker(context, SANDBOX, words)
      : new LabRules(context, SANDBOX, words, () => {});
  model.edit?.(true);
  await settle();
  return { model, end, page, exercise: `${page} ${index}`, place: { page, index } };
}

/** What a reader can get into the editor, through its menus alone. */
function* textsWithinReach({ model }) {
  const shown = () => [model.draft.text, model.draft.beforeReset];
  if (model.choose) {
    for (const name of ["classic", "squares", ...model.drafts.of("rules").map((it) => it.name)]) {
      model.choose(`lab:${name}`);
      yield* shown();
    }
    return;
  }
  for (const problem of model.offersChoice ? ["classic", "squares"] : [""]) {
    if (problem) model.chooseProblem(problem);
    for (const { name } of model.entries) {
      model.open(name);
      yield* shown();
    }
  }
}

test("Text that was typed stays reachable until its writer removes it", async () => {
  let found = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    startAfresh();
    const [pick, done, typed, tabs] = [picker(seed), [], new Map(), []];
    const places = [1, 2, 3, 4, 5].map(() => ({
      page: pick(PAGES),
      index: pick([...TAGS.keys()]),
    }));
    const { setItem } = localStorage;
    const visit = async (failed) => {
      const place = { ...pick(places), link: pick([undefined, undefined, "a", "b"]) };
      tabs.push(await openTab(place, failed));
      if (tabs.length > 3) tabs.shift().end();
    };
    await visit();
    for (let step = 0; step < STEPS; step++) {
      const { model, page, exercise, place } = pick(tabs);
      const { draft } = model;
      goTo(page);
      const write = (text) => {
        if (!draft.hasArrived) return;
        const over = typed.get(draft.text);
        // Another exercise's text is only ever on show as a copy.
        assert.ok(!over || over.exercise === exercise || /^copy-/.test(draft.key.name), `${done}`);
        const moves = model.offersChoice && text.includes("def") && model.task === "classic";
        if (over?.exercise === exercise && !moves) typed.delete(draft.text);
        typed.set(text, { exercise, place });
        draft.type(text, text);
      };
      const actions = {
        visit: () => visit(false),
        failure: () => visit(true),
        type: () => write(`# text ${step}`),
        more: () => write(`# more ${step}`),
        paste: () => write(`def winnerSquareGame(n): ${step}`),
        problem: () => model.offersChoice && model.chooseProblem(pick(["classic", "squares"])),
        entry: () =>
          model.open?.(pick(model.entries).name) ??
          model.choose?.(`lab:${pick(["classic", "squares"])}`),
        resetAndUndo: () => draft.isEdited && [draft.reset(), draft.reset()],
        remove: () => draft.canReset && draft.isEdited && [typed.delete(draft.text), draft.reset()],
        // The next change that can be stored takes these along.
        fullForAWhile() {
          localStorage.setItem = () => assert.fail(new DOMException("", "QuotaExceededError"));
          write(`# while full ${step}`);
          localStorage.setItem = setItem;
          model.drafts.noteOpen({});
        },
      };
      done.push(pick(Object.keys(actions)));
      await actions[done.at(-1)]();
    }
    for (const tab of tabs) tab.end();
    for (const [text, { place }] of typed)
      for (const failed of [false, true]) {
        const tab = await openTab(place, failed);
        assert.ok([...textsWithinReach(tab)].includes(text), `seed ${seed}, ${text}: ${done}`);
        tab.end();
        found++;
      }
  }
  assert.ok(found > 500, `${found}`);
});
