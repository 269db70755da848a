"""Two exercises never share a draft, and no failure takes a reader's code off the screen."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.bridge import code_link
from tests.support.paths import ASSETS, asset
from tests.support.rules_files import HALVES
from tooling.server import Exchange

STARTER = '<divisor-game view="code" solution="starter.py"></divisor-game>'
OWN_GAME = '<divisor-game view="code" rules="rules.py"></divisor-game>'
OWN_LAB = '<divisor-game view="lab" rules="rules.py"></divisor-game>'
FRAME = '<iframe src="FOLDER/embed.html?view=code" width=900 height=600></iframe>'


def lesson(folder):
    folder.mkdir(exist_ok=True)
    (folder / "starter.py").write_text(f"# the starter of {folder.name}\n")
    (folder / "rules.py").write_text(HALVES)


def two_weeks(host, tmp_path, html, source=None):
    guest = host(html, source)
    for week in ("week1", "week2"):
        lesson(tmp_path / week)
        (tmp_path / week / "index.html").write_text((tmp_path / "index.html").read_text())
    return guest, guest.page.url


def write_in(editor, text):
    editor.press("Control+a")
    editor.page.keyboard.insert_text(text)


def test_each_lesson_has_drafts_of_its_own(host, tmp_path):
    lesson(tmp_path)
    plain = '<divisor-game view="code"></divisor-game>'
    guest, root = two_weeks(host, tmp_path, f"SCRIPT{STARTER}{OWN_GAME}{plain * 2}")
    guest.page.set_viewport_size({"width": 1100, "height": 2400})
    editors = guest.page.get_by_label("Python code")
    for week in ("week1", "week2"):
        guest.page.goto(f"{root}{week}/")
        expect(editors).to_contain_text([f"starter of {week}", *["class Solution"] * 3])
        for i in range(4):
            write_in(editors.nth(i), f"# {week} {i}")
    guest.page.goto(f"{root}week1/")
    expect(editors).to_have_text([f"# week1 {i}" for i in range(4)])


def test_so_has_a_frame_without_an_id_that_cannot_see_its_page(host, tmp_path):
    guest, root = two_weeks(host, tmp_path, FRAME)
    page, frame = guest.page, guest.page.frame_locator("iframe")
    editor = frame.get_by_label("Python code")
    for week in ("week1", "week2"):
        page.goto(f"{root}{week}/")
        expect(editor).to_contain_text("class Solution")
        write_in(editor, f"# {week}")
        for _ in "12":
            page.reload()
            expect(editor).to_have_text(f"# {week}")
    for go in page.go_back, page.reload:
        go()
        expect(editor).to_have_text("# week1")
    page.goto(f"{root}week2/?later")
    page.goto(f"{root}week2/")
    frame.get_by_role("button", name="Open it").click()
    expect(editor).to_have_text("# week2")
    frame.get_by_label("Solution").select_option("Earlier draft 2")
    expect(editor).to_have_text("# week1")


@pytest.mark.parametrize(
    ("tag", "broken"),
    [
        (STARTER, "*.wasm"),
        (STARTER, "starter.py"),
        (OWN_GAME, "rules.py"),
        (OWN_LAB, "rules.py"),
        (f'<divisor-game view="code" game="/try/check/#code={code_link("# A")}">', "*.wasm"),
        (f'<divisor-game view="code" game="/try/rules/#code={code_link(HALVES)}">', "*.wasm"),
    ],
    ids=["no Python", "no starter", "no rules", "the lab", "linked code", "linked rules"],
)
def test_after_a_failure_the_draft_is_on_show_and_can_be_saved(host, serve, tmp_path, tag, broken):
    lesson(tmp_path)
    source = serve(ASSETS)
    guest = host(f"SCRIPT{tag}", source, faulty=True)
    if tag == OWN_LAB:
        guest.ready().button("Edit the rules").click()
    elif "/rules/" in tag:
        guest.page.wait_for_selector(".offer [aria-disabled=false]").click()
    guest.write("# my homework")
    if broken == "*.wasm":
        faults.afflict(source, asset(broken).name, faults.status(503))
        guest.context.new_cdp_session(guest.page).send("Network.clearBrowserCache")
    else:
        (tmp_path / broken).unlink()
    guest.page.reload()
    guest.hears("error")
    guest.shows(".cm-content", "# my homework")
    assert guest.downloaded()[1] == "# my homework"
    tops = [guest.page.locator(it).bounding_box()["y"] for it in (".failure", ".editor")]
    assert tops == sorted(tops)


def test_there_is_no_download_before_there_is_code(host):
    guest = host(f"SCRIPT{STARTER}", faulty=True)
    guest.hears("error")
    for name in ("Download", "Reset", "Copy link"):
        expect(guest.button(name)).to_be_disabled()


def test_typing_goes_on_while_a_rules_file_fails_and_then_arrives(visit, serve, site, tmp_path):
    lesson(tmp_path)
    script = f'<script src="{site.url}assets/divisor-game/embed.js"></script>'
    (tmp_path / "index.html").write_text(f"<!doctype html>{script}{OWN_GAME}")
    server, release = serve(tmp_path), Event()
    faults.afflict(server, "rules.py", lambda late: release.wait(30) and faults.status(503)(late))
    guest = visit(server.url, trusted=[site.url], faulty=True)
    guest.write("# one")
    release.set()
    guest.hears("error")
    guest.page.keyboard.type(" two")
    server.respond = Exchange.send
    guest.button("Retry").dispatch_event("click")
    guest.shows(".board", "half of them")
    guest.page.keyboard.type(" three")
    expect(guest.page.get_by_label("Python code")).to_have_text("# one two three")


def test_undo_in_the_lab_stays_under_the_rules_on_show(mount):
    guest = mount('<divisor-game view="lab" speed="50"></divisor-game>').ready()
    guest.button("Play from 12").click()
    guest.take(3)
    guest.choose("Rules", "squares")
    guest.button("Play from 12").click()
    guest.button("Take 9").wait_for()
    expect(guest.button("Undo")).to_be_disabled()


def test_without_its_translation_a_widget_plays_in_english_and_says_so(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("*es-*.json").name, faults.status(503))
    guest = host('SCRIPT<divisor-game lang="es"></divisor-game>', source, faulty=True).ready()
    guest.shows(".untranslated", "the game is in English")
    guest.shows(".winner", "Alice wins")
    source.respond = Exchange.send
    guest.button("Retry").click()
    guest.shows(".winner", "Gana Alice")
    expect(guest.page.locator(".untranslated")).to_have_count(0)
