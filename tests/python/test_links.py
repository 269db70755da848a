"""The plugin's reader of links. tests/unit/links.test.js gives the widget's the same cases."""

import json

import pytest

from mkdocs_divisor_game import tags
from mkdocs_divisor_game.links import read_tag
from tests.support.paths import ROOT

CASES = json.loads((ROOT / "tests/support/link-cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_tag_and_its_link(case):
    read = read_tag(case["tag"])
    read.pop("game", None)
    assert read == case["reads"]


def test_the_plugin_parses_a_pages_content_and_not_its_navigation(monkeypatch):
    parsed, find_tags = [], tags.find_tags
    monkeypatch.setattr(tags, "find_tags", lambda *it: parsed.append(it[0]) or find_tags(*it))
    content = "<p>Play:</p><divisor-game></divisor-game>"
    page = f'<html lang="es"><nav>{"<a href=x>A page</a>" * 300}</nav>{content}</html>'
    (tag,) = tags.find_in_page(page, content)
    assert parsed == [content] and tag.lang == "es" and page[tag.start :].startswith(tag.text)
