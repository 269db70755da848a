"""The MkDocs plugin: `plugins: [divisor-game]`, then `<divisor-game>` in Markdown."""

from markdown import Markdown
from markdown.extensions import Extension
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from divisor_game import InputError

from . import ENTRY, widget_files
from .prerender import prerender
from .tags import TAG, complaints, find_tags

FOLDER = "assets/divisor-game"
log = get_plugin_logger(TAG)


class _BlockTag(Extension):
    """Keeps Markdown from wrapping the tag in a paragraph."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements.append(TAG)


class _Settings(Config):  # type: ignore[no-untyped-call]
    """There are none."""


class DivisorGamePlugin(BasePlugin[_Settings]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        config.markdown_extensions.append(_BlockTag())  # type: ignore[arg-type]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        try:
            paths = widget_files()
        except FileNotFoundError as error:
            raise PluginError(str(error)) from error
        for path in paths:
            files.append(File.generated(config, f"{FOLDER}/{path.name}", abs_src_path=str(path)))

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        tags = find_tags(html)
        for tag in reversed(tags):  # from the end, so that the earlier offsets still hold
            problems = list(complaints(tag))
            try:
                content = prerender(tag)
            except InputError as error:
                content = ""
                problems.append(str(error))
            for problem in problems:
                log.warning("%s: in %s, %s", page.file.src_uri, tag.text[:80], problem)
            end = tag.start + len(tag.text)
            closing = f"</{TAG}>" if tag.text.endswith("/>") else ""
            html = html[:end] + content + closing + html[end:]
        # Material's instant navigation runs only the scripts in a page's content.
        return html + _script(page) if tags else html

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        if _script(page) not in output:
            return output
        # In the head it can hold the first paint, so the box is there from the start.
        return output.replace("</head>", _script(page, ' blocking="render"') + "</head>", 1)


def _script(page: Page, extra: str = "") -> str:
    source = get_relative_url(f"{FOLDER}/{ENTRY}", page.url)
    return f'<script type="module" src="{source}"{extra}></script>'
