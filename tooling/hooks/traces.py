"""The plugin stores the runs of the examples. This does the same for our pages' own files."""

from base64 import b64encode
from pathlib import Path

from mkdocs.structure.pages import Page

from mkdocs_divisor_game.prerender import stored_runs
from mkdocs_divisor_game.tags import find_tags


def on_page_content(html: str, page: Page, **_: object) -> str:
    for tag in reversed(find_tags(html)):
        if tag.choice("view") == "trace" and (name := tag.file("solution")):
            file = Path(page.file.abs_src_path or "").parent / name
            text = tag.attributes.get("input") or tag.attributes["n"]
            requests = [
                {"op": "solution_file", "data": b64encode(file.read_bytes()).decode()},
                {"op": "trace", "source": file.read_text("utf-8"), "text": text},
            ]
            end = tag.start + len(tag.text)
            html = html[:end] + stored_runs(tag, requests) + html[end:]
    return html
