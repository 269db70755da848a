"""A sentence or two for each step. Each is true, and gives only the code's own reasons."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from ...answers import shortened
from ...games import Game
from ...words import Message, say_later
from .events import Call, Event, RecordedRun
from .shapes import Answer

Told = tuple[list[Message], Message | None]  # and what to stress
_ALONE = say_later("Only this final answer could be judged.")


def _text(event: Event) -> str:
    return event.value.text if event.value else ""


def _teller(event: Event) -> Callable[..., Message]:
    return partial(say_later, call=event.call.text, cell=event.cell, value=_text(event))


def _plainly(event: Event) -> Message:
    tell = _teller(event)
    match event.kind:
        case "call":
            return tell("{call} is called.")
        case "return":
            return tell("{call} returns {value}.")
        case "recall":
            return tell("{call} is {value}, which the cache already knows.")
        case "read":
            return tell("The code reads {cell}, which is {value}.")
        case "write":
            return tell("{cell} is set to {value}.")
        case "item" if event.name:
            return say_later("The loop in this line goes on with {values}.", values=event.name)
        case "item":
            return tell("The loop in this line goes on with its next item.")
        case "yield":
            return say_later("{name} yields {value}.", name=event.name, value=_text(event))
    return tell("{call} ends with an error.")


def _taking(x: int | None, n: int) -> list[Message]:
    return [say_later("Take {x} from {start}, and leave {n}.", x=x, start=n + x, n=n)] if x else []


class PlainNarrator:
    """For a problem that has no game to lend it words. Only its final answer can be judged."""

    def __init__(self, run: RecordedRun, right: str | None) -> None:
        self._run, self._right = run, right

    def tell(self, event: Event, answer: Answer, *_: object) -> Told:
        if event.kind == "end":
            return [self._run.error or self._run.stopped or _plainly(event)], None
        if event is not self._run.events[-1]:
            return [_plainly(event)], None
        if self._right is None:
            return [
                _plainly(event),
                say_later("We do not know the right answer to this input."),
            ], None
        if not answer["wrong"]:
            return [_plainly(event)], say_later("That is right.")
        tell = partial(_teller(event), right=shortened(self._right))
        return [tell("{call} returns {value}. It should be {right}."), _ALONE], None


class Narrator:
    """It hears every step, in order."""

    def __init__(self, game: Game, run: RecordedRun, main: str | None, judges_all: bool) -> None:
        self._game, self._run, self._main, self._judges_all = game, run, main, judges_all
        self._solved = Counter[int]()  # how often each number has been worked out
        # For a call and a number: the moves from it whose true answers the code has looked at.
        self._tried = defaultdict[tuple[Call, int], list[int]](list)
        self._cells: dict[tuple[str, int | None], str] = {}

    def tell(self, event: Event, answer: Answer, move: int | None, cause: Message | None) -> Told:
        """`move` has led to the event's call, or to the cell that it reads."""
        call, is_last = event.call, event is self._run.events[-1]
        n = self._run.n if is_last else event.key or 0
        before = self._cells.get((event.name, event.key))
        self._cells |= {(event.name, key): it.text for key, it in (event.cells or {}).items()}
        if event.kind == "end":
            return [self._run.error or self._run.stopped or _plainly(event)], None
        if event.kind == "call":
            return self._asking(event, move)
        self._solved[n] += event.kind == "return" and call.name == self._main
        if answer["wrong"]:
            return self._wrongly(event, n, before, cause), None
        if not is_last and answer["look"] in ("open", "plain"):
            return [_plainly(event)], None
        if move:
            self._tried[call if event.kind == "read" else call.parent or call, n + move].append(
                move
            )
        tell = partial(_teller(event), it=self._outcome(n))
        if event.kind == "recall":
            return _taking(move, n), tell("The cache already knows that {it}.")
        if event.kind == "read" and call.remembered and n == call.number:
            return [], tell("The memo already knows that {it}.")
        if event.kind == "read":
            return [*_taking(move, n), tell("{cell} is {value}, so {it}.")], None
        winner = say_later("{winner} wins.", winner="Alice" if self._game.wins(n) else "Bob")
        return self._concluding(event, n), winner if is_last else None

    def _outcome(self, n: int) -> Message:
        return say_later("{n} wins", n=n) if self._game.wins(n) else say_later("{n} loses", n=n)

    def _asking(self, event: Event, move: int | None) -> Told:
        call, n = event.call, event.call.number or 0
        if call.name != self._main or n < self._game.rules.least:
            return [_plainly(event)], None
        question = say_later("Does {n} win?", n=n)
        if (count := self._solved[n]) and not call.remembered:
            again = say_later("The code has already worked this out {count} times.", count=count)
            return [question], again
        return [*_taking(move, n), question], None

    def _concluding(self, event: Event, n: int) -> list[Message]:
        """Of a true answer that is returned or written down."""
        tell, last = partial(_teller(event), it=self._outcome(n)), event.call.last
        why = self._as_the_code_found(n, self._tried[event.call, n])
        if event.kind == "write" and why:
            return [why, tell("So {it}, and {cell} is set to {value}.")]
        if event.kind == "write":
            return [tell("{cell} is set to {value}: {it}.")]
        if why and not (last and last.key == n):  # or the step before has said it
            return [why, tell("So {it}, and {call} returns {value}.")]
        return [tell("{call} returns {value}: {it}.")]

    def _as_the_code_found(self, n: int, tried: list[int]) -> Message | None:
        moves, _ = self._game.moves(n)
        if winning := [x for x in tried if not self._game.wins(n - x)]:
            return say_later(
                "Taking {x} leaves {n}, which loses.", x=winning[-1], n=n - winning[-1]
            )
        if not moves:
            return say_later("There is no move from {n}.", n=n)
        tried_all = set(moves) <= set(tried)
        return say_later("Every move from {n} leaves a winning number.", n=n) if tried_all else None

    def _wrongly(
        self, event: Event, n: int, before: str | None, cause: Message | None
    ) -> list[Message]:
        right, because = str(self._game.wins(n)), [cause] if cause else []
        it = self._outcome(n) if cause else self._reasoned(n)
        tell = partial(_teller(event), it=it, right=right)
        if event.cells is not None:
            overwritten = event.kind == "write" and before == right == "True"
            return [
                tell("{cell} is {value}, but {it}."),
                *because,
                *[tell("It was {right} until this line.")] * overwritten,
            ]
        is_alone = event is self._run.events[-1] and not self._judges_all
        alone = [_ALONE] * is_alone
        if event.value and event.value.answer is None:
            return [tell("{call} returns {value}. It should be {right}."), *alone]
        return [tell("{call} returns {value}, but {it}."), *because, *alone]

    def _reasoned(self, n: int) -> Message:
        moves, _ = self._game.moves(n)
        if x := next((x for x in moves if not self._game.wins(n - x)), None):
            return say_later("{n} wins: take {x} and leave {left}", n=n, x=x, left=n - x)
        if moves:
            return say_later("{n} loses: every move leaves a winning number", n=n)
        if self._game.wins(n):
            return say_later("{n} wins: there is no move, and whoever cannot move wins", n=n)
        return say_later("{n} loses: there is no move", n=n)
