import re

import pytest
from playwright.sync_api import expect

from tests.support.bridge import play_link


def start(mount, n, extra=""):
    guest = mount(f'<divisor-game view="play" n="{n}" speed="50" {extra}></divisor-game>')
    guest.page.locator(".option").first.wait_for()
    return guest


def test_a_slip_is_punished_and_reviewed(mount):
    guest = start(mount, 12)
    guest.take(6, 1)
    assert guest.hears("end") == [{"winner": "Bob"}]
    assert [move["after"] for move in guest.heard("move")] == ["6", "3", "2", "1"]
    guest.shows(".review", "move 1, by taking 6 from 12. Taking 3 was a winning move.")
    guest.shows(".review", "lasted 4 moves. With best play from 12, it lasts 7 moves")
    guest.button("Go back there").click()
    guest.number_is("12")


def test_the_trail_forgets_a_slip_that_was_taken_back(mount):
    guest = start(mount, 4)
    guest.set_up("Opponent").select_option("human")
    guest.take(2, 1)
    guest.shows(".says", "Bob wins")
    expect(guest.page.locator(".lane.Alice")).to_have_text("Alice")
    guest.button("Go back there").click()
    guest.take(1, 1, 1)
    guest.shows(".lane.Alice", "even")


def test_an_illegal_move_is_explained_and_costs_nothing(mount):
    guest = start(mount, 12)
    field = guest.page.get_by_label("Divisor to take")
    expect(field).to_have_count(0)  # every move has a button
    guest = start(mount, 360)
    for text, words in [
        ("7", "7 does not divide 360"),
        ("360", "smaller"),
        ("0", "must take at least 1"),
        ("x", "“x”"),
    ]:
        field.fill(text)
        field.press("Enter")
        guest.shows("#objection", words)
        expect(field).to_have_value(text)
    assert not guest.heard("move")
    field.fill("3")
    field.press("Enter")
    assert guest.hears("move")[0]["after"] == "357"
    expect(field).to_have_value("")


def test_as_bob_the_solver_opens_and_hints_mark_each_move(mount):
    guest = start(mount, 9)
    guest.set_up("You play").select_option("Bob")
    guest.number_is("8")
    guest.page.get_by_label("Hints").check()
    expect(guest.page.locator(".option.wins")).to_have_text(["1"])
    guest.button("Take 2").hover()
    guest.shows(".says", "Taking 2 leaves 6, and then Alice can win.")


def test_without_hints_nothing_gives_the_answer_away(mount):
    guest = start(mount, 12)
    guest.set_up("Starting number").focus()
    guest.take(1)
    guest.number_is("10")
    guest.button("Take 5").hover()
    guest.shows(".says", "Take 5, and leave 5?")
    guest.shows("[role=status]", "Bob takes 1")
    markup = guest.page.locator(".card").inner_html().replace("Whoever cannot move loses.", "")
    assert not re.findall(r"\b(?:wins?|winning|loses|losing|odd|even|spare|links)\b", markup)
    assert guest.heard("verdict") == [{"n": "12", "winner": "Alice"}]


@pytest.mark.parametrize(
    "change",
    [
        lambda guest: guest.set_up("You play").select_option("Bob"),
        lambda guest: guest.button("New game").click(),
        lambda guest: guest.set_up("Starting number").press_sequentially("345\n", delay=400),
    ],
    ids=["side", "new game", "number"],
)
def test_one_undo_brings_back_a_game_that_was_replaced(mount, change):
    guest = start(mount, 12)
    guest.take(3)
    guest.number_is("8")
    change(guest)
    guest.let_time_pass()
    replaced = guest.page.locator(".number strong").inner_text()
    assert replaced != "8"
    guest.button("Undo").click()
    guest.number_is("8")
    expect(guest.box).to_have_value("12")
    expect(guest.page.get_by_label("You play")).to_have_value("Alice")
    guest.button("Redo").click()
    guest.number_is(replaced)


@pytest.mark.parametrize("edits", [["12 ", "3*4"], ["", "1", "1e", "1e-", "1e-3"], ["2", "20"]])
def test_typing_alone_never_replaces_the_game(mount, edits):
    guest = start(mount, 12)
    guest.take(3)
    guest.number_is("8")
    for text in edits:
        guest.set_up("Starting number").fill(text)
        guest.page.wait_for_timeout(450)  # longer than the box waits for the next key
    guest.box.blur()
    guest.let_time_pass()
    guest.number_is("8")
    assert not guest.heard("end")


@pytest.mark.parametrize("button", ["Start game", "New game"])
def test_a_button_begins_the_game_from_the_number_that_was_typed(mount, button):
    guest = start(mount, 12)
    guest.take(3)
    guest.set_up("Starting number").fill("20")
    guest.button(button).click()
    guest.number_is("20")


def test_a_start_that_is_refused_leaves_the_game(mount):
    guest = start(mount, 12)
    guest.take(3)
    guest.set_up("Starting number").fill("1e-3")
    guest.box.press("Enter")
    guest.shows("#refusal", "whole number")
    guest.number_is("8")
    guest.button("New game").click()
    guest.number_is("12")
    expect(guest.box).to_have_value("12")


@pytest.mark.parametrize("button", ["New game", "Undo", "Take 1"])
def test_a_refused_amount_goes_with_its_turn(mount, button):
    guest = start(mount, 720720 + 2)
    guest.set_up("Opponent").select_option("human")
    guest.take(2)
    (field := guest.page.get_by_label("Divisor to take")).fill("17")
    field.press("Enter")
    guest.shows("#objection", "17 does not divide")
    guest.button(button).click()
    guest.until(lambda: field.evaluate_all("all => all.every((it) => !it.value)"), seconds=5)


def test_at_a_past_turn_of_the_solvers_the_game_can_go_on(mount):
    guest = start(mount, 12)
    guest.take(3)
    guest.number_is("8")
    guest.page.get_by_role("slider").fill("1")
    guest.number_is("9")
    guest.button("Continue from here").click()
    guest.number_is("8")


@pytest.mark.parametrize("speed", [1, 50])
def test_a_double_click_makes_one_move_and_no_error(mount, speed):
    guest = start(mount, 12)
    guest.set(speed=speed)
    guest.set_up("Opponent").select_option("human")
    guest.button("Take 1").dblclick(delay=60)
    guest.let_time_pass()
    guest.number_is("11")
    assert len(guest.heard("move")) == 1
    expect(guest.page.locator("#objection")).to_be_empty()


def test_a_reader_who_never_had_a_chance_is_told_so(mount):
    guest = start(mount, 3)
    guest.take(1)
    guest.shows(".review", "You could not have won")
    guest.set_up("You play").select_option("Bob")
    guest.take(1)
    guest.shows(".result", "You win!")


def test_the_solver_moves_only_while_its_board_is_in_view(mount):
    link = play_link("classic", 9, side="Bob")
    guest = mount(f'<p style="height:1100px"></p><divisor-game view="play" game="{link}" speed=50>')
    guest.ready()
    guest.let_time_pass()
    assert not guest.heard("move")
    guest.page.locator(".board").scroll_into_view_if_needed()
    guest.hears("move")


def test_undo_and_redo_go_by_the_readers_turns(mount):
    guest = start(mount, 12)
    guest.take(3)
    guest.number_is("8")
    for name, number in [("Undo", "12"), ("Redo", "8"), ("Undo", "12")]:
        guest.button(name).click()
        guest.number_is(number)
        expect(guest.button("Undo")).to_be_focused()  # also when Redo has gone
    guest.take(1)
    guest.number_is("10")
    expect(guest.button("Redo")).to_be_hidden()


def test_a_fallible_opponent_slips_in_some_replays_of_one_game(host):
    link = play_link("classic", 6, side="Bob", opponent="fallible")
    guest = host(f'SCRIPT<divisor-game game="{link}" speed="50"></divisor-game>')
    guest.hears("move")
    for luck, after in [(0.9, "3"), (0.1, "4")]:
        guest.page.evaluate("luck => { Math.random = () => luck }", luck)
        guest.forget()
        guest.button("New game").click()
        assert guest.hears("move")[0]["after"] == after


def test_a_link_gets_the_same_reply_from_a_fallible_opponent_after_a_reload(host):
    link = play_link("classic", 7, [1], opponent="fallible")
    luck = "Math.random = () => (performance.navigation.type ? 0.1 : 0.9)"
    guest = host(f'SCRIPT<divisor-game game="{link}" speed="50"></divisor-game>', before=luck)
    reply = guest.hears("move")
    guest.page.reload()
    assert guest.hears("move") == reply


def test_an_opponent_that_never_moved_is_not_said_to_have_made_no_mistake(mount):
    guest = mount(f'<divisor-game game="{play_link("classic", 1, opponent="fallible")}">')
    guest.shows(".review", "Bob won without making a move.")
    assert "mistake" not in guest.page.locator(".review").inner_text()


@pytest.mark.parametrize(
    ("opponent", "words"), [("perfect", "could not have won"), ("fallible", "no mistake this time")]
)
def test_a_review_calls_a_game_hopeless_only_against_perfect_play(mount, opponent, words):
    link = play_link("classic", 12, [3, 3, 3, 1, 1], side="Bob", opponent=opponent)
    guest = mount(f'<divisor-game game="{link}"></divisor-game>')
    guest.shows(".review p:last-child", words)


def test_the_key_to_the_hints_is_about_the_pile_on_show(mount):
    link = play_link("nim", "3-4-5", ["2p0", "1p2"])
    guest = mount(f'<divisor-game game="{link}"></divisor-game>')
    guest.page.get_by_label("Hints").check()
    guest.shows(".heading .aside", "marks a winning move")
    guest.page.get_by_role("button", name="Pile 2").click()
    guest.shows(".heading .aside", "no move here wins")
    assert not guest.page.locator(".option.wins").count()


def test_a_tags_own_number_wins_over_its_link_and_any_view_takes_the_links(mount):
    link = f"https://example.org/play/?game={play_link('squares', 30, [25, 1])}"
    mount(f'<divisor-game n="20" game="{link}"></divisor-game>').button("Take 16").wait_for()
    guest = mount(f'<divisor-game view="watch" game="{link}"></divisor-game>')
    guest.number_is("30")
    guest.shows(".card", "A move takes a square")


def test_two_people_share_the_keyboard_without_losing_the_focus(mount):
    guest = start(mount, 6)
    guest.set_up("Opponent").select_option("human")
    guest.button("Take 3").focus()
    for prompt in ("Alice’s move", "Bob’s move", "Alice’s move"):
        guest.shows("#options", prompt)
        guest.page.keyboard.press("Enter")
    guest.shows("[role=status]", "Bob has no move from 1")


def test_a_link_holds_the_game_so_far(mount, visit):
    guest = start(mount, 24, 'rules="no-ones"')
    guest.take(3)
    after = guest.hears("move", 2)[1]["after"]
    guest.button("Copy link").click()
    guest.button("Copied").wait_for()
    friend = visit(guest.page.evaluate("navigator.clipboard.readText()"), has_touch=True, width=360)
    expect(friend.page.locator(".chip")).to_have_text(["24", "21", after])
    friend.shows(".statement", "No ones")
    friend.page.locator(".option").first.tap()
    assert friend.hears("move")[0]["before"] == after


def test_a_damaged_link_says_so(mount):
    guest = mount('<divisor-game view="play" game="1.classic.12.alice.perf"></divisor-game>')
    guest.shows(".content > :first-child", "damaged or was cut short")
    guest.number_is("12")


def test_after_a_damaged_link_the_box_follows_the_widgets_rules(mount):
    guest = mount('<divisor-game view="play" rules="misere" game="1.classic"></divisor-game>')
    guest.ready().forget()
    guest.set_up("Starting number").fill("3")
    assert guest.hears("verdict") == [{"n": "3", "winner": "Alice"}]


def test_thousands_of_divisors_stay_readable(mount):
    guest = start(mount, 963761198400)
    guest.shows(".choices", "of the 6,719 moves")
    assert guest.page.locator(".option").count() <= 14
    guest.page.get_by_label("Divisor to take").fill("720,720")
    guest.button("Take").click()
    assert guest.hears("move")[0]["subtract"] == "720720"


def test_a_refused_start_says_where_to_choose_another(mount):
    guest = mount('<divisor-game view="play" n="0"></divisor-game>')
    guest.shows(".says", "Choose another start under Set-up.")
    guest.box.fill("6")
    guest.shows(".says", "You go first.")
