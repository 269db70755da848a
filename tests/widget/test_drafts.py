"""Nothing that a reader types is lost."""

import json
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ASSETS, asset
from tooling.server import Exchange

CODE = '<divisor-game view="code"></divisor-game>'
LAB = '<divisor-game view="lab"></divisor-game>'
TWO = '<divisor-game view="code" id="a"></divisor-game><divisor-game view="code" id="b">'
RULES = "def moves(n):\n    return [1]"
# As released. It must open in every later release.
FORMAT_1 = {"version": 1, "open": "sieve", "texts": {"sieve": "# my sieve", "own": "# my own"}}


def store(guest, drafts):
    script = "(text) => localStorage.setItem('divisor-game:drafts', text)"
    guest.page.evaluate(script, json.dumps(drafts))


def write_in(editor, text):
    editor.press("Control+a")
    editor.page.keyboard.insert_text(text)


def test_drafts_of_format_1_survive_a_reload_without_running(host, serve):
    source = serve(ASSETS)
    guest = host(f"SCRIPT{CODE}", source)
    store(guest, FORMAT_1)
    guest.page.reload()
    guest.shows(".cm-content", "# my sieve")
    guest.write("# edited")
    guest.page.reload()
    guest.shows(".cm-content", "# edited")
    guest.page.get_by_label("Solution").select_option("own")
    guest.shows(".cm-content", "# my own")
    assert not [name for name in source.requested if "full-stdlib" in name]


def test_a_released_draft_opens_in_an_element_with_an_id(mount):
    store(mount(""), FORMAT_1)
    guest = mount(CODE)
    guest.write("# newer, and only for those without an id")
    mount(TWO)
    expect(guest.page.locator(".cm-content")).to_have_text(["# my sieve"] * 2)


def test_each_id_has_its_own_draft(mount):
    editors = mount(CODE + TWO).page.get_by_label("Python code")
    texts = ["# shared", "# first", "# second"]
    expect(editors).to_have_count(3)
    for i, text in enumerate(texts):
        write_in(editors.nth(i), text)
    mount(CODE + TWO)
    expect(editors).to_have_text(texts)


def test_an_id_has_a_draft_for_each_page(mount):
    guest = mount(TWO)
    write_in(guest.page.get_by_label("Python code").first, "# lesson 1")
    guest.page.evaluate("history.pushState(null, '', 'lesson-2')")
    mount(TWO).shows(".cm-content", "class Solution")
    guest.page.evaluate("history.replaceState(null, '', './')")
    mount(TWO).shows(".cm-content", "# lesson 1")


def test_tabs_follow_each_others_edits(host):
    older = host(f"SCRIPT{CODE}")
    older.shows(".cm-content", "class Solution")
    newer = older.context.new_page()
    newer.goto(older.page.url)
    write_in(newer.get_by_label("Python code"), "# an hour of work")
    older.shows(".cm-content", "# an hour of work")
    older.page.get_by_label("Python code").press("End")
    older.page.keyboard.type("!")
    expect(newer.get_by_label("Python code")).to_have_text("# an hour of work!")


@pytest.mark.parametrize("fails", [False, True])
def test_what_is_typed_in_the_lab_before_python_runs_stays(host, serve, fails):
    source, release = serve(ASSETS), Event()
    fault = faults.status(500) if fails else lambda late: release.wait(30) and late.send()
    faults.afflict(source, asset("*.wasm").name, fault)
    guest = host(f"SCRIPT{LAB}", source, faulty=fails)
    guest.page.get_by_label("Write my own").check()
    guest.write(RULES)
    guest.page.get_by_label("Number", exact=True).fill("77")
    release.set()
    source.respond = Exchange.send
    if fails:
        guest.button("Retry").click()
    guest.shows(".summary", "Press Run")
    guest.button("Run").click()
    guest.shows(".outcome", "Alice wins from 77")


def test_a_reload_keeps_the_labs_set_up(host):
    guest = host(f"SCRIPT{LAB}").ready()
    page = guest.page
    page.get_by_label("Rules").select_option("primes")
    page.get_by_label("Write my own").check()
    page.get_by_label("Whoever cannot move wins").check()
    page.get_by_label("Your guess").fill("n > 1")
    page.reload()
    expect(page.get_by_label("Your guess")).to_have_value("n > 1")
    expect(page.get_by_label("Rules")).to_have_value("primes")
    expect(page.get_by_label("Whoever cannot move wins")).to_be_checked()
    guest.shows(".summary", "Press Run")
    guest.button("Run").click()
    guest.shows(".summary", "Your rules. Whoever cannot move wins.")


def test_a_reload_returns_to_the_draft_and_a_link_to_its_reference(visit, site):
    link = f"{site.url}try/check/?solution=sieve"
    reader = visit(link)
    reader.shows(".cm-content", "for multiple in range")
    reader.page.get_by_label("Solution", exact=True).select_option("own")
    reader.write("# mine")
    reader.page.reload()
    reader.shows(".cm-content", "# mine")
    reader.page.goto(f"{site.url}understand/solutions/")
    reader.page.goto(link)
    reader.shows(".cm-content", "for multiple in range")


def test_an_edited_reference_is_marked(mount):
    guest = mount('<divisor-game view="code" solution="sieve"></divisor-game>')
    guest.write("# mine")
    expect(guest.page.locator("option:checked")).to_have_text("Sieve (edited)")


def test_a_reset_can_be_undone_even_later(mount):
    guest = mount(CODE)
    guest.write("# mine")
    guest.button("Reset").click()
    guest.shows(".cm-content", "class Solution")
    mount(CODE).button("Undo reset").click()
    guest.shows(".cm-content", "# mine")


@pytest.mark.parametrize(
    "storage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "blocked"],
)
def test_the_reader_is_told_when_edits_are_not_saved(host, storage):
    guest = host(f"SCRIPT{CODE}", before=storage)
    guest.write("# mine")
    guest.shows(".unsaved[role=alert]", "not being saved")
    for name in ("sieve", "own"):
        guest.page.get_by_label("Solution").select_option(name)
    guest.shows(".cm-content", "# mine")
