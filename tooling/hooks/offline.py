"""Write the site's service worker, with the list of files that it keeps."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

_TEMPLATE = Path(__file__).with_name("service-worker.js")
_NOT_KEPT = re.compile(r"\.(map|gz|inv|png|whl)$|/lunr/|^\.|^404\.html|^sw\.js")
_EXTRAS = re.compile("/full-(stdlib|solver)-|/words-")  # which most readers never need
_TELLING_PART = re.compile("<title>[^<&]*|<urlset")
_serving = False


def on_startup(command: str, **_: object) -> None:
    global _serving
    _serving = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    config.extra["offline"] = not _serving


def _check(file: Path) -> dict[str, str]:
    """How to know the file. A host may add to a page or change its addresses, so a part must do."""
    content = file.read_bytes()
    if file.suffix in (".html", ".xml") and (part := _TELLING_PART.search(content.decode())):
        return {"holds": part[0]}
    return {"sha256": b64encode(sha256(content).digest()).decode()}


@event_priority(-100)  # the plugin writes and removes files at this point too
def on_post_build(config: MkDocsConfig) -> None:
    if _serving:
        return
    site = Path(config.site_dir)
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    kept = [name for name in names if not _NOT_KEPT.search(name)]
    version = sha256(b"".join((site / name).read_bytes() for name in kept)).hexdigest()[:12]
    extras = list(filter(_EXTRAS.search, kept))
    files = {name.removesuffix("index.html"): _check(site / name) for name in kept}
    facts = {"version": version, "files": files, "extras": extras}
    header = f"const SITE = {json.dumps(facts)};\n"
    (site / "sw.js").write_text(header + _TEMPLATE.read_text("utf-8"), "utf-8")
