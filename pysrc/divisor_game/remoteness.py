"""The exact length of the optimal game, R(n), from a table that grows on demand.

    R(1) = 0
    R(n) = 1 + the least    R(n - x)   for even n: the winner hurries
    R(n) = 1 + the greatest R(n - x)   for odd n: the loser stalls

Only odd divisors x matter. The winner must pick one, and the loser has no others.
"""

from _thread import allocate_lock  # threading would slow the browser's start
from collections.abc import Iterator
from itertools import count
from math import isqrt

_BLOCK = 16_384  # numbers sieved together, which is all the memory that the sieve needs


class Remoteness:
    """R(n) for every n up to `known`."""

    def __init__(self) -> None:
        self._lengths = [0, 0]
        self._work: Iterator[bool] = iter(())
        self._lock = allocate_lock()

    @property
    def known(self) -> int:
        return len(self._lengths) - 1

    def __getitem__(self, n: int) -> int:
        while self.known < n:
            self.grow(n)
        return self._lengths[n]

    def grow(self, goal: int, block: int = _BLOCK) -> None:
        """Work towards `goal` for a moment, so that a caller can do other things in between."""
        with self._lock:
            if not next(self._work, False):
                self._work = self._extend(min(goal, self.known + block) + 1)

    def _extend(self, stop: int) -> Iterator[bool]:
        r = self._lengths
        start = len(r)
        moves = [[1] for _ in range(start, stop)]
        yield from _sieve_odd_divisors(moves, start)
        for n, divisors in enumerate(moves, start):
            replies = [r[n - x] for x in divisors]
            r.append(1 + (max(replies) if n % 2 else min(replies)))
            if n % 128 == 0:
                yield True


def _sieve_odd_divisors(moves: list[list[int]], start: int) -> Iterator[bool]:
    """Add to `moves[i]` the odd proper divisors of `start + i` from 3 up, pausing often.

    Where n = k * x, one of k and x is at most the square root of n,
    so two short loops find them all.
    """
    root = isqrt(start + len(moves))
    for x in range(3, root + 1, 2):
        k = max(2, -(-start // x))
        for found in moves[k * x - start :: x]:
            found.append(x)
        yield True
    for k in range(2, root + 1):
        least = max(root + 1, -(-start // k)) | 1
        for found, x in zip(moves[k * least - start :: 2 * k], count(least, 2)):
            found.append(x)
        yield True


TABLE = Remoteness()
