def moves(n: int) -> list[int]:
    smaller = range(2, n // 2 + 1)
    return [x for x in smaller if n % x == 0]
