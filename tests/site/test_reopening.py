"""A link opens what it says, a reload or Back returns what this tab had, and drafts stay."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.bridge import code_link, play_link
from tests.support.paths import ASSETS, asset
from tooling.server import Exchange


def new_tab(reader, url):
    page = reader.context.new_page()
    page.goto(url)
    return page


def test_in_the_lab_a_link_opens_its_rules_and_a_reload_returns_this_tabs(visit, site):
    link = f"{site.url}try/rules/?rules=no-ones"
    reader = visit(link)
    page = reader.page
    reader.choose("Rules", "primes")
    page.get_by_label("Number", exact=True).fill("77")
    page.get_by_label("Your guess").fill("n > 1")
    reader.button("Wider").click()
    reader.button("Edit the rules").click()
    reader.write("moves = lambda n: [1]")
    other = new_tab(reader, link)
    expect(other.get_by_label("Rules", exact=True)).to_have_value("no-ones")
    expect(other.locator("option", has_text="Primes (edited)")).to_be_attached()
    other.get_by_label("Rules", exact=True).select_option("squares")
    other.close()
    page.reload()
    reader.shows(".cm-content", "lambda n: [1]")
    reader.shows(".cover", "Press Run")
    expect(page.get_by_label("Your guess")).to_have_value("n > 1")
    reader.button("Close the editor").click()
    expect(page.get_by_label("Number", exact=True)).to_have_value("77")
    reader.shows("output", "11 wide")
    assert not [url for url in reader.requests if "full-stdlib" in url]


def test_in_the_checker_a_link_opens_its_reference_and_a_reload_returns_this_tabs(visit, site):
    link = f"{site.url}try/check/?solution=sieve"
    reader = visit(link)
    reader.choose("Solution", "My solution")
    reader.write("# mine")
    other = new_tab(reader, link)
    expect(other.locator(".cm-content")).to_contain_text("for multiple in range")
    other.get_by_label("Solution", exact=True).select_option("parity")
    other.close()
    reader.page.reload()
    reader.shows(".cm-content", "# mine")
    reader.choose("Problem", "292. Nim Game")
    reader.page.wait_for_url("**/?rules=take-1-2-3")
    reader.page.reload()
    reader.shows(".cm-content", "canWinNim")


def test_a_code_link_opens_its_code_each_time_and_an_edit_stays_in_the_list(visit, site):
    first, second = (f"{site.url}try/check/#code={code_link(it)}" for it in ("# A", "# B"))
    reader = visit(first, width=1400)
    reader.shows(".cm-content", "# A")
    reader.page.reload()
    reader.shows(".cm-content", "# A")
    reader.choose("Solution", "My solution")
    for link, text in (second, "# B"), (first, "# A"):
        reader.page.goto(link)
        reader.shows(".cm-content", text)
    reader.write("# A, edited")
    by_the_menu(reader, "Understand", "Check your code")
    reader.choose("Solution", "Draft 1 from a link")
    reader.shows(".cm-content", "# A, edited")
    reader.button("Remove").click()
    reader.choose("Solution", "My solution")
    expect(reader.page.locator("option", has_text="from a link")).to_have_count(0)


def test_an_embedded_game_returns_after_a_reload_and_after_back_but_not_by_a_link(host, site):
    frame = '<iframe src="FOLDER/embed.html?view=play&n=30&speed=50" width=900 height=600></iframe>'
    guest = host(
        f'SCRIPT<divisor-game view="play" n="30" speed="50"></divisor-game>{frame}', height=1400
    )
    address = guest.page.url

    def places():
        return guest.page, guest.page.frame_locator("iframe")

    def are_at(number):
        for place in places():
            expect(place.locator(".number strong")).to_have_text(number)

    for place in places():
        place.get_by_role("button", name="Take 15", exact=True).click()
    are_at("12")
    guest.page.reload()
    are_at("12")
    guest.page.goto(f"{site.url}project/performance/")
    guest.page.go_back()
    are_at("12")
    guest.page.goto(f"{site.url}project/performance/")
    guest.page.goto(address)
    expect(guest.page.locator(".number strong")).to_have_text("30")


def test_back_returns_a_visits_work_after_a_later_visit_to_the_same_page(host, site):
    guest = host(
        'SCRIPT<divisor-game view="table" n="8" quiz></divisor-game><a href="#end">End</a>'
    )
    page, address = guest.page, guest.page.url
    guest.button("Bob wins").click()
    page.get_by_role("link", name="End").click()  # a heading adds to the history, but is no visit
    guest.button("Alice wins").click()
    page.goto(f"{site.url}project/performance/")
    page.goto(address)
    guest.shows(".asks", "From 1")
    guest.button("Bob wins").click()
    for go, asked in (page.go_back, "From 3"), (page.go_forward, "From 2"):
        go()
        guest.shows("h1", "Performance")
        go()
        guest.shows(".asks", asked)


@pytest.mark.parametrize("page", ["try/check/", "assets/divisor-game/embed.html?view=code"])
def test_a_code_link_opens_its_code_when_the_address_already_shows_it(visit, site, page):
    link = f"{site.url}{page}#code={code_link('# A')}"
    reader = visit(link)
    reader.shows(".cm-content", "# A")
    reader.choose("Solution", "My solution")
    reader.shows(".cm-content", "class Solution")
    reader.page.evaluate("link => location.assign(link)", link)
    reader.shows(".cm-content", "# A")


def test_the_play_tab_returns_the_game_after_back(visit, site):
    reader = visit(f"{site.url}?n=27", width=1400)
    reader.page.get_by_role("link", name="Play from this number").click()
    reader.set_up("Opponent").select_option("human")
    reader.button("Take 9").click()
    reader.page.wait_for_url("**/play/?game=*.9.*")
    reader.page.go_back()
    expect(reader.box).to_have_value("27")
    reader.page.locator(".md-tabs").get_by_role("link", name="Play").click()
    expect(reader.page.locator(".chip")).to_have_text(["27", "18"])


def test_retry_keeps_a_typed_number_and_a_pause(host, serve):
    source, release = serve(ASSETS), Event()
    wasm = asset("*.wasm").name
    faults.afflict(source, wasm, lambda late: release.wait(30) and faults.status(500)(late))
    play = f'<divisor-game view="play" game="{play_link("classic", 12, [3, 1])}"></divisor-game>'
    watch = '<divisor-game n="1000" speed="50" autoplay></divisor-game>'
    guest = host(f"SCRIPT{play}{watch}", source, faulty=True, height=1400)
    guest.button("Pause").click()
    guest.set_up("Starting number").first.fill("20")
    guest.box.first.press("Enter")
    release.set()
    guest.hears("error")
    source.respond = Exchange.send
    guest.button("Retry").first.click()
    guest.has_game(33)
    guest.let_time_pass()
    expect(guest.page.locator(".number strong")).to_have_text(["20", "1,000"])


def by_the_menu(reader, *tabs):
    for tab in tabs:
        with reader.page.expect_navigation():
            reader.page.locator(".md-tabs").get_by_role("link", name=tab).click()


def test_the_menu_returns_to_the_draft_that_was_last_open_under_its_problem(visit, site):
    reader = visit(f"{site.url}try/check/?rules=take-1-2-3#code={code_link('# A')}", width=1400)
    reader.shows(".cm-content", "# A")
    reader.write("# A, edited")
    by_the_menu(reader, "Understand", "Check your code")
    reader.shows(".cm-content", "# A, edited")
    expect(reader.page.get_by_label("Problem")).to_have_value("take-1-2-3")
    reader.choose("Problem", "1025. Divisor Game")
    reader.page.get_by_label("Python code").press("Control+a")
    reader.page.keyboard.type("# mine")
    by_the_menu(reader, "Understand", "Check your code")
    expect(reader.page.locator(".cm-content")).to_have_text("# mine")


def test_a_click_in_the_table_of_contents_keeps_the_work_on_the_page(visit, site, each_browser):
    reader = visit(f"{site.url}understand/pattern/", each_browser, width=1400)
    page = reader.page
    quiz = page.locator("divisor-game[view=table][quiz]").first
    quiz.scroll_into_view_if_needed()
    for winner in ("Bob", "Alice"):
        quiz.get_by_role("button", name=f"{winner} wins", exact=True).click()
    page.evaluate("window.heading = document.querySelector('h1')")
    page.locator(".md-sidebar--secondary .md-nav__link").last.click()
    page.wait_for_function("!heading.isConnected")  # Material builds the page anew
    for _ in range(2):
        quiz.scroll_into_view_if_needed()
        expect(quiz).to_contain_text("From 3")
        page.reload()


def test_a_tab_stores_only_touched_widgets_that_its_history_can_reach(host):
    table = '<divisor-game view="table" n="8" quiz></divisor-game>'
    guest = host("SCRIPT" + table * 2)
    page, address = guest.page, guest.page.url
    page.goto(f"{address}?page=1")
    guest.button("Bob wins").first.click()
    guest.shows(".asks", "From 2")
    assert page.evaluate("sessionStorage.length") == 1
    page.go_back()
    page.goto(f"{address}?page=2")
    guest.until(lambda: page.evaluate("sessionStorage.length") == 0)


def test_the_lab_reopens_the_rules_that_the_reader_was_writing(visit, site):
    reader = visit(f"{site.url}try/rules/")
    reader.choose("Rules", "primes")
    reader.button("Edit the rules").click()
    reader.write("moves = lambda n: [1]")
    reader.page.goto(f"{site.url}understand/pattern/")
    reader.page.goto(f"{site.url}try/rules/")
    reader.shows(".cm-content", "lambda n: [1]")
    reader.choose("Rules", "no-ones")
    reader.page.goto(f"{site.url}try/rules/?n=5")
    expect(reader.page.get_by_label("Rules", exact=True)).to_have_value("squares")


def test_the_builders_preview_leaves_the_authors_draft_alone(visit, site):
    author = visit(f"{site.url}try/check/")
    author.write("# my solution")
    author.page.goto(f"{site.url}embed/?view=code")
    author.shows(".cm-content", "class Solution")
    author.write("# only a try")
    author.page.goto(f"{site.url}try/check/")
    author.shows(".cm-content", "# my solution")
    expect(author.page.locator("#solution option", has_text="From")).to_have_count(0)


def test_the_builders_trace_has_tabs_only_while_its_snippet_has(visit, site):
    author = visit(f"{site.url}embed/?view=trace")
    author.button("Sieve").click()
    author.shows("[data-snippet=script] code", 'solution="sieve"')
    expect(author.button("Sieve")).to_have_count(0)
    expect(author.page.get_by_label("Example code")).to_be_focused()
    author.page.get_by_label("Example code").select_option("own")
    expect(author.button("Sieve")).to_be_visible()
