"""Solutions as people write them, for the checker: natively and in the browser."""

JUDGE_STYLE = (
    "class Solution:\n    def divisorGame(self, n: int) -> bool:\n        return n % 2 == 0\n"
)

# Each goes 1,000 deep from a cold cache. They skip numbers and moves only to save time.
MEMOISED = {
    "cache and any": """
class Solution:
    def divisorGame(self, n: int) -> bool:
        @cache
        def wins(m):
            return any(not wins(m - x) for x in range(1, min(m, 9)) if m % x == 0)
        return wins(n) if n < 30 or n > 990 else n % 2 == 0
""",
    "max over map": """
@cache
def loses(n):
    return not max(map(loses, [n - x for x in range(1, min(n, 9)) if n % x == 0]), default=False)
def divisorGame(n):
    return not loses(n)
""",
    "lru_cache on a method, and all": """
import functools, sys
sys.setrecursionlimit(2000)
class Solution:
    @functools.lru_cache(maxsize=None)
    def divisorGame(self, N):
        if 200 < N < 995 and not hasattr(self, "deep"):
            return N % 2 == 0
        self.deep = True
        return not all(self.divisorGame(N - x) for x in range(1, min(N, 9)) if N % x == 0)
""",
}

CORRECT = {
    "judge style": JUDGE_STYLE,
    "windows and tabs": JUDGE_STYLE.replace("    ", "\t").replace("\n", "\r\n"),
    "non-breaking spaces": "\ufeff" + JUDGE_STYLE.replace(" ", "\xa0"),
    "fenced, with prose": f"Here is mine:\n```python\n{JUDGE_STYLE}```\nIt's O(1).",
    "indented": "# mine\n    def f(n):\n        return not n & 1\n",
    "method without its class": "    def divisorGame(self, N):\n        return N % 2 == 0",
    "helper after": "def f(n):\n    return not odd(n)\ndef odd(n):\n    return n % 2 == 1",
    "helper before": "def can_win(n):\n    return n % 2\ndef f(n):\n    return not can_win(n)",
    "own tests": "def alice_wins(n):\n    return n % 2 == 0\n"
    "def test(n):\n    assert alice_wins(2 * n)",
    "lambda": "wins = lambda n: n % 2 == 0",
    "judge's imports": "def f(n: Optional[List[int]]):\n    return math.gcd(n, 2) in deque([2])",
    "built-in pow": "def f(n):\n    return pow(n, 1, 2) == 0",
    "main block": "def f(n):\n    print(n)\n    return n % 2 == 0\n"
    "if __name__ == '__main__':\n    print(f(int(input())))",
    "static": "class Solution:\n    @staticmethod\n    def go(n):\n        return n % 2 == 0",
    "new instance each time": "class Solution:\n    used = False\n    def divisorGame(self, n):\n"
    "        assert not self.used\n        self.used = True\n        return n % 2 == 0",
    "dataclass": "from dataclasses import dataclass\n"
    "@dataclass\nclass Solution:\n    base: int = 2\n"
    "    def divisorGame(self, n):\n        return n % self.base == 0",
    **MEMOISED,
}

_STONES = "class Solution:\n    def winnerSquareGame(self, n):\n"
# The usual ways to solve LeetCode 1510.
SQUARES = {
    "early exit": _STONES
    + """\
        wins = [False] * (n + 1)
        for m in range(1, n + 1):
            wins[m] = any(not wins[m - x * x] for x in range(1, isqrt(m) + 1))
        return wins[n]""",
    "no early exit": _STONES
    + """\
        wins = [False] * (n + 1)
        for m in range(1, n + 1):
            x = 1
            while x * x <= m:
                if not wins[m - x * x]:
                    wins[m] = True
                x += 1
        return wins[n]""",
    "forward": _STONES
    + """\
        wins = [False] * (n + 1)
        for m in range(n):
            if not wins[m]:
                for x in range(1, isqrt(n - m) + 1):
                    wins[m + x * x] = True
        return wins[n]""",
    "memoised, smallest move first": _STONES
    + """\
        @lru_cache(None)
        def wins(m):
            for x in range(1, int(m**0.5) + 1):
                if not wins(m - x * x):
                    return True
            return False
        return wins(n)""",
    "memoised, largest move first": _STONES
    + """\
        @cache
        def wins(m):
            return any(not wins(m - x * x) for x in range(isqrt(m), 0, -1))
        return wins(n)""",
}
SQUARES["the whole table on every call"] = (
    SQUARES["forward"]
    .replace("n + 1", "100_001")
    .replace("(n)", "(100_000)", 1)
    .replace("n - m", "100_000 - m")
)
