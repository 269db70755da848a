from math import isqrt


def moves(n: int) -> list[int]:
    return [x * x for x in range(1, isqrt(n) + 1)]
