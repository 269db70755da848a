import re
import sys

import pytest

from divisor_game.checker.counting.growth import SIZES
from divisor_game.checker.counting.measure import measure, steps_for
from divisor_game.checker.counting.steps import steps_of_example
from divisor_game.checker.findings import finding
from divisor_game.checker.running import runner
from divisor_game.checker.solution import Solution
from divisor_game.problems import read_problem
from divisor_game.solutions import reference
from divisor_game.words import say_later
from tests.support.judge import check
from tests.support.orders import ORDERS, UNNAMED


def loaded(source):
    solution, problem = Solution(), read_problem("1025")
    solution.read(source, {})
    list(solution.run(problem.function))
    (entry,) = solution.load(problem.function, 1, ["1", "2", "30"])["entries"]
    return solution, entry, problem


def named_order(source, most):
    """As the judge counts it in at `most` so many steps, without first trying every N."""
    solution, entry, problem = loaded(source)
    job = measure(solution, entry, problem, finding("correct", None, say_later("Correct")))
    try:
        for _ in range(most):
            step = next(job)
    except StopIteration as end:
        return end.value["growth"]["order"]
    return step["ifSlow"]["growth"]["order"]


@pytest.fixture
def deep(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a load replaces it
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(runner.RECURSION_LIMIT)
    yield
    sys.setrecursionlimit(limit)


@pytest.mark.parametrize("name", ORDERS)
def test_each_solution_gets_its_order_or_is_known_to_get_none(deep, name):
    source, order = ORDERS[name]
    if name in UNNAMED:  # their unseen work would take long at a larger N
        assert named_order(source, most=18) is None
    else:
        assert named_order(source, most=99) == order


@pytest.mark.parametrize("name", ["table", "sieve", "parity"])
def test_a_copy_of_an_example_is_charted_on_that_examples_curve(deep, name):
    solution, entry, problem = loaded(reference(name))
    assert solution.prepare_counting(entry)
    for n in SIZES:
        assert steps_for(n, solution, entry, problem) == steps_of_example(name, n)


def test_a_report_gives_the_order_and_what_was_measured():
    message = check(ORDERS["memoised, and tried out"][0], depth="growth").message
    assert re.search(r"about O.N².. N = 1,000 took 9\d times as many steps as N = 100.$", message)
