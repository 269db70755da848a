import logging
import re
import subprocess
import sys
from copy import copy
from threading import Event
from urllib.parse import unquote

import pytest
import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from playwright.sync_api import expect

from mkdocs_divisor_game import tags
from tests.support import faults
from tests.support.paths import DOCS, SITE, asset, recipe
from tests.support.rules_files import HALVES
from tests.support.views import VIEWS


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.fixture
def built(tmp_path):
    def build_site(pages, **settings):
        for name, text in pages.items():
            (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "docs" / name).write_text(text)
        (tmp_path / "mkdocs.yml").write_text(recipe("mkdocs.yml"))
        build(load_config(str(tmp_path / "mkdocs.yml"), **settings))
        return tmp_path / "site"

    return build_site


@pytest.mark.parametrize(
    ("theme", "directory_urls"), [("material", True), ("mkdocs", False), ("readthedocs", True)]
)
def test_each_theme_nested_and_under_a_sub_path(built, serve, visit, theme, directory_urls):
    site = built(
        {"index.md": "# Home", "a/b/game.md": recipe("docs/index.md")},
        theme={"name": theme, "font": False, "highlightjs": False},  # their third parties
        use_directory_urls=directory_urls,
        site_url="https://example.org/course/",
    )
    reader = visit(
        serve(site, "/course/").url + ("a/b/game/" if directory_urls else "a/b/game.html")
    )
    reader.ready().box.select_text()
    reader.page.keyboard.type("n = 9")
    reader.shows(".winner", "Bob wins")
    expect(reader.box).to_be_focused()
    assert "divisor-game.js" not in (site / "index.html").read_text()


def test_a_tag_in_code_or_a_comment_stays_text(built):
    tag = '<divisor-game n="x"></divisor-game>'
    site = built({"index.md": f"`{tag}`\n\n```html\n{tag}\n```\n\n    {tag}\n\n<!-- {tag} -->"})
    html = (site / "index.html").read_text()
    assert html.count("&lt;divisor-game") == 3 and "divisor-game.js" not in html


def test_the_verdict_is_in_the_page_beside_the_authors_fallback(built):
    page = '<divisor-game n="2" rules="misere">Mine</divisor-game>'
    page += '<divisor-game n="1e3"></divisor-game><divisor-game piles="2 2"></divisor-game>'
    html = (built({"index.md": page}) / "index.html").read_text()
    assert "From 2, Bob wins." in html and "Mine" in html and "takes 33 moves" in html
    assert "From 2, 2, Bob wins." in html


@pytest.mark.parametrize(
    ("attributes", "fix"),
    [
        ('veiw="play"', "Did you mean view?"),
        ('view="plya"', "Did you mean play?"),
        ('theme="x"', "Use one of auto, light, dark"),
        ('speed="99"', "0.01 to 50"),
        ('autoplay="false"', "leave it out"),
        ('n="1.5"', "not a whole number"),
        ('n="10^6" rules="primes"', "up to 5,000"),
        ('piles="3 1000"', "from 1 to 999"),
        ('view="lab" piles="3 4"', "takes one number"),
        ('view="table" grundy rules="misere"', "cannot move loses"),
        ('rules="take-0"', "take-1-3-4"),
        ('quiz="false"', "leave it out"),
        ('view="lab" n="2000"', "up to 1,000"),
        ('n="4" /', "cannot close"),
        ('view="table" n="0"', "too small"),
        ('view="code" solution="table" quiz', "not offered"),
        ('lang="zh" n="1.5"', "not a whole number"),
    ],
)
def test_a_wrong_attribute_warns_with_the_page_and_the_fix(built, caplog, attributes, fix):
    built({"index.md": "# Home", "guide/game.md": f"<divisor-game {attributes}></divisor-game>"})
    (warning,) = warnings(caplog)
    assert "guide/game.md" in warning and fix in warning


def test_it_warns_of_just_what_the_element_refuses(built, serve, visit, caplog):
    numbers = ["", 'n="0"', 'n="1001"', 'n="5001" rules="primes"', 'n="7" speed=""']
    all_tags = [f'view="{view.upper()}" {number}' for view in VIEWS for number in numbers]
    page = "".join(
        f'<divisor-game id="w{i}" {tag}></divisor-game>\n' for i, tag in enumerate(all_tags)
    )
    site = built({"index.md": page}, theme={"name": "mkdocs", "highlightjs": False})
    listen = """window.refused = new Set();
        addEventListener("divisor-game-error", ({ target }) => refused.add(target.id))"""
    reader = visit(serve(site).url, before=listen, height=800)
    reader.page.add_style_tag(content="divisor-game { position: fixed; top: 0 }")
    warned = {re.search(r'id="(\w+)"', warning)[1] for warning in warnings(caplog)}
    reader.until(lambda: reader.page.evaluate("refused.size") >= len(warned))
    reader.let_time_pass()
    assert len(warned) == 13 and set(reader.page.evaluate("[...refused]")) == warned


def test_an_unclosed_tag_is_a_warning_and_swallows_nothing(built, serve, visit, caplog):
    page = '<divisor-game n="4">\n\nThe rest of the page.'
    site = built({"index.md": page}, theme={"name": "mkdocs", "highlightjs": False})
    assert ["never closed" in warning for warning in warnings(caplog)] == [True]
    expect(visit(serve(site).url).ready().page.get_by_text("The rest of the page")).to_be_visible()


def test_it_works_in_the_index_of_a_blog(built, serve, visit):
    post = "---\ndate: 2026-01-01\n---\n# Post\n\n" + recipe("docs/index.md")
    site = built(
        {"index.md": "# Home", "blog/index.md": "# Blog", "blog/posts/game.md": post},
        theme={"name": "material", "font": False},
        plugins=["blog", "divisor-game"],
    )
    assert (site / "blog/index.html").read_text().count("From 12, Alice wins.") == 1
    assert visit(f"{serve(site).url}blog/").hears("verdict")[0]["n"] == "12"


def test_a_page_opened_as_a_file_says_why_it_has_no_game(built, visit):
    site = built({"index.md": recipe("docs/index.md")}, theme={"name": "material", "font": False})
    reader = visit((site / "index.html").as_uri(), faulty=True)
    expect(reader.page.get_by_text("open it from a web server")).to_be_visible()
    expect(reader.page.get_by_text("From 12, Alice wins.")).to_be_visible()


def test_the_built_text_is_in_the_language_of_its_place(built):
    tag = '<divisor-game n="1000"></divisor-game>'
    page = f'<div lang="es-MX"><br><p>{tag}</p></div>\n\n{tag}'
    site = built({"index.md": page}, theme={"name": "material", "font": False, "language": "zh"})
    headlines = re.findall("<strong>(.*?)</strong>", (site / "index.html").read_text())
    assert headlines == ["Desde 1\u202f000, gana Alice.", "从 1,000 开始，Alice 获胜。"]  # noqa: RUF001


@pytest.mark.parametrize(
    ("directory_urls", "address"), [(True, "../../My%20Game.py"), (False, "../My%20Game.py")]
)
def test_a_rules_file_is_found_as_an_image_would_be(built, caplog, directory_urls, address):
    tag = '<divisor-game rules="../My Game.py" n="5"></divisor-game>'
    pages = {"index.md": "# Home", "a/b/game.md": tag, "a/My Game.py": HALVES}
    site = built(pages, use_directory_urls=directory_urls)
    page = next(site.glob("a/b/**/*.html"))
    assert f'rules="{address}"' in page.read_text() and not warnings(caplog)
    assert (page.parent / unquote(address)).read_text() == HALVES
    assert "From 5, Bob wins.</strong> Take &lt;b&gt;one" in page.read_text()


@pytest.mark.parametrize(
    ("files", "words"),
    [({}, "game.py is not among the docs"), ({"game.py": "\n\ndef moves(n)"}, "(line 3)")],
)
def test_a_missing_or_broken_rules_file_fails_a_strict_build(built, caplog, files, words):
    page = '# Home\n\nText\n\n<divisor-game rules="game.py"></divisor-game>'
    with pytest.raises(Abort):
        built({"index.md": page, **files}, strict=True)
    (warning,) = warnings(caplog)
    assert "index.md, line 5" in warning and words in warning


I18N = [{"locale": "en", "name": "English", "default": True}, {"locale": "es", "name": "Español"}]


@pytest.mark.slow
@pytest.mark.parametrize("ours_first", [True, pytest.param(False, marks=pytest.mark.thorough)])
@pytest.mark.parametrize(
    ("folder", "plugin", "settings"),
    [
        ("", {"mkdocs-jupyter": {"cache": False}}, {}),
        ("en/", {"i18n": {"docs_structure": "folder", "languages": I18N}}, {}),
        ("", {"i18n": {"languages": I18N}}, {}),
        ("", "search", {"exclude_docs": "*.py"}),
    ],
    ids=["jupyter", "i18n folders", "i18n suffixes", "excluded"],
)
def test_a_rules_file_is_published_whatever_else_is_done_to_it(
    tmp_path, folder, plugin, settings, ours_first
):
    (docs := tmp_path / "docs" / folder / "unit").mkdir(parents=True)
    (docs / "lesson.md").write_text('<divisor-game rules="halves.py" n="5"></divisor-game>')
    (docs.parent / "index.md").write_text("# Home")
    (docs / "halves.py").write_text(HALVES)
    plugins = ["divisor-game", plugin][:: 1 if ours_first else -1]
    config = {"site_name": "Games", "plugins": plugins, **settings}
    (tmp_path / "mkdocs.yml").write_text(yaml.safe_dump(config))
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)
    pages = list(tmp_path.glob("site/**/lesson/index.html"))
    assert len(pages) == 1 + ("i18n" in plugin)
    for page in pages:
        html = page.read_text()
        address, script = (
            re.search(it, html)[1] for it in ('rules="(.*?)"', 'src="([^"]*game.js)"')
        )
        assert (page.parent / address).read_text() == HALVES and (page.parent / script).exists()
        # The address under which released drafts are kept.
        assert address == "../halves.py" or "es" in page.parts


@pytest.mark.parametrize("order", [1, -1], ids=["ours first", "ours last"])
@pytest.mark.parametrize(
    ("plugin", "pages"),
    [({"minify": {"minify_html": True}}, ["week1/", "week2/"]), ("print-site", ["print_page/"])],
    ids=["minify", "print-site"],
)
def test_each_lesson_keeps_its_own_files_beside_a_plugin_that_rewrites_pages(
    built, serve, visit, plugin, pages, order
):
    lesson = '# Week\n\n<divisor-game id="a" lang="en" view="code" solution="mine.py">'
    lesson += '</divisor-game>\n\n<divisor-game view="verdict" n="9"></divisor-game>'
    files = {"index.md": "# Home"}
    for week in ("week1", "week2"):
        files |= {f"{week}/lesson.md": lesson, f"{week}/mine.py": f"# {week}"}
    theme = {"name": "material", "font": False}
    site = built(files, theme=theme, plugins=["divisor-game", copy(plugin)][::order])
    reader, starters = visit(serve(site, "/course/").url, height=3000), []
    home = reader.page.url
    for page in pages:
        reader.page.goto(home + page + ("lesson/" if "week" in page else ""))
        count = 2 // len(pages)
        assert reader.hears("verdict", count) == [{"n": "9", "winner": "Bob"}] * count
        expect(code := reader.page.locator(".cm-content")).to_contain_text(["# week"] * count)
        starters += code.all_inner_texts()
    assert starters == ["# week1", "# week2"]
    assert not [it for it in site.rglob("*.html") if "<!--divisor-game" in it.read_text()]


def test_a_solutions_file_is_published_and_a_missing_or_broken_one_is_a_warning(built, caplog):
    tag = '<divisor-game view="{}" solution="{}"></divisor-game>\n'.format
    page = tag("trace", "mine.py") + tag("code", "broken.py")
    page += tag("trace", "broken.py") + tag("code", "gone.py")
    files = {"unit/mine.py": "f = lambda n: n % 2 == 0", "unit/broken.py": "def f(n):\n    # yours"}
    site = built({"index.md": "# Home", "unit/lesson.md": page, **files})
    assert 'solution="../mine.py"' in (site / "unit/lesson/index.html").read_text()
    assert (site / "unit/mine.py").read_text() == files["unit/mine.py"]
    broken, gone = warnings(caplog)
    assert "broken.py: IndentationError" in broken and "gone.py is not among the docs" in gone


def test_a_tag_that_is_refused_or_has_a_link_has_no_verdict_in_its_page(built):
    tags = 'rules="sqaures"', 'game="x"', 'view="trace" n="31"', 'view="trace" input="x" quiz'
    page = "".join(f"<divisor-game {it}></divisor-game>" for it in tags)
    html = (built({"index.md": f"{page}<divisor-game></divisor-game>"}) / "index.html").read_text()
    assert html.count("data-replies") == 1 and "data-runs" not in html


def test_an_examples_run_is_stored_and_python_is_asked_only_for_another(built, serve, visit):
    page = '<divisor-game view="trace" n="15"></divisor-game>'
    server = serve(built({"index.md": page}, theme={"name": "mkdocs", "highlightjs": False}))
    release = Event()
    faults.afflict(
        server, asset("*.wasm").relative_to(SITE), lambda it: release.wait(30) and it.send()
    )
    reader = visit(server.url)

    def whole_run():
        reader.page.locator(VIEWS["trace"]).wait_for()
        reader.page.locator(".screen").press("End")
        return reader.page.locator(".traced").inner_text()

    assert "55 calls" in whole_run()
    reader.button("Memoised").click()
    assert "18 calls" in whole_run()
    assert not [name for name in server.requested if "full-" in name]
    release.set()
    reader.box.fill("4")
    reader.shows(".says", "Does 4 win?")
    assert [name for name in server.requested if "full-" in name]


def test_the_plugin_parses_a_pages_content_and_not_its_navigation(monkeypatch):
    parsed, find_tags = [], tags.find_tags
    monkeypatch.setattr(tags, "find_tags", lambda *it: parsed.append(it[0]) or find_tags(*it))
    content = "<p>Play:</p><divisor-game></divisor-game>"
    page = f'<html lang="es"><nav>{"<a href=x>A page</a>" * 300}</nav>{content}</html>'
    (tag,) = tags.find_in_page(page, content)
    assert parsed == [content] and tag.lang == "es" and page[tag.start :].startswith(tag.text)


def press(widget, name):
    widget.scroll_into_view_if_needed()
    widget.get_by_role("button", name=name, exact=True).click()


def mark(widget, marks):
    for winner in marks:
        press(widget, "Alice wins" if winner == "A" else "Bob wins")


def test_a_student_works_through_the_lesson(built, serve, visit, caplog):
    lesson = (DOCS / ".examples/lesson.md").read_text()
    site = built({"index.md": lesson}, theme={"name": "mkdocs", "highlightjs": False})
    assert not warnings(caplog)
    assert not re.search(r"data-replies|Alice wins|Bob wins", (site / "index.html").read_text())
    student = visit(serve(site).url)
    play, table, predict, second_table, second, solver = student.widget.all()
    play.evaluate("widget => { widget.speed = 50 }")
    for x in (1, 3, 1):
        press(play, f"Take {x}")
    expect(play).to_contain_text("You win!")
    mark(table, "BABABABA")
    mark(predict, "A")
    expect(predict).to_contain_text("Not right.")
    mark(second_table, "ABAAAABABAAAAB")
    mark(second, "B")
    solver.get_by_label("Python code").fill("def aliceWins(n): return n % 7 not in (0, 2)")
    press(solver, "Run")
    answers = student.hears("answer", 25)
    assert [answer["correct"] for answer in answers] == [True] * 8 + [False] + [True] * 16


def test_your_own_game_goes_from_a_file_to_marked_homework(built, serve, visit, caplog, tmp_path):
    page = (DOCS / "embed/own-game.md").read_text()
    blocks = dict(re.findall(r'title="(.*?)"\n(.*?)```', page, re.DOTALL))
    rules = (DOCS / "embed/halves.py").read_text()
    pages = {"index.md": blocks["docs/index.md"], "halves.py": rules}
    student = visit(serve(built(pages, theme={"name": "mkdocs", "highlightjs": False})).url)
    assert not warnings(caplog)
    _, table, solver = student.widget.all()
    mark(table, "ABAABABAAA")
    solver.get_by_label("Python code").fill(blocks["homework/first.py"])
    press(solver, "Run")
    assert all(answer["correct"] for answer in student.hears("answer", 11))
    (tmp_path / "homework").mkdir()
    (tmp_path / "homework/first.py").write_text(student.downloaded()[1])
    (tmp_path / "homework/second.py").write_text("def aliceWins(n): return n != 2")
    command, *printed = blocks["Terminal"].splitlines()
    marked = subprocess.run(
        [sys.executable, "-m", "divisor_game", *command.split()[2:]],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert marked.stdout.splitlines() == printed


ENCRYPT = """def on_page_context(context, page, **_):
    page.content = f'<p id="locked" data-text="{page.content.encode().hex()}"></p>'
"""
UNLOCK = "it => { it.innerHTML = decodeURIComponent(it.dataset.text.replace(/../g, '%$&')) }"


@pytest.mark.parametrize("way", ["encrypted", "by a script"])
def test_a_tag_that_appears_later(built, serve, visit, tmp_path, way):
    tag, theme = recipe("docs/index.md"), {"name": "material", "font": False}
    (tmp_path / "encrypt.py").write_text(ENCRYPT)
    if way == "encrypted":
        site = built({"index.md": tag}, theme=theme, hooks=[str(tmp_path / "encrypt.py")])
    else:
        page = f'<p id="locked" data-text="{tag.encode().hex()}"></p>'
        line = yaml.safe_load(recipe("mkdocs.yml, for tags that appear later"))
        site = built({"index.md": page}, theme=theme, **line)
    reader = visit(serve(site).url)
    assert not reader.widget.count()
    reader.page.locator("#locked").evaluate(UNLOCK)
    assert reader.hears("verdict")[0]["n"] == "12"


def test_a_problem_is_published_without_its_reference(built, caplog):
    tag = '<divisor-game view="code" problem="{}"></divisor-game>\n'.format
    source = (DOCS / "embed/grundy_values.py").read_text()
    files = {"unit/mine.py": source, "unit/broken.py": source.replace("n % 7", "n")}
    site = built(files | {"unit/lesson.md": tag("mine.py") + tag("broken.py") + tag("487")})
    assert 'problem="../mine.json"' in (site / "unit/lesson/index.html").read_text()
    assert '"function": "grundy"' in (site / "unit/mine.json").read_text()
    assert not [*site.rglob("*.py")]
    broken, unknown = warnings(caplog)
    assert "broken.py: grundy(7) failed" in broken and "(line 7)" in broken
    assert 'problem="487" is not known' in unknown
