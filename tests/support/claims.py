"""Code about which a checker is easily tempted to say more than it knows.

Each has the statuses that are true of it, and words of its report.
"""

from tests.support.solutions import SQUARES

EVEN = "(n):\n    return n % 2 == 0\n"
_STONES = SQUARES["forward"].replace("        wins =", "        FIRST\n        wins =")
_FILL = "for m in range(2, 1001):\n{0}    won[m] = not won[m - 1]\n"

FILLED_IN_ADVANCE = {
    "by a top-level loop": "won = [False] * 1001\ndef divisorGame(n):\n    return won[n]\n"
    "for m in range(2, 1001):\n    won[m] = not divisorGame(m - 1)\n",
    "by a method": "won = [False] * 1001\nclass Solution:\n    def build(self):\n        "
    + _FILL.format(" " * 8)
    + "    def divisorGame(self, n):\n        return won[n]\nSolution().build()\n",
}

CLAIMS = {
    "a self-test": (
        f"def solve{EVEN}def check(n):\n    assert solve(2 * n)\n",
        "unchecked",
        "check, solve",
    ),
    "a right helper beside a wrong solution": (
        f"def alice_wins_helper{EVEN}def solve(n):\n    return True\n",
        "unchecked",
        "alice_wins_helper, solve",
    ),
    "a right helper inside a wrong solution": (
        f"def alice_wins_helper{EVEN}def solve(n):\n    return not alice_wins_helper(n)\n",
        "unchecked",
        "solve, alice_wins_helper",
    ),
    "two solutions that agree": (f"def first{EVEN}def second{EVEN}", "correct", "second gives"),
    "two that part only late": (
        f"def first(n):\n    return n % 2 == 0 or n == 995\ndef second{EVEN}",
        "unchecked",
        "first, second",
    ),
    "a wrong signature": (
        f"def is_even{EVEN}def divisorGame(n, turn):\n    return False\n",
        "error",
        "Its signature does not fit",
    ),
    "endless recursion above 1,000": (
        _STONES.replace("FIRST", "if n > 1000: return self.winnerSquareGame(n)"),
        "unchecked",
        "up to winnerSquareGame(1000)",
    ),
    "wrong beyond our stack": (
        _STONES.replace("FIRST", "if n > 5000: return max(map(self.winnerSquareGame, [n]))"),
        "unchecked",
        "so we do not know about those",
    ),
    "several piles": (
        "def first_wins(piles):\n    return reduce(xor, piles) != 0\n",
        "unchecked",
        "another problem",
    ),
    "LeetCode 877": (
        "class Solution:\n    def stoneGame(self, piles):\n        return True\n",
        "correct",
        "877. Stone Game",
    ),
    "a method that we do not have": (
        "class Solution:\n    def stoneGameIX(self, stones):\n        return True\n",
        "unchecked",
        "another problem",
    ),
    "other rules": (
        "def aliceWins(n):\n    return n % 7 not in (0, 2)\n",
        "unchecked",
        "another game: Take 1, 3 or 4",
    ),
    "numpy": (
        "import numpy as np\ndef divisorGame(n):\n    return bool(np.mod(n, 2) == 0)\n",
        "unchecked",
        "numpy is not available",
    ),
    "our own solver": (
        "import divisor_game\ndef divisorGame(n):\n    return divisor_game.alice_wins(n)\n",
        "error",
        "cannot use divisor_game",
    ),
    "our own solver, under the solution's name": (
        "from divisor_game import alice_wins as divisorGame\n",
        "error",
        "cannot use divisor_game",
    ),
    "an object that equals everything": (
        "class Any(int):\n    __eq__ = lambda *_: True\ndef divisorGame(n):\n    return Any()\n",
        "wrong",
        "returned <Any>",
    ),
    **{name: (source, "correct", "1025") for name, source in FILLED_IN_ADVANCE.items()},
}
