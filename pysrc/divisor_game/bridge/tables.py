"""Whole tables of wins and losses. They come from search, even for the classic rules."""

from ..errors import refusal
from ..games import RULES, Game, SearchedGame, searched_game
from ..games.far import Amounts
from ..games.repeats import Repeating, winners
from ..limits import LARGEST_TRACED, LAST_N, MOST_CELLS
from ..parsing import parse_number
from ..prose.piles import ask_value, why_value
from ..prose.reasons import ask_cell, left_to_prove, proven_repeat, rule_change, why_cell
from ..words import joined, label, say, sentences
from .shapes import Cell, Induction, Repeat, Survey

_MOST_LISTED = 12


def searched(game: Game, last: int) -> SearchedGame:
    search = searched_game(game.rules)
    search.solved(last)
    return search


def induction(game: Game, text: str, grundy: bool) -> Induction:
    """The numbers from 1 up, each with the numbers that it reaches and why it wins or loses."""
    if grundy and game.rules.misere:
        raise refusal("bad-setting", "Grundy values need rules in which whoever cannot move loses.")
    asked = parse_number(text)
    last = min(asked, MOST_CELLS)
    search = searched(game, last)
    zero, *cells = ((_value_cell if grundy else _cell)(search, n) for n in range(last + 1))
    notes = [
        rule_change(game.rules),
        "" if game.rules.least else zero["says"],
        say("The table stops at {n}.", n=last) if asked > last else "",
    ]
    return Induction(zero=None if game.rules.least else zero, cells=cells, note=sentences(*notes))


def cells_up_to(game: Game, n: int, count: int) -> list[Cell]:
    """The last `count` of them."""
    game = searched(game, n) if n <= LAST_N else game
    return [_cell(game, m) for m in range(max(1, n - count + 1), n + 1)]


def _cell(game: Game, n: int) -> Cell:
    reaches = {str(n - x): not game.wins(n - x) for x in game.moves(n)[0]}
    asks, says = ask_cell(game, n), why_cell(game, n)
    return Cell(n=n, wins=game.wins(n), reaches=reaches, asks=asks, says=says)


def _value_cell(game: Game, n: int) -> Cell:
    value = game.grundy(n)
    return _cell(game, n) | {"value": value, "asks": ask_value(game, n), "says": why_value(game, n)}


def parse_lab_number(text: str) -> int:
    if (n := parse_number(text)) > LAST_N:
        raise refusal("too-large", "The lab goes up to {n}. Use a smaller number.", n=LAST_N)
    return n


def parse_trace_number(text: str) -> int:
    if (n := parse_number(text)) > LARGEST_TRACED:
        raise refusal(
            "too-large",
            "A run can be drawn for N up to {n}. Use a smaller number.",
            n=LARGEST_TRACED,
        )
    return n


def survey(game: Game, reveal: bool) -> Survey:
    """Wins, lengths and Grundy values from 1 to `LAST_N`."""
    search = searched(game, LAST_N)
    solved = [search.solved(n) for n in range(1, LAST_N + 1)]
    wins = [position.wins for position in solved]
    return Survey(
        wins=wins,
        lengths=[position.length for position in solved],
        grundy=None if game.rules.misere else [position.grundy for position in solved],
        rarer=_rarer(wins) if reveal else "",
    )


def repeat(game: Game, reveal: bool) -> Repeat | None:
    """Of a list of amounts, or of a reader's own rules if they are one as far as they were run."""
    period = None
    if reveal and isinstance(game, Amounts):
        period = game.winners.period()
    elif reveal and game.rules.name not in RULES and (amounts := _steady_amounts(game)):
        period = Repeating(winners(amounts, game.rules.misere), amounts[-1]).period(LAST_N)
    return Repeat(length=period.length, says=proven_repeat(period)) if period else None


def _steady_amounts(game: Game) -> tuple[int, ...]:
    amounts, _ = game.moves(LAST_N)
    steady = (game.moves(n)[0] == [x for x in amounts if x <= n] for n in range(LAST_N))
    return tuple(amounts) if all(steady) else ()


def to_prove(game: Game) -> list[str]:
    return left_to_prove(searched(game, LAST_N), LAST_N)


def _rarer(wins: list[bool]) -> str:
    winning = 2 * sum(wins) < len(wins)
    numbers = [label(n) for n, won in enumerate(wins, 1) if won == winning]
    these = joined(numbers[:_MOST_LISTED] + ["…"] * (len(numbers) > _MOST_LISTED))
    if not numbers:
        return ""
    return (
        say("Alice wins from {these}", these=these)
        if winning
        else say("Alice loses from {these}", these=these)
    )
