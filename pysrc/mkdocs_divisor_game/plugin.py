"""The MkDocs plugin: `plugins: [divisor-game]`, then `<divisor-game>` in Markdown."""

from pathlib import Path

from markdown import Markdown
from markdown.extensions import Extension
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from divisor_game import InputError

from . import ENTRY, widget_files
from .author_files import AuthorFiles
from .prerender import prerender, refusal
from .tags import TAG, Tag, complaints, find_in_page, find_tags, with_source, without_sources

FOLDER = "assets/divisor-game"
_SAY_WHY = "for (const it of document.querySelectorAll('[data-unstarted]')) it.hidden = false"
log = get_plugin_logger(TAG)


def _place(tag: Tag, page: File) -> str:
    """The page, and the line unless the tag was included from elsewhere."""
    before, found, _ = page.content_string.partition(tag.text)
    line = before.count("\n") + 1
    return f"{page.src_uri}, line {line}" if found else page.src_uri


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
        self._author_files = AuthorFiles()
        self._with_tags: set[str] = set()
        self._finished: set[Path] = set()
        try:
            paths = widget_files()
        except FileNotFoundError as error:
            raise PluginError(str(error)) from error
        for path in paths:
            files.append(File.generated(config, f"{FOLDER}/{path.name}", abs_src_path=str(path)))

    @event_priority(50)  # before any plugin takes a copy
    def _note_source(self, html: str, /, *, page: Page, **_: object) -> str:
        return with_source(html, page.file.src_uri)

    def _check_tags(self, html: str, /, *, page: Page, files: Files, **_: object) -> None:
        for tag in find_tags(html):
            self._with_tags.add(page.file.src_uri)
            try:
                refused = refusal(tag, self._author_files.run(tag, page.file, files))
            except InputError as error:
                refused = str(error)
            for problem in filter(None, [*complaints(tag), refused]):
                log.warning("%s: in %s, %s", _place(tag, page.file), tag.text[:80], problem)

    on_page_content = CombinedEvent(_note_source, _check_tags)

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        """Only the whole page has its language, and a blog's excerpts."""
        self._finished.add(Path(page.file.abs_dest_path))
        tags = find_in_page(output, page.content or "")
        # Another plugin may have hidden the tags for now, as one that encrypts a page does.
        if not tags and page.file.src_uri not in self._with_tags:
            return output
        return self._finish(output, tags, page.file.src_uri, page.url)

    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """By now, another plugin may have written a page by itself, such as one for printing."""
        site = Path(config.site_dir)
        self._author_files.publish(site)
        for path in set(site.rglob("*.html")) - self._finished if self._with_tags else ():
            html = path.read_text("utf-8", "replace") if path.is_file() else ""
            if html != without_sources(html):
                url = path.relative_to(site).as_posix()
                path.write_text(self._finish(html, find_tags(html), "", url), "utf-8")

    def _finish(self, html: str, tags: list[Tag], source: str, url: str) -> str:
        """The page at `url` with our scripts, and with each of its `tags` ready to start."""
        folder = get_relative_url(f"{FOLDER}/", url)
        script = f'<script type="module" src="{folder}{ENTRY}"'
        for tag in reversed(tags):  # from the end, so that the earlier offsets still hold
            # Material's instant navigation runs only the scripts in a page's content.
            again = f'{script} onerror="{_SAY_WHY}"></script>' if tag is tags[0] else ""
            closing = "" if tag.closed else f"</{TAG}>"
            end = tag.start + len(tag.text)
            placed, rules = self._author_files.place(tag, source, url)
            whole = placed.text + prerender(placed, rules) + again + closing
            html = html[: tag.start] + whole + html[end:]
        # Where the module cannot hold the first paint, as in Firefox, embed.js keeps its place.
        head = f'{script} blocking="render"></script><script src="{folder}embed.js"></script>'
        return without_sources(html).replace("</head>", f"{head}</head>", 1)
