AMOUNTS = [1, 2, 3]


def moves(n: int, amounts: list[int] = AMOUNTS) -> list[int]:
    """Any of these amounts, up to n itself."""
    return [x for x in amounts if x <= n]
