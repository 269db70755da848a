import logging
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from tests.support.paths import DOCS, recipe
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


@pytest.mark.parametrize("directory_urls", [True, False])
@pytest.mark.parametrize("theme", ["material", "mkdocs", "readthedocs"])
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
    page += '<divisor-game n="1e3"></divisor-game>'
    html = (built({"index.md": page}) / "index.html").read_text()
    assert "From 2, Bob wins." in html and "Mine" in html and "takes 33 moves" in html


@pytest.mark.parametrize(
    ("attributes", "fix"),
    [
        ('veiw="play"', "Did you mean view?"),
        ('view="plya"', "Did you mean play?"),
        ('theme="x"', "Use one of auto, light, dark"),
        ('speed="99"', "up to 50"),
        ('autoplay="false"', "leave it out"),
        ('n="1.5"', "not a whole number"),
        ('n="10^6" rules="primes"', "up to 5,000"),
        ('view="play" game="1.x"', "damaged"),
        ('game="https://example.org/play/?game=1.x"', "damaged"),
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
    numbers = ["", 'n="0"', 'n="1001"', 'n="5001" rules="primes"', 'game="x"', 'n="7" speed=""']
    tags = [f'view="{view.upper()}" {number}' for view in VIEWS for number in numbers]
    page = "".join(f'<divisor-game id="w{i}" {tag}></divisor-game>\n' for i, tag in enumerate(tags))
    site = built({"index.md": page}, theme={"name": "mkdocs", "highlightjs": False})
    listen = """window.refused = new Set();
        addEventListener("divisor-game-error", ({ target }) => refused.add(target.id))"""
    reader = visit(serve(site).url, before=listen, height=800)
    reader.page.add_style_tag(content="divisor-game { position: fixed; top: 0 }")
    warned = {re.search(r'id="(\w+)"', warning)[1] for warning in warnings(caplog)}
    reader.until(lambda: reader.page.evaluate("refused.size") >= len(warned))
    reader.let_time_pass()
    assert len(warned) == 11 and set(reader.page.evaluate("[...refused]")) == warned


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


def test_a_student_works_through_the_lesson(built, serve, visit, caplog):
    lesson = re.search(r'"lesson.md"\n(.*?)```', (DOCS / "embed/lesson.md").read_text(), re.DOTALL)
    site = built({"index.md": lesson[1]}, theme={"name": "mkdocs", "highlightjs": False})
    assert not warnings(caplog)
    assert not re.search(r"data-built|Alice wins|Bob wins", (site / "index.html").read_text())
    student = visit(serve(site).url)
    play, predict, table, second_table, second, solver = student.widget.all()

    def press(widget, name):
        widget.scroll_into_view_if_needed()
        widget.get_by_role("button", name=name, exact=True).click()

    for x in (1, 3, 1):
        press(play, f"Take {x}")
    expect(play).to_contain_text("You win!")
    press(predict, "Alice wins")
    expect(predict).to_contain_text("Not quite.")
    for widget, marks in (table, "BABABABA"), (second_table, "ABAAAABABAAAAB"):
        for mark in marks:
            press(widget, "Alice wins" if mark == "A" else "Bob wins")
    press(second, "Bob wins")
    solver.get_by_label("Python code").fill("def canWinNim(n): return n % 7 not in (0, 2)")
    press(solver, "Run")
    answers = student.hears("answer", 25)
    assert [answer["correct"] for answer in answers] == [False] + [True] * 24
