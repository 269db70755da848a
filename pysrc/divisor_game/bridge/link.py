"""A game in progress as text for an address. Every released format must stay readable.

Format 1:  1.RULES.N.SIDE.OPPONENT.MOVES.CHECK
Format 2:  2.RULES.PILES.SIDE.OPPONENT.MOVES.CHECK, which is written only for several piles

MOVES are joined by "-". Each is the amount taken, or "dK" for the number divided by K.
PILES are joined by "-" too, and there a move such as "2p0" takes 2 from pile 0.
CHECK is the CRC-32 of all before it, so that a link cut short is not read as another game.
"""

import re
from typing import cast
from zlib import crc32

from ..errors import refusal
from ..games import Game, game_for, read_rules
from .play import replay
from .positions import KINDS, open_position, typed_position
from .shapes import Opponent, SavedGame

_FORMATS = [
    re.compile(
        rf"(?P<body>{kind.link_format}\.(?P<rules>[a-z0-9-]+)\.(?P<n>{kind.written})"
        r"\.(?P<side>alice|bob)\.(?P<opponent>perfect|fallible|human)"
        rf"\.(?P<moves>(?:{kind.written_move}(?:-{kind.written_move})*)?))"
        r"\.(?P<check>[0-9a-f]{8})"
    )
    for kind in KINDS
]


def write_link(game: Game, saved: SavedGame) -> str:
    moves = "-".join(saved["moves"]).replace("/", "d")
    version = str(open_position(game, saved["n"]).link_format)
    body = ".".join(
        [version, game.rules.name, saved["n"], saved["side"].lower(), saved["opponent"], moves]
    )
    return f"{body}.{_check(body)}"


def read_link(game: Game, text: str, start: str, piles: bool) -> SavedGame:
    """A tag's own rules and `start` win over the link's, whose moves are then left out."""
    saved, same_rules = _read(game, text)
    n = typed_position(game, start, piles).number()["n"]
    return saved if same_rules and n == saved["n"] else saved | {"n": n, "moves": []}


def check_link(game: Game, text: str) -> None:
    """For a view that takes only the link's rules and number, which must not be misread either."""
    _read(game, text)


def _read(game: Game, text: str) -> tuple[SavedGame, bool]:
    """The link's game, and whether it was played under the rules of `game`."""
    version = re.match(r"([0-9]{1,3})\.", text)
    if version and int(version[1]) > len(_FORMATS):
        raise refusal(
            "bad-link",
            "This game link was made by a newer version of the game. Reload the page.",
        )
    link = next(filter(None, (it.fullmatch(text.strip()) for it in _FORMATS)), None)
    if not link or link["check"] != _check(link["body"]):
        raise refusal(
            "bad-link",
            "This game link is damaged or was cut short. Ask for it again.",
        )
    saved = SavedGame(
        n=re.sub("^0+(?=[0-9])", "", link["n"]),
        side="Alice" if link["side"] == "alice" else "Bob",
        opponent=cast(Opponent, link["opponent"]),
        moves=link["moves"].replace("d", "/").split("-") if link["moves"] else [],
    )
    same_rules = link["rules"] == game.rules.name
    if link["rules"].startswith("own-") and not same_rules:
        raise refusal(
            "bad-link",
            "The game in this link was played under other rules, so it cannot be opened here.",
        )
    if not _is_legal(saved, game if same_rules else link["rules"]):
        raise refusal(
            "bad-link",
            "This game link is damaged: its game breaks the rules. Ask for it again.",
        )
    return saved, same_rules


def _is_legal(saved: SavedGame, rules: Game | str) -> bool:
    try:
        game = game_for(read_rules(rules)) if isinstance(rules, str) else rules
        start = open_position(game, saved["n"])
        start.wins()  # refuses a number beyond the limit of these rules
        return bool(replay(start, saved["moves"]))
    except ValueError:
        return False


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
