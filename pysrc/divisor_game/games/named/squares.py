from math import isqrt


def moves(n: int) -> list[int]:
    """Any square, up to n itself."""
    return [x * x for x in range(1, isqrt(n) + 1)]
