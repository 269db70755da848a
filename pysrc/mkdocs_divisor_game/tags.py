"""Find the widgets in a page's HTML, and say what is wrong with their attributes."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from html.parser import HTMLParser
from typing import NamedTuple

from divisor_game.limits import TAKE_RULES, TOP_SPEED
from divisor_game.solutions import SOLUTIONS

from .attributes import ATTRIBUTES, CHOICES, SWITCHES

TAG = "divisor-game"
_CHOICES = CHOICES | {"solution": ["own", *SOLUTIONS]}
_TAKE_FORM = " A list of amounts is written take-1-3-4, with 1 to 12 of them, each up to 1,000."
_GLOBAL = re.compile(
    r"(data-|aria-|on).+|class|dir|hidden|id|inert|lang|markdown|part|role|slot|style|tabindex|title"
)


class Tag(NamedTuple):
    start: int
    text: str
    attributes: dict[str, str]

    def choice(self, name: str) -> str:
        """The value that the widget will use."""
        given = self.attributes.get(name, "").strip().lower()
        if name == "rules" and re.fullmatch(TAKE_RULES, given):
            return given
        return given if given in _CHOICES[name] else _CHOICES[name][0]


def find_tags(html: str) -> list[Tag]:
    """Opening tags only, and none from code, comments or scripts."""
    line_starts = [0, *(match.end() for match in re.finditer("\n", html))]
    tags = []

    class Finder(HTMLParser):
        CDATA_CONTENT_ELEMENTS = ("script", "style", "textarea")  # type: ignore[misc]

        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            if tag == TAG:
                line, column = self.getpos()
                attributes = {name: value or "" for name, value in reversed(attrs)}
                text = self.get_starttag_text() or ""
                tags.append(Tag(line_starts[line - 1] + column, text, attributes))

    Finder().feed(html)
    return tags


def complaints(tag: Tag) -> Iterator[str]:
    if tag.text.endswith("/>"):
        yield f"HTML cannot close this tag with />. Write <{TAG} …></{TAG}>."
    for name, value in tag.attributes.items():
        if name not in ATTRIBUTES and not _GLOBAL.fullmatch(name):
            yield f"there is no attribute {name}. {_advice(name, list(ATTRIBUTES))}"
        elif name in _CHOICES and tag.choice(name) != value.strip().lower():
            form = _TAKE_FORM if name == "rules" else ""
            yield f'{name}="{value}" is not known. {_advice(value, _CHOICES[name])}{form}'
        elif name == "speed" and not _is_speed(value):
            yield f'speed="{value}" is out of range. Use above 0 and up to {TOP_SPEED}.'
        elif name in SWITCHES and value.lower() not in ("", name, "true"):
            yield f'{name}="{value}" still turns it on. Write {name} alone, or leave it out.'


def _advice(wrong: str, right: list[str]) -> str:
    close = get_close_matches(wrong, right, n=1)
    return f"Did you mean {close[0]}?" if close else f"Use one of {', '.join(right)}."


def _is_speed(text: str) -> bool:
    try:
        return 0 < float(text) <= TOP_SPEED
    except ValueError:
        return False
