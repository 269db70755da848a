"""A widget's verdict and game at build time, from the same bridge that the browser runs."""

import json
from html import escape
from typing import Any

from divisor_game import InputError
from divisor_game.bridge import handle
from divisor_game.limits import USUAL_N
from divisor_game.words import say

from .tags import Tag

_MOST_TRAIL = 40_000  # characters of JSON, which hold any game that starts inside the exact table


def prerender(tag: Tag) -> str:
    """Child content for `tag`: readable without JavaScript, and read by the widget as it starts.

    Raises:
        InputError: If its number or its game is one that the widget would refuse.
    """
    text, rules, view = tag.attributes.get("n", USUAL_N), tag.choice("rules"), tag.choice("view")
    if link := tag.attributes.get("game"):
        _ask("read_link", text=link)
        return ""
    verdict = _ask("verdict", rules=rules, text=text)
    if view == "lab":
        _ask("surveyed", text=text)
    if view not in ("watch", "verdict", "play"):
        return ""
    if "quiz" in tag.attributes:
        question = "" if view == "play" else say("Who wins from {n}?", n=verdict["label"])
        return escape(f"{verdict['rule']} {question} ".lstrip())
    verdict["length"] = _ask("length", rules=rules, n=verdict["n"])
    opening = _ask("position", rules=rules, n=verdict["n"], player="Alice")
    positions = _trail(rules, opening) if view == "watch" else [opening]
    built = {"text": text, "rules": rules, "verdict": verdict, "positions": positions}
    headline = say("From {n}, {player} wins.", n=verdict["label"], player=verdict["winner"])
    sentences = " ".join(filter(None, (verdict[key] for key in ("rule", "reason", "length"))))
    # Someone who is about to play is not told who wins.
    words = "" if view == "play" else f"<strong>{escape(headline)}</strong> {escape(sentences)} "
    return f'<span data-built="{escape(json.dumps(built, ensure_ascii=False))}">{words}</span>'


def _trail(rules: str, opening: Any) -> list[Any]:
    """The positions of the optimal game, with options for the first alone."""
    trail = [at := opening]
    while not at["winner"] and len(json.dumps(trail)) < _MOST_TRAIL:
        at = _ask("line", rules=rules, n=at["n"], player=at["player"], most=1)[0]["position"]
        trail.append(at | {"options": []})
    return trail


def _ask(op: str, **arguments: str | int) -> Any:
    request = json.dumps({"op": op, **arguments})
    while "pending" in (reply := json.loads(handle(request))):
        pass
    if "error" in reply:
        raise InputError(reply["error"]["reason"], reply["error"]["message"])
    return reply["value"]
