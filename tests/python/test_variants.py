from itertools import repeat

import pytest

from divisor_game import InputError, variants
from divisor_game.games import RULES
from tests.support import brute

POWERS = [2**k for k in range(1, 12)]
LOSES = {
    "classic": lambda n: n % 2 == 1,
    "misere": lambda n: n == 2 or (n % 2 == 1 and n >= 5),
    "no-ones": lambda n: n % 2 == 1 or n in POWERS[::2],
    "take-all": lambda n: n % 2 == 1,
    "primes": lambda n: n % 2 == 1 or (n in POWERS and n != 4),
}


@pytest.mark.parametrize("name", LOSES)
def test_each_preset_is_solved_right(name):
    moves, misere = RULES[name].moves, RULES[name].misere
    table, truth = variants.analyse(moves, 3000, misere), brute.solve(3000, moves, misere)
    assert [not wins for wins in table.wins[1:]] == [LOSES[name](n) for n in range(1, 3001)]
    assert list(zip(table.wins, table.length, strict=True)) == [row[:2] for row in truth.values()]
    assert table.grundy == (None if misere else [row[3] for row in truth.values()])


def test_a_long_chain_needs_no_recursion():
    assert variants.analyse(lambda n: [1], 50_000).length[50_000] == 50_000


@pytest.mark.parametrize("move", [0, -1, 8, 1.0, True, "1", None])
def test_an_illegal_move_is_named_with_its_n(move):
    with pytest.raises(InputError, match=rf"moves\(7\) gave {move!r}\."):
        variants.analyse(lambda n: [move] if n == 7 else [1], 10)


def test_a_function_that_fails_is_named_with_its_n():
    with pytest.raises(InputError, match=r"moves\(5\) failed with ZeroDivisionError"):
        variants.analyse(lambda n: (1 + 0 // (5 - n) for _ in "x"), 10)
    with pytest.raises(InputError, match="returned None"):
        variants.analyse(lambda n: None, 10)


@pytest.mark.parametrize("up_to", [-1, 10**6 + 1, 10.0])
def test_a_bad_limit_is_refused_before_any_work(up_to):
    with pytest.raises(InputError, match="up_to"):
        variants.analyse(lambda n: pytest.fail("called"), up_to)


def test_an_endless_generator_of_moves_is_refused():
    with pytest.raises(InputError, match=r"moves\(1\) does not end"):
        variants.analyse(lambda n: repeat(1), 5)
