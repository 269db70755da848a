"""The MkDocs plugin and `export`, which put the widget's built files on a site.

Only `plugin` imports MkDocs, so `divisor-game export` works without it.
"""

from pathlib import Path

from divisor_game.sources import ASSETS

ENTRY = "divisor-game.js"


def widget_files() -> list[Path]:
    if not (ASSETS / ENTRY).is_file():
        raise FileNotFoundError("The widget is not built. Run `make site`, or install a wheel.")
    return sorted(path for path in ASSETS.iterdir() if path.is_file())
