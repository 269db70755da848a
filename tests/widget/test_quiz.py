import re

import pytest
from playwright.sync_api import expect

from tests.support.views import VIEWS

PARITY = r"\b(?:odd|even|spare|links|partner)\b"


def markup(guest):
    return guest.page.locator(".card").inner_html()


@pytest.mark.parametrize("view", ["verdict", "watch"])
def test_before_the_answer_a_win_and_a_loss_look_alike(mount, view):
    looks = set()
    for n in (14, 15):
        guest = mount(f'<divisor-game view="{view}" n="{n}" quiz autoplay speed="50">').ready()
        guest.box.focus()
        guest.shows(".asked", f"Who wins from {n}?")
        guest.let_time_pass()
        assert not guest.heard("move")
        expect(guest.page.locator(".layer.old")).to_have_count(0)  # the picture is at rest
        looks.add(re.sub(r'14|15| d="[^"]*"|stroke-width="[^"]*"', "", markup(guest)))
    assert len(looks) == 1


@pytest.mark.parametrize(
    ("said", "correct", "words"), [("Bob", True, "Right."), ("Alice", False, "Not right.")]
)
def test_an_answer_is_judged_and_then_the_game_plays(mount, said, correct, words):
    guest = mount('<divisor-game n="15" quiz speed="50"></divisor-game>')
    guest.button(f"{said} wins").press("Enter")
    guest.shows(".reason", f"{words} 15 is odd")
    expect(guest.page.locator(".reason")).to_be_focused()
    assert guest.heard("answer") == [{"correct": correct, "n": "15"}]
    guest.hears("end")


def test_a_new_number_asks_again(mount):
    guest = mount('<divisor-game n="15" quiz></divisor-game>')
    guest.button("Bob wins").click()
    guest.box.fill("16")
    guest.shows(".asked", "Who wins from 16?")
    assert not re.search(PARITY, markup(guest).split('role="status"')[0])


def test_the_details_say_what_they_wait_for(mount):
    guest = mount('<divisor-game n="15" quiz></divisor-game>').ready()
    guest.page.locator(".stage summary").click()
    guest.shows(".stage details", "Answer, and then watch the game.")


def test_a_wrong_mark_is_explained_by_induction_and_tried_again(mount):
    guest = mount('<divisor-game view="table" n="6" quiz autoplay></divisor-game>')
    for winner in ("Bob", "Alice", "Bob"):
        guest.button(f"{winner} wins").click()
    guest.shows(".asks", "From 4, Alice can leave 3 or 2.")
    guest.button("6 is not solved yet").click()
    expect(guest.page.locator(".arrows:visible g")).to_have_count(2)
    expect(guest.page.locator(".winning")).to_have_count(0)
    guest.button("Bob wins").click()
    guest.shows(".explained", "Not right. 4 wins: taking 1 leaves 3, which loses.")
    assert guest.heard("answer")[-1] == {"correct": False, "n": "4"}
    expect(guest.page.locator(".cell.open")).to_have_count(3)


def test_python_can_finish_the_table(mount):
    guest = mount('<divisor-game view="table" n="6" quiz speed="50"></divisor-game>')
    guest.button("Let Python finish").click()
    expect(guest.page.locator(".cell.wins")).to_have_text(["2", "4", "6"])


def test_a_finished_table_says_right_and_can_be_started_again(mount):
    guest = mount('<divisor-game view="table" n="2" quiz></divisor-game>')
    for winner in ("Bob", "Alice"):
        guest.button(f"{winner} wins").click()
    guest.shows(".explained", "Right. 2 wins")
    guest.button("Start again").click()
    expect(guest.page.locator(".cell.open")).to_have_count(2)


def test_the_checker_and_what_it_opens_never_give_the_pattern(mount):
    guest = mount('<divisor-game view="code" solution="parity" speed="50" quiz></divisor-game>')
    expect(guest.page.locator("option")).to_have_text(["My solution"])
    guest.run("f = lambda n: n in (2, 4)").button("Watch the game from 6").click()
    guest.button("Why?").click()
    assert not re.search(PARITY, markup(guest))
    assert "quiz=true" in guest.page.get_by_role("link", name="Play from 6").get_attribute("href")


def test_a_frame_without_its_script_gives_no_answer_and_speaks_each_language(visit, site):
    address = f"{site.url}assets/divisor-game/embed.html?rules=squares&quiz&lang=zh"
    text = visit(address, java_script_enabled=False).page.inner_text("body")
    assert "需要 JavaScript" in text and "Alice" not in text


def test_play_has_no_hints_and_never_shows_parity(mount):
    guest = mount('<divisor-game view="play" n="2" quiz speed="50"></divisor-game>')
    guest.take(1)
    guest.shows(".review", "lasted 1 move")
    assert not re.search(f"Hints|{PARITY}", markup(guest))


def test_the_lab_neither_states_the_pattern_nor_lists_the_numbers(mount):
    guest = mount('<divisor-game view="lab" quiz></divisor-game>')
    guest.page.locator(VIEWS["lab"]).wait_for()
    guest.button("Watch from 12").click()
    guest.has_game(7)
    assert not re.search(f"{PARITY}|(wins|loses) from", markup(guest))


def test_a_reload_keeps_the_marks_and_an_unreadable_store_keeps_the_quiz(host):
    guest = host('SCRIPT<divisor-game view="table" n="8" quiz></divisor-game>')
    for winner in ("Bob", "Alice", "Bob"):
        guest.button(f"{winner} wins").click()
    guest.page.reload()
    guest.shows(".asks", "From 4")
    guest.page.add_init_script("""for (const [key, value] of Object.entries(sessionStorage))
        sessionStorage.setItem(key, value.replace('"done":3', '"done":99'))""")
    guest.page.reload()
    guest.shows(".asks", "From 1")
