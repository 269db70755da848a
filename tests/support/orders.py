"""Right solutions of known order. None stands for an order that the checker has no name for."""

from divisor_game.solutions import reference
from tests.support.paths import DOCS

CACHED = (DOCS / "understand/cached.py").read_text()


def table(moves, size="n + 1", stop=""):
    return f"""
def divisorGame(n):
    wins = [False for _ in range({size})]
    for m in range(2, n + 1):
        for x in {moves}:
            if x < m and m % x == 0 and not wins[m - x]:
                wins[m] = True
                {stop}
    return wins[n]
"""


def function(*lines):
    return "def divisorGame(n):\n" + "".join(f"    {line}\n" for line in lines)


BY_ROOTS = """
def divisors(m):
    low = [d for d in range(1, isqrt(m) + 1) if m % d == 0]
    return low + [m // d for d in low]
"""
MEMO_IN_A_DICT = """
class Solution:
    memo = {1: False}
    def divisorGame(self, n):
        if n not in self.memo:
            moves = (x for x in range(1, n // 2 + 1) if n % x == 0)
            self.memo[n] = any(not self.divisorGame(n - x) for x in moves)
        return self.memo[n]
"""

ORDERS = {
    "parity": (reference("parity"), "O(1)"),
    "last digit": (
        function("if str(n)[-1] in '02468':", "    return True", "return False"),
        "O(1)",
    ),
    "bits": (
        function("bits = []", "while n: bits.append(n % 2); n //= 2", "return not bits[0]"),
        "O(log N)",
    ),
    "halving": (
        function("f = lambda m: m > 1 and f(m // 2)", "f(n)", "return n % 2 == 0"),
        "O(log N)",
    ),
    "divisors once": (BY_ROOTS + function("return 2 in divisors(n)"), "O(√N)"),
    "squares": (function("i = 0", "while i * i < n: i += 1", "return n % 2 == 0"), "O(√N)"),
    "taking ones": (
        function("turns = 0", "while n > 1: n -= 1; turns += 1", "return turns % 2 == 1"),
        "O(N)",
    ),
    "recursion by ones": (function("return n > 1 and not divisorGame(n - 1)"), "O(N)"),
    "linear table": (table("[1]"), "O(N)"),
    "linear table of fixed size": (table("[1]", size=1001), "O(N)"),
    "divisors by trial": (
        function("return 2 in [x for x in range(1, n + 1) if n % x == 0]"),
        "O(N)",
    ),
    "sieve": (reference("sieve"), "O(N log N)"),
    "pushing wins forward": (
        function(
            "wins = [False] * (n + 1)",
            "for x in range(1, n + 1):",
            "    for m in range(2 * x, n + 1, x):",
            "        wins[m] = wins[m] or (x == 1 and not wins[m - 1])",
            "return wins[n]",
        ),
        "O(N log N)",
    ),
    "table by roots": (table("range(1, isqrt(m) + 1)"), "O(N√N)"),
    "table by roots, stopping early": (table("range(1, isqrt(m) + 1)", stop="break"), "O(N√N)"),
    "table by listed divisors": (BY_ROOTS + table("divisors(m)"), "O(N√N)"),
    "table": (reference("table"), "O(N²)"),
    "table of fixed size": (table("range(1, m // 2 + 1)", size=1001, stop="break"), "O(N²)"),
    "memoised": (reference("memoised"), "O(N²)"),
    "memoised, and tried out": (CACHED + "print(alice_wins(1000))", "O(N²)"),
    "memo in a dict": (MEMO_IN_A_DICT + "s = Solution()\ns.divisorGame(999)", "O(N²)"),
    "a sum in C": (function("return sum(range(n + 1)) * 2 // (n + 1) % 2 == 0"), "O(N)"),
    "slices in C": (table("[1] + wins[:m][:0]"), "O(N²)"),
    "copying a list": (
        function("won = [0]", "for _ in range(n - 1): won = won + [1 - won[-1]]", "return won[-1]"),
        "O(N²)",
    ),
    "scanning a list": (
        function(
            "lost = [1]",
            "for m in range(2, n + 1):",
            "    if m - 1 not in lost: lost.append(m)",
            "return n not in lost",
        ),
        "O(N²)",
    ),
    "a factorial": (function("return math.factorial(n) > 0 and n % 2 == 0"), "O(N²)"),
    "a sum of an iterator": (function("return sum(repeat(1, n)) % 2 == 0"), "O(N)"),
    "a power": (function("return 2**n % 3 == 1"), "O(N)"),
    "a long text": (function("return len('ab' * n) % 4 == 0"), "O(N)"),
    "a list that is only made": (function("won = [0] * n", "return len(won) % 2 == 0"), "O(N)"),
    "a sort": (
        function("order = sorted([-m for m in range(n)])", "return order[0] % 2 == 1"),
        "O(N log N)",
    ),
    "solved in advance": (
        "won = [m % 2 == 0 for m in range(1001)]\n" + function("return won[n]"),
        None,
    ),
    "sieve of primes": (
        function(
            "crossed = [False] * (n + 1)",
            "for p in range(2, n + 1):",
            "    if not crossed[p]:",
            "        for m in range(2 * p, n + 1, p): crossed[m] = True",
            "return n % 2 == 0",
        ),
        None,
    ),
    "two-thirds powers": (table("range(1, int(m ** (2 / 3)) + 1)"), None),
}

# These have an order, but the checker cannot be sure of it and so names none.
UNNAMED = ["a sum in C", "slices in C", "copying a list", "scanning a list"]
UNNAMED += ["a factorial", "a sum of an iterator", "a power", "a long text"]
UNNAMED += ["a list that is only made", "a sort"]
