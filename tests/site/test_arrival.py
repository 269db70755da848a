"""The first moments of a visit, and moving between pages."""

import re
import socket
import subprocess
import sys
from threading import Event
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ROOT, SITE, asset
from tests.support.visit import WINDOWS


def test_typing_while_python_loads_moves_nothing(visit, deploy):
    server, release = deploy(), Event()

    def hold_half(exchange):
        half = len(exchange.body) // 2
        exchange.send_head()
        exchange.wfile.write(exchange.body[:half])
        if exchange.name.endswith(".wasm"):
            release.wait(30)
        exchange.wfile.write(exchange.body[half:])

    server.respond = hold_half
    home = visit(server.url, width=360)
    home.shows(".verdict", "12 is even")  # from the build
    assert len(home.counters()) == 12 and home.page.locator(".chip").count() == 8
    bar = home.page.get_by_role("progressbar", name="Loading Python")
    home.until(lambda: 0.3 < bar.evaluate("bar => bar.value") < 0.6)
    height = home.widget.bounding_box()["height"]
    home.box.fill("27")
    home.shows(".verdict", "Loading Python")
    assert len(home.counters()) == 27 and home.page.locator(".number").inner_text() == "27"
    assert not home.heard("verdict")
    release.set()
    assert home.hears("verdict") == [{"n": "27", "winner": "Bob"}]
    home.number_is("27")
    assert home.widget.bounding_box()["height"] == height
    assert home.heard("shift") < 0.02


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        ("", "h1 + p strong, #start, .winner, .reason, .board, .trail, .playback"),
        ("?n=10^6", "#start, .winner, .reason, .board, .trail, .playback"),
        ("play/?n=1000", ".board, .option, #take"),
        ("play/?piles=999,999,999,999,999,999&rules=nim", ".board, .option, #take, .actions"),
    ],
)
def test_the_game_is_whole_on_the_first_screen(visit, site, path, parts):
    reader = visit(site.url + path, **WINDOWS[0]).ready()
    reader.page.locator(".option").first.wait_for()
    for window in WINDOWS:
        reader.page.set_viewport_size(window)
        reader.sees(parts)


@pytest.mark.parametrize("path", ["?n=1000", "play/?n=1000"])
def test_a_links_plain_digits_are_drawn_before_python_arrives(visit, deploy, path):
    server = deploy()
    faults.afflict(server, asset("*.wasm").relative_to(SITE), faults.stalled)
    reader = visit(server.url + path)
    reader.shows(".number", "1,000")
    reader.shows(".says", "Loading Python")
    assert len(reader.counters()) == 1000


def test_an_emptied_box_leads_to_the_usual_start(visit, site):
    home = visit(f"{site.url}?n=27")
    home.box.fill("")
    home.page.get_by_role("link", name="Play from this number").click()
    home.number_is("12")


def test_the_table_of_lengths_is_fetched_only_after_a_verdict_that_needs_it(visit, deploy):
    server = deploy()
    home = visit(f"{server.url}?n=1000").ready()
    home.has_game(33)
    assert not [name for name in server.requested if "lengths" in name]
    faults.afflict(server, asset("lengths-*").relative_to(SITE), faults.stalled)
    home.box.fill("10^6")
    home.shows(".verdict", "1,000,000 is even")
    home.until(lambda: [name for name in server.requested if "lengths" in name])


def test_the_link_to_a_number_can_be_copied(visit, site):
    home = visit(site.url, permissions=["clipboard-read", "clipboard-write"])
    home.box.fill("30")
    home.button("Copy link").click()
    assert home.page.evaluate("navigator.clipboard.readText()") == f"{site.url}?n=30"


def test_the_number_carries_over_to_play_and_back(visit, site):
    home = visit(site.url)
    home.box.fill("30")
    home.page.wait_for_url("**/?n=30")
    home.page.get_by_role("link", name="Play from this number").click()
    expect(home.button("Take 15")).to_be_visible()
    home.page.go_back()
    expect(home.box).to_have_value("30")
    home.shows(".verdict", "30 is even")


def test_a_solution_opens_in_the_checker_with_one_tap(visit, site):
    reader = visit(f"{site.url}understand/solutions/")
    reader.page.get_by_text("A faster table").click()
    reader.page.get_by_role("link", name="Open it in the checker").nth(3).click()
    reader.shows(".cm-content", "for multiple in range")


def test_make_serve_sends_cors_and_keeps_no_offline_copy():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            assert b"offline.js" not in urlopen(f"http://{address}/").read()
            script = urlopen(f"http://{address}/assets/divisor-game/divisor-game.js")
            assert script.headers["Access-Control-Allow-Origin"] == "*"
        finally:
            server.terminate()


def test_a_build_without_an_address_works_under_any_path(visit, serve):
    home = visit(serve(SITE, "/not/told/").url).ready()
    home.page.get_by_role("link", name="Play from this number").click()
    home.take(3)


def test_instant_navigation_in_a_build_for_a_sub_path(visit, site):
    url = site.url
    image = re.search('"og:image" content="(.*?)"', (site.root / "play/index.html").read_text())[1]
    assert int.from_bytes(urlopen(image).read()[16:20]) >= 1200  # a PNG's width
    # From a page without a widget, so that its script has to arrive by navigation too.
    reader = visit(f"{url}embed/install/", width=1400)
    page = reader.page
    page.wait_for_function("window.document$")
    reader.until(lambda: any("sitemap" in url for url in reader.requests))
    reader.settle()
    page.evaluate("window.samePage = true")
    page.get_by_role("link", name="Watch", exact=True).click()
    reader.ready().box.fill("27")
    page.wait_for_url("**/?n=27")
    page.get_by_role("link", name="Play from this number").click()
    expect(reader.button("Take 9")).to_be_visible()
    reader.take(9)
    page.wait_for_url("**/play/?game=*.9-*")
    number = reader.heard("move")[-1]["after"]
    page.get_by_role("link", name="Understand", exact=True).first.click()
    reader.shows("h1", "The game")
    page.get_by_role("link", name="Finding the pattern").first.click()
    reader.shows("h1", "Finding the pattern")
    quiz = page.locator("divisor-game[view=table][quiz]").first
    quiz.scroll_into_view_if_needed()
    for winner in ("Bob", "Alice"):
        quiz.get_by_role("button", name=f"{winner} wins", exact=True).click()
    page.get_by_role("link", name="The proof").first.click()
    reader.shows("h1", "The proof")
    page.go_back()
    quiz.scroll_into_view_if_needed()
    expect(quiz).to_contain_text("From 3")
    page.go_back()
    reader.shows("h1", "The game")
    page.go_back()
    reader.number_is(number)
    page.go_back()
    reader.shows(".verdict", "27 is odd")
    expect(reader.box).to_have_value("27")
    assert page.evaluate("window.samePage") and len(page.workers) <= 2  # ours and search


def test_the_opening_game_is_played_before_python_arrives(visit, deploy):
    server = deploy()
    faults.afflict(server, asset("*.wasm").relative_to(SITE), faults.stalled)
    home = visit(server.url)
    home.set(speed=50)
    assert home.hears("end", seconds=10) == [{"winner": "Alice"}] and not home.heard("verdict")
