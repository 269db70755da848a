"""Fail unless the bridge in the given archive can answer."""

import sys
from importlib import import_module

sys.path.append(sys.argv[1])
handle = import_module("divisor_game.bridge").handle
reply = handle('{"op": "verdict", "rules": "classic", "text": "2"}')
if '"winner": "Alice"' not in reply:
    raise RuntimeError(f"The built runtime gave a wrong reply: {reply}")
