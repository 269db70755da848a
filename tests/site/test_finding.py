"""Getting around the site."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.paths import PAGES, REPOSITORY, SITE
from tests.support.visit import WINDOWS


def test_each_kind_of_person_has_a_tab_and_no_page_is_listed_twice(visit, site):
    page = visit(f"{site.url}embed/install/", width=1400).page
    tabs = ["Watch", "Play", "Understand", "Check your code", "Teach", "Embed"]
    expect(page.locator(".md-tabs__link")).to_have_text(tabs)
    listed = page.locator(
        ".md-nav--primary a.md-nav__link:not([href*='#']), .md-copyright a[href*=project]"
    )
    assert sorted(listed.evaluate_all("all => all.map((it) => it.href)")) == sorted(
        site.url + it for it in PAGES
    )


@pytest.mark.parametrize(
    ("released", "heading"),
    [
        ("embed/behaviour/#what-reopens", "Saved work"),
        ("embed/publish/#on-github-pages", "On GitHub Pages"),
    ],
)
def test_a_released_address_leads_to_its_content(visit, site, released, heading):
    reader = visit(site.url + released)
    expect(reader.page.get_by_role("heading", name=heading)).to_be_in_viewport()


def test_the_lab_leads_to_other_rules_in_the_checker_which_lists_them_while_they_have_a_draft(
    visit, site
):
    reader = visit(f"{site.url}try/check/")
    problems = reader.page.get_by_label("Problem").locator("option")
    expect(problems).to_have_text([re.compile(rf"^{it}\. ") for it in (1025, 1510, 292, 486, 877)])
    reader.page.get_by_role("link", name="the lab").click()
    reader.choose("Rules", "primes")
    reader.button("Write a solution").click()
    reader.shows(".finding", "prime")
    reader.write("# primes")
    reader.choose("Problem", "1025. Divisor Game")
    reader.page.goto(f"{site.url}try/check/")
    reader.choose("Problem", "primes")
    reader.shows(".cm-content", "# primes")
    expect(problems).to_have_count(6)


def test_the_home_page_has_the_answer_and_embed_its_two_lines_on_the_first_screen(visit, site):
    reader = visit(site.url, **WINDOWS[0]).ready()
    for window in WINDOWS:
        reader.page.set_viewport_size(window)
        reader.sees(".answer code, h1 + p a, .board, .playback")
    reader.shows(".answer code", "return n % 2 == 0")
    expect(reader.page.locator("h1 a")).to_have_attribute("href", re.compile("leetcode.com"))
    reader.page.get_by_role("link", name="Embed", exact=True).first.click()
    reader.shows("[data-snippet=script] code", "<script")
    reader.sees("[data-snippet=script] code, [data-snippet=script] button, embed-builder form")


def test_a_language_holds_on_every_page_and_can_be_found(visit, site):
    reader = visit(f"{site.url}?lang=es&n=7", width=1400)
    reader.shows(".winner", "Gana Bob")
    reader.page.locator(".md-tabs").get_by_role("link", name="Understand").click()
    reader.shows(".says", "3 es impar")
    reader.page.get_by_label("Language of the games").select_option("zh")
    reader.page.reload()
    reader.shows(".says", "奇数")
    reader.page.goto(f"{site.url}?lang=es")
    reader.page.get_by_label("Language of the games").select_option("en")
    reader.page.reload()
    reader.shows(".winner", "Alice wins")


def test_a_language_is_carried_from_a_page_that_has_no_game(visit, site):
    reader = visit(f"{site.url}embed/install/?lang=es", width=1400)
    reader.page.locator(".md-tabs").get_by_role("link", name="Understand").click()
    reader.shows(".says", "3 es impar")


def test_skip_to_content_skips_in_a_build_without_an_address(visit, serve):
    reader = visit(f"{serve(SITE).url}?n=7")
    reader.box.fill("8")
    reader.page.wait_for_url(re.compile("n=8"))
    reader.page.locator(".md-skip").press("Enter")
    expect(reader.page.locator("h1")).to_be_focused()
    expect(reader.box).to_have_value("8")


def test_a_phone_shows_how_long_the_game_is_on_the_first_screen(visit, site):
    reader = visit(site.url, **WINDOWS[0])
    reader.shows(".lasts", "in 7 moves")
    reader.sees(".lasts, .playback")


def test_a_quiz_on_the_play_page_ends_with_its_game(visit, site):
    reader = visit(f"{site.url}play/?rules=nim&piles=3%204&quiz=true")
    hints, advice = reader.page.get_by_label("Hints"), reader.page.get_by_text("turn on Hints")
    reader.take(1)
    reader.page.wait_for_url(re.compile("game=.*quiz=true"))
    reader.button("New game").click()
    reader.take(2)
    expect(hints).to_have_count(0)
    expect(advice).to_be_hidden()
    reader.set_up("Rules").select_option("classic")
    reader.page.wait_for_url(lambda url: "quiz" not in url)
    expect(advice).to_be_visible()
    hints.check()
    reader.page.reload()
    expect(hints).to_be_checked()


def test_a_figure_has_its_branches_in_words_and_a_link_of_its_own():
    page = (SITE / "understand/confusions/index.html").read_text()
    assert "From 4, which wins: taking 1 leaves 3, which loses; taking 2 leaves 2" in page
    names = re.findall('aria-label="(Save figure: .*?)"', page)
    assert len(set(names)) == page.count("<figure") == 2


def test_the_footer_links_to_the_repository_only_if_the_build_knows_it(site):
    home = (site.root / "index.html").read_text()
    assert f'<a href="{REPOSITORY}">Source code</a>' in home
    assert 'data-md-component="source"' not in home
    assert f"git+{REPOSITORY}@main" in (site.root / "embed/install/index.html").read_text()
    assert "Source code</a>" not in (SITE / "index.html").read_text()
