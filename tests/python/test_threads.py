"""Marking judges several solutions at once, and all of them ask one game for the right answers."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest

from divisor_game.games import game_for, read_rules


@pytest.fixture
def often_interrupted():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


@pytest.mark.parametrize("name", ["no-ones", "squares", "take-2-7-300"])
@pytest.mark.parametrize("question", ["wins", "grundy", "length"])
def test_threads_that_share_a_game_get_the_answers_of_one_alone(often_interrupted, name, question):
    def new_game(copy):
        """Solved games are kept by their rules, so these have a name that no other test uses."""
        return game_for(replace(read_rules(name), name=f"{name} {question} {copy}"))

    def answers(game):
        return [getattr(game, question)(n) for n in range(1, 1001)]

    def with_others(game):
        together.wait()
        return answers(game)

    together = Barrier(4)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(with_others, [new_game("shared")] * 4))
    assert found == [answers(new_game("alone"))] * 4
