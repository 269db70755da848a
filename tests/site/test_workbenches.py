"""The checker's page and the lab's, on one screen."""

import pytest
from playwright.sync_api import expect

from tests.support.visit import WINDOWS


def test_a_short_solution_run_and_the_result_are_seen_without_scrolling(visit, site):
    reader = visit(f"{site.url}try/check/", **WINDOWS[0])
    reader.run(
        "class Solution:\n    def divisorGame(self, n):\n        return n % 2 == 0 or n == 9"
    )
    reader.shows(".reason-why", "9 loses")
    for window in WINDOWS:
        reader.page.set_viewport_size(window)
        reader.sees(".run, .editor, .finding")
        assert reader.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("window", WINDOWS, ids=["phone", "laptop"])
def test_the_rules_the_board_and_the_guess_are_seen_without_scrolling(visit, site, window):
    reader = visit(f"{site.url}try/rules/", **window)
    reader.shows(".rarer", "Alice loses from 2, 5, 7")
    reader.sees("#rules, .stated, .pattern, #guess, .outcome")
    reader.button("Watch from 12").click()
    reader.sees(".board, .back")
    reader.button("Back to the numbers").click()
    reader.page.evaluate("scrollTo(0, 0)")
    reader.button("Edit the rules").click()
    reader.sees(".editor, .run")
    expect(reader.page.locator(".pattern")).to_be_visible(visible=window["width"] > 1000)


def test_an_invented_game_goes_from_the_lab_to_the_builder_and_into_a_page(visit, host, site):
    author = visit(f"{site.url}try/rules/")
    author.button("Edit the rules").click()
    author.write("moves = lambda n: [4]")
    author.button("Embed").click()
    author.page.locator("embed-builder [name=view]").select_option("verdict")
    author.shows("[data-snippet=script] code", 'view="verdict"')
    guest = host(author.page.locator("[data-snippet=script] code").text_content())
    guest.button("Run these rules").click()
    guest.shows(".reason", "take 4")


def test_the_labs_buttons_and_output_stay_on_a_laptops_screen_while_editing(visit, site):
    reader = visit(f"{site.url}try/rules/", **WINDOWS[1])
    reader.button("Edit the rules").click()
    docstring = reader.page.locator(".cm-line").first.inner_text()
    reader.run(docstring + "\nprint('hello')" * 40 + "\nmoves = divisors")
    reader.shows(".said", "Does it still describe your game?")
    reader.shows(".outcome", "12 wins")
    reader.sees(".run, #guess, .actions, .printed, .pattern")
    assert reader.page.evaluate("scrollY") == 0
