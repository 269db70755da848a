def alice_wins(n: int) -> bool:
    return n % 2 == 0
