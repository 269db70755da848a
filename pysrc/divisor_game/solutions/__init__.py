"""The reference solutions: shown in the docs, opened in the editor and run by the tests."""

from ..sources import source_of
from ..words import say_later

# Each module here, with its title.
SOLUTIONS = {
    "recursion": say_later("Recursion"),
    "memoised": say_later("Memoised recursion"),
    "table": say_later("Bottom-up table"),
    "sieve": say_later("Sieve"),
    "parity": say_later("Parity test"),
}


def reference(name: str) -> str:
    return source_of(f"{__name__}.{name}")
