def moves(n: int) -> list[int]:
    """Any divisor of n except 1 and n."""
    smaller = range(2, n // 2 + 1)
    return [x for x in smaller if n % x == 0]
