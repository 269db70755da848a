def alice_wins(n):
    if n == 1:
        return True
    moves = [x for x in range(1, n) if n % x == 0]
    return any(not alice_wins(n - x) for x in moves)
