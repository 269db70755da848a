def alice_wins(n):
    dp = [False] * (n + 1)
    for i in range(2, n + 1):
        for x in range(1, i // 2):
            if i % x == 0 and not dp[i - x]:
                dp[i] = True
    return dp[n]
