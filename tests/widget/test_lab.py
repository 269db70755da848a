import pytest
from playwright.sync_api import expect

from divisor_game import variants
from tests.support.views import VIEWS
from tests.support.visit import shortened

SQUARES = variants.analyse(lambda n: [x * x for x in range(1, 32) if x * x <= n], 1000)


def lab(mount, attributes=""):
    guest = mount(f'<divisor-game view="lab" speed="50" {attributes}></divisor-game>')
    guest.page.locator(VIEWS["lab"]).wait_for()
    return guest


def edit(mount):
    guest = lab(mount)
    guest.button("Edit the rules").click()
    guest.shows(".cm-content", "def moves(n")
    return guest


def cells(guest, look=""):
    return guest.page.locator(f".grid g{look} > text")


def texts(numbers):
    return [str(n) for n in numbers]


def test_the_board_shows_winners_grundy_values_or_lengths_for_any_hundred_or_all(mount):
    guest = lab(mount, 'rules="squares"')
    expect(cells(guest)).to_have_text(texts(range(1, 101)))
    expect(cells(guest, ".lost")).to_have_text(
        texts(n for n in range(1, 101) if not SQUARES.wins[n])
    )
    guest.button("Larger numbers").click()
    for name, values in ("Grundy", SQUARES.grundy), ("Length", SQUARES.length):
        guest.button(name).click()
        expect(cells(guest)).to_have_text(texts(values[101:201]))
    guest.button("Winner").click()
    guest.button("Show 1,000").click()
    expect(guest.page.locator(".grid g")).to_have_count(1000)
    expect(guest.page.locator(".grid .lost")).to_have_count(SQUARES.wins[1:].count(False))
    guest.choose("Rules", "misere")
    expect(guest.button("Grundy")).to_be_disabled()


def test_a_cell_is_chosen_at_any_width_and_its_game_takes_the_boards_place(mount):
    guest = lab(mount, 'rules="primes" n="16"')
    guest.shows(".outcome", "16 loses")
    guest.button("Narrower").click()
    cells(guest).get_by_text("14", exact=True).click()
    guest.shows(".outcome", "14 wins")
    board = guest.page.get_by_role("slider", name="Wins and losses")
    board.press("ArrowDown")
    expect(board).to_have_attribute("aria-valuetext", "23 loses")
    board.press("ArrowUp")
    board.press("Enter")
    assert guest.hears("end") == [{"winner": "Alice"}] and not board.count()
    guest.page.keyboard.press("Enter")
    expect(board).to_be_focused()
    guest.button("Play from 14").click()
    guest.take(7)
    guest.shows(".result", "You win!")


def test_a_guess_is_drawn_on_the_board_and_one_that_holds_leaves_two_things_to_prove(mount):
    guest = lab(mount).guess("n % 2 == 0 and n != 8 or n in (21, 995)")
    guest.shows(".guessed", "Wrong at 8. Your guess fits 997 of 1,000 numbers.")
    guest.shows(".outcome", "8 wins: taking 1 leaves 7")
    expect(cells(guest, ":has(.miss)")).to_have_text(["8", "21"])
    guest.guess("n is even").shows(".fault", "Did you mean n % 2 == 0?")
    expect(cells(guest, ":has(.miss)")).to_have_count(0)
    guest.guess("n % 2 == 0").shows(".guessed", "right for every number up to 1,000")
    expect(guest.page.locator(".guessed li")).to_contain_text(["9 loses: its moves", "6 wins: tak"])
    assert guest.heard("answer") == [{"correct": False, "n": "8"}, {"correct": True, "n": None}]
    guest.choose("Rules", "misere")
    guest.shows(".stated", "Whoever cannot move wins")
    expect(guest.page.locator(".guessed [role=status]")).to_have_text("")


def test_a_reader_invents_a_game_guesses_plays_and_downloads_it(mount):
    source = "moves = lambda n: [5, 7]\ndef twelfth(n):\n    return n % 12"
    guest = edit(mount).run(source)
    guest.shows(".said", "Amounts outside 1 to n are left out.")
    guest.shows(".outcome", "12 loses")
    guest.guess("twelfth(n) > 4").shows(".guessed", "right for every number up to 1,000")
    guest.button("Close the editor").click()
    guest.button("Play from 12").click()
    guest.button("Take 5").hover()
    expect(guest.page.locator(".taken")).to_have_count(1)
    expect(guest.page.locator(".links, .spare, .pieces")).to_have_count(0)  # they are no divisors
    guest.take(5)
    assert guest.hears("end") == [{"winner": "Bob"}]
    guest.button("Edit the rules").click()
    guest.page.get_by_label("Whoever cannot move wins").check()
    guest.shows(".cover", "Press Run")
    assert guest.downloaded() == ("rules.py", f"{source}\n\n\nMISERE = True\n")


def test_an_old_sentence_is_questioned_and_reset_undoes_misere_too(mount):
    guest = edit(mount)
    misere = guest.page.get_by_label("Whoever cannot move wins")
    sentence = guest.page.locator(".cm-line").first.inner_text()
    guest.run(f"{sentence}\nmoves = lambda n: [1]").shows(
        ".said", "Does it still describe your game?"
    )
    for undo in guest.button("Reset").click, misere.uncheck:
        misere.check()
        guest.shows(".cm-content", "MISERE = True")
        undo()
        expect(misere).not_to_be_checked()
        expect(guest.page.locator("#rules :checked")).to_have_text("Classic")


def test_faulty_rules_are_named_with_their_line_and_what_they_printed(mount):
    guest = edit(mount).run("def moves(n):\n    print('from', n)\n    yield 1 + 0 // (3 - n)")
    guest.shows(".fault", "moves(3) failed. ZeroDivisionError")
    guest.shows(".at-fault", "0 // (3 - n)")
    guest.shows(".printed", "from 1\nfrom 2\nfrom 3")
    expect(guest.page.locator(".lost, .outcome")).to_have_count(0)
    guest.run("while 1: 0").shows(".fault", "2 seconds")


def test_an_idle_worker_is_ended_and_comes_back_when_needed(host):
    guest = host('SCRIPT<divisor-game view="lab"></divisor-game>', before=shortened(15_000)).ready()
    for text, words in ("n > 1", "Wrong at 3"), ("n > 2", "Wrong at 2"):
        guest.guess(text).shows(".guessed", words)
        guest.until(lambda: len(guest.page.workers) == 1, seconds=5)


@pytest.mark.parametrize(("n", "reason"), [("1001", "too-large"), ("x", "not-a-number")])
def test_a_bad_n_gives_a_message_and_an_event(mount, n, reason):
    guest = mount(f'<divisor-game view="lab" n="{n}"></divisor-game>')
    (error,) = guest.hears("error")
    assert error["reason"] == reason
    guest.shows(".notice", error["message"])


def test_the_link_for_untouched_rules_opens_them_solved(mount):
    guest = lab(mount, 'n="7"')
    guest.choose("Rules", "squares")
    guest.button("Edit the rules").click()
    guest.shows(".cm-content", "isqrt")
    mount(f'<divisor-game game="{guest.copied_link()}"></divisor-game>')
    guest.shows(".outcome", "7 loses: its moves leave 6 or 3")


def test_a_proven_repeat_is_said_and_its_width_offered_except_in_a_quiz(mount):
    guest = lab(mount, 'rules="take-1-3-4"')
    guest.shows(".rarer", "the winners repeat every 7")
    guest.button("Make it 7 wide").click()
    expect(guest.page.get_by_text("7 wide", exact=True)).to_be_visible()
    lab(mount, 'rules="take-1-3-4" quiz').let_time_pass()
    assert "repeat" not in guest.page.locator(".content").inner_text()


def test_in_another_language_reset_leaves_rules_that_can_be_guessed_at(mount):
    guest = lab(mount, 'lang="es"')
    guest.page.locator(".rules button").click()
    guest.page.locator(".cm-content").fill("moves = lambda n: [1]")
    guest.page.locator(".actions button").last.click()
    guest.page.locator("#guess").fill("n % 2 == 0")
    guest.page.keyboard.press("Enter")
    assert guest.hears("answer") == [{"correct": True, "n": None}]


def test_a_closed_game_does_nothing_to_the_open_one(mount):
    guest = mount('<divisor-game view="lab" speed="4"></divisor-game><p style="height:3000px">')
    guest.button("Watch from 12").click()
    guest.button("Back to the numbers").click()
    guest.page.get_by_label("Number", exact=True).fill("1000")
    guest.button("Watch from 1,000").click()
    guest.hears("move", 9)
    for top in (3000, 0):
        guest.page.evaluate(f"scrollTo(0, {top})")
        guest.settle()
    numbers = [int(move["before"]) for move in guest.hears("move", 16)]
    numbers = numbers[numbers.index(1000) :]
    assert numbers == sorted(set(numbers), reverse=True)
