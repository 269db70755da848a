"""A rules file on disk, for the command line and the MkDocs plugin."""

from pathlib import Path
from typing import cast

from .checker.process import supervise
from .checker.rules_file import RulesRun
from .errors import InputError
from .marking import read_source
from .words import worded


def run_rules_file(path: Path, name: str) -> RulesRun:
    """Run it in a child process. Raises an `InputError` that gives its `name` and the cause."""
    try:
        result = supervise({"op": "rules", "source": read_source(path), "misere": False})
    except InputError as error:
        raise InputError(error.reason, f"{name}: {error}") from None
    if "status" in result:
        raise InputError("not-a-number", f"{name}: {worded(result['message'])}")
    return cast(RulesRun, result)
