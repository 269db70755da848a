import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SITE = ROOT / "site"
DOCS = ROOT / "docs"
ASSETS = SITE / "assets/divisor-game"
REPOSITORY = "https://example.org/our/code"  # that the deployed site is built with
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
PAGES = sorted(
    f"{page.relative_to(DOCS).with_suffix('')}/".replace("index/", "")
    for page in DOCS.rglob("*.md")
    if not page.parent.name.startswith(".")
)


def asset(pattern):
    (found,) = ASSETS.glob(pattern)
    return found


def catalogue(lang):
    return json.loads((ROOT / f"pysrc/divisor_game/words/{lang}.json").read_text())


def recipe(title, folder="https://example.org/divisor-game/"):
    """The code block of that title in the docs, pointed at `folder`."""
    text = "".join((DOCS / f"embed/{page}.md").read_text() for page in ("recipes", "hosting"))
    block = re.search(rf'title="{re.escape(title)}"\n(.*?)```', text, re.DOTALL)[1]
    return block.replace("https://example.org/divisor-game/", folder)
