"""A game in progress as text for an address. Every released format must stay readable.

Format 1:  1.RULES.N.SIDE.OPPONENT.MOVES.CHECK

MOVES are joined by "-". Each is the amount taken, or "dK" for the number divided by K.
CHECK is the CRC-32 of all before it, so that a link cut short is not read as another game.
"""

import re
from zlib import crc32

from ..errors import InputError, position
from ..presets import PRESETS
from . import game_for
from .game import Json
from .play import replay

_FORMAT_1 = re.compile(
    r"(?P<body>1\.(?P<rules>[a-z-]+)\.(?P<n>[0-9]+)\.(?P<side>alice|bob)"
    r"\.(?P<opponent>perfect|fallible|human)\.(?P<moves>(?:d?[0-9]+(?:-d?[0-9]+)*)?))"
    r"\.(?P<check>[0-9a-f]{8})"
)


def write_link(match: Json) -> str:
    moves = "-".join(match["moves"]).replace("/", "d")
    body = ".".join(
        ["1", match["rules"], match["n"], match["side"].lower(), match["opponent"], moves]
    )
    return f"{body}.{_check(body)}"


def read_link(text: str) -> Json:
    version = re.match(r"([0-9]{1,3})\.", text)
    if version and int(version[1]) > 1:
        raise _refusal("was made by a newer version of the game. Reload the page")
    link = _FORMAT_1.fullmatch(text.strip())
    if not link or link["check"] != _check(link["body"]) or link["rules"] not in PRESETS:
        raise _refusal("is damaged or was cut short. Ask for it again")
    moves = link["moves"].replace("d", "/").split("-") if link["moves"] else []
    game = game_for(link["rules"])
    try:
        n = position(int(link["n"]))
        game.wins(n)  # refuses a number beyond the limit of these rules
        legal = all(m.subtract and not game.why_not(m.before, m.subtract) for m in replay(n, moves))
    except (ValueError, ZeroDivisionError):
        legal = False
    if not legal:
        raise _refusal("is damaged: its game breaks the rules. Ask for it again")
    return {
        "rules": link["rules"],
        "n": str(n),
        "side": link["side"].title(),
        "opponent": link["opponent"],
        "moves": moves,
    }


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"


def _refusal(cause: str) -> InputError:
    return InputError("not-a-number", f"This game link {cause}, or start a new game.")
