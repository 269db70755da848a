"""The LeetCode problems that are games, as their judge runs them."""

from functools import partial

import pytest

from divisor_game import checker
from divisor_game.problems import on_leetcode, read_problem, twins_of
from divisor_game.words import worded
from tests.support.judge import check, run_job
from tests.support.solutions import SQUARES

LONG = ["memoised, largest move first", "the whole table on every call"]
thorough = partial(pytest.param, marks=pytest.mark.thorough)
NIM = "class Solution:\n    def canWinNim(self, n):\n        return n % 4 != 0\n"
NIM_TABLE = """
def canWinNim(n):
    wins = [False] * SIZE
    for m in range(1, len(wins)):
        wins[m] = not (wins[m - 1] and wins[max(m - 2, 0)] and wins[max(m - 3, 0)])
    return wins[n]
"""
SQUARES_IN_ADVANCE = """
open(LOG, "a").write("loaded ")
wins = [False] * 100_001
for m in range(1, len(wins)):
    x = 1
    while x * x <= m and not wins[m]:
        wins[m] = not wins[m - x * x]
        x += 1
while __import__("time").process_time() < 2.2:  # on any machine, longer than a call may take
    pass

class Solution:
    def winnerSquareGame(self, n):
        return wins[n]
"""


def judged(source, rules="classic", is_open=True):
    """As on a page whose menu of problems `is_open`, and shows these rules."""
    also = [*twins_of(rules), *on_leetcode()] if is_open else twins_of(rules)
    finding = run_job(source=source, problem=rules, also=also)
    return finding["status"], finding["problem"]["name"], " ".join(map(worded, finding["remarks"]))


def test_each_problem_has_its_real_limit():
    limits = [on_leetcode()[it].outline()["limit"] for it in ("1025", "292", "1510")]
    assert limits == [1000, 2**31 - 1, 10**5]


def test_code_for_another_problem_is_checked_as_that_where_there_is_a_choice():
    assert judged(NIM) == ("correct", "292", "")


def test_without_a_choice_the_mismatch_is_named():
    status, problem, remarks = judged(NIM, is_open=False)
    assert (status, problem) == ("wrong", "1025")
    assert "canWinNim belongs to LeetCode 292" in remarks


def test_a_misspelt_method_is_checked_with_a_remark():
    status, _, remarks = judged(NIM.replace("canWinNim", "canwinnim"), "take-1-2-3")
    assert (status, remarks) == ("correct", "On LeetCode, the method must be called canWinNim.")


def test_other_rules_have_a_neutral_name():
    assert read_problem("take-1-3-4").function == "aliceWins"


@pytest.mark.parametrize(
    ("source", "rules", "status", "n", "words"),
    [
        (NIM_TABLE.replace("SIZE", "1001"), "take-1-2-3", "error", 1001, "Look for the pattern."),
        (NIM.replace("!= 0", "!= 0 or n > 100000"), "take-1-2-3", "wrong", 100_004, "smaller one"),
        (
            NIM.replace("!= 0", "!= 0 and n < 2**31 - 1"),
            "take-1-2-3",
            "wrong",
            2**31 - 1,
            "shortcut",
        ),
        (SQUARES["early exit"].replace("(n + 1)", "1001"), "squares", "error", 1001, "a cell for"),
    ],
)
def test_what_the_judge_would_refuse_is_not_correct(source, rules, status, n, words):
    report = check(source, rules)
    assert report[:2] == (status, n) and words in report.message


def test_under_a_neutral_name_a_table_answers_a_lesson():
    table = NIM_TABLE.replace("SIZE", "1001").replace("canWinNim", "aliceWins")
    assert judged(table, "take-1-2-3") == ("correct", "take-1-2-3", "")


@pytest.mark.slow
def test_a_table_cannot_reach_the_limit_of_nim(hurried):
    report = checker.check(NIM_TABLE.replace("SIZE", "(n + 1)"), "take-1-2-3")
    assert report.status in ("too-slow", "error") and report.n > 1000
    assert "A table cannot reach 2,147,483,647. Look for the pattern." in report.message


@pytest.mark.slow
@pytest.mark.parametrize("name", ["early exit", *map(thorough, ["no early exit", *LONG])])
def test_the_usual_solutions_to_1510_are_correct_in_the_sandbox(name):
    report = checker.check(SQUARES[name], "squares")
    assert report.status == "correct" and "do not match" not in report.message
    assert "limit of 100,000" in report.message


@pytest.mark.parametrize("name", ["early exit", "forward", "memoised, largest move first"])
def test_an_early_exit_is_measured_between_two_orders(name):
    source = SQUARES[name].replace("winnerSquareGame", "aliceWins")
    assert "between O(N) and O(N√N)" in check(source, "squares", depth="growth").message


def test_a_method_in_snake_case_names_its_problem():
    snake = NIM.replace("canWinNim", "can_win_nim")
    assert judged(snake)[:2] == ("correct", "292")
    assert judged(snake.replace("!= 0", "!= 0 or n > 5000"))[0] == "wrong"


def test_a_whole_number_counts_by_its_truth_value():
    status, _, remarks = judged(NIM.replace(" != 0", ""), "take-1-2-3")
    assert status == "correct" and "0 counts as False" in remarks


@pytest.mark.parametrize(
    "method",
    [
        "predictTheWinner(self, nums):\n        return len(nums) % 2 == 0",
        "stoneGame(self, piles):\n        return True",
        "canIWin(self, most, total):\n        return most > total",
    ],
)
def test_a_problem_that_we_do_not_know_is_told_so(method):
    report = check(f"class Solution:\n    def {method}")
    assert report.status == "unchecked" and "another problem" in report.message


@pytest.mark.parametrize(
    "source",
    [
        "wins[k] tells who wins from k\n\ndef f(n):\n    return n % 2 == 0",
        "def f(n):\n    return n % 2 == 0\n\nf(n) is true for even numbers",
        "def f(n):\n    return statistics.median(json.loads(f'[{n % 2}]')) == 0",
        "def f(n):\n    return io.StringIO('02468').read().count(str(n % 10)) == timedelta(1).days",
    ],
)
def test_prose_and_the_judges_modules_need_no_change(source):
    assert check(source).status == "correct"


def test_a_slow_load_is_allowed_and_is_not_repeated(tmp_path):
    log = tmp_path / "log"
    source = SQUARES_IN_ADVANCE.replace("LOG", repr(str(log)))
    assert judged(source, "squares") == ("correct", "1510", "")
    assert log.read_text().split() == ["loaded"]


def test_a_list_of_squares_that_stops_short_is_wrong():
    source = SQUARES["forward"].replace("isqrt(n - m)", "min(isqrt(n - m), 300)")
    assert check(source, "squares").status == "wrong"


def test_counts_that_jump_about_get_no_bracket_that_is_too_high():
    source = SQUARES["forward"].replace("winnerSquareGame", "aliceWins")
    source = source.replace("        return", "            if wins[n]: break\n        return")
    report = check(source, "squares", depth="growth")
    assert report.status == "correct" and "steps" in report.message and "N²" not in report.message
