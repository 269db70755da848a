"""Ask the bridge as the widget does."""

import json

from divisor_game.bridge import handle
from divisor_game.words import worded


def ask(op, **arguments):
    """The value, or else the whole reply, with a refusal put into English."""
    while "pending" in (reply := json.loads(handle(json.dumps({"op": op, **arguments})))):
        pass
    if "error" in reply:
        reply["error"]["message"] = worded(reply["error"]["message"])
    return reply.get("value", reply)


def play_link(rules, n, moves=(), side="Alice", opponent="perfect"):
    saved = {"n": str(n), "side": side, "opponent": opponent, "moves": [*map(str, moves)]}
    return ask("write_link", rules=rules, saved=saved)


def code_link(source, misere=False):
    return ask("write_code", code={"source": source, "misere": misere})
