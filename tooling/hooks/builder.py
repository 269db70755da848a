"""What the embed builder needs: its lists and words, the widget's way with addresses, and CORS."""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any, get_args

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files

from divisor_game.bridge.link import write_link
from divisor_game.bridge.shapes import Opponent, SavedGame
from divisor_game.classic.optimal import Player
from divisor_game.games import CLASSIC, RULES, game_for
from divisor_game.limits import USUAL_N
from divisor_game.solutions import SOLUTIONS
from divisor_game.words import say, speaking, worded
from mkdocs_divisor_game.attributes import CHOICES, LANGUAGES
from mkdocs_divisor_game.plugin import FOLDER

_LINKS = Path(__file__).parents[2] / "widget/src/links"
_OPTIONS = {name: {value: value for value in values} for name, values in CHOICES.items()}
_OPTIONS["view"] |= {
    "watch": "Watch",
    "verdict": "Who wins",
    "table": "Table",
    "play": "Play",
    "code": "Checker",
    "lab": "Rules lab",
    "trace": "Trace",
}
_OPTIONS["rules"] = {name: worded(rules.title) for name, rules in RULES.items()}
# The form has a field for the amounts.
_OPTIONS["rules"] |= {"take-1-2-3": "Amounts", "take-1-2-3-misere": "Amounts, misère"}
_OPTIONS["solution"] = {"own": "Reader’s choice"} | {k: worded(it) for k, it in SOLUTIONS.items()}
_OPTIONS["lang"] = {"": "auto", **LANGUAGES}
_SEATINGS = {
    f"{side.lower()}.{opponent}": write_link(
        game_for(CLASSIC), SavedGame(n=USUAL_N, side=side, opponent=opponent, moves=[])
    )
    for side in get_args(Player)
    for opponent in get_args(Opponent)
    if (side, opponent) != ("Alice", "perfect")
}


def on_files(files: Files, config: MkDocsConfig) -> None:
    for script in _LINKS.glob("*.js"):
        files.append(File.generated(config, f"assets/{script.name}", abs_src_path=str(script)))


def _frame_title(lang: str) -> str:
    with speaking(lang):
        return say("Divisor Game")


def on_page_content(html: str, **_: object) -> str:
    """Give each empty `<select>` the values of the attribute that it names, and add other facts."""

    def filled(select: re.Match[str]) -> str:
        options = _OPTIONS[select[1]].items()
        return select[0] + "".join(
            f'<option value="{it}">{title}</option>' for it, title in options
        )

    titles = {lang: _frame_title(lang) for lang in LANGUAGES}
    facts = escape(json.dumps({"titles": titles, "seatings": _SEATINGS}))
    html = html.replace("<embed-builder>", f'<embed-builder data-facts="{facts}">')
    return re.sub(r'<select name="(\w+)">', filled, html)


def on_serve(server: LiveReloadServer, **_: object) -> None:
    """So that a snippet copied from `make serve` works on a page from another port."""

    def with_cors(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        ours = environ["PATH_INFO"].startswith(f"{server.mount_path}{FOLDER}/")
        extra = [("Access-Control-Allow-Origin", "*")] * ours
        return server.serve_request(
            environ, lambda status, headers: start_response(status, headers + extra)
        )

    server.set_app(with_cors)
