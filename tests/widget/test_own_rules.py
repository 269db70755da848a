"""An author's own rules, from a file or from a link."""

from html import escape
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.bridge import code_link
from tests.support.rules_files import BROKEN, HALVES, SAVED
from tests.support.views import FOR_ANY_RULES

LAB = "https://example.org/try/rules/#code="
COUNT_WORKERS = """window.workers = 0;
    window.Worker = class extends Worker { constructor(...a) { super(...a); workers++ } }"""


def test_a_file_is_fetched_and_run_once_for_every_view_and_language(host, tmp_path):
    (tmp_path / "Halves.py").write_text(HALVES)
    tags = "".join(
        f'<divisor-game view="{it}" rules="Halves.py"></divisor-game>' for it in FOR_ANY_RULES
    )
    guest = host(f"SCRIPT{tags}", height=4000, before=COUNT_WORKERS)
    for widget, sign in zip(guest.widget.all(), FOR_ANY_RULES.values(), strict=True):
        widget.locator(sign).first.wait_for()
        expect(widget).to_contain_text("Take <b>one</b> counter, or half of them.")
    assert sum("Halves.py" in url for url in guest.requests) == 1
    guest.mount('<divisor-game rules="Halves.py" n="5" quiz lang="es"></divisor-game>')
    guest.button("Gana Bob").click()
    assert guest.heard("answer") == [{"correct": True, "n": "5"}]
    guest.set(n="1001", lang="zh")
    guest.shows("#refusal", "1,000")
    assert guest.page.evaluate("workers") == 2
    guest.mount('<divisor-game view="code" rules="Halves.py"></divisor-game>')
    guest.run("def aliceWins(n): return n != 2").shows(".headline", "Wrong at N = 5")


@pytest.mark.thorough
def test_twelve_files_are_run_one_after_another_by_one_worker(host, tmp_path):
    for x in range(1, 13):
        (tmp_path / f"{x}.py").write_text(f"moves = lambda n: [{x}]")
    tags = "".join(
        f'<divisor-game view="verdict" rules="{x}.py"></divisor-game>' for x in range(1, 13)
    )
    guest = host(f"SCRIPT{tags}", height=3000, before=COUNT_WORKERS)
    winners = ["Alice wins" if 12 // x % 2 else "Bob wins" for x in range(1, 13)]
    expect(guest.page.locator(".winner")).to_have_text(winners)
    assert guest.page.evaluate("workers") == 2
    guest.until(lambda: len(guest.page.workers) == 1)


def test_a_broken_file_is_named_with_its_cause_and_no_other_game_is_shown(host, tmp_path):
    """The causes that Python names are all in tests/python/test_own_rules.py."""
    cases = {name: BROKEN[name] for name in ("a web page", "an endless loop", "too long")}
    for name, (source, _) in cases.items():
        (tmp_path / f"{name}.py").write_text(source)
    causes = {name: words for name, (_, words) in cases.items()} | {"missing": "answered 404"}
    guest = host("SCRIPT", faulty=True)
    for name, words in causes.items():
        guest.mount(f'<divisor-game rules="{name}.py"></divisor-game>')
        (error,) = guest.hears("error")
        assert error["message"].startswith(f"{name}.py: ") and words in error["message"]
        guest.shows("[role=alert]", error["message"])
        assert not guest.heard("verdict") and not guest.page.locator(".board").count()
    (tmp_path / "missing.py").write_text(HALVES)
    guest.button("Retry").click()
    guest.ready()


def test_a_file_as_people_save_it_reads_as_on_the_command_line(host, tmp_path):
    guest = host("SCRIPT")
    for name, (content, sentence) in SAVED.items():
        (tmp_path / f"{name}.py").write_bytes(content)
        guest.mount(f'<divisor-game view="verdict" rules="{name}.py"></divisor-game>')
        guest.shows(".reason", f"{sentence} Whoever cannot move loses.")


def test_a_file_that_does_not_arrive_is_given_the_true_cause(visit, serve, site, tmp_path):
    (tmp_path / "game.py").write_text(HALVES)
    (tmp_path / "index.html").write_text(
        f'<!doctype html><script src="{site.url}assets/divisor-game/embed.js"></script><body>'
    )
    server = serve(tmp_path)
    guest = visit(server.url, trusted=[site.url], faulty=True)

    def cause(file="game.py"):
        return guest.mount(f'<divisor-game rules="{file}"></divisor-game>').hears("error")[0][
            "message"
        ]

    assert "same site" in cause(f"{site.url}embed/halves.py")
    faults.afflict(server, "game.py", faults.dropped)
    assert "connection failed" in cause()
    faults.afflict(server, "game.py", lambda exchange: exchange.connection.shutdown(2))
    assert "connection failed" in cause()
    guest.mount("<divisor-game></divisor-game>").ready().hurry()
    faults.afflict(server, "game.py", faults.stalled)
    assert "stalled" in cause()
    server.headers = {"Content-Security-Policy": f"connect-src {site.origin}"}
    guest.page.reload()
    assert "connect-src 'self'" in cause()


def test_after_an_edit_of_the_file_old_marks_and_moves_are_not_replayed(host, tmp_path):
    (tmp_path / "game.py").write_text(HALVES)
    guest = host(
        'SCRIPT<divisor-game view="table" rules="game.py" quiz></divisor-game>'
        '<divisor-game view="play" rules="game.py" speed="50"></divisor-game>',
        height=1500,
    )
    guest.button("Alice wins").click()
    guest.take(1)
    guest.hears("move", 2)
    guest.page.reload()
    guest.shows(".asks", "From 2")
    expect(guest.page.locator(".chip")).to_have_count(3)
    (tmp_path / "game.py").write_text(HALVES.replace("// 2", "// 3"))
    guest.page.reload()
    guest.shows(".asks", "From 1")
    expect(guest.page.locator(".chip")).to_have_text(["12"])


def test_a_lab_link_runs_nothing_before_one_press_which_serves_every_view(host):
    link = LAB + code_link(HALVES, misere=True)
    tags = "".join(
        f'<divisor-game view="{it}" game="{link}" n="1"></divisor-game>' for it in FOR_ANY_RULES
    )
    guest = host(f"SCRIPT{tags}", height=4000)
    guest.page.get_by_text("Read the code").first.click()
    guest.shows(".offer pre", "return [1, n // 2]")
    guest.let_time_pass()
    assert not guest.heard("verdict") and not any("full-stdlib" in url for url in guest.requests)
    guest.button("Run these rules").nth(2).click()
    assert guest.hears("verdict", 4) == [{"n": "1", "winner": "Bob"}] * 4
    for widget in guest.widget.all()[:-1]:
        expect(widget).to_contain_text("half of them. Whoever cannot move wins.")


def test_a_game_under_own_rules_has_a_link_that_brings_them(mount, visit):
    link = LAB + code_link("moves = lambda n: [2, 3]")
    guest = mount(f'<divisor-game view="play" game="{link}" n="20" speed="50"></divisor-game>')
    expect(guest.button("Run these rules")).to_be_enabled()
    guest.button("Run these rules").click()
    guest.take(2)
    guest.number_is("15")
    expect(guest.button("Copy link")).to_be_enabled()
    friend = visit(guest.copied_link())
    friend.button("Run these rules").click()
    expect(friend.page.locator(".chip")).to_have_text(["20", "18", "15"])


def test_a_frame_takes_a_lab_link(host):
    address = f"FOLDER/embed.html?view=verdict&n=5&game={quote(LAB + code_link(HALVES), safe='')}"
    frame = host(f'<iframe src="{escape(address)}" height="500"></iframe>').page.frames[1]
    frame.get_by_role("button", name="Run these rules").click()
    expect(frame.locator(".winner")).to_have_text("Bob wins")


@pytest.mark.parametrize("page", ["assets/divisor-game/embed.html", "play/", "try/rules/"])
def test_an_address_never_names_a_file(visit, site, page):
    reader = visit(f"{site.url}{page}?rules=halves.py")
    reader.shows("[role=alert]", "A URL cannot name a Python file")
    assert not [url for url in reader.requests if url.endswith("/halves.py")]
