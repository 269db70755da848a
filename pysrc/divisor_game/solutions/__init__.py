"""The reference solutions: shown in the docs, opened in the editor and run by the tests."""

from ..sources import source_of
from ..words import later

# Each module here, with its title.
SOLUTIONS = {
    "recursion": later("Recursion"),
    "memoised": later("Memoised recursion"),
    "table": later("Bottom-up table"),
    "sieve": later("Sieve"),
    "parity": later("Parity test"),
}


def reference(name: str) -> str:
    return source_of(f"{__name__}.{name}")
