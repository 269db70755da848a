"""The line to look at, in a wrong solution."""

import json

import pytest

from bench.lines import found_lines
from divisor_game.checker.contained import report_of
from divisor_game.checker.findings import finding
from divisor_game.cli import main
from divisor_game.solutions import reference
from divisor_game.words import say_later
from tests.support import rows
from tests.support.homework import notebook
from tests.support.judge import run_job, run_jobs
from tests.support.orders import ORDERS
from tests.support.own_problems import KAYLES, KAYLES_TABLE
from tests.support.solutions import CORRECT, SQUARES

TABLE = reference("table")
SHORT = TABLE.replace("range(1, m)", "range(1, m // 2)")


def located(source, problem="1025"):
    wrong = run_job(source=source, problem=problem)
    return run_job(op="line", source=source, problem=problem, wrong=wrong)


def test_the_share_of_right_and_wrong_lines():
    found = found_lines()
    assert len(found) > 150
    assert sum(line in it.lines for it, line in found) >= 0.85 * len(found)
    assert sum(line not in {None, *it.lines} for it, line in found) <= 0.05 * len(found)


def test_a_small_change_is_promised_only_if_one_is_enough_and_is_never_shown():
    small, shape = located(SHORT), located(reference("recursion").replace("    return False", ""))
    assert report_of(small).message == (
        "alice_wins(2) returned False, but Alice wins. Look at line 4. "
        "One small change there is enough. Problem: 1025. Divisor Game."
    )
    assert shape["line"] == 4 and "small change" not in report_of(shape).message


def test_a_return_that_is_both_in_the_loop_and_after_it():
    source = """def wins(n):
    for x in range(1, isqrt(n) + 1):
        if not wins(n - x * x):
            return True
        return False
    return False
"""
    assert located(source, "1510")["line"] == 5


def test_rows_that_are_all_the_same_list():
    assert located(rows.SHARED_ROWS.replace("NAME", "predictTheWinner"), "486")["line"] == 4


@pytest.mark.parametrize(
    "source",
    [
        "def f(n):\n    return n in (2, 4, 6)",
        SHORT.replace("not wins", "wins").replace("2, n + 1", "3, n"),
    ],
)
def test_code_that_no_one_change_mends_gets_no_line(source):
    found = located(source)
    assert (found["status"], found["line"], found["advice"]) == ("wrong", None, [])


def test_right_code_gets_no_line_even_if_it_is_said_to_be_wrong():
    sources = [(it, "1025", "4") for it in (*CORRECT.values(), *(it for it, _ in ORDERS.values()))]
    sources += [(it, "1510", "4") for name, it in SQUARES.items() if "whole" not in name]
    sources += [(it, "486", "[1, 5, 2]") for it in rows.RIGHT.values()]
    said = finding("wrong", None, say_later("Wrong answer"))
    found = run_jobs(
        {"op": "line", "source": source, "problem": problem, "wrong": said | {"input": given}}
        for source, problem, given in sources
    )
    assert {it["line"] for it in found} == {None}


@pytest.mark.slow
def test_a_mark_has_the_line_for_an_authors_problem_and_in_a_notebook(hand_in, capsys):
    wrong = KAYLES_TABLE.replace("m - x + 1", "m - x")
    hand_in({"../kayles.py": KAYLES, "a.py": wrong, "b.ipynb": notebook("x = 1", wrong)})
    main(["check", "work", "--problem", "kayles.py", "--json"])
    script, cells = json.loads(capsys.readouterr().out)
    assert script["line"] == cells["line"] == 4 and "Look at line 4 of cell 3." in cells["message"]
