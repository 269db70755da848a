import json
import subprocess
import sys

import pytest

from divisor_game.checker.running import runner
from divisor_game.solutions import SOLUTIONS, reference
from tests.support import brute
from tests.support.judge import check
from tests.support.kept_files import KEPT
from tests.support.solutions import CORRECT


@pytest.mark.parametrize("name", CORRECT)
def test_accepts_solutions_as_people_write_them(name):
    status, n, message = check(CORRECT[name])
    assert (status, n) == ("correct", None), message


@pytest.mark.parametrize(
    ("body", "status", "n", "words"),
    [
        ("return 1 - n % 2", "correct", None, "returns 1 and 0"),
        ("return n % 2 == 0 or n == 995", "wrong", 995, "f(995) returned True, but Bob wins."),
        ("return n % 2 == 1", "wrong", 1, "every answer is the opposite"),
        ("if n % 2 == 0: return True", "wrong", 1, "a return is missing"),
        ("return 'Bob'", "wrong", 1, "returned 'Bob'"),
        ("return n % 2 == 0 * (1 // (n - 7))", "error", 7, "ZeroDivisionError"),
        ("return int(input())", "error", 1, "no input()"),
        ("sys.exit(0)", "error", 1, "sys.exit()"),
        ("import no_such_module", "unchecked", None, "no_such_module is not available"),
        ("return f(n)", "error", 1, "deeper than this checker allows"),
        ("return n %% 2", "error", None, "SyntaxError: invalid syntax. (line 2)"),
        ("while n == 6: print(n)\n    return n % 2 == 0", "too-slow", 6, "memoise"),
        ("return 9**9**(9 + n)", "too-slow", 1, "over 2 seconds"),
    ],
)
def test_findings(hurried, body, status, n, words):
    report = check(f"def f(n):\n    {body}\n", ends=status != "too-slow")
    assert report[:2] == (status, n) and words in report.message, report


@pytest.mark.parametrize("name", KEPT)
def test_files_as_people_keep_them(hurried, name):
    source, (status, n, words) = KEPT[name]
    report = check(source, ends=status != "too-slow" and name != "an exit")
    assert report[:2] == (status, n) and words in report.message, report


def test_always_true_is_not_called_inverted():
    report = check("def f(n): return True")
    assert report.status == "wrong" and "opposite" not in report.message


def test_an_error_keeps_its_line_through_a_fence():
    assert "(line 4)" in check("Mine:\n```\ndef f(n):\n    return m\n```").message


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
    ],
)
def test_text_that_is_no_python_solution(source, words):
    report = check(source)
    assert report[:2] == ("error", None) and words in report.message


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_reference_solutions_are_right(name):
    solve, truth = runner.run(reference(name), {})["alice_wins"], brute.solve(45)
    assert all(solve(n) == truth[n][0] for n in range(1, 46))


def test_a_helper_is_not_listed_as_not_run():
    report = check(CORRECT["helper after"])
    assert report.status == "correct" and "Not checked" not in report.message


def test_the_first_word_comes_within_a_fifth_of_the_work():
    """The usual table's work for each N is N squared."""
    script = (
        "import json, sys; from divisor_game.checker.judging.judge import judge;"
        "job = judge('classic', [], False, 'f = lambda n: n % 2 == 0', 'verdict', None);"
        "json.dump(list(job), sys.__stderr__)"
    )
    steps = json.loads(subprocess.run([sys.executable, "-c", script], capture_output=True).stderr)
    asked = [(n, it["passed"]) for it in steps if (n := it["ifSlow"]["n"])]
    assert {n for n, _ in asked} == set(range(1, 1001))
    assert sum(n * n for n, passed in asked if passed <= 32) < sum(n * n for n, _ in asked) / 20


def test_a_division_is_blamed_only_if_it_is_the_cause():
    report = check(KEPT["a division that is not the cause"][0])
    assert report.status == "wrong" and "likely cause" not in report.message


def test_deep_recursion_with_a_base_case_is_not_called_endless():
    source = (
        "def down(k): return k == 0 or down(k - 1)\ndef f(n): return down(25_000) and n % 2 == 0"
    )
    report = check(source)
    assert "deeper than this checker allows" in report.message and "never" not in report.message
