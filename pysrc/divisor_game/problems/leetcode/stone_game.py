"""There is a row with an even number of piles, and an odd number of stones in all. Alice and Bob
take turns to take a whole pile from either end, Alice first. Return True if Alice can get more
stones than Bob."""

from random import Random

TITLE = "877. Stone Game"


def stoneGame(piles: list[int]) -> bool:
    # Alice can get all the piles in even places, or all those in odd places. One sum is larger.
    return sum(piles[::2]) != sum(piles[1::2])


def cases() -> list[list[int]]:
    random = Random(877)

    def row(length: int, top: int) -> list[int]:
        piles = [random.randint(1, top) for _ in range(length - 1)]
        return [*piles, random.randrange(1 + sum(piles) % 2, top + 1, 2)]

    short = [[1, 2], [2, 1], [5, 3, 4, 5], [3, 7, 2, 3], [3, 9, 1, 2], [2, 1, 9, 3], [1, 1, 2, 1]]
    middle = [row(length, 9) for length in (4, 6, 8, 10) for _ in range(8)]
    # Plain recursion is too slow from 50 piles on.
    return [*short, *middle, *(row(length, 500) for length in (50, 100, 200, 350, 500))]
