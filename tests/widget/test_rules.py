"""Take-away games in every view, and code in links."""

from zlib import crc32

import pytest
from playwright.sync_api import expect

from tests.support.views import FOR_ANY_RULES, VIEWS


@pytest.mark.parametrize("view", FOR_ANY_RULES)
def test_every_view_states_the_rules_and_says_nothing_of_divisors(mount, view):
    guest = mount(f'<divisor-game view="{view}" rules="take-1-3-4-misere"></divisor-game>')
    guest.page.locator(VIEWS[view]).first.wait_for()
    guest.shows(".card", "A move takes 1, 3 or 4. Whoever cannot move wins.")
    assert "divis" not in guest.page.locator(".content").inner_html().lower()


def test_a_game_can_reach_0(mount):
    guest = mount('<divisor-game rules="squares" n="4" speed="50" autoplay></divisor-game>')
    assert guest.hears("end") == [{"winner": "Alice"}]
    guest.shows(".says", "Bob has no move from 0")


def test_a_list_of_amounts_is_watched_and_played_from_4000_digits(mount):
    tag = '<divisor-game rules="take-1-3-4" n="7 * 10^3999 + 4" speed="50" {}></divisor-game>'
    guest = mount(tag.format("autoplay"))
    guest.shows(".reason", "leaves 4 when divided by 7")
    assert guest.hears("move", 3)[0]["after"] == str(7 * 10**3999)
    mount(tag.format('view="play"')).take(1)
    assert guest.hears("move", 2)[1]["after"] == str(7 * 10**3999)


def test_squares_reach_100000_and_nim_any_number(mount):
    guest = mount('<divisor-game rules="squares" n="100000" speed="50" autoplay></divisor-game>')
    assert guest.hears("end") == [{"winner": "Alice"}]
    mount('<divisor-game rules="nim-misere" n="10^100" speed="50" autoplay></divisor-game>')
    assert guest.hears("end") == [{"winner": "Alice"}] and len(guest.heard("move")) == 2


def test_a_quiz_keeps_the_repeat_until_its_answer(mount):
    guest = mount('<divisor-game view="verdict" rules="take-1-3-4" n="1e6" quiz></divisor-game>')
    guest.shows(".asked", "Who wins from")
    assert "repeat" not in guest.page.locator(".card").inner_html()
    guest.button("Bob wins").click()
    guest.shows(".reason", "The winners repeat every 7")


SQUARES = "1.squares.18.alice.perfect.4-9.33dd21aa"


@pytest.mark.parametrize("view", VIEWS)
def test_rules_or_a_link_that_cannot_be_read_give_a_message_and_no_game(mount, view):
    cases = {'rules="sqaures"': "no rules called “sqaures”"}
    if view != "play":  # which offers a new game beside its message
        cases |= {
            f'game="{link}"': "damaged"
            for link in (
                "garbage",
                SQUARES[:-3],
                SQUARES.replace("18", "19"),
                "https://a.b/play/?ga",
            )
        }
        cases[f'game="{own_rules_link()}"'] = "under other rules"
    for attribute, words in cases.items():
        guest = mount(f'<divisor-game view="{view}" {attribute}></divisor-game>')
        (error,) = guest.hears("error")
        guest.shows("[role=alert]", words)
        assert words in error["message"] and not guest.heard("verdict")
        assert not guest.page.locator(".board, .cell, .winner").count()


def own_rules_link():
    body = "1.own-0a1b2c3d.9.bob.human."
    return f"{body}.{crc32(body.encode()):08x}"


def test_the_value_of_a_games_link_opens_that_game_and_gives_other_views_its_start(mount):
    guest = mount(f'<divisor-game game="{SQUARES}"></divisor-game>')
    expect(guest.page.locator(".playing .chip")).to_have_text(["18", "14", "5"])
    mount(f'<divisor-game view="verdict" game="{SQUARES}"></divisor-game>')
    guest.shows(".reason", "A move takes a square")
    assert guest.heard("verdict") == [{"n": "18", "winner": "Alice"}]


@pytest.mark.parametrize("view", ["code", "lab"])
def test_a_link_opens_its_code_without_running_it_or_touching_a_draft(mount, visit, view):
    def write(guest, text):
        if view == "lab":
            guest.button("Edit the rules").click()
        guest.write(text)

    author = mount(f'<divisor-game view="{view}" rules="squares"></divisor-game>')
    author.page.locator(VIEWS[view]).first.wait_for()
    write(author, "print('ran') # é")
    link = author.copied_link()

    reader = visit(link.split("#")[0] + "&rules=squares" * (view == "lab"))
    write(reader, "# mine")
    reader.page.goto(reader.page.url + "#" + link.split("#")[1])
    reader.shows(".cm-content", "print('ran') # é")
    reader.write("# changed")
    assert not [url for url in reader.requests if "full-stdlib" in url]
    reader.page.goto(reader.page.url.split("#")[0])
    if view == "lab":
        reader.shows(".cm-content", "# changed")  # the rules that were being written
        reader.choose("Rules", "Squares (edited)")
    else:
        reader.choose("Solution", "My solution")
    reader.shows(".cm-content", "# mine")


def test_our_own_pages_open_a_link_to_code(visit, site):
    reader = visit(
        f"{site.url}understand/related/", permissions=["clipboard-read", "clipboard-write"]
    )
    checker = reader.widget.nth(3)
    checker.scroll_into_view_if_needed()
    checker.get_by_label("Python code").fill("# squares")
    checker.get_by_role("button", name="Copy link").click()
    reader.button("Copied").wait_for()
    reader.page.goto(reader.page.evaluate("navigator.clipboard.readText()"))
    reader.shows(".finding", "A move takes a square")
    expect(reader.page.locator(".cm-content")).to_have_text("# squares")


def test_a_damaged_link_to_code_says_so(visit, site):
    reader = visit(f"{site.url}try/check/#code=1.eNqr")
    reader.shows(".notice", "damaged or was cut short")
    reader.shows(".cm-content", "class Solution")


def test_a_typed_move_is_no_divisor_under_other_rules(mount):
    guest = mount('<divisor-game view="play" rules="nim" n="99"></divisor-game>')
    expect(guest.page.get_by_label("Amount to take")).to_have_attribute(
        "placeholder", "Or type an amount"
    )
