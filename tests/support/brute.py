"""The games solved the slow, obvious way. It shares no code with the solver."""


def proper_divisors(n):
    return [x for x in range(1, n) if n % x == 0]


def solve(last, moves=proper_divisors, misere=False):
    """{n: (wins, length, best move, Grundy value)}"""
    table = {}
    for n in range(last + 1):
        options = moves(n) if n else []
        if not options:
            table[n] = (misere, 0, None, 0)
            continue
        # Winning beats losing; then a short win or a long loss; then the largest move.
        scored = []
        for x in options:
            lost, length = table[n - x][:2]
            scored.append((not lost, length if lost else -length, x))
        wins, length, best = max(scored)
        values = [table[n - x][3] for x in options]
        table[n] = (wins, abs(length) + 1, best, min(set(range(len(values) + 1)) - set(values)))
    return table


def classic_lengths(last):
    """The optimal game's length from each number, trying every divisor and assuming no parity."""
    wins, length = [False] * (last + 1), [0] * (last + 1)
    moves = [[] for _ in range(last + 1)]
    for x in range(1, last // 2 + 1):
        for n in range(2 * x, last + 1, x):
            moves[n].append(x)
    for n in range(2, last + 1):
        quickest = [length[n - x] for x in moves[n] if not wins[n - x]]
        wins[n] = bool(quickest)
        length[n] = 1 + (min(quickest) if quickest else max(length[n - x] for x in moves[n]))
    return length
