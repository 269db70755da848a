def alice_wins(n):
    if n == 1:
        return True
    for x in range(1, n):
        if n % x == 0 and not alice_wins(n - x):
            return True
    return False
