import json

import pytest
from playwright.sync_api import expect

from tests.support.paths import ASSETS
from tests.support.solutions import MEMOISED

CODE = '<divisor-game view="code"></divisor-game>'
# As released. It must open in every later release.
FORMAT_1 = {"version": 1, "open": "sieve", "texts": {"sieve": "# my sieve", "own": "# my own"}}


def run(mount, source, beside=""):
    guest = mount(CODE + beside)
    guest.write(source)
    guest.page.keyboard.press("Control+Enter")
    return guest


def test_the_usual_table_passes_with_progress_and_its_growth(mount):
    guest = mount('<divisor-game view="code" solution="table"></divisor-game>')
    guest.shows(".cm-content", "wins[m] = True")
    guest.button("Run").click()
    guest.shows(".work", "N = ")
    guest.shows(".finding", "grows like O(N²)", seconds=240)
    expect(guest.page.locator(".chart polyline")).to_have_count(4)
    guest.until(lambda: len(guest.page.workers) == 1)


@pytest.mark.parametrize("name", MEMOISED)
def test_memoised_recursion_goes_a_thousand_deep(mount, name):
    run(mount, MEMOISED[name]).shows(".finding", "Correct for every N", seconds=90)


def test_a_stack_that_gives_out_is_our_limit(host):
    guest = host(f"SCRIPT{CODE}", faulty=True)
    guest.write("def f(n, d=5000):\n    return max(f(n, d - 1) for _ in 'x') if d else n % 2 == 0")
    guest.button("Run").click()
    guest.shows(".finding", "this checker’s limit")


def test_what_is_printed_is_shown_as_text_up_to_a_limit(mount):
    printed = run(mount, "print('<b>' * 5000)").page.locator("pre").inner_text()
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


def test_drafts_of_format_1_survive_a_reload_without_running(host, serve):
    source = serve(ASSETS)
    guest = host(f"SCRIPT{CODE}", source)
    guest.page.evaluate(
        "(text) => localStorage.setItem('divisor-game:drafts', text)", json.dumps(FORMAT_1)
    )
    guest.page.reload()
    guest.shows(".cm-content", "# my sieve")
    guest.write("# edited")
    guest.page.reload()
    guest.shows(".cm-content", "# edited")
    guest.page.get_by_label("Solution").select_option("own")
    guest.shows(".cm-content", "# my own")
    assert not [name for name in source.requested if "full-stdlib" in name]


def test_escape_then_tab_leaves_the_editor(mount):
    guest = mount(CODE)
    guest.page.get_by_label("Python code").press("Escape")
    guest.page.keyboard.press("Tab")
    expect(guest.button("Run")).to_be_focused()
