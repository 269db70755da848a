"""Find the widgets in a page's HTML, and say what is wrong with their attributes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from html.parser import HTMLParser
from urllib.parse import quote, unquote

from divisor_game import InputError
from divisor_game.limits import LEAST_SPEED, TAKE_RULES, TOP_SPEED
from divisor_game.problems import on_leetcode, read_problem
from divisor_game.solutions import SOLUTIONS

from .attributes import ATTRIBUTES, CHOICES, LANGUAGES, SWITCHES

TAG = "divisor-game"
# The attributes that may name a file, each with the endings of such a name.
FILES = {"rules": (".py",), "solution": (".py",), "problem": (".py", ".json")}
_CHOICES = CHOICES | {"solution": ["own", *SOLUTIONS]}
_OTHER_FORMS = " Or name a .py file, or 1 to 12 amounts up to 1000, as in take-1-3-4."
_GLOBAL = re.compile(
    "(data-|aria-|on|item).+|accesskey|autofocus|class|dir|draggable|hidden|id|inert|lang|markdown"
    "|part|popover|role|slot|spellcheck|style|tabindex|title|translate"
)
_OPENING = re.compile(f"<{TAG}", re.IGNORECASE)
_PAGE_LANG = re.compile(r"""<(?:html|body|main|article)\b[^>]*\slang=["']?([\w-]*)""")
_NOTE = re.compile(rf"<!--{TAG} source: (\S*)-->")
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")


@dataclass
class Tag:
    start: int
    text: str
    attributes: dict[str, str]
    lang: str  # its own, or its nearest ancestor's
    source: str | None = None  # the page that it was written in, if a note before it says
    closed: bool = False

    def choice(self, name: str) -> str:
        """The value that the widget will use."""
        given = self.attributes.get(name, "").strip().lower()
        if name == "rules" and re.fullmatch(TAKE_RULES, given):
            return given
        return given if given in _CHOICES[name] else _CHOICES[name][0]

    def file(self, attribute: str) -> str | None:
        name = self.attributes.get(attribute, "").strip()
        return name if name.lower().endswith(FILES[attribute]) else None

    @property
    def has_link(self) -> bool:
        """Only the browser reads a link, so we do not know how such a tag starts."""
        return bool(self.attributes.get("game", "").strip())

    @property
    def has_known_rules(self) -> bool:
        """If not, the widget shows a message and no game."""
        given = self.attributes.get("rules", "").strip().lower()
        return bool(self.file("rules")) or given in ("", self.choice("rules"))

    @property
    def offers_examples(self) -> bool:
        is_classic = self.attributes.get("problem", "").strip() in ("", "1025", "classic")
        is_classic &= self.choice("rules") == "classic" and not self.file("rules")
        return is_classic and "quiz" not in self.attributes


def with_source(html: str, source: str) -> str:
    """Note the page's name before its first tag, since another plugin may copy the content."""
    if not (tags := find_tags(html)):
        return html
    return f"{html[: tags[0].start]}<!--{TAG} source: {quote(source)}-->{html[tags[0].start :]}"


def without_sources(html: str) -> str:
    return _NOTE.sub("", html)


def find_in_page(output: str, content: str) -> list[Tag]:
    """A theme's navigation grows with the site, so it is read only if it may hold a tag."""
    start = output.find(content)
    if start < 0 or len(_OPENING.findall(output)) > len(_OPENING.findall(content)):
        return find_tags(output)
    *_, lang = "en", *_PAGE_LANG.findall(output, 0, start)
    return [replace(tag, start=start + tag.start) for tag in find_tags(content, lang)]


def find_tags(html: str, lang: str = "en") -> list[Tag]:
    """Opening tags only, and none from code, comments or scripts."""
    if not _OPENING.search(html):
        return []
    line_starts = [0, *(match.end() for match in re.finditer("\n", html))]
    tags: list[Tag] = []
    around = [("", lang)]  # the elements that are open, each with its language

    class Finder(HTMLParser):
        CDATA_CONTENT_ELEMENTS = ("script", "style", "textarea", "title")  # type: ignore[misc]
        source: str | None = None

        def handle_comment(self, data: str) -> None:
            if note := _NOTE.fullmatch(f"<!--{data}-->"):
                self.source = unquote(note[1])

        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            attributes = {name: value or "" for name, value in reversed(attrs)}
            lang = re.split("[-_]", attributes.get("lang", around[-1][1]).strip().lower())[0]
            if not _VOID.fullmatch(tag):
                around.append((tag, lang))
            if tag == TAG:
                line, column = self.getpos()
                start, text = line_starts[line - 1] + column, self.get_starttag_text() or ""
                spoken = lang if lang in LANGUAGES else "en"
                tags.append(Tag(start, text, attributes, spoken, self.source))

        def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            self.handle_starttag(tag, attrs)
            self.leave(tag)

        def handle_endtag(self, tag: str) -> None:
            if tag == TAG and tags:
                tags[-1].closed = True
            self.leave(tag)

        def leave(self, tag: str) -> None:
            while any(name == tag for name, _ in around) and around.pop()[0] != tag:
                pass

    Finder().feed(html)
    return tags


def complaints(tag: Tag) -> Iterator[str]:
    if tag.text.endswith("/>"):
        yield f"HTML cannot close this tag with />. Write <{TAG} …></{TAG}>."
    elif not tag.closed:
        yield f"the tag is never closed. Add </{TAG}>."
    for name, value in tag.attributes.items():
        if name in FILES and tag.file(name):
            continue
        if name not in ATTRIBUTES and not _GLOBAL.fullmatch(name):
            yield f"there is no attribute {name}. {_advice(name, list(ATTRIBUTES))}"
        elif name in _CHOICES and value.strip() and tag.choice(name) != value.strip().lower():
            form = _OTHER_FORMS if name == "rules" else ""
            yield f'{name}="{value}" is not known. {_advice(value, _CHOICES[name])}{form}'
        elif name == "problem" and value.strip() and not _is_problem(value):
            yield f'problem="{value}" is not known. {_advice(value, [*on_leetcode()])}'
        elif name == "speed" and value.strip() and not _is_speed(value):
            yield f'speed="{value}" is out of range. Use {LEAST_SPEED} to {TOP_SPEED}.'
        elif name in SWITCHES and value.lower() not in ("", name, "true"):
            yield f'{name}="{value}" still turns it on. Write {name} alone, or leave it out.'
    examples = {
        "code": tag.choice("solution") != "own",
        "trace": not (tag.file("solution") or tag.has_link),
    }
    if examples.get(tag.choice("view")) and not tag.offers_examples:
        yield (
            "the example solutions are not offered in a quiz or for another problem. "
            'Name a file of your own, as in solution="mine.py".'
        )


def _advice(wrong: str, right: list[str]) -> str:
    close = get_close_matches(wrong, right, n=1)
    return f"Did you mean {close[0]}?" if close else f"Use one of {', '.join(right)}."


def _is_problem(text: str) -> bool:
    try:
        return bool(read_problem(text))
    except InputError:
        return False


def _is_speed(text: str) -> bool:
    try:
        return LEAST_SPEED <= float(text) <= TOP_SPEED
    except ValueError:
        return False
