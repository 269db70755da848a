"""The box and the animation, on the real home page, in every browser."""

import re

import pytest
from playwright.sync_api import expect

from divisor_game import optimal_game


def test_a_visitor_types_1000_and_watches_pythons_own_game(home):
    home.box.fill("1000")
    home.set(autoplay=True, speed=50)
    home.shows(".verdict", re.compile("Alice wins.*1,000 is even.*33 moves", re.DOTALL))
    assert home.hears("end") == [{"winner": "Alice"}]
    native = [{k: str(v) for k, v in move._asdict().items()} for move in optimal_game(1000)]
    assert home.heard("move") == native
    home.shows(".says", "Bob has no move from 1, so Alice wins.")


def test_a_late_answer_never_replaces_a_newer_one(visit, site):
    home = visit(f"{site.url}?n=900000")  # a Python of its own, whose table is still short
    home.shows(".building", "Solving every smaller number")
    home.box.fill("7")
    home.shows(".strip button", "7")
    home.let_time_pass()
    home.shows(".verdict", "takes 4 moves")


@pytest.mark.parametrize("n", [2**53 + 1, 5**55])
def test_numbers_that_javascript_would_get_wrong(home, n):
    home.box.fill(str(n))
    assert home.hears("verdict") == [{"n": str(n), "winner": "Bob"}]
    home.shows(".proof", "best defence found")
    home.button("Step forward").click()
    assert home.hears("move")[0]["after"] == str(next(optimal_game(n)).after)
    home.shows(".proof", "proven winning")


def test_it_shows_how_it_read_the_text_only_when_that_differs(home):
    expect(home.page.locator(".reread")).to_have_count(0)
    home.box.fill("2^10")
    home.shows(".reread", "1,024")


def test_an_example_is_one_tap_away(home):
    home.button("27").click()
    home.shows(".winner", "Bob wins")


def test_the_address_follows_the_box_without_new_history(home):
    entries = home.page.evaluate("history.length")
    home.box.fill("10^9+7")
    home.until(lambda: home.page.evaluate("location.search") == "?n=10%5E9%2B7")
    assert home.page.evaluate("history.length") == entries


def test_an_error_takes_the_verdict_and_the_game_away(home):
    home.box.fill("1.5")
    assert home.hears("error")[0]["reason"] == "not-whole"
    home.shows("#refusal", "not a whole number")
    expect(home.page.locator(".winner, .option, .strip button")).to_have_count(0)
    expect(home.box).to_have_value("1.5")
    expect(home.box).to_have_attribute("aria-invalid", "true")


def test_a_half_typed_number_is_not_scolded(home):
    home.box.select_text()
    home.page.keyboard.type("1e3", delay=200)
    home.shows(".reread", "1,000")
    assert not home.heard("error")


def test_materials_shortcuts_leave_the_box_alone(home):
    home.box.select_text()
    home.page.keyboard.type("sfnp/.,")
    expect(home.box).to_have_value("sfnp/.,")
    expect(home.page.locator("#__search")).not_to_be_checked()


def test_a_move_is_drawn_as_equal_pieces_with_one_lifted(home):
    page = home.page
    home.shows(".seat.active", re.compile("Alice.*to move", re.DOTALL))
    home.shows(".says", "Alice takes 3, an odd divisor, and leaves Bob the odd number 9.")
    expect(page.locator(".piece")).to_have_count(4)
    expect(page.locator(".piece circle")).to_have_count(12)
    expect(page.locator(".taken circle")).to_have_count(3)
    expect(page.locator(".odd-one.after")).to_have_count(1)
    lifted, left = page.locator(".taken"), page.locator(".piece").first
    home.until(lambda: lifted.bounding_box()["y"] < left.bounding_box()["y"] - 30)


def test_options_are_marked_and_the_chosen_one_stands_out(home):
    options = [" ".join(text.split()) for text in home.page.locator(".option").all_text_contents()]
    assert options[:3] == ["Take 11wins 6 left", "Take 22loses 5 left", "Take 33wins 6 left"]
    home.shows(".option[aria-current=true]", "Take 3")


def test_a_large_number_is_a_bar_of_few_shapes(home):
    home.box.fill("9973")
    home.shows(".caption", "9,973 pieces of 1")
    assert 20 < home.page.locator(".picture rect").count() < 45


def test_the_trail_shows_the_whole_game_and_any_step_can_be_chosen(home):
    steps = home.page.locator(".strip button")
    expect(steps).to_have_text(["12", "9", "8", "7", "6", "3", "2", "1"])
    home.shows(".lane.Bob", "Bob is only ever handed odd numbers")
    steps.nth(3).click()
    home.number_is("7")
    home.shows(".seat.active", "Bob")


def test_buttons_and_scrubber(home):
    for name, number in [
        ("Step forward", "9"),
        ("Step forward", "8"),
        ("Step back", "9"),
        ("Restart", "12"),
    ]:
        home.button(name).click()
        home.number_is(number)
    home.page.get_by_role("slider").fill("4")
    home.number_is("6")
    home.page.get_by_label("Speed").select_option("20")
    home.button("Play").click()
    home.hears("end")
    expect(home.button("Play")).to_be_visible()


def test_the_keyboard_does_it_all(home):
    keyboard = home.page.keyboard
    home.page.locator(".stage").focus()
    for key, number in [("ArrowRight", "9"), ("End", "1"), ("ArrowLeft", "2"), ("Home", "12")]:
        keyboard.press(key)
        home.number_is(number)
    keyboard.press("-")
    expect(home.page.get_by_label("Speed")).to_have_value("0.25")
    keyboard.press("Space")
    expect(home.button("Pause")).to_be_visible()
    keyboard.press("k")
    expect(home.button("Play")).to_be_visible()


def test_one_is_a_game_without_moves(home):
    home.box.fill("1")
    assert home.hears("end") == [{"winner": "Bob"}]
    home.shows(".says", "Alice has no move from 1, so Bob wins.")


def test_thousands_of_moves_stream_in(home):
    home.box.fill("10^60")
    home.shows(".scrubber", f"0 of {sum(1 for _ in optimal_game(10**60)):,}", seconds=120)
    home.page.locator(".strip").evaluate("strip => { strip.scrollLeft = strip.scrollWidth }")
    home.page.get_by_role("button", name="1, Bob’s turn", exact=False).last.wait_for()
    expect(home.page.locator(".strip button").last).to_have_text("1")
    assert home.page.locator(".strip button").count() <= 128


def test_a_move_of_a_long_game_leaves_most_of_the_trail_alone(home):
    home.box.fill("10^20")
    home.shows(".scrubber", f"0 of {sum(1 for _ in optimal_game(10**20)):,}", seconds=120)
    home.page.get_by_role("slider").fill("192")
    strip = home.page.locator(".strip")
    strip.evaluate("""(strip) => {
        window.touched = new Set();
        const note = (changes) => changes.forEach(({ target }) => touched.add(target));
        new MutationObserver(note).observe(strip, { subtree: true, attributes: true });
    }""")
    home.button("Step forward").click()
    expect(strip.locator("[aria-current=true]")).to_have_accessible_name(re.compile("193 moves"))
    assert 2 <= home.page.evaluate("touched.size") <= 5


def test_4000_digits_are_shortened_and_can_be_seen_whole(home):
    home.box.fill("10^3999 + 2")
    home.number_is("1000…0002")
    home.button("See all 4,000 digits").first.click()
    expect(home.page.get_by_role("dialog", name="The whole number")).to_contain_text(
        str(10**3999 + 2)
    )
    home.button("Close").click()


def test_a_screen_reader_hears_steps_but_is_not_flooded(home):
    home.box.fill("1000")
    home.shows("divisor-game [role=status]", "Alice wins. 1,000 is even")
    home.button("Step forward").click()
    home.shows("divisor-game [role=status]", "Bob has only odd divisors")
    home.page.locator("divisor-game [role=status]").evaluate("""status => {
        window.spoken = 0;
        new MutationObserver(() => spoken++).observe(status, {subtree: true, characterData: true});
    }""")
    home.set(speed=20, autoplay=True)
    home.shows("divisor-game [role=status]", "Bob has no move from 1")
    assert 1 <= home.page.evaluate("spoken") <= 3
