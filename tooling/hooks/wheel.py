"""Offer the package's wheel on the site.

In Markdown, `WHEEL` stands for its name. `THIS-SITE/` and `THIS-REPOSITORY` stand for addresses.
"""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from divisor_game import __version__

_NAME = f"divisor_game-{__version__}-py3-none-any.whl"
_BUILT = Path(__file__).parents[2] / ".build/wheel" / _NAME  # by the Makefile


def on_files(files: Files, config: MkDocsConfig) -> None:
    files.append(File.generated(config, f"downloads/{_NAME}", abs_src_path=str(_BUILT)))


def on_page_markdown(markdown: str, *, config: MkDocsConfig, **_: object) -> str:
    site = config.site_url or "https://example.org/divisor-game/"
    repository = config.extra["repository"] or "https://example.org/you/divisor-game"
    markdown = markdown.replace("THIS-SITE/", site).replace("THIS-REPOSITORY", repository)
    return markdown.replace("WHEEL", _NAME)
