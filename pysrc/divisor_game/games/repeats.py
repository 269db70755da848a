"""Winners and Grundy values for a list of amounts, and the point from which they repeat.

With a largest amount k, each result follows from the k results before it. So once k results in a
row have come up before, all the later ones repeat too.
"""

from _thread import allocate_lock
from bisect import bisect_left
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from ..errors import refusal
from ..induction import mex
from ..limits import REPEAT_LIMIT
from .slices import checkpoint

_CHUNK = 1024  # results between two checkpoints


class Period(NamedTuple):
    start: int
    length: int

    def first_like(self, n: int) -> int:
        """The smallest number that has the result of `n` because of this repeat."""
        return n if n < self.start else self.start + (n - self.start) % self.length


def winners(amounts: tuple[int, ...], misere: bool) -> Iterator[bool]:
    """Whether the player to move wins from 0, 1, 2 and on."""
    moves, window = sum(1 << x for x in amounts), (2 << amounts[-1]) - 1
    losses = 0  # bit x says whether taking x leaves a losing number
    for n in count():
        wins = bool(losses & moves) if n >= amounts[0] else misere
        yield wins
        losses = (losses | (not wins)) << 1 & window


def grundy_values(amounts: tuple[int, ...]) -> Iterator[int]:
    """Of 0, 1, 2 and on."""
    values: list[int] = []
    for n in count():
        reached = {values[-x] for x in amounts if x <= n}
        values.append(value := mex(reached))
        yield value


class Repeating:
    """Some `results`, each below 256, that follow from the `span` before them."""

    def __init__(self, results: Iterator[int], span: int) -> None:
        self._results, self._span = results, span
        self._known = bytearray()
        self._looked_at = 0  # how many were known at the last look for a repeat
        self._period: Period | None = None
        self._lock = allocate_lock()

    def __getitem__(self, n: int) -> int:
        with self._lock:
            self._grow(n)
        if self._period:
            return self._known[self._period.first_like(n)]
        if n > REPEAT_LIMIT:
            raise refusal(
                "too-large",
                "No repeat was found up to {n}, so nothing is proven of larger numbers. "
                "Use a smaller number.",
                n=REPEAT_LIMIT,
            )
        return self._known[n]

    def period(self, within: int = REPEAT_LIMIT) -> Period | None:
        """The least one, if the results up to `within` prove it."""
        with self._lock:
            self._grow(within)
            self._look()
        proven = self._period and sum(self._period) + self._span <= within + 1
        return self._period if proven else None

    def _grow(self, n: int) -> None:
        last, known = min(n, REPEAT_LIMIT), self._known
        while len(known) <= last and not self._period:
            checkpoint(len(known) / (last + 1))
            known.extend(islice(self._results, _CHUNK))
            if len(known) >= min(2 * self._looked_at, REPEAT_LIMIT + 1):
                self._look()

    def _look(self) -> None:
        known, span = self._known, self._span
        if self._period or self._looked_at == len(known):
            return
        self._looked_at = len(known)
        first = known.find(known[-span:])
        if (length := known.find(known[-span:], first + 1) - first) > 0:

            def repeats_from(start: int) -> bool:
                return known[start:first] == known[start + length : first + length]

            self._period = Period(bisect_left(range(first), True, key=repeats_from), length)
