import pytest

from divisor_game import checker
from divisor_game.checker import growth, runner
from divisor_game.solutions import SOLUTIONS, reference
from tests.support import brute
from tests.support.solutions import CORRECT


@pytest.mark.parametrize("name", CORRECT)
def test_accepts_solutions_as_people_write_them(name):
    status, n, message = checker.check(CORRECT[name])
    assert (status, n) == ("correct", None), message


@pytest.mark.parametrize(
    ("body", "status", "n", "words"),
    [
        ("return 1 - n % 2", "correct", None, "returns 1 and 0"),
        ("return n % 2 == 0 or n == 995", "wrong", 995, "returned True, but the answer is False"),
        ("return n % 2 == 1", "wrong", 1, "Every answer is inverted"),
        ("if n % 2 == 0: return True", "wrong", 1, "a return is missing"),
        ("return 'Bob'", "wrong", 1, "returned 'Bob'"),
        ("return n % 2 == 0 * (1 // (n - 7))", "error", 7, "ZeroDivisionError"),
        ("return int(input())", "error", 1, "no input()"),
        ("sys.exit(0)", "error", 1, "sys.exit()"),
        ("import no_such_module", "error", 1, "no_such_module is not available"),
        ("return f(n)", "error", 1, "never ends"),
        ("return n %% 2", "error", None, "SyntaxError: invalid syntax (line 2)"),
        ("__import__('os')._exit(1)", "error", 1, "stopped Python"),
        ("while n == 6: print(n)\n    return n % 2 == 0", "too-slow", 6, "memoise"),
        ("return 9**9**(9 + n)", "too-slow", 1, "over 2 seconds"),
    ],
)
def test_findings(body, status, n, words):
    report = checker.check(f"def f(n):\n    {body}\n")
    assert report[:2] == (status, n) and words in report.message, report


def test_always_true_is_not_called_inverted():
    assert "inverted" not in checker.check("def f(n): return True").message


def test_an_error_keeps_its_line_through_a_fence():
    assert checker.check("Mine:\n```\ndef f(n):\n    return m\n```").message.endswith("(line 4)")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "class Solution {\n  public boolean divisorGame(int n) { return n % 2 == 0; }\n}",
            "Java.",
        ),
        ("class Solution {\npublic:\n  bool divisorGame(int n) { return !(n & 1); }\n};", "C++"),
        ("var divisorGame = function(n) { return n % 2 === 0; };", "JavaScript"),
        ("func divisorGame(n int) bool {\n  return n%2 == 0\n}", "Go"),
        ("", "No solution found"),
        ("def f(a, b): pass", "No solution found"),
    ],
)
def test_text_that_is_no_python_solution(source, words):
    report = checker.check(source)
    assert report[:2] == ("error", None) and words in report.message


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_reference_solutions_are_right(name):
    solve, truth = runner.run(runner.compiled(reference(name)))["alice_wins"], brute.solve(45)
    assert all(solve(n) == truth[n][0] for n in range(1, 46))


@pytest.mark.parametrize(
    ("name", "order"),
    [("memoised", "O(N²)"), ("table", "O(N²)"), ("sieve", "O(N log N)"), ("parity", "O(1)")],
)
def test_growth_is_what_the_docs_claim(name, order):
    code = runner.compiled(reference(name))
    assert order in growth.describe([growth.count_steps(code, n) for n in growth.SIZES])


def test_growth_between_two_orders_is_not_called():
    assert "too close to call" in growth.describe([round(n**1.75) for n in growth.SIZES])
