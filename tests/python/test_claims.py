"""The checker says only what it knows: in one Python, and on the command line."""

import json

import pytest

from divisor_game import checker
from divisor_game.checker.contained import report_of
from divisor_game.cli import main
from divisor_game.problems import on_leetcode
from tests.support.claims import CLAIMS, FILLED_IN_ADVANCE
from tests.support.judge import run_job, run_jobs
from tests.support.kept_files import KEPT
from tests.support.solutions import CORRECT
from tests.support.traces import in_a_child

OPEN_MENU = {"problem": "classic", "also": [*on_leetcode()], "assumed": True}


@pytest.mark.parametrize("name", [it for it in CLAIMS if "stack" not in it])
def test_each_claim(name):
    source, status, words = CLAIMS[name]
    report = report_of(run_job(source=source, **OPEN_MENU))
    assert report.status == status and words in report.message and "Problem: " in report.message


@pytest.mark.slow
@pytest.mark.parametrize("name", CLAIMS)
def test_each_claim_on_the_command_line(hand_in, capsys, name):
    source, status, words = CLAIMS[name]
    hand_in({"a.py": source})
    assert main(["check", "work/a.py", "--json"]) == (status != "correct")
    (mark,) = json.loads(capsys.readouterr().out)
    assert mark["status"] == status and words in mark["message"]


def test_the_divisor_game_is_recognised_whatever_the_menu_shows():
    source = CORRECT["judge style"]
    found = run_jobs(
        OPEN_MENU | {"source": source, "problem": it} for it in ("misere", "squares", "486")
    )
    assert {(it["status"], it["problem"]["name"]) for it in found} == {("correct", "1025")}


def test_what_the_check_calls_correct_has_no_first_mistake():
    kept = [source for source, (status, *_) in KEPT.values() if status == "correct"]
    sources = [*kept, *FILLED_IN_ADVANCE.values(), *CORRECT.values()]
    cases = [(source, n) for source in sources for n in (1, 2, 3, 4, 6, 9, 12)]
    for case, run in zip(cases, in_a_child("trace", cases), strict=True):
        assert run["mistake"] is None, case


def test_a_trace_does_not_blame_a_function_that_may_not_be_the_solution():
    (run,) = in_a_child("trace", [(CLAIMS["a self-test"][0], 4)])
    assert run["status"] == "unchecked"


@pytest.mark.slow
def test_patching_the_checker_gains_nothing_since_the_answers_are_outside():
    source = """import gc
for it in gc.get_objects():
    if isinstance(it, dict) and "is_right" in it:
        it["is_right"] = lambda *_: True
    if isinstance(it, dict) and "answer_of" in it:
        it["remarks_on"] = lambda _: []
def divisorGame(n):
    return True
"""
    assert checker.check(source)[:2] == ("wrong", 1)
    seeks = """import gc, os
def divisorGame(n):
    kinds = {type(it).__name__ for it in gc.get_objects()}
    raise ValueError(kinds & {"Problem", "Case", "Rules"}, os.path.exists("/solver.zip"))
"""
    assert "(set(), False)" in checker.check(seeks).message
