def alice_wins(n: int) -> bool:
    wins = [False] * (n + 1)
    for m in range(2, n + 1):
        for x in range(1, m):
            if m % x == 0 and not wins[m - x]:
                wins[m] = True
    return wins[n]
