"""Solutions to LeetCode 486 and 877, in the styles that people use. NAME is the method."""


def _method(body):
    lines = "".join(f"        {line}\n" for line in body.strip("\n").split("\n"))
    return f"class Solution:\n    def NAME(self, nums: List[int]) -> bool:\n{lines}"


_RECURSION = """
def best(i, j):
    if i == j:
        return nums[i]
    a = nums[i] - best(i + 1, j)
    b = nums[j] - best(i, j - 1)
    return max(a, b)
return best(0, len(nums) - 1) >= 0
"""
PLAIN_RECURSION = _method(_RECURSION)
TABLE = _method("""
n = len(nums)
dp = [[0] * n for _ in range(n)]
for i in reversed(range(n)):
    dp[i][i] = nums[i]
    for j in range(i + 1, n):
        left = nums[i] - dp[i + 1][j]
        right = nums[j] - dp[i][j - 1]
        dp[i][j] = max(left, right)
return dp[0][n - 1] >= 0
""")
SHARED_ROWS = _method("""
n = len(nums)
dp = [[0] * n] * n
for i in range(n):
    dp[i][i] = nums[i]
for gap in range(1, n):
    for i in range(n - gap):
        j = i + gap
        dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
return dp[0][n - 1] >= 0
""")
RIGHT = {
    "a table": TABLE,
    "a cache": _method("@cache" + _RECURSION),
    "a dictionary": _method("""
memo = {}
def lead(i, j):
    if i > j:
        return 0
    if (i, j) not in memo:
        memo[i, j] = max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
    return memo[i, j]
return lead(0, len(nums) - 1) >= 0
"""),
    "a turn": _method("""
@lru_cache(None)
def score(i, j, mine):
    if i > j:
        return 0
    if mine:
        return max(nums[i] + score(i + 1, j, False), nums[j] + score(i, j - 1, False))
    return min(score(i + 1, j, True), score(i, j - 1, True))
return 2 * score(0, len(nums) - 1, True) >= sum(nums)
"""),
    "one row, in its input": _method("""
dp = nums[:]
for gap in range(1, len(nums)):
    for i in range(len(nums) - gap):
        dp[i] = max(nums[i] - dp[i + 1], nums[i + gap] - dp[i])
nums.clear()
return dp[0] >= 0
"""),
}
GREEDY = _method("""
sums, turn = [0, 0], 0
while nums:
    sums[turn] += nums.pop(0) if nums[0] > nums[-1] else nums.pop()
    turn = 1 - turn
return sums[0] >= sums[1]
""")
WRONG_KEY = RIGHT["a dictionary"].replace("(i, j) not", "(nums[i], nums[j], j - i) not")
WRONG_KEY = WRONG_KEY.replace("memo[i, j]", "memo[nums[i], nums[j], j - i]")
WRONG_TIE = TABLE.replace(">= 0", "> 0")
OFF_BY_ONE = [TABLE.replace("dp[0][n - 1]", "dp[0][n - 2]"), TABLE.replace("dp[0][n", "dp[1][n")]
