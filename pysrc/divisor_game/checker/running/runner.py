"""Run a reader's code as an online judge would. Only for a process that will be thrown away."""

import __future__

import ast
import builtins
import functools
import io
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from traceback import walk_stack
from types import CodeType, ModuleType
from typing import Any, NoReturn

from ..reading.pasted import FILENAME, parse, plain
from . import stack

PACKAGE = __name__.partition(".")[0]
# The names of a module. LeetCode runs a solution's `__main__` block, and we skip an author's.
SOLUTION, AUTHORS = "__main__", "author"
RECURSION_LIMIT = 20_000
_JUDGES_RECURSION_LIMIT = 550_000
_set_recursion_limit = sys.setrecursionlimit
MOST_OUTPUT = 4000

# Judges import these for you, by name and with all their contents. A later one's names win.
_GIVEN = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)


class WantsInputError(BaseException):
    """Not an Exception, so that a loop which asks again after bad input cannot catch it."""


class _Keyboard(io.TextIOBase):
    def read(self, *_: object) -> NoReturn:
        raise WantsInputError

    readline = read


class _Screen(io.TextIOBase):
    """It passes text on at once, since code that never ends has no later chance."""

    room = MOST_OUTPUT
    on = True
    held = ""  # what the call in hand has printed since the room ran out

    def write(self, text: str) -> int:
        if self.on and self.room >= 0:
            shown = text[: self.room]
            self.room -= len(text)
            cut = "\n…" if self.room < 0 else ""
            # Not to 1, where Pyodide reports its own crashes.
            os.write(2, (shown + cut).encode(errors="replace"))
        elif self.on:
            self.held = (self.held + text)[-MOST_OUTPUT // 4 :]
        return len(text)


_SCREEN = _Screen()


def show_last_call() -> None:
    """What a call that failed has printed matters most, so it is shown even past the limit."""
    if _SCREEN.held:
        os.write(2, f"\n{_SCREEN.held}".encode(errors="replace"))


@contextmanager
def quietly(quiet: bool = True) -> Iterator[None]:
    """For code that is run again, so that what it prints is shown once."""
    was, _SCREEN.on, _SCREEN.held = _SCREEN.on, not quiet, ""
    try:
        yield
    finally:
        _SCREEN.on = was


@contextmanager
def as_deep_as_a_judge(deep: bool) -> Iterator[None]:
    """Usually the limit is lower, so that recursion without a base case fails at once."""
    was = sys.getrecursionlimit()
    _set_recursion_limit(_JUDGES_RECURSION_LIMIT if deep else was)
    try:
        yield
    finally:
        _set_recursion_limit(was)


@contextmanager
def without_our_package() -> Iterator[None]:
    """So that a solution cannot import the solver."""
    ours = {name: it for name, it in sys.modules.items() if name.partition(".")[0] == PACKAGE}
    for name in ours:
        del sys.modules[name]
    vars(sys)["modules"][PACKAGE] = None  # which makes an import fail
    try:
        yield
    finally:
        sys.modules.update(ours)


def offer_modules(files: Mapping[str, str]) -> Callable[[], None]:
    """Let code import these `files`. What it returns makes the next import run them anew."""
    if not files:
        return lambda: None
    from pathlib import Path
    from tempfile import mkdtemp

    sys.path.insert(0, folder := mkdtemp())
    for path, source in files.items():
        (file := Path(folder, path)).parent.mkdir(parents=True, exist_ok=True)
        # It is text by now, so its own `coding` line no longer holds.
        file.write_text(f"# coding: utf-8\n{plain(source)}", "utf-8")

    def forget() -> None:
        for name, module in list(sys.modules.items()):
            if (getattr(module, "__file__", None) or "").startswith(folder):
                del sys.modules[name]

    return forget


def _sleep(seconds: float, sleep: Callable[[float], None] = time.sleep) -> None:
    """The code is loaded dozens of times, so a pause in its top-level lines is left out."""
    callers = (frame.f_code for frame, _ in walk_stack(sys._getframe()))
    if not any((it.co_filename, it.co_name) == (FILENAME, "<module>") for it in callers):
        sleep(seconds)


@functools.cache
def prepare_process() -> None:
    sys.stdin, sys.stdout, sys.stderr = _Keyboard(), _SCREEN, _SCREEN
    sys.setrecursionlimit(RECURSION_LIMIT)
    warnings.simplefilter("ignore", DeprecationWarning)  # which `__main__` would be shown
    # A limit chosen for C's cache would be too low for ours, which adds a frame to each call.
    vars(sys)["setrecursionlimit"] = lambda _: None
    vars(time)["sleep"] = _sleep
    given_names()  # the standard library gets its imports done with the real decorators
    vars(functools).update(stack.DECORATORS)


@functools.cache
def given_names() -> dict[str, Any]:
    modules: dict[str, Any] = {name: import_module(name) for name in _GIVEN}
    opened = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", [it for it in vars(module) if it[0] != "_"])
    }
    # People write both bisect(...) and bisect.bisect_left(...), and likewise copy and random.
    for name in modules.keys() & opened.keys():
        modules[name] = functools.partial(opened[name])
        vars(modules[name]).update(vars(sys.modules[name]))
    extras = {"exit": sys.exit, "quit": sys.exit, "xrange": range, "raw_input": input}
    return opened | modules | vars(builtins) | extras | stack.DECORATORS | stack.CONSUMERS


def namespace(name: str) -> dict[str, Any]:
    """The globals of a fresh start."""
    module = sys.modules[name] = ModuleType(name)  # where dataclasses look for it
    vars(module)["__builtins__"] = given_names()
    return vars(module)


def compiled(*statements: ast.stmt) -> CodeType:
    """Annotations are not evaluated, as from Python 3.14, so a name in one need not be defined."""
    module, flags = ast.Module(list(statements), []), __future__.annotations.compiler_flag
    with quietly():
        code: CodeType = compile(module, FILENAME, "exec", flags, dont_inherit=True, optimize=0)
    return code


def run(source: str, given: Mapping[str, object]) -> dict[str, Any]:
    """The names that `source` defines and is `given`, if every line of it works."""
    tree, skipped = parse(source)
    if skipped:
        raise skipped[0]
    (names := namespace(AUTHORS)).update(given)
    exec(compiled(*tree.body), names)
    return names
