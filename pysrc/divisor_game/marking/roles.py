"""Among one student's files, tell the solutions from their helpers and their tests.

Only what a file holds decides. In doubt it is a solution, since that gets a row which can be seen.
"""

import re
import sys
from typing import NamedTuple

from ..checker.reading.entry import is_called
from .entries import File, Mark

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+([^#\n]*)", re.MULTILINE)
_DEFINED = re.compile(r"\bdef\s+(\w+)|(\w+)\s*=.*\blambda\b")
# It takes an argument other than `self`, and is no test.
_COULD_SOLVE = re.compile(r"\bdef\s+(?!test)\w+\s*\((?!\s*(self|cls)?\s*\))|\blambda\b")
_TOOLS = {"pytest", "unittest", "setuptools"}


class Solution(NamedTuple):
    file: str
    source: str
    helpers: dict[str, str]  # their code, by the paths under which it may import them
    student: str | None = None


def module_of(file: File) -> str:
    """Canvas numbers a file that is handed in again, as in utils-2.py."""
    return re.sub(r"(-\d+)?\.py(\.txt)?$", "", file.name, flags=re.IGNORECASE)


def rows_of(files: list[File], functions: list[str]) -> list[Solution | Mark]:
    """`functions` are the names that the problem's solution may have."""
    code = [it for it in files if not it.mark]
    words = {
        it: set(re.findall(r"\w+", " ".join(map(" ".join, _IMPORT.findall(it.source)))))
        for it in code
    }
    imports = {
        it: [
            at
            for at in code
            if at is not it and module_of(at) in words[it] - sys.stdlib_module_names
        ]
        for it in code
    }
    named = {
        it
        for it in code
        if any(
            is_called("".join(name), at) for name in _DEFINED.findall(it.source) for at in functions
        )
    }

    def is_test(file: File) -> bool:
        if file in named or not _COULD_SOLVE.search(file.source):
            return file not in named and bool(imports[file] or words[file] & _TOOLS)
        return any(it in named for it in imports[file])

    def helpers_of(file: File) -> list[File]:
        found = [file]
        for each in found:
            found += [it for it in imports[each] if it not in found]
        return found[1:]

    # A file with an `assert` may only be testing what it imports, and then both get a row.
    users = [it for it in code if not is_test(it) and (it in named or "assert" not in it.source)]
    helping = {at: it for it in users for at in helpers_of(it) if at not in named}

    def row(file: File) -> Solution | Mark:
        if file.mark:
            return file.mark
        if file in helping:
            why = f"It is a helper that {helping[file].name} imports."
        elif is_test(file) or not file.source.strip():
            why = "It holds tests or set-up, or nothing, and is not a solution."
        else:
            helpers = {path: it.source for it in helpers_of(file) for path in _paths(it, file)}
            return Solution(file.file, file.source, helpers)
        return Mark(file.file, "skipped", None, why)

    return [*map(row, files)]


def _paths(helper: File, solution: File) -> set[str]:
    """By its name alone, and by its folders below the solution's."""
    here = re.sub(r"[^/\\]*$", "", solution.file)
    below = re.split(r"[/\\]", helper.file.removeprefix(here))[:-1]
    inside = helper.file.startswith(here) and all(it.isidentifier() for it in below)
    return {"/".join([*folders, f"{module_of(helper)}.py"]) for folders in ([], below * inside)}
