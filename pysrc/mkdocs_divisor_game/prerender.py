"""A widget's verdict and game at build time, from the same bridge that the browser runs."""

import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from typing import Any

from divisor_game import InputError
from divisor_game.bridge import handle
from divisor_game.checker.author_path import run_natively
from divisor_game.games import PackedRules
from divisor_game.limits import PAGE_OF_TURNS, USUAL_N, USUAL_TRACED
from divisor_game.solutions import SOLUTIONS, reference
from divisor_game.words import say, sentences, speaking, worded

from .attributes import VIEWS
from .tags import Tag

_MOST_STORED = 40_000  # characters of moves, which last until the browser's Python has arrived
_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


def _start(tag: Tag) -> tuple[str, bool]:
    """The text that its game starts from, and whether that is several piles."""
    piles = tag.attributes.get("piles", "")
    return piles or tag.attributes.get("n", USUAL_N), bool(piles)


def refusal(tag: Tag, rules: PackedRules) -> str | None:
    """What the widget would say against its number. It asks just what the view asks."""
    if tag.has_link:
        return None
    view = tag.choice("view")
    text, piles = _start(tag)
    if piles and VIEWS[view].reads_n != "verdict":
        return say(
            "This view takes one number. For piles, use the view “watch”, “verdict” or “play”."
        )
    try:
        if (reads_n := VIEWS[view].reads_n) and not tag.file("problem"):
            _ask(reads_n, rules=rules, text=text, piles=piles, grundy="grundy" in tag.attributes)
    except InputError as error:
        return str(error)
    return None


def prerender(tag: Tag, rules: PackedRules | None) -> str:
    """Child content for `tag`: readable without JavaScript, and read by the widget as it starts."""
    view = tag.choice("view")
    starts = rules and tag.has_known_rules and not tag.has_link and not refusal(tag, rules)
    with speaking(tag.lang):
        unstarted = say(
            "The game’s script could not be loaded. "
            "If this page was opened as a file, open it from a web server instead."
        )
        answer = ""
        if rules and starts and view in ("watch", "verdict", "play"):
            answer = _answer(tag, rules)
        elif starts and view == "trace" and tag.offers_examples and not tag.file("solution"):
            answer = _traced_examples(tag)
    return f"{answer}<em data-unstarted hidden>{escape(unstarted)} </em>"


def _answer(tag: Tag, rules: PackedRules) -> str:
    (text, piles), view = _start(tag), tag.choice("view")
    ask = partial(_ask, rules=rules, lang=tag.lang)
    verdict = ask("verdict", text=text, piles=piles)
    if "quiz" in tag.attributes:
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
    named = tag.file("rules") or tag.choice("rules")
    stored = _json({"rules": named, "lang": tag.lang, "replies": replies})
    headline = say("From {n}, {player} wins.", n=verdict["label"], player=verdict["winner"])
    why = sentences(verdict["rule"], verdict["reason"], length)
    # Someone who is about to play is not told who wins.
    words = "" if view == "play" else f"<strong>{escape(headline)}</strong> {escape(why)} "
    return f'<span data-replies="{escape(stored)}">{words}</span>'


def _traced_examples(tag: Tag) -> str:
    """Only our own code, since a build runs nobody else's solution."""
    n = _ask("parse_trace_number", text=tag.attributes.get("n", USUAL_TRACED))
    names = [tag.choice("solution")] if tag.choice("solution") in SOLUTIONS else SOLUTIONS
    return stored_runs(
        tag, [{"op": "trace", "source": reference(it), "text": str(n)} for it in names]
    )


def stored_runs(tag: Tag, requests: list[dict[str, str]]) -> str:
    """Child content with the results of these jobs, which run with no sandbox."""
    problem = tag.attributes.get("problem", "").strip().lower() or "classic"
    runs = [(it, _run_natively(problem, **it)) for it in requests]
    # JSON is full of double quotes, which need no escape between single ones.
    stored = escape(_json({"problem": problem, "runs": runs}), quote=False).replace("'", "&#39;")
    return f"<span data-runs='{stored}'></span>"


@cache
def _run_natively(problem: str, **request: str) -> object:
    return run_natively({"problem": problem, "also": [], **request})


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
