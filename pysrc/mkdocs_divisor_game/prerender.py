"""A widget's verdict and game at build time, from the same bridge that the browser runs."""

import json
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from divisor_game import InputError
from divisor_game.bridge import handle
from divisor_game.limits import USUAL_N
from divisor_game.words import say, speaking

from .tags import Tag

_MOST_TRAIL = 40_000  # characters of JSON, which hold any game that starts inside the exact table


def refusal(tag: Tag) -> str | None:
    """What the widget would say against its number or its link. It asks just what the view asks."""
    view, rules, link = tag.choice("view"), tag.choice("rules"), tag.attributes.get("game", "")
    text = tag.attributes.get("n", USUAL_N)
    try:
        if view in ("code", "lab") and "#code=" in link:
            _ask("read_code", text=link.split("#code=")[1].strip())
        if view == "play" and link:
            _ask("read_link", text=link)
        elif view == "table":
            _ask("induction", rules=rules, text=text)
        elif view == "lab":
            _ask("surveyed", text=text)
        elif view != "code":
            _ask("verdict", rules=rules, text=text)
    except InputError as error:
        return str(error)
    return None


def prerender(tag: Tag) -> str:
    """Child content for `tag`: readable without JavaScript, and read by the widget as it starts."""
    view = tag.choice("view")
    known = view in ("watch", "verdict") or (view == "play" and not tag.attributes.get("game"))
    with speaking(tag.lang):
        unstarted = say(
            "The game’s script could not be loaded. "
            "If this page was opened as a file, open it from a web server instead."
        )
        try:
            answer = _answer(tag) if known else ""
        except InputError:  # `refusal` has made it a warning
            answer = ""
    return f"{answer}<em data-unstarted hidden>{escape(unstarted)} </em>"


def _answer(tag: Tag) -> str:
    text, rules, view = tag.attributes.get("n", USUAL_N), tag.choice("rules"), tag.choice("view")
    ask = partial(_ask, rules=rules, lang=tag.lang)
    verdict = ask("verdict", text=text)
    if "quiz" in tag.attributes:
        question = "" if view == "play" else say("Who wins from {n}?", n=verdict["label"])
        return escape(f"{verdict['rule']} {question} ".lstrip())
    verdict["length"] = ask("length", n=verdict["n"])
    opening = ask("position", n=verdict["n"], player="Alice")
    positions = _trail(ask, opening) if view == "watch" else [opening]
    built: dict[str, object] = {"text": text, "rules": rules, "lang": tag.lang}
    built |= {"verdict": verdict, "positions": positions}
    headline = say("From {n}, {player} wins.", n=verdict["label"], player=verdict["winner"])
    sentences = " ".join(filter(None, (verdict[key] for key in ("rule", "reason", "length"))))
    # Someone who is about to play is not told who wins.
    words = "" if view == "play" else f"<strong>{escape(headline)}</strong> {escape(sentences)} "
    return f'<span data-built="{escape(json.dumps(built, ensure_ascii=False))}">{words}</span>'


def _trail(ask: Callable[..., Any], opening: Any) -> list[Any]:
    """The positions of the optimal game, with options for the first alone."""
    trail = [at := opening]
    while not at["winner"] and len(json.dumps(trail, ensure_ascii=False)) < _MOST_TRAIL:
        at = ask("line", n=at["n"], player=at["player"], most=1)[0]["position"]
        trail.append(at | {"options": []})
    return trail


def _ask(op: str, **arguments: str | int) -> Any:
    request = json.dumps({"op": op, **arguments})
    while "pending" in (reply := json.loads(handle(request))):
        pass
    if "error" in reply:
        raise InputError(reply["error"]["reason"], reply["error"]["message"])
    return reply["value"]
