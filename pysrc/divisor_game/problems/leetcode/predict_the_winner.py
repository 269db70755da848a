"""Two players take turns to take a number from either end of a row. Return True if the first
player can get at least as large a sum as the second."""

from itertools import product
from random import Random

TITLE = "486. Predict the Winner"


def predictTheWinner(nums: list[int]) -> bool:
    return _lead(nums) >= 0


def _lead(row: list[int]) -> int:
    """How much more than the other the first player gets."""
    leads = row
    for gap in range(1, len(row)):
        leads = [max(row[i] - leads[i + 1], row[i + gap] - leads[i]) for i in range(len(row) - gap)]
    return leads[0]


def cases() -> list[list[int]]:
    random = Random(486)

    def close_rows(length: int, top: int) -> list[list[int]]:
        """A tie, a narrow loss and a narrow win, since most mistakes get a clear result right."""
        rows = [[random.randint(0, top) for _ in range(length)] for _ in range(60 // length * 4)]
        return [min(rows, key=lambda row: abs(_lead(row) - lead)) for lead in (0, -1, 1)]

    short = [[1], [1, 2], [1, 5, 2], [0], [2, 1], [1, 1], [0, 0]]
    short += [list(row) for row in product((1, 2, 4), repeat=3) if row[0] != 4 or row[1] == 1]
    short += [[3, 9, 1, 2], [2, 1, 9, 3], [1, 5, 233, 7], [2, 4, 55, 6, 8], [1, 1, 3, 9, 1]]
    middle = [row for length in (4, 5, 5, 5, 6, 7, 7, 9, 11) for row in close_rows(length, 9)]
    # Some mistakes, such as a memo with the wrong key, show on only one row in a hundred.
    for length, values in product((5, 7, 9), ((1, 2, 9), (0, 1, 2, 3), (1, 4, 10, 11))):
        middle += [random.choices(values, k=length) for _ in range(60)]
    long = [[random.randint(0, 10**7) for _ in range(length)] for length in (13, 15, 17, 19, 20)]
    return [*sorted(short + middle, key=len), *long]
