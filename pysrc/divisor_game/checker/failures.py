"""Say what went wrong in a reader's code, in terms of their own lines."""

import re
from traceback import walk_tb

from ..words import say
from .entry import NoSolutionError
from .runner import FILENAME, RECURSION_LIMIT, WantsInputError

# Tried in order, and only on text that Python has already refused.
_LANGUAGES = {
    "C++": r"#include|\bpublic:|\bstd::|\bvector<",
    "C#": r"\bpublic\s+(static\s+)?bool\b",
    "Java": r"\bboolean\s+\w+\s*\(|\bpublic\s+class\b",
    "C or C++": r"\b(bool|int)\s+\w+\s*\(\s*int\b",
    "Rust": r"\bfn\s+\w+\s*\(|\bimpl\s+\w+",
    "Swift": r"\bfunc\s+\w+\s*\(.*\)\s*->",
    "Go": r"\bfunc\s+\w+\s*\(",
    "Kotlin": r"\bfun\s+\w+\s*\(",
    "PHP": r"\bfunction\s+\w+\s*\(\s*\$",
    "TypeScript": r"\(\s*\w+\s*:\s*number\b",
    "JavaScript": r"\bfunction\s*\w*\s*\(|\b(const|let|var)\s+\w+\s*=",
    "Ruby": r"(?ms)^\s*def\s[^:\n]+$.*^\s*end\s*$",
}


def our_limit() -> str:
    return say(
        "Most likely the stack gave out in deep recursion. That is this checker’s limit, and says "
        "nothing against your solution. A loop or a table avoids it."
    )


def explain(error: BaseException, source: str) -> tuple[str, int | None]:
    """A message for `error`, and the reader's line that raised it."""
    frames = list(walk_tb(error.__traceback__))
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    message = f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ")
    match error:
        case SyntaxError(filename=filename) if filename == FILENAME:
            for language, pattern in _LANGUAGES.items():
                if re.search(pattern, re.sub(r"(?m)#(?!include).*", "", source)):
                    return say(
                        "This looks like {it}. The checker runs Python only.", it=language
                    ), None
            message, line = f"{type(error).__name__}: {error.msg}", error.lineno
        case NoSolutionError():
            message = say(
                "No solution found. Define a function of one argument, "
                "or a class Solution with divisorGame(self, n)."
            )
        case WantsInputError():
            message = say("There is no input() to read here. Take N as your function’s argument.")
        case SystemExit():
            message = say("Your code called sys.exit(). Return the answer instead.")
        case ModuleNotFoundError():
            message = say(
                "The module {it} is not available here. Use the standard library.",
                it=str(error.name),
            )
        case RecursionError() if len(frames) < RECURSION_LIMIT // 2:
            return f"{say('The recursion was cut short.')} {our_limit()}", None
        case RecursionError():
            message = say(
                "RecursionError: the recursion never ends. Does every call make N smaller?"
            )
    return say(
        "{message} (line {line})", message=message, line=str(line)
    ) if line else message, line
