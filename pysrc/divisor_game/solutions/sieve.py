def alice_wins(n: int) -> bool:
    moves: list[list[int]] = [[] for _ in range(n + 1)]
    for x in range(1, n + 1):
        for multiple in range(2 * x, n + 1, x):
            moves[multiple].append(x)

    wins = [False] * (n + 1)
    for m in range(2, n + 1):
        wins[m] = any(not wins[m - x] for x in moves[m])
    return wins[n]
