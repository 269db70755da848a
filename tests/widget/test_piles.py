"""Several piles, and Grundy values by hand."""

import re

import pytest
from playwright.sync_api import expect


def nim(mount, attributes):
    return mount(f'<divisor-game rules="nim" speed="50" {attributes}></divisor-game>').ready()


def rows(guest):
    return guest.page.locator(".columns tr:has(td)")


def piles_are(guest, sizes):
    expect(guest.page.locator(".pile b")).to_have_text(sizes.split())


def test_a_watched_game_tells_the_page_of_each_move_in_its_pile(mount):
    guest = nim(mount, 'piles="3,4,5" n="7"')
    assert guest.heard("verdict") == [{"n": None, "piles": ["3", "4", "5"], "winner": "Alice"}]
    expect(rows(guest)).to_have_text(["3 3011", "4 4100", "5 5101", "XOR2010"])
    guest.button("Play").click()
    assert guest.hears("end") == [{"winner": "Alice"}]
    sizes = [3, 4, 5]
    for move in guest.heard("move"):
        assert (
            sizes[move["pile"]] == int(move["before"]) == int(move["after"]) + int(move["subtract"])
        )
        sizes[move["pile"]] = int(move["after"])
    assert sizes == [0, 0, 0]
    expect(guest.page.get_by_role("link", name="Your turn")).to_have_attribute(
        "href", re.compile("piles=3%204%205&rules=nim")
    )


def test_the_keyboard_plays_and_hints_show_what_a_move_does_to_the_columns(mount):
    guest = nim(mount, 'view="play" piles="3 4 5"')
    guest.button("Pile 2: 4").press("Enter")
    expect(guest.page.locator(".option")).to_have_text(["1", "2", "3", "4"])
    assert not re.search("XOR|winning", guest.page.locator(".card").inner_html())
    guest.page.get_by_label("Hints").check()
    guest.button("Take 3").focus()
    expect(rows(guest)).to_have_text(["3 3011", "4 → 1 1001", "5 5101", "XOR7111"])
    expect(guest.page.locator(".pile").nth(1).locator(".going")).to_be_attached()
    guest.page.keyboard.press("Enter")
    guest.shows("[role=status]", "Bob takes 3 from pile 3. The piles are now 3, 1, 2.")
    guest.button("Undo").click()
    piles_are(guest, "3 4 5")


def test_a_game_is_typed_linked_and_reviewed(mount):
    guest = nim(mount, 'view="play" piles="1 30"')
    guest.button("Pile 2: 30").click()
    for text in ("40", "30"):
        guest.page.get_by_label("Amount to take").fill(text)
        guest.button("Take").click()
        if text == "40":
            guest.shows("#objection", "taking 40 from 30")
    guest.shows(".review", "taking 30 from pile 2. Taking 29 from pile 2 was a winning move.")
    expect(guest.button("Copy link")).to_be_enabled()
    mount(f'<divisor-game game="{guest.copied_link()}"></divisor-game>')
    guest.shows(".result", "Bob wins")
    guest.button("Go back there").click()
    piles_are(guest, "1 30")


@pytest.mark.parametrize("view", ["watch", "verdict"])
def test_a_quiz_shows_no_columns_before_its_answer(mount, view):
    guest = nim(mount, f'view="{view}" piles="1 2 3" quiz')
    guest.shows(".asked", "Who wins from 1, 2, 3?")
    guest.let_time_pass()
    assert not re.search("XOR|winning", guest.page.locator(".card").inner_html())
    guest.button("Bob wins").click()
    assert guest.heard("answer") == [{"correct": True, "n": None, "piles": ["1", "2", "3"]}]
    guest.shows(".columns", "XOR")


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ('view="table" piles="3 4"', "This view takes one number"),
        ('view="play" piles="3 4" rules="misere"', "other misère games"),
        ('piles="1,000"', "cannot group digits"),
    ],
)
def test_a_refusal_is_shown_and_told(mount, attributes, words):
    guest = mount(f"<divisor-game {attributes}></divisor-game>")
    assert words in guest.hears("error")[0]["message"]
    guest.shows(".card", words)


def test_the_reader_enters_each_grundy_value(mount):
    guest = mount('<divisor-game view="table" n="4" grundy quiz></divisor-game>')
    guest.shows(".asks", "There is no move from 1")
    guest.page.get_by_label("Grundy value", exact=True).focus()
    guest.page.keyboard.type("0\n1\n0\n", delay=30)
    guest.shows(".asks", "From 4, you can move to 3 or 2.")
    expect(guest.page.locator(".mex *")).to_have_count(0)
    guest.page.keyboard.type("1\n")
    guest.shows(".explained", "Not right. From 4, you can move to 3 or 2. Their values: 0, 1.")
    expect(guest.page.locator(".mex *")).to_have_text(["0", "1", "2"])
    guest.page.keyboard.type("2\n")
    guest.shows(".explained", "Right. From 4")
    guest.let_time_pass()
    expect(guest.button("Play")).to_be_focused()
    expect(guest.page.locator(".cell strong")).to_have_text(["0", "1", "0", "2"])
    assert [it["correct"] for it in guest.heard("answer")] == [True, True, True, False, True]
