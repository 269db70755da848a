"""A widget's verdict and game at build time, from the same bridge that the browser runs."""

import json
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from divisor_game import InputError
from divisor_game.bridge import handle
from divisor_game.games import PackedRules
from divisor_game.limits import PAGE_OF_TURNS, USUAL_N
from divisor_game.words import say, sentences, speaking, worded

from .attributes import VIEWS
from .tags import Tag

_MOST_STORED = 40_000  # characters of moves, which last until the browser's Python has arrived
_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


def _start(tag: Tag) -> tuple[str, bool]:
    """The text that its game starts from, and whether that is several piles."""
    piles = tag.settings.get("piles", "")
    return piles or tag.settings.get("n", USUAL_N), bool(piles)


def refusal(tag: Tag, rules: PackedRules) -> str | None:
    """What the widget would say against its number or its link. It asks just what the view asks."""
    view, settings = tag.choice("view"), tag.settings
    text, piles = _start(tag)
    if piles and VIEWS[view].reads_n != "verdict":
        return say(
            "This view takes one number. For piles, use the view “watch”, “verdict” or “play”."
        )
    try:
        for code in ("rulesCode", "code"):
            if code in settings:
                _ask("read_code", text=settings[code])
        # A game under a link's own rules can be checked only once a reader has run them.
        if "saved" in settings and "rulesCode" not in settings:
            _ask("check_link", rules=rules, text=settings["saved"])
        if "rulesCode" in settings:  # which runs only when a reader says so
            op = "verdict" if piles else "induction" if view == "table" else "parse_lab_number"
            _ask(op, text=text, piles=piles)
        elif (reads_n := VIEWS[view].reads_n) and "problemFile" not in settings:
            _ask(reads_n, rules=rules, text=text, piles=piles, grundy="grundy" in settings)
    except InputError as error:
        return str(error)
    return None


def prerender(tag: Tag, rules: PackedRules | None) -> str:
    """Child content for `tag`: readable without JavaScript, and read by the widget as it starts."""
    view = tag.choice("view")
    known = view in ("watch", "verdict") or (view == "play" and "saved" not in tag.settings)
    known &= "rulesCode" not in tag.settings and tag.has_known_rules
    with speaking(tag.lang):
        unstarted = say(
            "The game’s script could not be loaded. "
            "If this page was opened as a file, open it from a web server instead."
        )
        answer = _answer(tag, rules) if known and rules and not refusal(tag, rules) else ""
    return f"{answer}<em data-unstarted hidden>{escape(unstarted)} </em>"


def _answer(tag: Tag, rules: PackedRules) -> str:
    (text, piles), view = _start(tag), tag.choice("view")
    ask = partial(_ask, rules=rules, lang=tag.lang)
    verdict = ask("verdict", text=text, piles=piles)
    if "quiz" in tag.settings:
        question = "" if view == "play" else say("Who wins from {n}?", n=verdict["label"])
        return escape(f"{verdict['rule']} {question} ".lstrip())
    n = verdict["n"]
    length, opening = ask("length", n=n), ask("position", n=n, player="Alice")
    replies = [
        ({"op": "verdict", "text": text, "piles": piles}, verdict),
        ({"op": "length", "n": n}, length),
        ({"op": "position", "n": n, "player": "Alice"}, opening),
    ]
    if view == "watch":
        line = {"op": "line", "n": n, "player": "Alice", "most": PAGE_OF_TURNS}
        replies.append((line, _first_turns(ask, opening)))
    named = tag.settings.get("file") or tag.choice("rules")
    stored = _json({"rules": named, "lang": tag.lang, "replies": replies})
    headline = say("From {n}, {player} wins.", n=verdict["label"], player=verdict["winner"])
    why = sentences(verdict["rule"], verdict["reason"], length)
    # Someone who is about to play is not told who wins.
    words = "" if view == "play" else f"<strong>{escape(headline)}</strong> {escape(why)} "
    return f'<span data-replies="{escape(stored)}">{words}</span>'


def _first_turns(ask: Callable[..., Any], at: Any) -> list[Any]:
    turns: list[Any] = []
    while not at["winner"] and len(turns) < PAGE_OF_TURNS and len(_json(turns)) < _MOST_STORED:
        turns += ask("line", n=at["n"], player=at["player"], most=1)
        at = turns[-1]["position"]
    return turns


def _ask(op: str, **arguments: object) -> Any:
    request = json.dumps({"op": op, **arguments})
    while "pending" in (reply := json.loads(handle(request))):
        pass
    if "error" in reply:
        raise InputError(reply["error"]["reason"], worded(reply["error"]["message"]))
    return reply["value"]
