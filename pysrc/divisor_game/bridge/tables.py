"""Whole tables of wins and losses. They come from search, even for the classic rules."""

from ..games import Game, SearchedGame, searched_game
from ..limits import LAST_N, MOST_CELLS
from ..parsing import parse_number
from ..words import say, titles
from ..words.reasons import why_cell
from .shapes import Cell, Induction, Survey


def searched(game: Game, last: int) -> SearchedGame:
    search = game if isinstance(game, SearchedGame) else searched_game(game.name)
    search.solved(last)
    return search


def induction(game: Game, text: str) -> Induction:
    """The numbers from 1 up, each with the numbers that it reaches and why it wins or loses."""
    asked = parse_number(text)
    last = min(asked, MOST_CELLS)
    search = searched(game, last)
    note = say("The table stops at {n}.", n=last) if asked > last else titles.rule_change(game.name)
    return Induction(cells=[_cell(search, n) for n in range(1, last + 1)], note=note)


def _cell(game: Game, n: int) -> Cell:
    reaches = {str(n - x): not game.wins(n - x) for x in game.moves(n)[0]}
    return Cell(n=n, wins=game.wins(n), reaches=reaches, says=why_cell(game, n))


def survey(game: Game) -> Survey:
    """Wins, lengths and Grundy values from 1 to `LAST_N`."""
    search = searched(game, LAST_N)
    solved = [search.solved(n) for n in range(1, LAST_N + 1)]
    wins = [position.wins for position in solved]
    tally = say("Alice wins from {some} of these {all} numbers.", some=sum(wins), all=LAST_N)
    return Survey(
        wins=wins,
        lengths=[position.length for position in solved],
        grundy=None if search.misere else [position.grundy for position in solved],
        says=f"{titles.rules_in_full(game.name, search.misere)} {tally}",
    )
