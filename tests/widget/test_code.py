import re

import pytest
from playwright.sync_api import expect

from tests.support.kept_files import KEPT
from tests.support.paths import ASSETS, DOCS
from tests.support.solutions import MEMOISED, SQUARES

CODE = '<divisor-game view="code"></divisor-game>'
NIM = "class Solution:\n    def canWinNim(self, n):\n        return n % 4 != 0"
COUNT_DRAWINGS = """(board) => {
    window.filled = new Set();
    new MutationObserver(() => filled.add(board.querySelector(".passed")?.getAttribute("d").length))
        .observe(board, { subtree: true, attributes: true });
}"""


def test_the_board_states_the_task_fills_in_and_then_gives_the_growth(mount):
    guest = mount('<divisor-game view="code" solution="sieve"></divisor-game>')
    guest.shows(".examples-shown", re.compile(r"divisorGame\(2\) → True.*\(3\) → False", re.DOTALL))
    guest.shows(".cm-content", "for multiple in range")
    guest.page.locator(".finding").evaluate(COUNT_DRAWINGS)
    guest.button("Run").click()
    guest.shows(".complexity", "Time complexity: about O(N log N).", seconds=90)
    assert guest.page.evaluate("filled.size") > 3
    assert guest.page.locator(".finding").inner_text().lower().count("correct") == 1
    expect(guest.page.locator(".chart polyline")).to_have_count(4)
    names = guest.page.locator(".chart .name")
    expect(names).to_have_text(["Parity test", "Yours", "Sieve", "Bottom-up table"])
    guest.until(lambda: len(guest.page.workers) == 1)


def test_memoised_recursion_goes_a_thousand_deep(mount):
    """Each kind is first asked for 1,000, from a cold cache."""
    kinds = "".join(
        f"exec({it!r}, names := {{}})\nkinds.append(names)\n" for it in MEMOISED.values()
    )
    source = f"""kinds = []\n{kinds}
for names in kinds:
    solve = names["Solution"]().divisorGame if "Solution" in names else names["divisorGame"]
    print(solve(1000))"""
    guest = mount(CODE).run(source)
    guest.shows(".printed", "True\nTrue\nTrue")


@pytest.mark.parametrize("name", ["no base case, cached", "an exit", "endless from 300"])
def test_a_browser_gives_the_native_report(faulty_mount, name):
    """For those that strain its stack, its worker and its clock."""
    source, (status, _, words) = KEPT[name]
    faulty_mount(CODE).run(source).shows(f".finding.{status}", words)


def test_a_wrong_answer_is_compared_explained_and_played_until_the_next_edit(mount):
    guest = mount(CODE)
    guest.write("def f(n):\n    print('asked for', n)\n    return n % 2 == 0 or n == 995")
    guest.page.keyboard.press("Control+Enter")
    guest.shows(".headline", "Wrong at N = 995")
    rows = guest.page.locator(".comparison tr")
    expect(rows.locator(":scope > :last-child")).to_have_text(["995", "Alice", "Bob"])
    expect(rows.locator(":scope > :nth-last-child(2)")).to_have_text(["994", "Alice", "Alice"])
    guest.shows(".reason-why", "995 loses")
    guest.button("Watch the game from 995").click()
    assert guest.hears("move")[0]["before"] == "995"
    guest.button("Back to the result").click()
    expect(guest.button("Watch the game from 995")).to_be_focused()
    guest.write("#")
    guest.shows(".headline", "Does Alice win from N?")
    guest.shows(".printed", re.compile(r"^asked for 1\n.*…\nasked for 995\n$", re.DOTALL))


def test_a_wrong_answer_far_above_1000_is_shown_and_played(mount):
    guest = mount('<divisor-game view="code" rules="take-1-2-3" speed="50"></divisor-game>')
    guest.shows(".finding", "up to LeetCode’s limit of 2,147,483,647")
    guest.run(f"{NIM} or n > 100000").shows(".headline", "Wrong at N = 100,004")
    guest.button("Watch the game from 100,004").click()
    assert guest.hears("move")[0]["before"] == "100004"


def test_a_quiz_starts_from_the_neutral_name(mount):
    guest = mount('<divisor-game view="code" rules="take-1-2-3" quiz></divisor-game>')
    guest.shows(".cm-content", "def aliceWins")
    guest.shows(".examples-shown", "aliceWins(")
    assert "LeetCode" not in guest.page.locator(".finding").inner_text()


def test_in_a_quiz_the_chart_does_not_name_our_solutions(mount):
    guest = mount('<divisor-game view="code" quiz></divisor-game>').run("f = lambda n: n % 2 == 0")
    expect(guest.page.locator(".chart .name")).to_have_text(["Yours"])


@pytest.mark.thorough
def test_after_1025_comes_1510_where_deep_recursion_is_not_blamed(faulty_mount):
    guest = faulty_mount(CODE).run("def divisorGame(n): return n % 2 == 0")
    guest.button("1510. Stone Game IV").click()
    guest.shows(".cm-content", "winnerSquareGame")
    guest.run(SQUARES["memoised, smallest move first"])
    # A slow machine may stop short of the limit, but not of a recursion that is 10,000 deep.
    reached = re.compile(r"limit of 100,000|up to winnerSquareGame\(\d{5}\)")
    guest.shows(".finding:is(.correct, .unchecked)", reached, 120)


def test_an_error_marks_the_readers_line(mount):
    guest = mount(CODE).run(KEPT["no base case"][0])
    guest.shows(".headline", "Error at N = 1")
    guest.shows(".at-fault", "return not self.divisorGame(n - 1)")
    guest.write("#")
    expect(guest.page.locator(".at-fault")).to_have_count(0)


def test_code_for_another_problem_is_checked_as_that_and_each_problem_has_its_draft(mount, visit):
    guest = mount(CODE)
    guest.write("def (n): return n % 4 != 0")
    guest.page.keyboard.press("Home")
    for _ in "def ":
        guest.page.keyboard.press("ArrowRight")
    guest.page.keyboard.type("canWinNim")  # a paste would go to that problem at once
    guest.button("Run").click()
    guest.shows(".finding.correct", "Problem: 292. Nim Game.")
    guest.choose("Problem", "1510. Stone Game IV")
    guest.shows(".cm-content", "def winnerSquareGame")
    guest.shows(".finding", "limit of 100,000")
    guest.write("# squares")
    assert guest.downloaded() == ("solution.py", "# squares")
    friend = visit(guest.copied_link())
    friend.shows(".cm-content", "# squares")
    friend.shows(".finding", "A move takes a square")
    guest.choose("Problem", "1025. Divisor Game")
    guest.shows(".cm-content", "canWinNim")


def test_a_tag_with_rules_offers_no_choice_and_names_the_mismatch(mount):
    guest = mount('<divisor-game view="code" rules="squares"></divisor-game>').run(NIM)
    guest.shows(".finding.wrong", "canWinNim belongs to LeetCode 292")
    expect(guest.page.get_by_label("Problem")).to_have_count(0)
    assert guest.heard("answer") == [{"correct": False, "n": "2"}]
    guest.button("Watch the game from 2").click()
    assert guest.hears("move")[0]["after"] == "1"


def test_a_slow_load_is_allowed_and_its_sleep_costs_nothing(mount):
    slow = "began = time.time()\nwhile time.time() < began + 2.5: pass"
    guest = mount(CODE).run(f"import time\n{slow}\ntime.sleep(999)\nf = lambda n: n % 2 == 0")
    guest.shows(".headline", "Correct")


def test_the_docs_name_the_modules_that_a_browser_lacks(mount):
    source = """for name in sorted(sys.stdlib_module_names):
    try:
        if name[0] != "_" and name not in ("antigravity", "this"):
            __import__(name)
    except ImportError:
        print(name)"""
    guest = mount(CODE).run(source)
    guest.shows(".finding", "No solution found")
    page = (DOCS / "project/reference.md").read_text()
    listed = re.search(r"Pyodide lacks (.*?)\.\s", page, re.DOTALL)
    assert re.findall(r"`(\w+)`", listed[1]) == guest.page.locator(".printed").inner_text().split()


def test_a_stack_that_gives_out_is_our_limit(faulty_mount):
    source = "def f(n, d=5000):\n    return next(map(f, [n], [d - 1])) if d else n % 2 == 0"
    guest = faulty_mount(CODE).run(source)
    guest.shows(".finding.unchecked", "this checker’s limit")
    expect(guest.page.locator(".printed")).to_have_count(0)


def test_an_endless_loop_holds_up_nothing_else_and_what_it_printed_is_shown(mount):
    source = "def f(n):\n    print(n, end=' ')\n    while n == 4: pass\n    return n % 2 == 0"
    guest = mount(f'{CODE}<divisor-game view="verdict"></divisor-game>').run(source)
    guest.shows(".printed", "4")
    guest.box.fill("9")
    guest.shows(".winner", "Bob wins")
    guest.shows(".finding", "f(4) took over 2 seconds")
    expect(guest.page.locator(".printed")).to_have_text("1 2 3 4")


def test_run_becomes_stop_which_ends_the_worker(mount):
    guest = mount(CODE).run("import time\ndef f(n):\n    time.sleep(0.5)\n    return n % 2 == 0")
    guest.shows(".work", "Right so far")
    guest.button("Stop").click()
    guest.shows(".headline", "Stopped")
    guest.shows(".work", "Right so far")
    guest.until(lambda: len(guest.page.workers) == 1)


def test_memory_ends_at_about_a_gigabyte(faulty_mount):
    guest = faulty_mount(CODE).run(f"{NIM}\nkept = []\nwhile True: kept.append(bytes(10**7))")
    guest.shows(".finding.error", "about 1 GB")


def test_the_browser_keeps_even_javascript_from_the_pages_storage(host, serve):
    source = serve(ASSETS)
    guest = host(f"SCRIPT{CODE}", source)
    (started,) = guest.until(lambda: guest.page.workers)
    # The page's own worker is made as a sandbox is, but has all its powers left.
    reached = started.evaluate(
        """() => Promise.allSettled([
            async () => indexedDB.open("theirs"),
            async () => caches.keys(),
            async () => navigator.storage.getDirectory(),
        ].map((it) => it())).then((all) => [origin, ...all.map(({ status }) => status)])"""
    )
    assert reached == ["null", "rejected", "rejected", "rejected"]
    with guest.page.expect_worker() as sandbox:
        guest.run("f = lambda n: n % 2 == 0")
    assert sandbox.value.url == started.url
    guest.shows(".headline", "Correct")
    guest.button("Run").click()
    guest.hears("answer", 2)
    assert sum("full-stdlib" in name for name in source.requested) == 1


def test_python_gets_no_javascript_globals_and_prints_text_up_to_a_limit(mount):
    source = """import js
from pyodide.ffi import to_js
print([hasattr(js, name) for name in ("fetch", "self", "postMessage", "eval")])
print(to_js([]).constructor.constructor)
print("<b>" * 5000)
import pyodide_js"""
    guest = mount(CODE).run(source)
    guest.shows(".finding", "pyodide_js is not available")
    printed = guest.page.locator(".printed").inner_text()
    assert printed == f"[False, False, False, False]\nNone\n{'<b>' * 5000}"[:4000] + "\n…"


def test_escape_then_tab_leaves_the_editor(mount):
    guest = mount(CODE)
    guest.page.get_by_label("Python code").press("Escape")
    guest.page.keyboard.press("Tab")
    expect(guest.button("Copy link")).to_be_focused()


def test_on_a_phone_the_editor_grows_to_a_screen_and_wraps_and_on_paper_it_is_whole(mount):
    guest = mount('<divisor-game view="code" style="width:370px"></divisor-game>')
    editor, lines = guest.page.locator(".editor"), [f"x{i} = {'1 + ' * 20}1" for i in range(200)]
    guest.write("")
    assert 5 < editor.bounding_box()["height"] / 19.4 < 8
    guest.write("\n".join(lines))
    assert 600 < editor.bounding_box()["height"] < guest.page.viewport_size["height"]
    assert guest.page.locator(".cm-scroller").evaluate("it => it.scrollWidth <= it.clientWidth")
    guest.page.emulate_media(media="print")
    printed, clipped = (
        editor.inner_text(),
        editor.evaluate("it => it.scrollHeight > it.offsetHeight"),
    )
    guest.page.emulate_media(media="screen")
    assert printed.splitlines() == lines and not clipped


def test_on_a_mac_the_shortcut_on_show_is_the_one_that_works(host):
    mac = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })"
    guest = host(f"SCRIPT{CODE}", before=mac)
    guest.shows(".keys", "Run: ⌘+Enter")
    guest.page.get_by_label("Python code").press("Meta+Enter")
    guest.button("Stop").wait_for()
