def moves(n: int) -> list[int]:
    smaller = range(2, n // 2 + 1)
    return [x for x in smaller if n % x == 0 and is_prime(x)]


def is_prime(x: int) -> bool:
    return all(x % d for d in range(2, x))
