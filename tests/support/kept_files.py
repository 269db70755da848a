"""Files as people keep them, each with the status, the N and words of its right report."""

EVEN = "def divisorGame(n):\n    return n % 2 == 0\n"


def solution(body, more=""):
    return f"class Solution:\n    def divisorGame(self, n):\n        {body}\n{more}"


RIGHT = solution("return n % 2 == 0")
NEEDS_EVERY_SMALLER = """
won = [False] * 1001
def divisorGame(n):
    if n < FIRST:
        won[n] = n % 2 == 0
    else:
        won[n] = not won[n - 1]
    return won[n]
"""

KEPT = {
    # Which function is judged
    "a later variant": (
        solution("return True", "    def divisorGame2(self, n):\n        return n % 2 == 0"),
        ("wrong", 1, "Not checked: Solution.divisorGame2."),
    ),
    "a draft beside it": (
        RIGHT + "    def divisorGameDraft(self, n):\n        pass",
        ("correct", None, "Solution.divisorGame was checked."),
    ),
    "a second class": (
        solution("return False") + RIGHT.replace("Solution", "Solution2"),
        ("wrong", 2, "Not checked: Solution2.divisorGame."),
    ),
    "the class defined twice": (
        RIGHT + solution("..."),
        ("wrong", 1, "Solution is defined twice, on lines 1 and 4."),
    ),
    "the method defined twice": (
        solution("return True", "    def divisorGame(self, n):\n        return n % 2 == 0"),
        ("correct", None, "divisorGame is defined twice, on lines 2 and 4."),
    ),
    "a method that a judge cannot call": (
        RIGHT.replace("self, n", "self, n, memo") + "def f(n):\n    return n % 2 == 0",
        ("error", 1, "TypeError"),
    ),
    # What was asked before
    "needs every smaller N": (
        NEEDS_EVERY_SMALLER.replace("FIRST", "2"),
        ("wrong", 3, "only after it has been called with every smaller input"),
    ),
    "needs them only when large": (
        NEEDS_EVERY_SMALLER.replace("FIRST", "200"),
        ("wrong", 201, "only after it has been called with every smaller input"),
    ),
    "counts turns across calls": (
        "turns = []\ndef f(n):\n    turns.extend(range(n - 1))\n    return len(turns) % 2 == 1",
        ("wrong", 2, "only after other calls"),
    ),
    "wrong after a larger N": (
        "asked = [0]\ndef f(n):\n    asked.append(n)\n    return max(asked) % 2 == 0",
        ("wrong", 1, "only after other calls"),
    ),
    "a table one too short": (
        "def f(n):\n    return ([True, False] * 450)[n]",
        ("error", 900, "IndexError"),
    ),
    "endless from 300": (
        "def f(n):\n    while n >= 300: pass\n    return n % 2 == 0",
        ("too-slow", 300, "f(300) took over 2 seconds."),
    ),
    # Blame
    "no base case": (
        solution("return not self.divisorGame(n - 1)"),
        ("error", 1, "If it does both, use a loop or a table instead. (line 3)"),
    ),
    "no base case, cached": (
        "@cache\ndef f(n):\n    return any(not f(n - x) for x in [1])",
        ("error", 1, "needs a base case"),
    ),
    "an exit": (solution("__import__('os')._exit(1)"), ("error", 1, "ends the process")),
    "a huge missing key": (solution("return {}[10**5000]"), ("error", 1, "KeyError")),
    "a huge answer": (solution("return 10**5000"), ("wrong", 1, "the answer is False")),
    # Lines that are no part of the solution
    "an unused import": (
        "import math, my_notes\nfrom my_helpers import *\n" + solution("return math.gcd(n, 2) > 1"),
        ("correct", None, "Line 2 was skipped. The module my_helpers is not available"),
    ),
    "a driver": (
        EVEN + "n = int(input())\nprint(divisorGame(n))",
        ("correct", None, "Line 3 was skipped. There is no input()"),
    ),
    "a driver that asks again": (
        EVEN + "while True:\n    try:\n        int(input())\n    except:\n        pass",
        ("correct", None, "Line 3 was skipped"),
    ),
    "a scratch line": (
        EVEN + "notes[2] = True",
        ("correct", None, "Line 3 was skipped. NameError"),
    ),
    "a line of prose": (
        EVEN + "Runtime: 32 ms, faster than most",
        ("correct", None, "Line 3 was skipped. SyntaxError"),
    ),
    "a failing test of a wrong solution": (
        solution("return False") + "assert Solution().divisorGame(2)",
        ("wrong", 2, "Line 4 was skipped. AssertionError"),
    ),
    "a needed import": (
        "import my_helpers\n" + solution("return my_helpers.even(n)"),
        ("unchecked", None, "only the standard library. (line 1)"),
    ),
    "a needed star": (
        "from my_helpers import *\n" + solution("return even(n)"),
        ("unchecked", None, "my_helpers is not available"),
    ),
    "a needed loop": (
        "won = [False] * 1001\nfor i in range(2, 1002):\n    won[i] = not won[i - 1]\n"
        + solution("return won[n]"),
        ("error", None, "IndexError: list assignment index out of range. (line 3)"),
    ),
    "a needed call": (
        "won = [False] * 9\ndef fill(table):\n    table[2] = table[9] = True\nfill(won)\n"
        + solution("return won[n]"),
        ("error", None, "IndexError: list assignment index out of range. (line 3)"),
    ),
    "a table filled in the main block": (
        "won = [False] * 9\nif __name__ == '__main__':\n    won[2] = True\n"
        + solution("return won[n]"),
        ("wrong", 4, "returned False"),
    ),
    "a right table, filled in the main block": (
        "won = [False] * 1001\n" + solution("return won[n]") + "if __name__ == '__main__':\n"
        "    for m in range(2, 1001):\n        won[m] = not won[m - 1]\n"
        "    print(won[int(input())])",
        ("correct", None, "Line 8 was skipped. There is no input()"),
    ),
    "a table that is filled just before a question": (
        "won = []\n" + solution("return won[n]") + "def main():\n"
        "    won.extend(m % 2 == 0 for m in range(1001))\n    input()\nmain()",
        ("correct", None, "right answer"),
    ),
    "a loop that needs a package": (
        "import my_arrays\nwon = [False] * 1001\nfor m in my_arrays.evens(1001):\n"
        "    won[m] = True\n" + solution("return won[n]"),
        ("unchecked", None, "my_arrays is not available"),
    ),
    "a needed decorator": (
        "@memoize\n" + EVEN + "def other(n):\n    return n % 2 == 0",
        ("error", None, "memoize"),
    ),
    # Other Pythons, notes and other languages
    "xrange": (solution("return n in xrange(0, 1001, 2)"), ("correct", None, "right answer")),
    "Python 2's print": (
        EVEN + "print divisorGame(2)",
        ("error", None, "write print(divisorGame(2))"),
    ),
    "Python 2's print, in the main block": (
        EVEN + "if __name__ == '__main__':\n    print divisorGame(2)",
        ("correct", None, "Line 4 was skipped"),
    ),
    "Python 2's division": (
        solution("return n / 2 * 2 == n"),
        ("wrong", 1, "The likely cause is /"),
    ),
    "a division that is not the cause": (
        solution("return n / 1 > 0"),
        ("wrong", 1, "but Bob wins."),
    ),
    "a later class for another problem": (
        solution("return n % 2 == 1") + RIGHT.replace("divisorGame", "isEven"),
        ("wrong", 1, "The class on line 4 is for another problem"),
    ),
    "a later class after a right one": (
        RIGHT + "class Solution:\n    def twoSum(self, nums, target):\n        return []",
        ("correct", None, "The class on line 4 is for another problem"),
    ),
    "a comment from another language": ("// 1025\n" + RIGHT, ("correct", None, "Line 1 was")),
    "prose above": ("Only parity counts here.\n" + RIGHT, ("correct", None, "Line 1 was")),
    "a typo inside the solution": (
        solution("if n == 1 return False\n        return n % 2 == 0"),
        ("error", None, "(line 3)"),
    ),
    "more of a judge's imports": (
        "sys.setrecursionlimit(10**6)\n"
        + solution(
            "assert maxsize > n and digits == string.digits and re.match('a', 'a')\n"
            "        return not reduce(or_, copy.deepcopy([n % 2, random.randint(0, 0)]))"
        ),
        ("correct", None, "right answer"),
    ),
    "bisect both ways": (
        solution("return bisect.bisect_left([1], n % 2 + 1) < bisect([0], 0)"),
        ("correct", None, "right answer"),
    ),
    "a fence in a docstring": (
        solution('"""Try\n```\n2\n```\n"""\n        return n % 2 == 0'),
        ("correct", None, "right answer"),
    ),
    "a fence in a docstring, and a slip": (
        solution('"""Try\n```\n2\n```\n"""\n        return n %% 2'),
        ("error", None, "SyntaxError: invalid syntax. (line 8)"),
    ),
    "a note with other fences first": (
        f"Notes\n```\n2 wins\n```\n```java\nboolean f(int n) {{}}\n```\n```Python3\n{EVEN}```",
        ("correct", None, "right answer"),
    ),
    "a note with its helper apart": (
        f"```py\nTWO = 2\n```\nThen:\n```py\n{EVEN.replace('2', 'TWO')}```",
        ("correct", None, "right answer"),
    ),
    "another language in a string": (
        'def f(n)\n    """A function (recursive), like var x = 1."""\n    return n  # fn f(',
        ("error", None, "SyntaxError: expected ':'. (line 1)"),
    ),
}
