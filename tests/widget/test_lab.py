import pytest
from playwright.sync_api import expect

LAB = '<divisor-game view="lab" speed="50"></divisor-game>'


def guess(guest, text, answer):
    guest.page.get_by_label("Your guess").fill(text)
    guest.button("Test").click()
    guest.shows(".guessed", answer)


def run_own(mount, source):
    guest = mount(LAB).ready()
    guest.page.get_by_label("Write my own").check()
    guest.shows(".cm-content", "def moves(n")
    guest.write(source)
    guest.button("Run").click()
    return guest


def test_a_cell_of_the_grid_is_played_at_any_width(mount):
    guest = mount('<divisor-game view="lab" rules="primes" n="16" speed="50"></divisor-game>')
    guest.shows(".outcome", "Bob wins from 16")
    guest.page.get_by_label("Width").fill("10")
    grid = guest.page.get_by_role("slider", name="Wins and losses")
    cell = grid.bounding_box()["width"] / 10
    grid.click(position={"x": 3.5 * cell, "y": 1.5 * cell})
    guest.shows(".outcome", "Alice wins from 14")
    assert guest.hears("end") == [{"winner": "Alice"}]
    grid.press("ArrowDown")
    expect(grid).to_have_attribute("aria-valuetext", "24 wins")
    expect(guest.page.get_by_role("img", name="Grundy values against N")).to_be_visible()


def test_each_kind_of_guess_gets_its_answer(mount):
    guest = mount(LAB).ready()
    guess(guest, "n % 2 == 0", "holds up to 1,000; now prove it")
    guest.page.get_by_label("Rules").select_option("misere")
    guest.shows(".summary", "Whoever cannot move wins")
    expect(guest.page.locator(".guessed")).to_have_text("")
    guess(guest, "n % 2 == 0 or n == 1", "first counterexample is 2")
    guess(guest, "n is even", "NameError")
    guess(guest, "n % 2 = 0", "not a Python expression")
    guess(guest, "n % 2 == 0 and n <= 1,000", "a comma makes a tuple")
    guess(guest, "n％2＝＝0", "first counterexample is 1")  # noqa: RUF001
    guess(guest, "any(False for _ in count())", "over 2 seconds")


def test_the_grid_can_be_read(mount):
    guest = mount('<divisor-game view="lab" rules="squares" n="900"></divisor-game>')
    guest.shows(".summary", "Alice loses from 2, 5, 7, 10, 12,")
    guest.page.get_by_label("Width").fill("10")
    guest.shows(".pointed", "900: Alice wins")
    expect(guest.page.locator(".grid .chosen")).to_be_in_viewport()
    guest.page.locator(".down i").get_by_text("891", exact=True).hover()
    box = guest.page.locator(".grid .chosen").bounding_box()
    guest.page.mouse.move(box["x"] - 8, box["y"] + box["height"] / 2)
    guest.shows(".pointed", "899: ")


@pytest.mark.parametrize(
    "text", ["lambda k: k % 2 == 0", "2 in divisors(n)", "n == 2 or not (is_prime(n) or n % 2)"]
)
def test_a_guess_that_holds_leaves_two_things_to_prove(mount, text):
    guest = mount(LAB).ready()
    guess(guest, text, "holds up to 1,000")
    expect(guest.page.locator(".guessed li")).to_contain_text(
        ["9 loses: its moves leave 8 or 6", "6 wins: taking 1"]
    )
    assert guest.heard("answer") == [{"correct": True, "n": None}]


def test_a_guess_can_use_the_readers_helpers(mount):
    guest = run_own(mount, "moves = lambda n: [1]\ndef odd(n):\n    return n % 2")
    guest.shows(".summary", "Your rules")
    guess(guest, "odd(n)", "holds up to 1,000")


def test_the_reader_can_play_against_their_own_rules(mount):
    guest = run_own(mount, "def moves(n):\n    return [x for x in (5, 7) if x <= n]")
    guest.shows(".summary", "Your rules")
    guest.button("Play it yourself").click()
    guest.take(5)
    assert guest.hears("end") == [{"winner": "Bob"}]


@pytest.mark.parametrize(("n", "reason"), [("1001", "too-large"), ("x", "not-a-number")])
def test_a_bad_n_gives_a_message_and_an_event(mount, n, reason):
    guest = mount(f'<divisor-game view="lab" n="{n}"></divisor-game>')
    (error,) = guest.hears("error")
    assert error["reason"] == reason
    guest.shows(".notice", error["message"])


def test_a_readers_own_rules_are_solved(mount):
    guest = run_own(mount, "def moves(n):\n    return [x for x in (1, 2, 3) if x <= n]")
    guest.shows(".summary", "Alice wins from 750")
    guest.shows(".outcome", "Bob wins from 12")
    guess(guest, "n % 4", "holds up to 1,000")


def test_rules_that_are_not_about_divisors_have_no_pieces_and_no_pairs(mount):
    guest = run_own(mount, "def moves(n):\n    return [x for x in (1, 2, 3) if x <= n]")
    guest.shows(".outcome", "Bob wins from 12")
    guest.page.get_by_role("slider", name="Move").fill("0")
    guest.shows(".says", "Alice is handed 12, a losing number.")
    expect(guest.page.locator(".links, .spare")).to_have_count(0)
    guest.button("Take 3").click()
    expect(guest.page.locator(".taken")).to_have_count(1)
    expect(guest.page.locator(".pieces")).to_have_count(0)


def test_a_chosen_cells_game_is_brought_into_view(mount):
    guest = mount(LAB).ready()
    guest.page.set_viewport_size({"width": 390, "height": 664})
    guest.page.get_by_role("slider", name="Wins and losses").click(position={"x": 60, "y": 4})
    expect(guest.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    guest.hears("end")


@pytest.mark.parametrize(
    ("source", "words"), [("moves = lambda n: [2]", "moves(1) gave 2"), ("while 1: 0", "2 seconds")]
)
def test_faulty_rules_are_named(mount, source, words):
    run_own(mount, source).shows(".fault", words)


def test_rules_that_recurse_without_end_are_told_so(mount):
    guest = run_own(mount, "def moves(n):\n    return moves(n - 1)")
    guest.shows(".fault", "It needs a base case")
    guest.shows(".at-fault", "return moves(n - 1)")


def test_what_the_rules_print_is_shown(mount):
    guest = run_own(
        mount, "def moves(n):\n    print('from', n)\n    while n == 3: pass\n    return [1]"
    )
    guest.shows(".fault", "2 seconds")
    guest.shows("pre", "from 1\nfrom 2\nfrom 3")


def test_an_idle_worker_is_ended_and_comes_back_when_needed(mount):
    guest = run_own(mount, "def moves(n):\n    return [1]")
    guest.shows(".summary", "Alice wins from 500")
    guest.until(lambda: len(guest.page.workers) == 1)
    guess(guest, "n % 2", "holds up to 1,000")


def test_rules_that_raise_have_their_line_marked(mount):
    guest = run_own(mount, "def moves(n):\n    yield 1\n    yield 1 + 0 // (9 - n)")
    guest.shows(".fault", "moves(9) failed with ZeroDivisionError")
    guest.shows(".at-fault", "0 // (9 - n)")
