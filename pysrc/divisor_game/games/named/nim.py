def moves(n: int) -> range:
    return range(1, n + 1)
