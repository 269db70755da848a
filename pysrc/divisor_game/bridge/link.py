"""A game in progress as text for an address. Every released format must stay readable.

Format 1:  1.RULES.N.SIDE.OPPONENT.MOVES.CHECK

MOVES are joined by "-". Each is the amount taken, or "dK" for the number divided by K.
CHECK is the CRC-32 of all before it, so that a link cut short is not read as another game.
"""

import re
from typing import cast
from zlib import crc32

from ..errors import checked_n, refusal
from ..games import game_for
from .play import replay
from .shapes import Opponent, SavedGame

_FORMAT_1 = re.compile(
    r"(?P<body>1\.(?P<rules>[a-z0-9-]+)\.(?P<n>[0-9]+)\.(?P<side>alice|bob)"
    r"\.(?P<opponent>perfect|fallible|human)\.(?P<moves>(?:d?[0-9]+(?:-d?[0-9]+)*)?))"
    r"\.(?P<check>[0-9a-f]{8})"
)


def write_link(saved: SavedGame) -> str:
    moves = "-".join(saved["moves"]).replace("/", "d")
    body = ".".join(
        ["1", saved["rules"], saved["n"], saved["side"].lower(), saved["opponent"], moves]
    )
    return f"{body}.{_check(body)}"


def read_link(text: str) -> SavedGame:
    """`text` is the value, or a whole address that has it as `game`."""
    if in_address := re.search(r"[?&;]game=([^&#]*)", text):
        text = in_address[1]
    version = re.match(r"([0-9]{1,3})\.", text)
    if version and int(version[1]) > 1:
        raise refusal(
            "not-a-number",
            "This game link was made by a newer version of the game. "
            "Reload the page, or start a new game.",
        )
    link = _FORMAT_1.fullmatch(text.strip())
    if not link or link["check"] != _check(link["body"]):
        raise refusal(
            "not-a-number",
            "This game link is damaged or was cut short. Ask for it again, or start a new game.",
        )
    moves = link["moves"].replace("d", "/").split("-") if link["moves"] else []
    try:
        game = game_for(link["rules"])
        n = checked_n(int(link["n"]))
        game.wins(n)  # refuses a number beyond the limit of these rules
        legal = all(game.allows(m.before, m.subtract) for m in replay(n, moves))
    except (ValueError, ZeroDivisionError):
        legal = False
    if not legal:
        raise refusal(
            "not-a-number",
            "This game link is damaged: its game breaks the rules. "
            "Ask for it again, or start a new game.",
        )
    return {
        "rules": link["rules"],
        "n": str(n),
        "side": "Alice" if link["side"] == "alice" else "Bob",
        "opponent": cast(Opponent, link["opponent"]),
        "moves": moves,
    }


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
