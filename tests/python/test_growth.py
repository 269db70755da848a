import re
import sys
from contextlib import suppress

import pytest

from divisor_game import checker
from divisor_game.checker import growth, runner
from divisor_game.checker.program import Program
from divisor_game.checker.steps import Counter
from tests.support.orders import ORDERS


def named_order(source):
    """As the judge counts it, without first trying every N."""
    counter, doubled = Counter(Program(source)), []
    charted = [counter.steps(n) for n in growth.SIZES]
    with suppress(IndexError, RecursionError):
        for n in growth.doublings(doubled):
            doubled.append(counter.steps(n))
    order = re.search(r"O\(.*\)", growth.describe(charted, doubled, counter.nodes))
    return order and order[0]


@pytest.fixture(scope="module")
def named():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(runner.RECURSION_LIMIT)
    yield {name: named_order(source) for name, (source, _) in ORDERS.items()}
    sys.setrecursionlimit(limit)


@pytest.mark.parametrize("name", ORDERS)
def test_no_solution_gets_a_wrong_order(named, name):
    assert named[name] in (None, ORDERS[name][1])


def test_two_thirds_get_an_order(named):
    assert sum(map(bool, named.values())) >= len(ORDERS) * 2 / 3 and len(ORDERS) >= 20


@pytest.mark.parametrize("name", ["parity", "sieve", "table", "memoised"])
def test_the_reference_solutions_get_the_orders_that_the_docs_claim(named, name):
    assert named[name] == ORDERS[name][1]


def test_a_report_leads_with_what_was_measured():
    message = checker.check(ORDERS["memoised, and tried out"][0]).message
    assert re.search(r"Ten times the N took 9\d times the steps. Its work grows like O.N²", message)
