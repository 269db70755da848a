"""A rules file that works, and ways in which one does not, with words of the right message."""

HALVES = '''"""Take <b>one</b> counter, or half of them."""


def moves(n):
    return [1, n // 2]
'''

BROKEN = {
    "a web page": ("<!doctype html><p>Log in", "This is a web page"),
    "a syntax error": ("def moves(n)\n    return [1]", "SyntaxError: expected ':'. (line 1)"),
    "no function": ("move = 1", "Define a function moves(n)"),
    "an endless loop": ("def moves(n):\n    while n == 3: pass\n    return [1]", "moves(3) took"),
    "an endless generator": ("def moves(n):\n    while True: yield 1", "It never ends"),
    "endless recursion": ("def moves(n):\n    return moves(n - 1)", "needs a base case"),
    "too long": (HALVES + "#" * 20_000, "at most 20,000 characters"),
    "a fraction": ("def moves(n):\n    return [n / 2]", "with // and not with /. (line 2)"),
    "text": ("def moves(n):\n    yield 1\n    yield 'x'", "whole number. (line 3)"),
    "no list": (
        "def moves(n):\n    if n < 5:\n        return [1]",
        "moves(5) failed. It gave None",
    ),
    "an error": ("def moves(n):\n    return [1 // (9 - n)]", "moves(9) failed. ZeroDivisionError"),
    "a bad MISERE": (HALVES + "MISERE = 'no'", "MISERE must be True or False."),
}
