"""Run a reader's code as an online judge would. Only for a process that will be thrown away."""

import builtins
import functools
import io
import re
import sys
import textwrap
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any, NoReturn

from ..words import say
from . import stack

FILENAME = "<your code>"
MODULE = "solution"  # and not "__main__", so that such a block is skipped
RECURSION_LIMIT = 20_000
_MOST_OUTPUT = 4000

# Judges import these for you: the first kind by name and with all their contents.
_OPENED = ("typing", "collections", "functools", "itertools", "math", "heapq", "bisect")
_NAMED = ("operator", "random", "re", "string", "sys")


class WantsInputError(Exception):
    pass


class _Keyboard(io.TextIOBase):
    def read(self, *_: object) -> NoReturn:
        raise WantsInputError

    readline = read


class _Output(io.TextIOBase):
    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= _MOST_OUTPUT:
            self.text += text[: _MOST_OUTPUT + 1]
            if len(self.text) > _MOST_OUTPUT:
                self.text = self.text[:_MOST_OUTPUT] + "\n" + say("… (the rest is cut)")
        return len(text)

    def clear(self) -> None:
        self.text = ""


OUTPUT = _Output()


@functools.cache
def prepare_process() -> None:
    sys.stdin, sys.stdout, sys.stderr = _Keyboard(), OUTPUT, OUTPUT
    sys.setrecursionlimit(RECURSION_LIMIT)
    # A limit chosen for C's cache would be too low for ours, which adds a frame to each call.
    vars(sys)["setrecursionlimit"] = lambda _: None
    _given_names()  # the standard library gets its imports done with the real decorators
    vars(functools).update(stack.DECORATORS)


@functools.cache
def _given_names() -> dict[str, Any]:
    names: dict[str, Any] = {name: import_module(name) for name in _OPENED + _NAMED}
    for module in _OPENED:
        names |= {name: value for name, value in vars(names[module]).items() if name[0] != "_"}
    exits = {"exit": sys.exit, "quit": sys.exit}
    return names | vars(builtins) | exits | stack.DECORATORS | stack.CONSUMERS


def namespace() -> dict[str, Any]:
    return {"__name__": MODULE, "__builtins__": _given_names()}


def tidy(source: str) -> str:
    """Undo what pasting does to code. Every line keeps its number."""
    source = re.sub(r"\r\n?", "\n", source)
    source = re.sub("[\u200b-\u200f\u2060\ufeff]", "", source)
    source = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", source)
    if fence := re.search(r"^[ \t]*(```|~~~).*\n((?s:.*?))(?:\1|\Z)", source, re.MULTILINE):
        return "\n" * source.count("\n", 0, fence.start(2)) + fence[2]
    return source


def compiled(source: str) -> CodeType:
    def attempt(text: str) -> CodeType:
        # A comment at the margin must not hold back the code's own indent.
        code = textwrap.dedent(re.sub(r"(?m)^#.*", "", text))
        return compile(code, FILENAME, "exec", dont_inherit=True, optimize=0)

    source = tidy(source)
    try:
        return attempt(source.expandtabs(4))
    except IndentationError:
        return attempt(source.expandtabs(8))


def run(code: CodeType) -> dict[str, Any]:
    """The names that `code` defines, from a fresh start."""
    module = sys.modules[MODULE] = ModuleType(MODULE)  # where dataclasses look for it
    vars(module).update(namespace())
    exec(code, vars(module))
    return vars(module)
