"""A tag names its rules file as Markdown names an image: from the folder of its own page."""

import posixpath
import re
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import unquote

from mkdocs.structure.files import File, Files

from divisor_game import InputError
from divisor_game.games import OwnRules, PackedRules
from divisor_game.rules_path import run_rules_file

from .tags import Tag

_ATTRIBUTE = re.compile(r"""(?<=\s)rules\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)


class RulesFiles:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._runs: dict[str, OwnRules] = {}
        # By a tag's text, and then by the page that it was written in.
        self._named: dict[str, dict[str, File]] = {}

    def run(self, tag: Tag, page: File) -> PackedRules:
        """The tag's rules. Raises an `InputError` if its file is missing or broken."""
        if not (name := tag.settings.get("file")):
            return tag.choice("rules")
        path = posixpath.join(posixpath.dirname(page.src_uri), unquote(name))
        file = self._files.get_file_from_path(posixpath.normpath(path).lstrip("/"))
        if not file or not file.abs_src_path:
            raise InputError("empty", f"{name} is not among the docs. Put it beside this page.")
        self._named.setdefault(tag.text, {})[page.src_uri] = file
        if file.src_uri not in self._runs:
            self._runs[file.src_uri] = run_rules_file(Path(file.abs_src_path), name)["rules"]
        return self._runs[file.src_uri]

    def place(self, tag: Tag, page: File) -> tuple[Tag, PackedRules | None]:
        """The tag with its file's address from `page`, and its rules if they ran."""
        if not (named := self._named.get(tag.text)):
            return tag, None if "file" in tag.settings else tag.choice("rules")
        file = named.get(page.src_uri) or next(iter(named.values()))  # a blog's excerpt is a guest
        address = file.url_relative_to(page)
        text = _ATTRIBUTE.sub(lambda _: f'rules="{escape(address)}"', tag.text, count=1)
        placed = replace(tag, text=text, settings=tag.settings | {"file": address})
        return placed, self._runs.get(file.src_uri)
