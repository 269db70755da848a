"""Why the first wrong value is wrong, in the game's words. The run must show it."""

from functools import partial
from typing import NamedTuple

from ...games import Game
from ...words import Message, say_later
from .events import Call, Event, RecordedRun
from .meaning import recursive_functions


class Cause(NamedTuple):
    says: Message
    label: Message  # for the picture
    left: int | None = None  # the number at the other end of the move
    tried: bool = True


def cause_of(
    wrong: Event, game: Game, run: RecordedRun, runs: list[RecordedRun], who_wins_names: set[str]
) -> Cause | None:
    """`wrong` gives a value for a number. `runs` are all those of this code."""
    n, before = wrong.key, run.events[: run.events.index(wrong)]
    if n is None or not wrong.value or wrong.value.answer is None:
        return None
    solvers = recursive_functions(runs) & who_wins_names
    call = wrong.call
    if call.name in solvers:
        if wrong.kind == "write" and call.number not in (n, None):
            return _misplaced(call.number or 0, n)
        if call.remembered or call.number != n:
            return None
        seen = [it for it in before if it.name in who_wins_names and _is_asked_by(call, it)]
    elif wrong.cells is not None and all(_names_its_moves(it, wrong.name) for it in runs):
        reads = [it for it in before if it.kind == "read" and it.name == wrong.name]
        seen = [it for it in reads if it.origin == n]
        if wrong.kind == "write" and not seen and reads and (at := reads[-1].origin) is not None:
            is_for_it = at in wrong.numbers and reads[-1].numbers == wrong.numbers
            return _misplaced(at, n) if is_for_it else None
    else:
        return None
    values = {it.key: it.value.answer for it in reversed(seen) if it.key is not None and it.value}
    return _from_moves(game, n, values) if max(values, default=n) <= n else None


def _is_asked_by(call: Call, event: Event) -> bool:
    """Whether the event gives the call the value of another number, perhaps through a wrapper."""
    asker = event.call if event.kind == "read" else event.call.parent
    while asker and asker is not call and asker.name != call.name:
        asker = asker.parent
    return asker is call and event.kind != "write" and event.key != call.number


def _names_its_moves(run: RecordedRun, table: str) -> bool:
    """Only a read such as `wins[m - x]` says which number it is for."""
    reads = [it for it in run.events if it.kind == "read" and it.name == table]
    for i, read in enumerate(reads):
        is_own_cell = any(it.origin == read.key for it in reads[max(0, i - 1) : i + 2])
        if read.origin is None and not is_own_cell and read is not read.call.last:
            return False
    return True


def _misplaced(meant: int, n: int) -> Cause:
    says = say_later(
        "The code was working on {meant}, but wrote to the cell of {n}.", meant=meant, n=n
    )
    return Cause(says, say_later("wrong cell"), meant)


def _from_moves(game: Game, n: int, seen: dict[int, bool | None]) -> Cause | None:
    """`seen` has the value that the code got for each number that it asked about, latest first."""
    moves, _ = game.moves(n)
    if not game.wins(n) and seen:
        # The move that made it a win is one that seemed to leave a loss, or else the last one.
        left = next((it for it, wins in seen.items() if not wins), next(iter(seen)))
        tell = partial(say_later, x=n - left, n=n, left=left)
        if not game.allows(n, n - left):
            says = tell("The code took {x} from {n}, which is not a legal move.")
            return Cause(says, tell("−{x}, not legal"), left)
        if not seen[left]:
            says = tell("The code used the value for {left} before it was worked out.")
            return Cause(says, tell("−{x}, too early"), left)
        says = tell("Taking {x} leaves {left}, which wins, but the code counted that as a win.")
        return Cause(says, tell("−{x}, not a win"), left)
    if not moves:
        says = say_later("There is no move from {n}, so the base case is wrong.", n=n)
        return Cause(says, say_later("base case"))
    if not game.wins(n):
        return Cause(
            say_later("The code looked at no move from {n}.", n=n), say_later("no move tried")
        )
    winning = [n - x for x in moves if not game.wins(n - x)]
    left = next((it for it in winning if it in seen), winning[0])
    tell = partial(say_later, x=n - left, left=left)
    if left not in seen:
        says = tell("The code never tried taking {x}.")
        return Cause(says, tell("−{x}, never tried"), left, tried=False)
    says = tell("Taking {x} leaves {left}, which loses, but the code did not count that as a win.")
    return None if seen[left] else Cause(says, tell("−{x}, a missed win"), left)
