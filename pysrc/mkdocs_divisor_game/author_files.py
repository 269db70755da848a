"""A tag names its rules or its solution as Markdown names an image: from its own page's folder.

Other plugins turn a .py file into a page, move it or leave it out, so we publish a copy ourselves.
"""

import posixpath
import re
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url, write_file

from divisor_game import InputError
from divisor_game.checker.author_file import decoded
from divisor_game.checker.author_path import run_problem_file, run_rules_file
from divisor_game.checker.reading.pasted import parse
from divisor_game.checker.running.failures import explain
from divisor_game.games import OwnRules, PackedRules
from divisor_game.problems.written import as_json
from divisor_game.words import printable, worded

from .attributes import ATTRIBUTES
from .tags import FILES, Tag

_VALUE = r"""\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)"""


class AuthorFiles:
    def __init__(self) -> None:
        # These three are by the path of a file's copy in the site.
        self._problems: dict[str, bytes] = {}
        self._sources: dict[str, Path] = {}
        self._runs: dict[str, OwnRules] = {}
        self._withheld: set[str] = set()  # what MkDocs makes of a file with a reference solution
        # Those paths by what a tag says and its attribute, and then by the page that holds it.
        self._named: dict[tuple[str | None, ...], dict[str, str]] = {}

    def run(self, tag: Tag, page: File, files: Files) -> PackedRules:
        """The tag's rules. Raises an `InputError` if a file of the tag's is missing or broken."""
        solution, rules = (self._find(tag, it, page, files) for it in ("solution", "rules"))
        if (problem := self._find(tag, "problem", page, files)) and problem not in self._problems:
            self._problems[problem] = b""  # so that its reference is withheld even if it is broken
            name = tag.attributes["problem"]
            self._problems[problem] = as_json(run_problem_file(self._sources[problem], name))
        if solution:
            _check_solution(self._sources[solution], tag)
        if rules and rules not in self._runs:
            self._runs[rules] = run_rules_file(self._sources[rules], tag.attributes["rules"])[
                "rules"
            ]
        return self._runs[rules] if rules else tag.choice("rules")

    def _find(self, tag: Tag, attribute: str, page: File, files: Files) -> str | None:
        if not (name := tag.file(attribute)):
            return None
        path = posixpath.join(posixpath.dirname(page.src_uri), unquote(name))
        file = files.get_file_from_path(posixpath.normpath(path).lstrip("/"))
        if not file or not file.abs_src_path:
            raise InputError("bad-file", f"{name} is not among the docs. Put it beside this page.")
        # Where MkDocs would put it, since readers' drafts are kept under its address.
        copy = file.dest_uri if file.dest_uri.lower().endswith(".py") else file.src_uri
        if attribute == "problem" and copy.lower().endswith(".py"):
            self._withheld.add(file.dest_uri)
            copy = f"{copy[:-3]}.json"
        self._named.setdefault(_key(tag, attribute), {})[page.src_uri] = copy
        self._sources[copy] = Path(file.abs_src_path)
        return copy

    def place(self, tag: Tag, source: str, url: str) -> tuple[Tag, PackedRules | None]:
        """The tag with its files' addresses from the page at `url`, and its rules if they ran."""
        placed = tag
        rules: PackedRules | None = None if tag.file("rules") else tag.choice("rules")
        for attribute in FILES:
            if named := self._named.get(_key(tag, attribute)):
                # A blog's excerpt does not say which page it is from.
                copy = named.get(tag.source or source) or next(iter(named.values()))
                address = get_relative_url(quote(copy), url)
                written = f'{attribute}="{escape(address)}"'
                text = re.sub(rf"(?i)(?<=\s){attribute}{_VALUE}", written, placed.text, count=1)
                placed = replace(
                    placed, text=text, attributes=placed.attributes | {attribute: address}
                )
                rules = self._runs.get(copy) if attribute == "rules" else rules
        return placed, rules

    def publish(self, site: Path) -> None:
        for copy, source in self._sources.items():
            content = self._problems[copy] if copy in self._problems else source.read_bytes()
            write_file(content, str(site / copy))
        for path in self._withheld:
            (site / path).unlink(missing_ok=True)


def _key(tag: Tag, attribute: str) -> tuple[str | None, ...]:
    """Not the tag's text, which a plugin that minifies the page writes anew."""
    return attribute, *map(tag.attributes.get, ("id", *ATTRIBUTES))


def _check_solution(path: Path, tag: Tag) -> None:
    """It is read and not run. A starter may be unfinished."""
    try:
        source = decoded(path.read_bytes())
        if tag.choice("view") == "trace":
            parse(source)
    except Exception as error:
        why = printable(worded(explain(error).message))
        raise InputError("bad-file", f"{tag.file('solution')}: {why}") from None
