"""The reference solutions: shown in the docs, opened in the editor and run by the tests."""

from ..sources import source_of

SOLUTIONS = ("recursion", "memoised", "table", "sieve", "parity")


def reference(name: str) -> str:
    return source_of(f"{__name__}.{name}")
