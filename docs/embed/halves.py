"""Take one counter, or half of them, rounded down."""


def moves(n: int) -> list[int]:
    return [1, n // 2]
