import re

import pytest
from playwright.sync_api import expect

from tests.support.kept_files import KEPT
from tests.support.paths import DOCS
from tests.support.solutions import MEMOISED

CODE = '<divisor-game view="code"></divisor-game>'


def run(mount, source, beside=""):
    guest = mount(CODE + beside)
    guest.write(source)
    guest.page.keyboard.press("Control+Enter")
    return guest


def test_the_usual_table_passes_with_progress_and_its_growth(mount):
    guest = mount('<divisor-game view="code" solution="table"></divisor-game>')
    guest.shows(".cm-content", "wins[m] = True")
    guest.button("Run").click()
    guest.shows(".finding", "Right so far")
    guest.shows(".work", "N = ")
    guest.shows(".finding", "grows like O(N²)", seconds=240)
    expect(guest.page.locator(".chart polyline")).to_have_count(4)
    guest.until(lambda: len(guest.page.workers) == 1)


@pytest.mark.parametrize("name", MEMOISED)
def test_memoised_recursion_goes_a_thousand_deep(mount, name):
    run(mount, MEMOISED[name]).shows(".finding", "Correct for every N", seconds=90)


@pytest.mark.parametrize(
    "name",
    [
        "no base case",
        "no base case, cached",
        "an exit",
        "a huge missing key",
        "endless from 300",
        "a later variant",
        "needs every smaller N",
        "a driver",
        "a needed import",
    ],
)
def test_a_browser_gives_the_native_report(faulty_mount, name):
    source, (status, _, words) = KEPT[name]
    run(faulty_mount, source).shows(f".finding.{status}", words)


def test_endless_recursion_has_its_line_marked(mount):
    run(mount, KEPT["no base case"][0]).shows(".at-fault", "return not self.divisorGame(n - 1)")


def test_what_is_printed_before_an_endless_loop_is_shown(mount):
    guest = run(mount, "def f(n):\n    print('at', n, end='')\n    while True: pass")
    guest.shows(".headline", "Too slow")
    expect(guest.page.locator("pre")).to_have_text("at 1")


def test_the_limit_holds_when_timers_tick_once_a_second(host):
    throttle = """{
        const every = setInterval;
        window.ticks = 0;
        window.setInterval = (act, ms) =>
            every(() => { ticks += ms < 1000; act() }, Math.max(ms, 1000));
    }"""
    guest = host(f"SCRIPT{CODE}", before=throttle)
    guest.write("def f(n):\n    while True: pass")
    guest.button("Run").click()
    guest.shows(".work", "N = 1")
    guest.page.evaluate("ticks = 0")
    guest.shows(".headline", "Too slow")
    assert guest.page.evaluate("ticks") <= 4


def test_a_suspended_tab_is_not_called_slow(host):
    guest = host(f"SCRIPT{CODE}")
    guest.write("import time\ndef f(n):\n    time.sleep(n == 500)\n    return n % 2 == 0")
    guest.button("Run").click()
    guest.shows(".work", "N = 500")
    guest.page.evaluate(
        """() => {
            const now = performance.now.bind(performance);
            performance.now = () => now() + 60000;
        }"""
    )
    guest.shows(".finding.correct", "Correct for every N")


def test_the_docs_name_the_modules_that_a_browser_lacks(mount):
    source = """for name in sorted(sys.stdlib_module_names):
    try:
        if name[0] != "_" and name not in ("antigravity", "this"):
            __import__(name)
    except ImportError:
        print(name)"""
    lacking = set()
    for letters in ("a-b", "c-d", "e-h", "i-m", "n-p", "q-s", "t-u", "v-z"):  # each in under 2 s
        guest = run(mount, source.replace('name[0] != "_"', f're.match("[{letters}]", name)'))
        guest.shows(".finding", "No solution found")
        lacking |= set(" ".join(guest.page.locator("pre").all_inner_texts()).split())
    listed = re.search(r"A browser lacks (.*?)\.\s", (DOCS / "try/check.md").read_text(), re.DOTALL)
    assert set(re.findall(r"`(\w+)`", listed[1])) == lacking


def test_a_stack_that_gives_out_is_our_limit(host):
    guest = host(f"SCRIPT{CODE}", faulty=True)
    guest.write("def f(n, d=5000):\n    return next(map(f, [n], [d - 1])) if d else n % 2 == 0")
    guest.button("Run").click()
    guest.shows(".finding", "this checker’s limit")
    expect(guest.page.locator("pre")).to_have_count(0)


def test_what_is_printed_is_shown_as_text_up_to_a_limit(mount):
    guest = run(mount, "print('<b>' * 5000)")
    guest.shows(".headline", "Error")
    printed = guest.page.locator("pre").inner_text()
    assert printed == f"{'<b>' * 1333}<\n… (the rest is cut)"


def test_a_wrong_answer_offers_its_game_until_the_next_edit(mount):
    guest = run(mount, "def f(n):\n    return n % 2 == 0 or n == 995")
    guest.button("Watch the game from 995").click()
    assert guest.hears("move")[0]["before"] == "995"
    guest.write("#")
    expect(guest.page.locator(".headline, .board")).to_have_count(0)


def test_an_error_marks_the_readers_line(mount):
    guest = run(
        mount, "import fractions, statistics\ndef f(n):\n    return fractions.Fraction(n, 0)"
    )
    guest.shows(".finding", "ZeroDivisionError")
    guest.shows(".at-fault", "return fractions.Fraction(n, 0)")


def test_an_endless_loop_holds_up_nothing_else(mount):
    source = "def f(n):\n    while n == 4: pass\n    return n % 2 == 0"
    guest = run(mount, source, '<divisor-game view="verdict"></divisor-game>')
    guest.shows(".work", "N = 4")
    guest.box.fill("9")
    guest.shows(".winner", "Bob wins")
    guest.shows(".finding", "N = 4 took over 2 seconds")


def test_stop_ends_the_worker(mount):
    guest = run(mount, "import time\ndef f(n):\n    time.sleep(0.5)\n    return n % 2 == 0")
    guest.shows(".work", "N = ")
    guest.button("Stop").click()
    guest.shows(".finding", "Stopped.")
    guest.until(lambda: len(guest.page.workers) == 1)


def test_python_gets_no_javascript_globals(mount):
    source = """import js
from pyodide.ffi import to_js
print([hasattr(js, name) for name in ("fetch", "self", "postMessage", "eval")])
print(to_js([]).constructor.constructor)
import pyodide_js"""
    guest = run(mount, source)
    guest.shows(".finding", "pyodide_js is not available")
    guest.shows("pre", "[False, False, False, False]\nNone")


def test_escape_then_tab_leaves_the_editor(mount):
    guest = mount(CODE)
    guest.page.get_by_label("Python code").press("Escape")
    guest.page.keyboard.press("Tab")
    expect(guest.button("Run")).to_be_focused()
