"""The animated game, on the real home page, in every browser."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from divisor_game import game_length, optimal_game
from divisor_game.words import label

# Every sentence that the board shows, with what is drawn once the counters have come to rest.
RECORD_BEATS = """(board) => {
    window.beats = {};
    const count = (selector, within = ".layer") => board.querySelector(`${within} ${selector}`)
        ?.getAttribute("d").split("M").length - 1 || 0;
    const look = () => {
        const says = board.querySelector(".says").textContent.trim();
        if (!board.querySelector(".old")) beats[says] = {
            counters: count("svg > .counters", ""),
            pieces: count(".pieces") + count(".gap"),
            lifted: count(".taken .counters") * Boolean(board.querySelector(".lifted")),
            pairs: count(".links"),
            spare: board.querySelectorAll(".spare").length,
        };
        if (board.isConnected) requestAnimationFrame(look);
    };
    look();
}"""


def preview(home, x):
    home.button(f"Take {x}").focus()
    home.shows(".says", f"Taking {x} ")
    expect(home.page.locator(".layer.old")).to_have_count(0)


def test_a_move_has_three_beats_and_each_sentence_agrees_with_its_picture(home):
    home.page.locator(".board").evaluate(RECORD_BEATS)
    home.until(
        lambda: home.page.evaluate("Object.keys(beats).length")
    )  # once the last fade has ended
    home.set(speed=0.25)  # so that a busy browser draws each picture at rest at least once
    home.button("Play").click()
    home.shows(".says", "9 is odd")
    home.until(lambda: home.page.evaluate("Object.keys(beats).length > 3"))
    beats = dict(home.page.evaluate("Object.entries(beats).slice(0, 4)"))  # the game goes on
    nothing = {"pieces": 0, "lifted": 0, "pairs": 0, "spare": 0}
    assert beats == {
        "12 is even: every counter has a partner.": nothing | {"counters": 12, "pairs": 6},
        "12 is 4 pieces of 3.": nothing | {"counters": 12, "pieces": 4},
        "Alice takes 3.": nothing | {"counters": 9, "pieces": 4, "lifted": 3},
        "9 is odd: one counter has no partner.": nothing | {"counters": 9, "pairs": 4, "spare": 1},
    }


def test_a_step_goes_through_the_same_beats(home):
    home.page.locator(".says").evaluate("""(says) => {
        window.said = new Set();
        const note = () => said.add(says.textContent.trim());
        const changes = { subtree: true, childList: true, characterData: true };
        new MutationObserver(note).observe(says, changes);
    }""")
    home.button("Step forward").click()
    home.number_is("9")
    assert home.page.evaluate("[...said]") == [
        "12 is 4 pieces of 3.",
        "Alice takes 3.",
        "9 is odd: one counter has no partner.",
    ]


@pytest.mark.parametrize("n", [37, 97, 360, 999, 1000])
def test_every_counter_is_drawn_and_they_fill_the_board(home, n):
    home.set(n=str(n))
    home.has_game(game_length(n))
    home.until(lambda: len(home.counters()) == n)
    expect(home.page.locator(".layer.old")).to_have_count(0)
    room = home.page.locator(".picture").bounding_box()
    xs, ys = zip(*home.counters(), strict=True)
    assert min(xs) > 0 < min(ys) and max(xs) < room["width"] and max(ys) < room["height"]
    assert max((max(xs) - min(xs)) / room["width"], (max(ys) - min(ys)) / room["height"]) > 0.75


def test_pieces_are_equal_and_stand_apart(home):
    preview(home, 3)
    gaps = sorted(round(dist(a, b)) for a, b in combinations(home.counters(), 2))
    assert gaps[7] - gaps[0] <= 1 and gaps[8] > 1.2 * gaps[7]  # two neighbours in each piece of 3


def test_a_large_number_is_a_few_labelled_tiles(home):
    home.set(n="9973")
    home.has_game(game_length(9973))
    preview(home, 1)
    labels = home.page.locator(".picture text").all_text_contents()
    assert set(labels) == {"1", "• • •"} and len(labels) <= 24


def test_options_say_which_keep_the_win(home):
    expect(home.page.locator(".option")).to_have_text(["1", "2", "3", "4", "6"])
    expect(home.page.locator(".option.wins")).to_have_text(["1", "3"])
    expect(home.button("Take 2")).to_have_attribute("aria-description", "loses")


@pytest.mark.parametrize("way", ["hover", "focus", "click"])
def test_looking_at_a_move_pauses_and_previews_it(home, way):
    home.set(speed=0.01, autoplay=True)
    getattr(home.button("Take 4"), way)()
    home.shows(".says", "Taking 4 leaves 8, and then Bob can win.")
    home.shows(".choices", "5 more moves would follow.")
    expect(home.button("Play")).to_be_visible()
    home.page.mouse.move(0, 0)


def test_the_trail_shows_the_whole_game(home):
    steps = home.page.get_by_role("group", name="The whole game").locator(".chip")
    assert sorted(map(int, steps.all_text_contents())) == [1, 2, 3, 6, 7, 8, 9, 12]
    expect(home.page.locator(".lane small")).to_have_text(["even", "odd"])


def test_the_trail_is_the_scrubber(home):
    def point_at(number):
        chip = home.page.locator(".chip").filter(has_text=number).bounding_box()
        home.page.mouse.move(chip["x"] + chip["width"] / 2, chip["y"] + 13, steps=4)

    point_at("7")
    home.page.mouse.down()
    home.number_is("7")
    point_at("3")
    home.page.mouse.up()
    home.shows(".says", "3 is odd")
    home.shows(".seat.active", "Bob")
    home.page.keyboard.press("ArrowRight")
    home.number_is("2")


def test_the_buttons_step_and_restart(home):
    for name, number in [
        ("Step forward", "9"),
        ("Step forward", "8"),
        ("Step back", "9"),
        ("Restart", "12"),
    ]:
        home.button(name).click()
        home.number_is(number)


def test_the_end_names_the_winner_and_invites_the_reader_on(home, site):
    home.page.get_by_label("Speed").select_option("Max")
    home.button("Play").click()
    home.shows(".result", "Alice wins")
    link = home.page.get_by_role("link", name="Play from 12")
    expect(link).to_have_attribute("href", f"{site.url}play/?n=12")
    why = home.page.get_by_role("link", name="Why?")
    expect(why).to_have_attribute("href", f"{site.url}understand/proof/")


def test_the_keyboard_does_it_all(home):
    keyboard = home.page.keyboard
    home.page.get_by_role("group", name="The optimal game").focus()
    for key, number in [("ArrowRight", "9"), ("End", "1"), ("ArrowLeft", "2"), ("Home", "12")]:
        keyboard.press(key)
        home.number_is(number)
    keyboard.press("-")
    expect(home.page.get_by_label("Speed")).to_have_value("0.25")
    keyboard.press("Space")
    expect(home.button("Pause")).to_be_visible()
    for key, button in [("k", "Play"), ("K", "Pause"), ("K", "Play")]:
        keyboard.press(key)
        expect(home.button(button)).to_be_visible()


def test_a_jump_to_many_more_counters_draws_no_blot(home):
    home.set(n="100")
    home.has_game(17)
    home.page.locator(".screen").press("End")
    home.until(lambda: len(home.counters()) == 1 and not home.page.locator(".old").count())
    home.page.locator(".picture svg > .counters").evaluate("""(path) => {
        window.widths = [];
        const note = () => widths.push(+path.getAttribute("stroke-width"));
        new MutationObserver(note).observe(path, { attributes: true });
    }""")
    home.page.keyboard.press("Home")
    home.until(lambda: len(home.counters()) == 100 and not home.page.locator(".old").count())
    widths = home.page.evaluate("widths")
    assert len(widths) > 1 and max(widths) == widths[-1]


def test_any_move_of_a_game_too_long_to_keep_can_be_reached(home):
    moves = list(optimal_game(10**60))
    assert len(moves) > 64 * 17  # more pages than are kept
    home.box.fill("10^60")
    home.has_game(len(moves), seconds=120)
    for index in (len(moves) - 40, 3, 700, 64):
        home.page.get_by_role("slider").fill(str(index))
        home.shows(".number", label(moves[index].before))
