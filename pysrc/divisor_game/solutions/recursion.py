def alice_wins(n: int) -> bool:
    for x in range(1, n):
        if n % x == 0 and not alice_wins(n - x):
            return True
    return False
