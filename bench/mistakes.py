"""Right solutions, each with single mistakes planted in it. The faulty lines are model-labelled.

A mistake is written as "right text => wrong text", and its line is the first one that it changes.
A number after an @ gives another line that a learner could as well be sent to.
"""

import re
from collections.abc import Iterator
from textwrap import indent
from typing import NamedTuple


class Mistake(NamedTuple):
    problem: str
    source: str
    lines: set[int]
    planted: str


def _method(name: str, parameter: str, body: str) -> str:
    return f"class Solution:\n    def {name}(self, {parameter}):\n" + indent(body[1:], " " * 8)


def _divisors(body: str) -> tuple[str, str]:
    return "1025", _method("divisorGame", "n", body)


def _squares(body: str) -> tuple[str, str]:
    return "1510", _method("winnerSquareGame", "n", body)


def _ends(body: str) -> tuple[str, str]:
    return "486", _method("predictTheWinner", "nums", body)


SOLUTIONS = {
    _divisors("""
dp = [False] * (n + 1)
for i in range(2, n + 1):
    for x in range(1, i // 2 + 1):
        if i % x == 0 and not dp[i - x]:
            dp[i] = True
            break
return dp[n]
"""): """i // 2 + 1 => i // 2; (2, n + 1) => (2, n); (2, n + 1) => (3, n + 1); not dp => dp
        i % x == 0 => i % x != 0; i % x => n % x; 0 and => 0 or; dp[i] = True => dp[i] == True
        dp[i] = True => dp[x] = True; [False] => [True]; return dp[n] => return dp[n - 1]
        (1, i // 2 => (2, i // 2; i % x == 0 and not => not @5; dp[i - x] => dp[x]
        (2, n + 1) => (n, 1, -1); i % x => x % i; return dp[n] => return not dp[n]""",
    _divisors("""
memo = {}
def wins(k):
    if k == 1:
        return False
    if k in memo:
        return memo[k]
    for d in range(1, k):
        if k % d == 0 and not wins(k - d):
            memo[k] = True
            return True
    memo[k] = False
    return False
return wins(n)
"""): """1:\\n                return False => 1:\\n                return True @5; not wins => wins
        memo[k] = True => memo[k - d] = True; (1, k) => (2, k)
        wins(k - d) => wins(d); k % d == 0 => k % d == 1
        return wins(n) => wins(n); return wins(n) => return wins(n + 1); k % d => n % d
        (1, k) => (1, k - 1); return memo[k] => return not memo[k]; k == 1 => k <= 2 @6""",
    (
        "1025",
        """from functools import cache

@cache
def divisorGame(n):
    moves = [x for x in range(1, n) if n % x == 0]
    return any(not divisorGame(n - x) for x in moves)
""",
    ): """any( => all(; not divisorGame => divisorGame; (1, n) => (2, n); (1, n) => (1, n + 1)
        n % x == 0 => n % x != 0; return any => any; (1, n) => (1, n // 2); n - x => x""",
    _divisors("""
@lru_cache(None)
def play(m, alice):
    if m == 1:
        return not alice
    results = [play(m - x, not alice) for x in range(1, m) if m % x == 0]
    if alice:
        return any(results)
    return all(results)
return play(n, True)
"""): """return not alice => return alice @5; return not alice => return False @5
        x, not alice => x, alice; play(n, True) => play(n, False); (1, m) => (2, m)
        any(results) => all(results); all(results) => any(results)""",
    _divisors("""
turns = 0
while n > 1:
    n -= 1
    turns += 1
return turns % 2 == 1
"""): """n > 1 => n > 0; turns += 1 => turns = 1; turns += 1 => turns += 2; % 2 == 1 => % 3 == 1
        n -= 1 => n -= 2; n -= 1 => n //= 2""",
    _divisors("""
win = [0] * (n + 1)
for x in range(1, n + 1):
    if not win[x]:
        for d in range(1, x + 1):
            if x % d == 0 and x + d <= n:
                win[x + d] = 1
return win[n] == 1
"""): """<= n => < n; not win[x] => win[x]; (1, x + 1) => (1, x); (1, n + 1) => (2, n + 1)
        d] = 1 => d] = 0; win[n] == 1 => win[n] == 0; win[x + d] => win[d]""",
    _divisors("""
return n % 2 == 0
"""): "== 0 => == 1; % 2 => % 3; % 2 => // 2; return n => n",
    (
        "292",
        """class Solution:
    def canWinNim(self, n):
        if n <= 3:
            return True
        return n % 4 != 0
""",
    ): "<= 3 => <= 4; return True => return False @3; % 4 => % 3; != 0 => == 0; != 0 => != 1",
    (
        "take-1-3-4",
        """MOVES = (1, 3, 4)

def aliceWins(n):
    table = [False] * (n + 1)
    for size in range(1, n + 1):
        for take in MOVES:
            if take <= size and not table[size - take]:
                table[size] = True
    return table[n]
""",
    ): """take <= size => take < size; (1, 3, 4) => (1, 2, 4); (1, 3, 4) => (1, 3, 5)
        (1, n + 1) => (1, n); not table => table; table[size] = => table[take] =
        size - take => n - take; [False] => [True]; (1, n + 1) => (2, n + 1)""",
    (
        "take-1-2-3",
        """def aliceWins(n):
    a, b, c = True, True, True
    if n <= 3:
        return True
    for _ in range(4, n + 1):
        now = not (a and b and c)
        a, b, c = b, c, now
    return c
""",
    ): """a and b and c => a or b or c; (4, n + 1) => (4, n); return c => return b
        now = not ( => now = (
        b, c, now => b, b, now; True, True, True => True, False, True; n <= 3 => n <= 4""",
    _squares("""
dp = [False] * (n + 1)
for i in range(1, n + 1):
    k = 1
    while k * k <= i:
        if not dp[i - k * k]:
            dp[i] = True
            break
        k += 1
return dp[n]
"""): """k <= i => k < i; k = 1 => k = 2; k += 1 => k += 2; i - k * k => i - k; not dp => dp
        (1, n + 1) => (1, n); (1, n + 1) => (2, n + 1); k += 1 => k *= 2; k * k <= i => k * k <= n
        i - k * k => i - k * 2; dp[i] = True => dp[k] = True; k = 1 => k = 0
        True\\n                    break => True\\n                break
        1\\n        return => 1\\n            return""",
    _squares("""
@cache
def can_win(left):
    if left == 0:
        return False
    for root in range(int(left ** 0.5), 0, -1):
        if not can_win(left - root ** 2):
            return True
    return False
return can_win(n)
"""): """0:\\n                return False => 0:\\n                return True @5; 0, -1) => 1, -1)
        root ** 2 => root; not can_win => can_win; left == 0 => left <= 1 @6
        True\\n            return False => True\\n                return False
        True\\n            return False => True\\n            return True
        can_win(n) => can_win(n - 1)
        True\\n            return False\\n => True\\n @9 @4 @7 @8""",
    _squares("""
wins = [False] * (n + 1)
for lost in range(n + 1):
    if wins[lost]:
        continue
    for k in range(1, isqrt(n - lost) + 1):
        wins[lost + k * k] = True
return wins[n]
"""): """continue => break @5; if wins => if not wins; lost) + 1 => lost)
        range(n + 1) => range(1, n + 1)
        lost + k * k => lost + k; lost + k * k => k * k; (1, isqrt => (2, isqrt
        (1, isqrt => (0, isqrt""",
    (
        "1510",
        """def winnerSquareGame(n):
    squares = [k * k for k in range(1, isqrt(n) + 1)]
    table = [False]
    for m in range(1, n + 1):
        found = False
        for s in squares:
            if s > m:
                break
            if not table[m - s]:
                found = True
        table.append(found)
    return table[-1]
""",
    ): """s > m => s >= m; isqrt(n) + 1 => isqrt(n); table = [False] => table = [True]
        k * k => k * 2
        found = False => found = True; not table => table; table[-1] => table[-2]
        (1, n + 1) => (1, n)
        if not table[m - s]:\\n                found = True => found = not table[m - s]
        append(found) => append(not found); table[m - s] => table[s - 1]""",
    _ends("""
n = len(nums)
dp = [[0] * n for _ in range(n)]
for i in range(n - 1, -1, -1):
    dp[i][i] = nums[i]
    for j in range(i + 1, n):
        left = nums[i] - dp[i + 1][j]
        right = nums[j] - dp[i][j - 1]
        dp[i][j] = max(left, right)
return dp[0][n - 1] >= 0
"""): """max( => min(; >= 0 => > 0; nums[i] - dp => nums[i] + dp; nums[j] - => nums[i] -
        (n - 1, -1, -1) => (n); (n - 1, -1, -1) => (n - 1, 0, -1); dp[i][j - 1] => dp[i][j]
        (i + 1, n) => (i + 2, n); dp[0][n - 1] => dp[n - 1][0]; (left, right) => (left, left)
        dp[i][i] = nums[i] => dp[i][i] = 0; dp[i + 1][j] => dp[i + 1][j - 1]""",
    _ends("""
@cache
def best(i, j):
    if i > j:
        return 0
    a = nums[i] - best(i + 1, j)
    b = nums[j] - best(i, j - 1)
    return max(a, b)
return best(0, len(nums) - 1) >= 0
"""): """i > j => i == j @6; i > j => i >= j @6; max( => min(; >= 0 => > 0; nums[j] - => nums[j] +
        best(0, => best(1,; nums[j] => nums[i]; j - 1) => j - 2); return 0 => return 1 @5
        max(a, b) => a; - 1) >= => - 2) >=""",
    _ends("""
memo = {}
def score(lo, hi, mine):
    if lo > hi:
        return 0
    key = (lo, hi, mine)
    if key not in memo:
        if mine:
            memo[key] = max(nums[lo] + score(lo + 1, hi, False),
                            nums[hi] + score(lo, hi - 1, False))
        else:
            memo[key] = min(score(lo + 1, hi, True), score(lo, hi - 1, True))
    return memo[key]
first = score(0, len(nums) - 1, True)
return first >= sum(nums) - first
"""): """min( => max(; (lo, hi, mine)\\n => (lo, lo, mine)\\n; first >= => first >
        1, True)\\n        ret => 1, False)\\n        ret
        nums[hi] + => nums[lo] +; hi, False) => hi, True); lo > hi => lo >= hi @6
        if mine => if not mine""",
    _ends("""
dp = list(nums)
for gap in range(1, len(nums)):
    for i in range(len(nums) - gap):
        dp[i] = max(nums[i] - dp[i + 1], nums[i + gap] - dp[i])
return dp[0] >= 0
"""): """(1, len(nums)) => (2, len(nums)); nums[i + gap] => nums[i + 1]; dp[0] => dp[-1]
        max( => min(
        - gap) => - gap - 1); >= 0 => > 0; (1, len(nums)) => (1, len(nums) - 1)""",
    (
        "1025",
        """class Solution:
    def __init__(self):
        self.seen = {1: False}

    def factors(self, m):
        return [d for d in range(1, m) if m % d == 0]

    def divisorGame(self, N: int) -> bool:
        if N not in self.seen:
            result = False
            for f in self.factors(N):
                if self.divisorGame(N - f) == False:
                    result = True
                    break
            self.seen[N] = result
        return self.seen[N]
""",
    ): """{1: False} => {1: True}; == False => == True; (1, m) => (2, m)
        result = False => result = True; N - f) => f); m % d == 0 => m % d == 1
        seen[N] = result => seen[N] = not result; return self.seen[N] => self.seen[N]""",
    (
        "1510",
        """def winnerSquareGame(n):
    f = [0] * (n + 1)
    i = 1
    while i <= n:
        j = 1
        while j ** 2 <= i and not f[i]:
            f[i] |= f[i - j ** 2] == 0
            j += 1
        i += 1
    return bool(f[n])
""",
    ): """i <= n => i < n; j = 1 => j = 2; 2 <= i => 2 < i; 2] == 0 => 2] == 1; i = 1 => i = 2
        i - j ** 2 => i - j; i += 1 => i += 2; [0] => [1]; |= => &=""",
    (
        "486",
        """class Solution:
    def predictTheWinner(self, nums):
        total = sum(nums)
        prefix = [0] + list(accumulate(nums))
        @lru_cache(None)
        def take(l, r):
            if l == r:
                return nums[l]
            return prefix[r + 1] - prefix[l] - min(take(l + 1, r), take(l, r - 1))
        return take(0, len(nums) - 1) * 2 >= total
""",
    ): """min( => max(; prefix[r + 1] => prefix[r]; >= total => > total
        return nums[l] => return 0; * 2 >= => >=; - prefix[l] - => - prefix[l] +
        return nums[l] => return nums[0]""",
    (
        "292",
        """def canWinNim(n):
    losing = {0}
    for stones in range(1, n % 400 + 1):
        if all(stones - t not in losing for t in range(1, 4)):
            losing.add(stones)
    return n % 400 not in losing
""",
    ): """all( => any(; (1, 4) => (1, 3); {0} => {1}; 400 not in => 400 in; 400 + 1 => 400
        t not in => t in; add(stones) => add(stones + 1)""",
}


def mistakes() -> Iterator[Mistake]:
    for (problem, right), listed in SOLUTIONS.items():
        for planted in re.split(r"; |\n +", listed):
            change, *others = planted.split(" @")
            old, new = change.replace("\\n", "\n").split(" => ")
            if old not in right:
                raise ValueError(f"{old!r} is not in its solution.")
            wrong = right.replace(old, new, 1)
            pairs = enumerate(zip(right.split("\n"), wrong.split("\n"), strict=False), 1)
            line = next(i for i, (a, b) in pairs if a != b)
            yield Mistake(problem, wrong, {line, *map(int, others)}, planted)
