"""Nothing that a reader types is lost. tests/unit/drafts.test.js has which draft is whose."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ASSETS, asset
from tooling.server import Exchange

CODE = '<divisor-game view="code"></divisor-game>'
LAB = '<divisor-game view="lab"></divisor-game>'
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
    guest.page.goto(f"{guest.page.url}?later")
    guest.shows(".cm-content", "# my sieve")
    guest.write("# edited")
    guest.page.reload()
    guest.shows(".cm-content", "# edited")
    guest.choose("Solution", "My solution")
    guest.shows(".cm-content", "# my own")
    assert not [name for name in source.requested if "full-stdlib" in name]


def test_two_framed_exercises_have_a_draft_each_and_are_told_to_download(host):
    frame = '<iframe src="FOLDER/embed.html?view=code&id={}" width=900 height=500></iframe>'.format
    guest = host(frame("a") * 2)
    for i, inside in enumerate(guest.page.frames[1:]):
        write_in(inside.get_by_label("Python code"), f"# exercise {i}")
    guest.page.reload()
    for i, inside in enumerate(guest.page.frames[1:]):
        expect(inside.get_by_label("Python code")).to_have_text(f"# exercise {i}")
        expect(inside.get_by_text("Press Download to keep a copy")).to_be_visible()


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


def test_what_is_typed_before_python_runs_stays_even_if_it_fails(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("*.wasm").name, faults.status(500))
    guest = host(f"SCRIPT{LAB}{CODE}", source, faulty=True, height=1400)
    guest.page.get_by_label("Number", exact=True).fill("77")
    guest.button("Edit the rules").click()
    editors = guest.page.get_by_label("Python code")
    expect(editors).to_contain_text(["def moves", "class Solution"])
    write_in(editors.first, RULES)
    write_in(editors.last, "# mine")
    source.respond = Exchange.send
    guest.button("Retry").first.click()
    guest.button("Run").first.click()
    guest.shows(".outcome", "77 wins")
    expect(editors.last).to_have_text("# mine")


def test_a_released_lab_set_up_opens_whole(mount):
    texts = {
        "lab-setup:/:classic": "primes writing",
        "lab-guess:/:classic": "n > 1",
        "lab:primes": RULES,
        "lab:primes:misere": "true",
    }
    store(mount(""), {"version": 1, "texts": texts})
    guest = mount(LAB)
    guest.shows(".cm-content", "return [1]")
    guest.shows("option:checked", "Primes (edited)")
    expect(guest.page.get_by_label("Your guess")).to_have_value("n > 1")
    expect(guest.page.get_by_label("Whoever cannot move wins")).to_be_checked()


def test_an_edited_reference_is_marked(mount):
    guest = mount('<divisor-game view="code" solution="sieve"></divisor-game>')
    guest.write("# mine")
    expect(guest.page.locator("#solution :checked")).to_have_text("Sieve (edited)")


def test_a_reset_can_be_undone_even_later(mount):
    guest = mount(CODE)
    guest.write("# mine")
    guest.button("Reset").click()
    guest.shows(".cm-content", "class Solution")
    mount(CODE).button("Undo reset").click()
    guest.shows(".cm-content", "# mine")


def test_each_view_says_when_it_cannot_save_and_still_works(host):
    block = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException() } })"""
    guest = host(f'SCRIPT{CODE}<divisor-game view="table" quiz></divisor-game>', before=block)
    guest.write("# mine")
    guest.button("Bob wins").click()
    expect(guest.page.locator(".unsaved[role=alert]")).to_contain_text(["storage is blocked"] * 2)
    for name in ("sieve", "own"):
        guest.choose("Solution", name)
    guest.shows(".cm-content", "# mine")


NIM = "class Solution:\n    def canWinNim(self, n):\n        return n % 4 != 0"


@pytest.mark.parametrize("emptied", [False, True])
def test_code_pasted_for_another_problem_goes_there_and_no_draft_is_lost(mount, emptied):
    guest = mount(CODE)
    editor = guest.page.get_by_label("Python code")
    guest.choose("Problem", "292. Nim Game")
    guest.write("# my first Nim")
    guest.choose("Problem", "1025. Divisor Game")
    guest.write("# my 1025")
    if emptied:
        editor.press("Control+a")
        editor.press("Delete")
    guest.page.evaluate("text => navigator.clipboard.writeText(text)", NIM)
    editor.press("Control+a")
    editor.press("Control+v")
    expect(guest.page.get_by_label("Problem")).to_have_value("take-1-2-3")
    mount(CODE).shows(".cm-content", "n % 4 != 0")
    guest.choose("Solution", "Earlier draft 1")
    expect(editor).to_have_text("# my first Nim")
    guest.choose("Problem", "1025. Divisor Game")
    expect(editor).to_have_text("# my 1025")


def test_typing_stays_in_the_draft_on_show_whatever_was_last_open(mount):
    texts = {"link-0a": "# from a link", "link-0a:rules": "take-1-2-3"}
    store(mount(""), {"version": 1, "open": "link-0a", "texts": texts})
    guest = mount('<divisor-game view="code" rules="classic"></divisor-game>')
    editor = guest.page.get_by_label("Python code")
    editor.press("Control+a")
    guest.page.keyboard.type("# mine")
    expect(editor).to_have_text("# mine")
    guest.set(rules="take-1-2-3")
    guest.choose("Solution", "Draft 1 from a link")
    expect(editor).to_have_text("# from a link")


@pytest.mark.parametrize("view", ["code", "lab"])
def test_each_route_and_query_has_its_own_draft_and_reaches_the_others(host, view):
    guest = host(f'SCRIPT<divisor-game view="{view}" id="task"></divisor-game>')
    page, address = guest.page, guest.page.url
    editor = page.get_by_label("Python code")
    for i, more in enumerate(["?quiz=1", "#/lesson1", "#/lesson2"]):
        page.goto(address + more)
        if view == "lab" and i < 2:  # the last is the same document, with its editor open
            guest.button("Edit the rules").click()
        expect(editor).to_contain_text("def ")
        guest.write(f"# at {more}")
    page.go_back()
    expect(editor).to_have_text("# at #/lesson1")
    page.goto(f"{address}?h=word")
    guest.button("Open it").click()
    expect(editor).to_have_text("# at #/lesson2")
    guest.choose("Rules" if view == "lab" else "Solution", "From ?quiz=1")
    expect(editor).to_have_text("# at ?quiz=1")
