"""What a solution is checked against, as a value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypedDict

from ..answers import arguments_of
from ..games import Game
from ..words import Message

_SHOWN, _SHORT = 40, 30  # examples are among so many first cases, and have so many characters


class Case(NamedTuple):
    """Both are Python text: see `answers`."""

    input: str
    answer: str


class ProblemOutline(TypedDict):
    """What the widget says of a problem before anything is run."""

    name: str
    title: Message
    statement: Message
    function: str
    signature: str
    examples: list[tuple[str, str]]
    traced: str  # the input that a trace starts with
    count: int  # of its cases
    limit: int | None  # the largest N, if it takes one number
    rules: str | None  # of its game


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem:
    name: str  # in attributes and links
    title: Message
    statement: Message
    function: str  # what a solution is called
    signature: str  # as in "(n: int) -> bool"
    # From small to large. Those of the second list may need more time or stack than our Python has.
    make_cases: Callable[[], tuple[list[Case], list[Case]]]
    game: Game | None  # whose winner from N is the answer. Its words are then borrowed.

    @cached_property
    def _made(self) -> tuple[list[Case], list[Case]]:
        return self.make_cases()

    @cached_property
    def cases(self) -> list[Case]:
        return [*chain(*self._made)]

    @property
    def large_from(self) -> int:
        """The index of the first large case."""
        return len(self._made[0])

    @cached_property
    def takes_a_number(self) -> bool:
        return bool(self.game) or all(re.fullmatch(r"-?\d{1,15}", it.input) for it in self.cases)

    @property
    def arity(self) -> int:
        return len(arguments_of(self.cases[0].input))

    def answer_to(self, given: str) -> str | None:
        """Nothing for an input that is not among its cases."""
        if self.game:
            return str(self.game.wins(int(given)))
        return dict(self.cases).get(given)

    def outline(self) -> ProblemOutline:
        # The first cases are often too small to show anything.
        shown = [it for it in self.cases[1:_SHOWN] if len("".join(it)) <= _SHORT]
        telling = [it for it in shown if len(it.input) > 6] or shown
        firsts = {it.answer: it for it in reversed(telling)}.values()
        return ProblemOutline(
            name=self.name,
            title=self.title,
            statement=self.statement,
            function=self.function,
            signature=self.signature,
            examples=[*sorted(firsts, key=shown.index)[:2]],
            traced=next((it for it in shown if len(it.input) > 11), self.cases[:9][-1]).input,
            count=len(self.cases),
            limit=max(int(it.input) for it in self.cases) if self.takes_a_number else None,
            rules=self.game.rules.name if self.game else None,
        )
