import re

import pytest

from tests.support.views import VIEWS
from tooling.sentences import sentences

TEXTS = """(card) => [...card.querySelectorAll("*:not(.editor *)")].flatMap((element) => [
    ...["aria-label", "aria-valuetext", "title"].map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
])"""
KEYS = sorted(set(sentences()), key=lambda key: -len(re.sub("{.*?}", "", key)))
VALUE = "(?:[0-9,+§]+|Alice|Bob)"
PATTERNS = [re.compile(VALUE.join(map(re.escape, re.split("{.*?}", key)))) for key in KEYS]


@pytest.mark.parametrize("view", VIEWS)
def test_every_word_on_show_comes_from_the_catalogue(mount, view):
    guest = mount(f'<divisor-game view="{view}" rules="misere"></divisor-game>')
    guest.page.locator(VIEWS[view]).first.wait_for()
    for text in guest.page.locator(".card").evaluate(TEXTS):
        text = text.replace("1 move", "1 moves")
        while pattern := next((p for p in PATTERNS if p.search(text)), None):
            text = pattern.sub("§", text)
        assert not re.search("[a-z]{2}", re.sub("Alice|Bob", "", text)), text
