"""Every page, for every reader."""

import pytest
from playwright.sync_api import expect

from tests.support.paths import AXE, PAGES

SAMPLE = ("", "try/check/", "understand/solutions/", "embed/")  # CI looks at every page
SMALL_TARGETS = """() => [document.querySelector("article"),
        ...[...document.querySelectorAll("divisor-game")].map((widget) => widget.shadowRoot)]
    .flatMap((root) => [...root.querySelectorAll(
        "button, input, select, summary, .md-button, .result a")])
    .map((control) => control.labels?.[0] && /checkbox|radio/.test(control.type)
        ? control.labels[0] : control)
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


# What a theme or a width can change. Every other rule is checked once.
BY_LOOK = {"runOnly": ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]}


def violations(reader, options):
    reader.settle()
    run = "options => axe.run(options).then((it) => it.violations)"
    found = reader.page.evaluate(run, options | {"resultTypes": ["violations"]})
    return [(rule["id"], [node["html"][:160] for node in rule["nodes"][:3]]) for rule in found]


@pytest.mark.parametrize(
    "path", [pytest.param(it, marks=[pytest.mark.thorough] * (it not in SAMPLE)) for it in PAGES]
)
def test_a_page_is_accessible_when_light_and_wide_and_when_dark_and_narrow(visit, site, path):
    reader = visit(site.url + path, width=1400, reduced_motion="reduce")
    page = reader.page
    for widget in reader.widget.all():
        widget.evaluate("widget => { widget.autoplay = false; widget.scrollIntoView() }")
        widget.locator(
            ".option, .cell, .bare .chip, .cm-content, .outcome, .answers, "
            ".traced[aria-busy=false], .question:only-of-type .winner"
        ).first.wait_for()
    page.evaluate("scrollTo(0, 0)")
    page.evaluate(AXE)
    assert violations(reader, {}) == []
    page.locator("label[for^=__palette]:visible").dispatch_event("click")
    for card in page.locator("divisor-game .card").all():
        expect(card).to_have_attribute("data-theme", "dark")
    page.set_viewport_size({"width": 320, "height": 700})
    assert violations(reader, BY_LOOK) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(SMALL_TARGETS) == []


def test_every_page_reads_without_javascript(visit, site):
    page = visit(site.url, java_script_enabled=False).page
    expect(page.locator("divisor-game")).to_contain_text("From 12, Alice wins.")
    for path in PAGES:
        page.goto(site.url + path)
        assert len(page.locator("article").inner_text()) > 300
        assert all(len(text) > 20 for text in page.locator("divisor-game").all_inner_texts())


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_gets_still_steps(visit, site, motion, glides):
    home = visit(site.url, reduced_motion=motion)
    home.set(speed=1)
    home.page.locator(".picture svg > .counters").evaluate("""(counters) => {
        window.drawings = 0;
        new MutationObserver(() => drawings++).observe(counters, { attributeFilter: ["d"] });
    }""")
    home.hears("move")
    assert (home.page.evaluate("drawings") > 3) == glides


def test_an_answer_box_has_the_colours_of_the_site(visit, site):
    page = visit(f"{site.url}understand/pattern/").page
    link = page.locator("article > p a").first.evaluate("it => getComputedStyle(it).color")
    card = page.locator("figure.drawn").first.evaluate("it => getComputedStyle(it).borderTopColor")
    expect(page.locator("article > details").first).to_have_css("border-top-color", card)
    expect(page.locator("article > details > summary").first).to_have_css("color", link)


def test_the_table_of_fastest_wins_is_whole_on_a_phone(visit, site):
    reader = visit(f"{site.url}understand/fastest/", width=320)
    reader.page.locator("article table").first.scroll_into_view_if_needed()
    cells = reader.page.locator("article table").first.locator("td")
    expect(cells.nth(10)).to_have_text("1,000,000")
    for cell in cells.all():
        expect(cell).to_be_in_viewport(ratio=0.99)
