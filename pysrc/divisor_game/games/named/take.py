AMOUNTS = [1, 2, 3]


def moves(n: int, amounts: list[int] = AMOUNTS) -> list[int]:
    return [x for x in amounts if x <= n]
