"""What a tag says, together with the link in its `game`.

The widget's `links/address.js` is the twin of this, and one file of cases tests them both.
"""

import re
from urllib.parse import parse_qsl

from .attributes import LINKED, SWITCHES, VIEWS

_RAW = "␣"  # a + that is not escaped, and so may stand for a space
_GROUPS = re.compile(r"(?<![\d^.,e])(?<!\*\*|e␣)\d{1,3}(␣\d{3})+(?!\d)|\d␣0\d+", re.I | re.ASCII)
_PLUS = re.compile(r"(?<=[\da-f)}⁰¹²³⁴-⁹])␣(?=[\d(])", re.I | re.ASCII)
_SAVED_GAME = re.compile(r"[12]\.([a-z0-9-]+)\.([0-9-]+)\..*\.[0-9a-f]{8}")


def read_tag(attributes: dict[str, str]) -> dict[str, str]:
    """The tag's own attributes win. A link may add `saved`, `code`, `rulesCode`, `at` and `hints`.

    `file` is the rules file. Only the tag can name that, a `solutionFile` or a `problemFile`.
    """
    link = _read_link(attributes.get("game", ""))
    if "n" in attributes:
        link.pop("piles", None)
    if attributes.get("rules", "").strip():
        link.pop("problem", None)
    tag = link | attributes
    if (problem := attributes.get("problem", "").strip()).lower().endswith((".py", ".json")):
        tag["problemFile"] = problem
    view = tag.get("view", "").strip().lower()
    if "code" in link and view != "lab" and link.get("view", view) != "code":
        tag["rulesCode"] = tag.pop("code")
    if (solution := attributes.get("solution", "").strip()).lower().endswith(".py"):
        tag["solutionFile"] = solution
    if rules := attributes.get("rules", "").strip():
        tag.pop("rulesCode", None)
        if rules.lower().endswith(".py"):
            tag["file"] = rules
    return tag


def _read_link(text: str) -> dict[str, str]:
    address, mark, fragment = text.strip().replace("&amp;", "&").partition("#")
    path, asks, search = address.partition("?")
    codes = re.findall(r"(?:^|&)(code|rules)=([^&]*)", fragment)
    link = {"code" if name == "code" else "rulesCode": code for name, code in codes}
    if fragment and "code".startswith(fragment):
        link["code"] = ""  # which is refused as cut short
    if not asks and not ("/" in path if mark else path.endswith("/")):
        if saved := _SAVED_GAME.fullmatch(path):
            link["view"] = "play"
            link["piles" if "-" in saved[2] else "n"] = saved[2].replace("-", " ")
            link |= {} if saved[1].startswith("own-") else {"rules": saved[1]}
        return link | ({"saved": path} if path else {})
    query = _read_address(search)
    pages = [("view", name) for name, it in VIEWS.items() if it.page and path.endswith(it.page)]
    given = {name: value for name, value in [*pages, *query.items()] if name in LINKED}
    if not mark and (cut := re.search("(?:^|&)(g|ga|gam|game)=?$", search)):
        link["saved"] = f"?{cut[1]}"  # likewise
    inner = _read_link(query.get("game", ""))
    if inner.get("view") == "lab" and "code" in (inner | link):
        inner["rulesCode"] = (inner if "code" in inner else link).pop("code")
    return inner | link | given


def _read_address(search: str) -> dict[str, str]:
    """As a browser reads it, but 1e9+7 keeps its sign, and a switch that is off is left out."""
    query = dict(reversed(parse_qsl(search, keep_blank_values=True)))
    if "n" in query:
        n = dict(reversed(parse_qsl(search.replace("+", _RAW), keep_blank_values=True)))["n"]
        n = _PLUS.sub("+", _GROUPS.sub(lambda digits: digits[0].replace(_RAW, " "), n))
        query["n"] = n.replace(_RAW, " ")
    off = [it for it in (*SWITCHES, "hints") if query.get(it, "").lower() in ("false", "0", "off")]
    return {name: value for name, value in query.items() if name not in off}
