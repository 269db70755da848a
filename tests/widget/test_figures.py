"""A widget inside an author's prose."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ASSETS, asset
from tests.support.views import VIEWS

PLAYBACK = ["Restart", "Step back", "Play", "Step forward"]
CONTROLS = """(card) => [...card.querySelectorAll("button:not(.cell), input, select, summary")]
    .filter((it) => it.checkVisibility()).map((it) => it.ariaLabel ?? it.textContent.trim())"""


@pytest.mark.parametrize(
    ("view", "controls", "tallest"),
    [
        ("watch", ["Move", *PLAYBACK], 360),
        ("table", [*PLAYBACK, "Number"], 220),
        ("play", ["Take 1", "Take 2", "Take 3", "Undo"], 360),
        ("trace", ["The whole run", *PLAYBACK], 540),
    ],
)
def test_a_bare_view_has_only_the_controls_that_move_through_it(mount, view, controls, tallest):
    tag = f'<divisor-game view="{view}" n="6" solution="table" bare style="width:700px">'
    guest = mount(tag)
    guest.page.locator(".chip" if view == "watch" else VIEWS[view]).first.wait_for()
    assert guest.page.locator(".card").evaluate(CONTROLS) == controls
    assert guest.widget.bounding_box()["height"] <= tallest


@pytest.mark.parametrize("view", VIEWS)
def test_a_pasted_widget_states_its_rules_once_unless_it_is_bare(mount, view):
    for rules in ["classic"] if view == "trace" else ["classic", "no-ones"]:
        guest = mount(f'<divisor-game view="{view}" rules="{rules}"></divisor-game>')
        guest.page.locator(VIEWS[view]).first.wait_for()
        assert guest.page.locator(".card").inner_text().count("Whoever cannot move loses") == 1
    if view in ("watch", "table", "play", "trace"):
        guest.set(rules="classic", bare=True)
        expect(guest.page.locator(".card")).not_to_contain_text("Whoever cannot move loses")


def test_a_bare_game_stays_bare_at_its_end(mount):
    guest = mount('<divisor-game n="6" speed="50" autoplay bare></divisor-game>')
    guest.shows(".result", "Alice wins")
    expect(guest.page.locator(".result :is(a, button)")).to_have_count(0)


def test_a_bare_table_says_where_it_stops_and_is_one_tab_stop(mount):
    guest = mount('<divisor-game view="table" n="200" bare></divisor-game>')
    expect(guest.page.get_by_text("The table stops at 120.")).to_be_visible()
    expect(guest.page.locator(".cell[tabindex='0']")).to_have_count(1)


def test_a_bare_table_says_what_its_colours_mean(mount):
    guest = mount('<divisor-game view="table" n="6" bare></divisor-game>')
    guest.shows(".legend", "the player to move wins")
    guest.sees(".legend")


def test_a_bare_game_can_be_played_to_its_end_and_again(mount):
    guest = mount('<divisor-game view="play" n="2" speed="50" bare></divisor-game>')
    guest.take(1)
    guest.button("Play again").click()
    guest.number_is("2")


def test_a_bare_quiz_still_asks_and_a_bare_refusal_still_says_why(mount):
    guest = mount('<divisor-game n="6" speed="50" quiz bare></divisor-game>')
    guest.button("Bob wins").click()
    guest.shows(".reason", "Not right.")
    assert guest.hears("end") == [{"winner": "Alice"}]
    guest.set(n="1.5")
    guest.shows("#refusal", "not a whole number")


def test_an_authors_tag_offers_no_example_numbers(mount):
    guest = mount("<divisor-game></divisor-game>").ready()
    expect(guest.page.locator(".examples button")).to_have_count(0)


def test_a_long_solution_scrolls_inside_the_editor(mount):
    guest = mount('<divisor-game view="code" style="width:700px"></divisor-game>')
    guest.page.set_viewport_size({"width": 1366, "height": 657})
    guest.write("# a note\n" * 60 + "def f(n):\n    return True")
    guest.page.keyboard.press("Control+Enter")
    guest.shows(".headline", "Wrong")
    guest.sees(".run, .editor, .headline")


def test_a_double_click_on_stop_only_stops(mount):
    guest = mount('<divisor-game view="code"></divisor-game>').run("while True: pass")
    guest.button("Stop").dblclick()
    guest.shows(".headline", "Stopped")


def test_a_widget_says_that_it_waits_for_its_rules_and_keeps_a_press_of_run(host, serve, tmp_path):
    source, release = serve(ASSETS), Event()
    faults.afflict(source, asset("full-stdlib-*").name, lambda it: release.wait(30) and it.send())
    (tmp_path / "ones.py").write_text("moves = lambda n: [1]")
    guest = host('SCRIPT<divisor-game view="code" rules="ones.py"></divisor-game>', source)
    guest.run("def aliceWins(n): return n % 2 == 1")
    guest.shows(".awaited", "Loading the rules")
    release.set()
    guest.shows(".headline", "Correct")
    expect(guest.page.locator(".awaited")).to_have_count(0)


def test_a_tables_quiz_tells_a_screen_reader_which_numbers_win(mount):
    guest = mount('<divisor-game view="table" n="4" quiz></divisor-game>')
    for winner in ("Bob", "Alice", "Bob"):
        guest.button(f"{winner} wins").click()
    guest.shows(".explained .unseen", "3 loses, 2 wins")
    guest.shows(".unseen[role=status]", "Who wins? 3 loses, 2 wins")
