"""What search engines, link previews and the site's own search are given."""

import html
import re
from xml.etree import ElementTree
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.paths import ASSETS, PAGES, SITE


def built(path):
    return (SITE / path / "index.html").read_text()


def test_the_home_page_names_the_problem():
    assert all("LeetCode 1025" in it for it in re.findall("<(?:title|h1).*", built("")))


def test_each_page_has_a_description_of_its_own():
    def meta(path, name):
        return html.unescape(re.search(f'"{name}" content="([^"]+)">', built(path))[1])

    assert len({meta(path, "description") for path in PAGES}) == len(PAGES)
    assert len({meta(path, "og:title") for path in PAGES}) == len(PAGES)
    assert all(meta(path, "og:description") == meta(path, "description") for path in PAGES)


def test_a_figure_needs_no_style_sheet_and_can_be_saved():
    figures = [
        (path, *figure)
        for path in PAGES
        for figure in re.findall(r'"drawn">(<svg.*?</svg>).*?href="(.*?)"', built(path))
    ]
    assert len(figures) > 10
    for path, drawing, file in figures:
        saved = ElementTree.parse(SITE / path / file).getroot()
        caption = re.split(r" From \d+, which (?:wins|loses):", saved.get("aria-label"))[0]
        assert " ".join(saved.itertext()).endswith(caption)
        for picture in (ElementTree.fromstring(drawing), saved):
            assert picture.tag == "{http://www.w3.org/2000/svg}svg" and "class=" not in drawing
            assert list(unpainted(picture)) == []


def unpainted(shape):
    """The shapes that nothing gives a fill or a stroke, and which would come out black."""
    if not {"fill", "stroke"} & set(shape.attrib):
        yield from (it for part in shape for it in unpainted(part)) if len(shape) else [shape]


def test_the_install_page_links_to_a_wheel_with_this_widget():
    link = re.search(r'href="([^"]*\.whl)"', built("embed/install"))[1]
    wheel = (SITE / "embed/install" / link).resolve()
    assert f"./{wheel.name}[mkdocs,check]" in built("embed/install")
    script = ZipFile(wheel).read("divisor_game/assets/divisor-game.js")
    assert script == (ASSETS / "divisor-game.js").read_bytes()


def test_search(visit, site):
    page = visit(f"{site.url}project/performance/", width=1400).page

    def found(words):
        box, links = (
            page.get_by_role("textbox", name="Search"),
            page.locator(".md-search-result__item > a"),
        )
        box.fill("")
        box.press("End")
        expect(links).to_have_count(0)
        box.fill(words)
        box.press("End")  # Material searches when a key is let go
        links.first.wait_for()
        return [it.get_attribute("href").removeprefix(site.url) for it in links.all()]

    for words, first in [
        ("why even", "proof"),
        ("time complexity", "solutions"),
        ("dynamic programming", "solutions"),
        ("DP", "solutions"),
        ("xor", "nim"),
        ("mex", "grundy"),
    ]:
        assert found(words)[0].startswith(f"understand/{first}/"), words
    assert any("pattern" in it for it in found("minimax"))
    assert any("related" in it for it in found("Nim"))
    for words in ("million", "piles", "checker", "marking", "remoteness"):
        for_engineers = [bool(re.search("architecture|performance", it)) for it in found(words)]
        assert for_engineers == sorted(for_engineers), words
