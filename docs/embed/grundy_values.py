"""A move takes 1, 3 or 4 counters. Return the Grundy value of a pile of n counters."""

TITLE = "Grundy values"


def grundy(n: int) -> int:
    return [0, 1, 0, 1, 2, 3, 2][n % 7]


def cases() -> range:
    return range(201)
