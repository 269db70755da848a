"""A widget's verdict at build time, from the same bridge that the browser runs."""

import json
from html import escape
from typing import Any

from divisor_game import InputError
from divisor_game.bridge import handle
from divisor_game.words import say

from .tags import Tag


def prerender(tag: Tag) -> str:
    """Child content for `tag`: readable without JavaScript, and read by the widget as it starts.

    Raises:
        InputError: If its number or its game is one that the widget would refuse.
    """
    text, rules, view = tag.attributes.get("n"), tag.choice("rules"), tag.choice("view")
    if link := tag.attributes.get("game"):
        _ask("read_link", text=link)
        return ""
    if text is None:
        return ""
    verdict = _ask("verdict", rules=rules, text=text)
    if view not in ("watch", "verdict", "play"):
        return ""
    verdict["length"] = _ask("length", rules=rules, n=verdict["n"])
    data = {"text": text, "rules": rules, "verdict": json.dumps(verdict)}
    attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in data.items())
    sentences = " ".join(filter(None, (verdict[key] for key in ("rule", "reason", "length"))))
    headline = say("From {n}, {player} wins.", n=verdict["label"], player=verdict["winner"])
    return f"<span {attributes}><strong>{escape(headline)}</strong> {escape(sentences)} </span>"


def _ask(op: str, **arguments: str) -> Any:
    request = json.dumps({"op": op, **arguments})
    while "pending" in (reply := json.loads(handle(request))):
        pass
    if "error" in reply:
        raise InputError(reply["error"]["reason"], reply["error"]["message"])
    return reply["value"]
