memo: dict[int, bool] = {}


def alice_wins(n: int) -> bool:
    if n in memo:
        return memo[n]
    wins = False
    for x in range(1, n):
        if n % x == 0 and not alice_wins(n - x):
            wins = True
            break
    memo[n] = wins
    return wins
