"""A reader's or an author's own rules as data, so that only a disposable Python runs their code."""

import binascii
import json
import zlib
from functools import lru_cache
from typing import TypedDict, final

from ..limits import LAST_N
from ..words import say_later
from .rules import STUCK_LOSES, STUCK_WINS, Rules


@final
class OwnRules(TypedDict):
    name: str  # made from the moves, so that a saved game is never replayed under other ones
    move: str  # the author's sentence, if there is one
    misere: bool
    packed: str  # the moves from each n, as the bits of one number, compressed


def pack(moves: list[set[int]], misere: bool, move: str) -> OwnRules:
    """`moves[n]` are the amounts that may be taken from n."""
    data = json.dumps([f"{sum(1 << x for x in amounts):x}" for amounts in moves]).encode()
    name = f"own-{zlib.crc32(data, misere):08x}"
    packed = binascii.b2a_base64(zlib.compress(data)).decode()
    return OwnRules(name=name, move=move, misere=misere, packed=packed)


@lru_cache(maxsize=8)
def unpack(name: str, move: str, misere: bool, packed: str) -> Rules:
    rows = [int(row, 16) for row in json.loads(zlib.decompress(binascii.a2b_base64(packed)))]

    def moves(n: int) -> list[int]:
        return [x for x, bit in enumerate(f"{rows[n]:b}"[::-1]) if bit == "1"]

    return Rules(
        name=name,
        title=say_later("The author’s own rules"),
        move=say_later("{text}", text=move) if move else say_later("The author’s own rules."),
        ending=STUCK_WINS if misere else STUCK_LOSES,
        moves=moves,
        misere=misere,
        by_divisors=all(n % x == 0 for n in range(LAST_N + 1) for x in moves(n)),
        amounts=(),  # nothing is known of its moves above the limit
        least=0 if any(row >> n for n, row in enumerate(rows)) else 1,
        limit=LAST_N,
        source="",
    )
