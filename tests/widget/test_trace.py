"""The picture of a run, in its own view and in the checker."""

import re

import pytest
from playwright.sync_api import expect

from divisor_game.solutions import reference
from tests.support.bridge import code_link
from tests.support.views import VIEWS
from tests.support.visit import WINDOWS

OVERWRITES = (
    reference("table").replace(" and not wins[m - x]", "").replace("= True", "= not wins[m - x]")
)

CALLS_IN_SIGHT = """(box) => {
    const { left, right, top } = box.getBoundingClientRect();
    const bottom = box.querySelector(".foot").getBoundingClientRect().top;
    return [...box.querySelectorAll(".call circle")].map((it) => it.getBoundingClientRect())
        .filter((it) => it.width > 3 && it.left >= left && it.right <= right)
        .filter((it) => it.top >= top && it.bottom <= bottom).length;
}"""
# Within their own line, the values have room beside the end of its code or under it.
ROOM_FOR_VALUES = """(line) => {
    const code = new Range();
    code.selectNodeContents(line);
    const end = [...code.getClientRects()].at(-1);
    const { right, bottom } = line.getBoundingClientRect();
    const { width, height } = getComputedStyle(line, "::after");
    return right - end.right >= parseFloat(width) || bottom - end.bottom >= parseFloat(height) - 1;
}"""


def go(guest, step):
    guest.page.locator(VIEWS["trace"]).wait_for()
    slider = guest.page.get_by_label("The whole run")
    slider.fill(slider.get_attribute("max") if step == "end" else str(step))


def test_the_reader_switches_among_solutions_and_keeps_n(mount):
    guest = mount('<divisor-game view="trace"></divisor-game>')
    expect(guest.box).to_have_value("9")
    guest.box.fill("3 * 5")
    go(guest, "end")
    expect(guest.page.locator(".tally")).to_have_text("55 calls")
    columns = guest.page.locator(".call circle").evaluate_all(
        "all => all.map((it) => it.cx.baseVal.value)"
    )
    assert len(columns) == 55 and len(set(columns)) == 15
    guest.button("Memoised").click()
    go(guest, "end")
    expect(guest.page.locator(".tally")).to_have_text("18 calls")
    expect(guest.page.locator(".stub")).to_have_text(["6", "12", "10"])
    expect(guest.page.locator(".slot")).to_have_text(list("FT" * 7 + "F"))
    guest.button("Parity").click()
    go(guest, "end")
    guest.shows(".calls", "alice_wins(15) → False")
    assert guest.picture().startswith(b"\x89PNG")


def test_keys_go_both_ways_and_a_screen_reader_can_follow(mount):
    guest = mount('<divisor-game view="trace" solution="memoised" n="3"></divisor-game>')
    guest.page.locator(VIEWS["trace"]).wait_for()
    for key in ["End", "Home", *["ArrowRight"] * 4, "ArrowLeft"]:
        guest.page.locator(".screen").press(key)
    guest.shows(".unseen[role=status]", "and memo[1] is set to False. Line 12. n = 1")
    stack = guest.page.get_by_role("list", name="Calls that are waiting").get_by_role("listitem")
    expect(stack).to_have_text([f"alice_wins({n})" for n in (3, 2, 1)])
    expect(guest.page.get_by_role("table", name="memo")).to_have_text("memo[1]False")
    expect(guest.page.locator(".running")).to_have_text("memo[n] = wins")
    guest.set(speed=50)
    guest.button("Play").click()
    guest.shows(".says", "returns False: 3 loses. Bob wins.")


@pytest.mark.parametrize("window", WINDOWS, ids=["phone", "laptop"])
def test_all_of_it_is_seen_at_once(mount, window):
    guest = mount('<divisor-game view="trace" n="30"></divisor-game>')
    guest.page.set_viewport_size(window)
    for step in (0, 500, "end"):
        go(guest, step)
        guest.sees(".line, .traced, .call.now, .says, .playback, .scrubber")
    assert guest.page.locator(".calls").evaluate(CALLS_IN_SIGHT) == 408


@pytest.mark.parametrize("page", ["solutions", "confusions"])
def test_our_own_traces_need_no_python_and_are_what_it_would_record(visit, site, page):
    reader = visit(f"{site.url}understand/{page}/")
    figures = reader.page.locator("divisor-game[view=trace]")

    def ends():
        for figure in figures.all():
            figure.evaluate(
                "it => { it.closest('details')?.setAttribute('open', ''); it.scrollIntoView() }"
            )
            figure.locator(VIEWS["trace"]).wait_for()
            figure.locator(".screen").press("End")
            yield figure.locator(".traced").text_content()

    stored = list(ends())
    assert len(stored) >= 5 and not [url for url in reader.requests if "full-" in url]
    figures.evaluate_all("all => all.forEach((it) => it.replaceWith(it.cloneNode()))")
    assert list(ends()) == stored and [url for url in reader.requests if "full-" in url]


def test_the_memos_figure_has_all_its_calls_on_a_phone(visit, site):
    reader = visit(f"{site.url}understand/solutions/")
    figure = reader.page.locator("divisor-game[solution=memoised]")
    figure.scroll_into_view_if_needed()
    figure.locator(VIEWS["trace"]).wait_for()
    figure.locator(".screen").press("End")
    for width in 360, 390, 430:
        reader.page.set_viewport_size({"width": width, "height": 664})
        reader.settle()
        expect(figure.locator(".call text")).to_have_count(18)
        assert figure.locator(".calls").evaluate(CALLS_IN_SIGHT) == 18


def test_small_calls_are_enlarged_and_panned_with_the_keyboard(mount):
    guest = mount('<divisor-game view="trace" n="4"></divisor-game>')
    guest.page.set_viewport_size(WINDOWS[0])
    go(guest, "end")
    expect(guest.button("Enlarge")).to_have_count(0)
    guest.box.fill("30")
    guest.button("Enlarge").press("Enter")
    for step in (29, 500, "end"):
        go(guest, step)
        guest.sees(".call.now, .says")
    expect(guest.page.locator(".call text")).to_have_count(408)
    guest.button("Enlarge").press("Tab")
    picture = guest.page.get_by_role("group", name="All the calls")
    for key, place in [("ArrowLeft", "it => it.scrollLeft"), ("ArrowDown", "it => it.scrollTop")]:
        before = picture.evaluate(place)
        guest.page.keyboard.press(key)
        guest.until(lambda: picture.evaluate(place) != before)  # noqa: B023
    guest.shows(".tally", re.compile("408 calls$"))


@pytest.mark.parametrize("window", WINDOWS, ids=["phone", "laptop"])
def test_values_cover_no_code_and_the_output_is_seen_with_the_run(mount, window):
    guest = mount('<divisor-game view="code"></divisor-game>')
    guest.page.set_viewport_size(window)
    guest.run(OVERWRITES.replace("    wins = ", "    print(n)\n    wins = ") + "# more\n" * 20)
    guest.shows(".headline", "Wrong at N = 4")
    guest.sees(".headline, .printed")
    guest.button("Step through").click()
    guest.button("First mistake").click()
    guest.sees(".running, .printed, .says, .playback")
    assert guest.page.locator(".running").evaluate(ROOM_FOR_VALUES)


def test_the_check_page_shows_code_output_board_and_controls_on_a_phone(visit, site):
    reader = visit(f"{site.url}try/check/", **WINDOWS[0])
    reader.write("def f(n):\n    print(n)\n    return True")
    reader.button("Step through").click()
    go(reader, "end")
    reader.sees(".running, .printed, .says, .playback")


def test_nothing_moves_as_values_and_output_come_and_go(host, tmp_path):
    (tmp_path / "mine.py").write_text(
        OVERWRITES.replace("        for x", "        print(m)\n        for x")
    )
    tag = '<divisor-game view="trace" solution="mine.py" n="4"></divisor-game>'
    guest, places = host(f"SCRIPT{tag}", **WINDOWS[0]), set()
    for step in (0, 1, 2, "end"):
        go(guest, step)
        guest.sees(".running, .printed, .says, .playback")
        assert guest.page.locator(".running").evaluate(ROOM_FOR_VALUES)
        places.add(guest.page.locator(".traced").bounding_box()["y"])
    assert len(places) == 1


def test_an_endless_trace_holds_up_no_other_and_ends_with_its_widget(host, tmp_path):
    (tmp_path / "endless.py").write_text("import itertools\nf = lambda n: sum(itertools.count())")
    tags = '<divisor-game view="trace" solution="endless.py"></divisor-game>'
    guest = host(f'SCRIPT{tags}<divisor-game view="trace"></divisor-game>', height=1200)
    endless, healthy = guest.widget.all()
    healthy.locator(VIEWS["trace"]).wait_for()
    expect(endless.locator(".says")).to_have_text("Running the code…")
    healthy.get_by_role("button", name="Table").click()
    healthy.locator(".slot").first.wait_for()
    expect(endless.locator(".says")).to_have_text("Running the code…")
    workers = len(guest.page.workers)
    endless.evaluate("it => it.remove()")
    # Chromium gives a busy worker 2 seconds to end. Our own limit would come after 10.
    guest.until(lambda: len(guest.page.workers) == workers - 1, seconds=4)


def test_a_number_that_cannot_be_drawn_takes_the_run_away(mount):
    guest = mount('<divisor-game view="trace"></divisor-game>')
    go(guest, 5)
    guest.box.fill("31")
    assert guest.hears("error")[0]["reason"] == "too-large"
    guest.shows(".says", "N up to 30")
    expect(guest.page.locator(".call, .running")).to_have_count(0)


@pytest.mark.parametrize("attributes", ["quiz", 'rules="squares"', 'solution="table" quiz'])
def test_the_examples_are_not_offered_in_a_quiz_or_under_other_rules(mount, attributes):
    guest = mount(f'<divisor-game view="trace" {attributes}></divisor-game>')
    assert "not offered" in guest.hears("error")[0]["message"]
    expect(guest.page.locator(".line")).to_have_count(0)


def test_the_checker_goes_to_the_first_mistake_and_drops_the_run_on_an_edit(mount):
    source = OVERWRITES.replace("    wins = ", "    print('from', n)\n    wins = ")
    guest = mount('<divisor-game view="code"></divisor-game>').run(source)
    guest.shows(".headline", "Wrong at N = 4")
    guest.button("Step through").click()
    guest.button("First mistake").click()
    guest.shows(".says", "First mistake: wins[4] is False, but 4 wins. Taking 1 leaves 3,")
    guest.shows("text.faulty", "−1, a missed win")
    expect(guest.page.locator(".cm-line.running")).to_have_attribute(
        "data-values", re.compile("x = 2")
    )
    expect(guest.page.locator(".printed")).to_have_text("from 4")
    guest.set(lang="es")
    guest.shows(".says", "Primer error: wins[4] vale False")
    guest.set(lang="en")
    guest.button("Back to the result").click()
    guest.button("Step through").click()
    go(guest, 1)
    guest.page.locator(".cm-line", has_text="return wins").click()
    guest.shows(".running", "return wins[n]")
    guest.write("def f(n): return True")
    expect(guest.page.locator(".traced, .running")).to_have_count(0)


def test_a_failure_that_is_too_large_to_draw_gets_a_small_number(mount):
    guest = mount('<divisor-game view="code"></divisor-game>')
    guest.run("def f(n): return n % 2 == 0 or n == 995").shows(".headline", "995")
    guest.button("Step through").click()
    guest.shows(".stepper", "N = 995 is too large to draw")
    go(guest, "end")
    guest.shows(".says", "f(9) returns False")


def test_runs_that_never_end_show_their_beginning_in_a_browser(mount):
    guest = mount('<divisor-game view="code"></divisor-game>')
    for body, words in [
        ("return any(not f(n - x) for x in [1])", "200 deep"),
        ("while n: pass", "never end"),
    ]:
        guest.write(f"@cache\ndef f(n):\n    {body}")
        guest.button("Step through").click()
        go(guest, "end")
        guest.shows(".says", words)
        guest.shows(".tally", "Only the beginning")


def test_an_authors_files_run_and_start_an_exercise(host, tmp_path):
    code = "# é\r\ndef aliceWins(n):\r\n    return n > 0 and not aliceWins(n - 1)\r\n"
    (tmp_path / "mine.py").write_bytes(code.encode("utf-8-sig"))
    (tmp_path / "ones.py").write_text("def moves(n): return [1]")
    (tmp_path / "start.py").write_text("def aliceWins(n):\n    # yours")
    tags = [
        'view="trace" solution="mine.py" rules="ones.py" n="5" quiz',
        'view="code" solution="start.py"',
    ]
    guest = host("SCRIPT" + "".join(f"<divisor-game {it}></divisor-game>" for it in tags))
    go(guest, 6)
    guest.shows(".says", "There is no move from 0.")
    guest.shows(".source", "Whoever cannot move loses.")
    expect(guest.page.locator(".tracing .line").first).to_have_text("# é")
    guest.shows(".cm-content", "# yours")
    guest.write("# mine")
    guest.page.reload()
    guest.shows(".cm-content", "# mine")
    guest.shows(".says", "There is no move from 0.")
    guest.button("Reset").click()
    guest.shows(".cm-content", "# yours")


def test_a_missing_or_broken_file_is_named_and_an_address_names_none(host, tmp_path):
    (tmp_path / "broken.py").write_text("def f(n):\n    return n %% 2")
    guest = host(
        'SCRIPT<divisor-game view="trace" solution="broken.py"></divisor-game>', faulty=True
    )
    guest.shows(".failure", "broken.py: SyntaxError: invalid syntax. (line 2)")
    guest.set(view="code", solution="mine.py")
    guest.shows(".failure", re.compile("mine.py: .*404"))
    assert [it["reason"] for it in guest.heard("error")] == ["runtime"] * 2
    (tmp_path / "mine.py").write_text("# at last")
    guest.button("Retry").click()
    guest.shows(".cm-content", "# at last")
    frame = host(
        '<iframe src="FOLDER/embed.html?view=trace&solution=mine.py"></iframe>'
    ).page.frames[1]
    expect(frame.locator(".failure")).to_contain_text("A URL cannot name a Python file.")


def test_a_trace_runs_the_code_in_its_link_after_a_press(mount):
    link = f"https://example.org/try/check/#code={code_link('def mine(n): return n % 2 == 0')}"
    guest = mount(f'<divisor-game view="trace" game="{link}"></divisor-game>')
    guest.page.wait_for_selector(".offer [aria-disabled=false]")
    expect(guest.page.locator(".traced")).to_have_count(0)
    guest.button("Step through").click()
    guest.shows(".says", "Does 9 win?")
    guest.shows(".source", "def mine")
    expect(guest.button("Sieve")).to_have_count(0)


def test_a_grid_is_moved_through_by_its_lines(visit, site):
    reader = visit(f"{site.url}understand/solutions/", **WINDOWS[0])
    figure = reader.page.locator("divisor-game[problem='486']")
    figure.scroll_into_view_if_needed()
    expect(figure.locator(".item")).to_have_text(["3", "9", "1", "2"], timeout=30_000)
    figure.locator(".line", has_text="max(").click()
    expect(figure.locator(".says")).to_contain_text("dp[2][3] is set to 1.")
    expect(figure.locator(".pointer")).to_have_count(2)
    for key, words in [("l", "dp[1][2] is set to 8."), ("ArrowDown", "reads dp[0][3]")]:
        figure.locator(".screen").press(key)
        expect(figure.locator(".says")).to_contain_text(words)
    expect(figure.locator(".tally")).to_have_text("dp: 10 cells so far")
