"""The page that deals a game which the reader has not seen."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from divisor_game import variants
from tests.support.paths import DOCS
from tooling.hooks.practice import deals


def dealt(reader):
    reader.page.wait_for_url("**/?rules=*")
    return parse_qs(urlsplit(reader.page.url).query)["rules"][0]


def test_each_deal_repeats_soon_and_is_not_in_the_docs():
    docs = "".join(page.read_text() for page in DOCS.rglob("*.md"))
    assert len(deals()) > 10
    for name, numbers in deals().items():
        assert sum(variants.period(name)) <= 10 and name not in docs
        assert variants.alice_wins(numbers["play"], name)
        assert abs(numbers["verdict"] - 10**6) < 100


def test_a_reader_solves_a_deal_and_the_address_keeps_it(visit, site):
    reader = visit(f"{site.url}try/practice/")
    first = dealt(reader)
    n, (_, every) = deals()[first]["verdict"], variants.period(first)
    reader.shows(".asked:has-text('Who wins from')", f"{n:,}")
    assert "repeat every" not in reader.page.locator("[view=verdict] .card").inner_html()
    reader.button("Alice wins" if variants.alice_wins(n, first) else "Bob wins").last.click()
    reader.shows("[view=verdict] .reason", f"The winners repeat every {every}")
    winning = [rest for rest in range(every) if variants.alice_wins(rest, first)]
    code = f"def aliceWins(n): return n % {every} in {winning}"
    reader.run(code).shows(".finding.correct", "Correct")

    reader.button("Another game").click()
    reader.page.wait_for_url(lambda address: not address.endswith(first))
    reader.shows(".editor", "class Solution")
    reader.page.go_back()
    reader.page.reload()
    assert dealt(reader) == first
    reader.shows(".editor", code)


def test_the_menu_returns_to_the_deal_and_the_work_on_it(visit, site):
    reader = visit(f"{site.url}try/practice/", width=1400, height=2400)
    page, first = reader.page, dealt(reader)
    reader.take(first.split("-")[1])
    expect(page.locator("[view=play] .chip")).to_have_count(3)
    trail = page.locator("[view=play] .chip").all_text_contents()
    page.locator("[view=table]").get_by_role("button", name="Bob wins").click()
    asked = page.locator(".asks").inner_text()
    reader.write("# mine")
    page.locator("article").get_by_role("link", name="Finding the pattern").first.click()
    page.wait_for_url("**/pattern/")
    page.locator(".md-tabs").get_by_role("link", name="Understand").click()
    page.wait_for_url("**/game/")
    page.locator("a[href$='try/practice/']:visible").first.click()
    assert dealt(reader) == first
    expect(page.locator("[view=play] .chip")).to_have_text(trail)
    reader.shows(".asks", asked)
    reader.shows(".cm-content", "# mine")
