"""On our Play page, the address follows the game."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import SITE, asset
from tests.support.visit import WINDOWS


@pytest.fixture
def player(visit, site):
    """Bob against a friend, with hints, two moves into the game from 30."""
    reader = visit(f"{site.url}play/?n=30", width=1400).ready()
    reader.set(speed=50)
    reader.set_up("Opponent").select_option("human")
    reader.set_up("You play").select_option("Bob")
    reader.page.get_by_label("Hints").check()
    reader.take(3, 9)
    reader.page.wait_for_url("**?game=*.3-9.*")
    return reader


def is_as_it_was_left(reader):
    reader.number_is("18")
    expect(reader.page.get_by_label("You play")).to_have_value("Bob")
    expect(reader.page.get_by_label("Opponent")).to_have_value("human")
    expect(reader.page.get_by_label("Hints")).to_be_checked()


def test_the_game_outlives_a_reload_back_and_the_menu(player):
    player.page.reload()
    is_as_it_was_left(player)
    player.page.get_by_role("link", name="how to find the pattern").click()
    player.shows("h1", "Finding the pattern")
    player.page.go_back()
    is_as_it_was_left(player)
    for tabs in ["Play"], ["Understand", "Watch", "Play"]:
        for tab in tabs:
            with player.page.expect_navigation():
                player.page.locator(".md-tabs").get_by_role("link", name=tab).click()
        is_as_it_was_left(player)


def test_the_address_keeps_the_moves_that_were_undone_and_the_chosen_rules(player):
    def open_afresh():
        address = player.page.url
        player.page.goto("about:blank")
        player.page.goto(address)

    player.button("Undo").click()
    player.page.wait_for_url("**&at=1*")
    open_afresh()
    player.number_is("27")
    player.button("Redo").click()
    is_as_it_was_left(player)
    player.set_up("Rules").select_option("Squares")
    player.shows(".statement", "A move takes a square")
    player.take(25)
    player.page.wait_for_url("**?game=1.squares.30.*.25.*")
    open_afresh()
    player.number_is("5")


def test_the_play_tab_carries_the_number_over(visit, site):
    home = visit(site.url, width=1400)
    home.box.fill("10^2")
    home.page.locator(".md-tabs").get_by_role("link", name="Play").click()
    expect(home.button("Take 50")).to_be_visible()


def test_a_move_picked_while_python_loads_is_played(visit, deploy):
    server, release = deploy(), Event()
    wasm = asset("*.wasm").relative_to(SITE)
    faults.afflict(server, wasm, lambda late: release.wait(30) and late.send())
    reader = visit(f"{server.url}play/")
    reader.button("Take 3").click()
    reader.shows(".says", "Loading Python")
    release.set()
    assert reader.hears("move")[0]["after"] == "9"


def test_a_well_known_start_is_played_by_touch_and_outlives_a_reload(visit, site):
    reader = visit(f"{site.url}play/", has_touch=True, **WINDOWS[0]).ready()
    reader.set(speed=50)
    reader.set_up("Opponent").select_option("human")
    reader.choose("Start", "Misère Nim from 1, 3, 5, 7")
    reader.button("Pile 4: 7").tap()
    reader.button("Take 6").tap()
    reader.page.wait_for_url("**?game=2.nim-misere.1-3-5-7.alice.human.6p3.*")
    reader.page.reload()
    expect(reader.page.locator(".pile b")).to_have_text(["1", "3", "5", "1"])
    reader.shows(".statement", "Whoever cannot move wins.")
    reader.set_up("Piles")
    reader.choose("Start", "One number")
    reader.number_is("12")


def test_the_game_before_new_game_can_be_had_after_a_reload(player):
    player.button("New game").click()
    player.page.wait_for_url("**?game=*.human..*")
    player.page.reload()
    player.number_is("30")
    player.button("Undo").click()
    is_as_it_was_left(player)


def test_a_number_that_was_only_typed_replaces_nothing_even_after_a_reload(player):
    player.box.fill("1")
    player.page.reload()
    expect(player.set_up("Starting number")).to_have_value("1")
    player.ready().let_time_pass()
    is_as_it_was_left(player)
