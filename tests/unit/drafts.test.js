// Which exercise a draft belongs to, and the released formats.

import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Drafts } from "../../widget/src/editor/drafts";
import { goTo, startAfresh, tell } from "./browser.js";
import { fakeTags } from "./context.js";

const KEY = "divisor-game:drafts";
const MINE = { task: "classic", name: "own" };
// As released. They must open in every later release.
const FORMAT_1 = { version: 1, open: "sieve", texts: { sieve: "# my sieve", own: "# my own" } };
const BY_ID = [`${KEY} /view.php#a`, { version: 1, texts: { "own:classic": "# by id" } }];
const BY_PAGE = [
  "divisor-game:page-drafts /lesson#a /lesson/?week=2",
  {
    version: 1,
    savedAt: 1790000000000,
    open: "own:my rules.py my starter.py",
    texts: {
      "own:classic starter.py": "# by starter",
      "own:my rules.py my starter.py": "# two files",
      "own:misere": "# misère",
      "own:misere:before-reset": "# reset",
      "own:link-AbC_d-123456": "# linked rules",
      "link-0a": "# a link",
      "link-0a:rules": "squares",
      "copy-1b": "# a copy",
      "copy-1b:rules": "primes",
      "copy-1b:from": "/lesson/?h=word",
      "lab:misere": "# lab",
      "lab:link-0c": "# lab link",
      "lab:link-0c:misere": "true",
      "lab:primes:misere": "true",
      "lab-guess:/lesson/:squares": "n > 1",
    },
  },
];

function drafts(id = "", framed = false, role = undefined) {
  const [host] = fakeTags({ id, ...(framed && { "data-fill": "" }) });
  return new Drafts({ host, role, settings: { rules: "classic", tag: {} } });
}
const mine = (...tag) => drafts(...tag).get(MINE).text;
const write = (text, ...tag) => drafts(...tag).set(MINE, { text });
const store = (key, value) => localStorage.setItem(key, JSON.stringify(value));
const copies = (task, all = drafts("a")) =>
  all.of(task).flatMap(({ name, text, from }) => (name.startsWith("copy-") ? [[text, from]] : []));

beforeEach(startAfresh);

test("Drafts of format 1 open whole, under each of the rules that shared them", () => {
  store(KEY, FORMAT_1);
  const sieve = { task: "classic", name: "sieve" };
  assert.deepEqual([drafts().lastOpen.code, drafts().get(sieve).text], [sieve, "# my sieve"]);
  const texts = (task) =>
    drafts()
      .of(task)
      .map((it) => it.text);
  assert.deepEqual([texts("primes"), texts("squares")], [["# my own", "# my sieve"], []]);
});

test("Drafts by page and by starter open whole, before and after a change, and their record stays", () => {
  store(...BY_PAGE);
  goTo("/lesson/?week=2");
  for (const _ of "12") {
    const all = drafts("a");
    for (const [task, name, expected] of [
      ["classic", "starter.py", { text: "# by starter" }],
      ["my rules.py", "my starter.py", { text: "# two files" }],
      ["misere", "own", { text: "# misère", beforeReset: "# reset" }],
      ["link-AbC_d-123456", "own", { text: "# linked rules" }],
      ["squares", "link-0a", { text: "# a link" }],
      ["primes", "copy-1b", { text: "# a copy", from: "/lesson/?h=word" }],
      ["rules", "misere", { text: "# lab", misere: true }],
      ["rules", "link-0c", { text: "# lab link", misere: true }],
      ["rules", "primes", { misere: true }],
      ["guess", "squares", { text: "n > 1" }],
    ])
      assert.deepEqual(JSON.parse(JSON.stringify(all.get({ task, name }))), {
        task,
        name,
        ...expected,
      });
    assert.deepEqual(all.lastOpen.code, { task: "my rules.py", name: "my starter.py" });
    write("# new", "a");
  }
  assert.equal(localStorage.getItem(BY_PAGE[0]), JSON.stringify(BY_PAGE[1]));
});

test("A tag or a frame with an id starts from the drafts that it had before its id counted", () => {
  const [inherited, framed] = ["# tag", "# frame"].map((own) => ({ texts: { own } }));
  store(KEY, { ...FORMAT_1, inherited, framed });
  write("# newer");
  assert.deepEqual([mine(), mine("a"), mine("a", true)], ["# newer", "# tag", "# frame"]);
});

test("A released draft by id opens on each page that shared it, and they then part", () => {
  store(...BY_ID);
  goTo("/view.php?id=7");
  assert.equal(mine("a"), "# by id");
  write("# seven", "a");
  goTo("/view.php?id=8");
  assert.equal(mine("a"), "# by id");
});

test("A released draft that was left at another address is within reach, with its misère", () => {
  store(`${KEY} /lesson/?h=word#a`, {
    version: 1,
    texts: { "own:classic": "# lost", "lab:take-all": "# rules" },
  });
  assert.deepEqual(copies("classic"), [["# lost", "/lesson/?h=word"]]);
  const [{ text, misere }] = drafts("a").of("rules");
  assert.deepEqual([text, misere, drafts("a").newer.length], ["# rules", true, 2]);
});

test("Each tag has a draft on each page, with or without an id, in a frame too", () => {
  const places = [
    ["/view.php?id=7", "a"],
    ["/view.php?id=8", "a"],
    ["/view.php?id=8", "b"],
    ["/view.php?id=8", ""],
    ["/other/", "a"],
    ["/other/", ""],
    ...["?quiz=1", "?quiz=2", "?n=5", "?_=5", "#/lesson1", "#/lesson2", "#!/3", "#four"].map(
      (it) => [`/other/${it}`, "a"],
    ),
    ["/embed.html?id=a", "a", true],
    ["/embed.html?id=b", "b", true],
  ];
  for (const [address, ...tag] of places) goTo(address) ?? write(address + tag, ...tag);
  for (const [address, ...tag] of places)
    assert.equal(goTo(address) ?? mine(...tag), address + tag);
});

test("Our own page is one exercise, whatever its address asks for", () => {
  goTo("/try/check/?rules=squares&lang=es");
  write("# mine", "", false, "page");
  goTo("/try/check/");
  assert.equal(mine("", false, "page"), "# mine");
});

test("A draft is not lost to a tracker's parameter, to their order, or to a heading", () => {
  goTo("/view.php?id=7&page=2#/unit");
  write("# unit", "a");
  goTo("/view.php?id=7&page=2");
  write("# mine", "a");
  for (const hash of ["#top", "#task", "#r%C3%A9sum%C3%A9", "#code=1.A"]) {
    goTo(`/view.php?utm_source=mail&fbclid=1&page=2&id=7${hash}`);
    assert.equal(mine("a"), "# mine", hash);
  }
  goTo("/view.php?id=7&page=2#/unit?id=task");
  assert.equal(mine("a"), "# unit");
});

test("A jump to a heading stays on the route that it was made from", () => {
  goTo("/app/#/one");
  write("# one", "a");
  location.hash = "#task";
  assert.equal(mine("a"), "# one");
  location.hash = "";
  assert.equal(mine("a"), undefined);
});

test("A canonical link says which page it is, unless it names another path", () => {
  goTo("/lesson/?h=word", "/lesson/");
  write("# homework", "a");
  goTo("/lesson/index.html", "/lesson/");
  assert.equal(mine("a"), "# homework");
  goTo("/one/", "/");
  write("# one", "a");
  goTo("/two/", "/");
  assert.equal(mine("a"), undefined);
});

test("A similar address offers its drafts, and an edit of one stays on this page", () => {
  goTo("/lesson/?h=word");
  write("# homework", "a");
  goTo("/lesson/");
  const here = drafts("a");
  assert.equal(mine("a"), undefined);
  assert.deepEqual(copies("classic"), [["# homework", "/lesson/?h=word"]]);
  assert.deepEqual([copies("squares"), copies("classic", drafts("b"))], [[], []]);
  assert.deepEqual(here.newer, here.of("classic"));
  here.set(here.newer[0], { text: "# more" });
  goTo("/lesson/?h=word");
  assert.equal(mine("a"), "# homework");
  assert.deepEqual(copies("classic"), [["# more", "/lesson/"]]);
});

test("Tags without an id offer their drafts to each other across the site", () => {
  write("# part 1");
  goTo("/next/");
  assert.deepEqual(copies("classic", drafts()), [["# part 1", "/lesson/"]]);
});

test("A widget that outlives a route changes its drafts only when it tells its editor", () => {
  goTo("/app/#/one");
  const [living, shown] = [drafts("a"), []];
  const life = new AbortController();
  living.watch(() => shown.push(living.get(MINE).text), life.signal);
  goTo("/app/#/two");
  living.set(MINE, { text: "# one" });
  tell("hashchange");
  life.abort();
  assert.deepEqual(shown, ["# one", undefined]);
});

test("A stored value that cannot be read is no draft", () => {
  write("# mine");
  const [ours] = localStorage.items.keys();
  for (const text of [
    "{",
    "7",
    "null",
    '{"version":1,"open":3,"texts":{"own:classic":5}}',
    '{"version":2,"drafts":[null,{"task":"classic","name":"own","text":5}]}',
  ]) {
    for (const key of [KEY, ours]) localStorage.setItem(key, text);
    assert.deepEqual([mine(), drafts().lastOpen.code], [undefined, undefined]);
  }
});

test("What cannot be saved lasts as long as the page, with the true cause", () => {
  write("# first");
  const [ours] = localStorage.items.keys();
  const failing = (name) => () => assert.fail(Object.assign(new Error(), { name }));
  const { setItem } = localStorage;
  for (const [cause, breakIt] of [
    ["full", () => Object.assign(localStorage, { setItem: failing("QuotaExceededError") })],
    ["blocked", () => Object.assign(localStorage, { setItem: failing("SecurityError") })],
    ["newer", () => Object.assign(localStorage, { setItem }) && store(ours, { version: 3 })],
  ]) {
    breakIt();
    write(cause);
    assert.deepEqual([drafts().unsaved, mine()], [cause, cause]);
  }
  assert.equal(localStorage.getItem(ours), '{"version":3}');
  startAfresh();
  drafts().set({ task: "guess", name: "classic" }, { text: "n" });
  assert.equal(drafts().unsaved, undefined);
  assert.match(localStorage.getItem(ours), /newer/);
});
