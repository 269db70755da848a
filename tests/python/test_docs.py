"""The docs are held to the code."""

import doctest
import html
import re
import shutil
import subprocess
import textwrap
from itertools import product

import pytest

import divisor_game
from divisor_game import InputError, checker, game_length, parse_number, variants
from divisor_game.games import RULES
from divisor_game.solutions import SOLUTIONS
from mkdocs_divisor_game.attributes import ATTRIBUTES, CHOICES
from tests.support.judge import check
from tests.support.paths import DOCS, ROOT, SITE

WIDGET = "".join(path.read_text() for path in (ROOT / "widget/src").rglob("*.*"))
TYPES = (ROOT / "widget/divisor-game.d.ts").read_text()


def rows(page, heading):
    """Each table row under `heading`, as the code spans of each cell."""
    section = (DOCS / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|") and "`" in line]
    return [[re.findall("`(.*?)`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def names(heading, page="element"):
    return [name for row in rows(f"embed/{page}.md", heading) for name in row[0]]


def test_attributes_and_their_values():
    documented = {row[0][0]: row[1] for row in rows("embed/element.md", "Attributes")}
    assert list(documented) == list(ATTRIBUTES)
    assert documented.items() >= (CHOICES | {"solution": ["own", *SOLUTIONS], "rules": []}).items()
    assert (names("Views"), names("Rules", "games")) == (CHOICES["view"], CHOICES["rules"])


def test_events():
    fired = set(re.findall(r'emit\("([\w-]+)"', WIDGET))
    assert set(names("Events")) == fired == set(re.findall(r'"([\w-]+)": CustomEvent', TYPES))


def test_css_properties():
    assert set(names("CSS properties")) == set(re.findall(r"var\(\s*(--divisor-game-\w+)", WIDGET))


def test_the_reference_lists_the_public_names():
    listed = re.findall(r"::: divisor_game\.(\S+)", (DOCS / "project/reference.md").read_text())
    modules = {"": divisor_game, "variants.": variants, "checker.": checker}
    assert set(listed) == {at + name for at, module in modules.items() for name in module.__all__}


def test_number_formats():
    table = rows("project/reference.md", "Number formats")
    assert len(table) == 12
    for reason, examples in table:
        for text in examples:
            if not reason:
                assert parse_number(text) >= 1
                continue
            with pytest.raises(InputError) as caught:
                parse_number(text)
            assert caught.value.reason == reason[0]


def test_the_built_pages_show_the_real_solutions_and_no_stray_markup():
    def text(page):
        return html.unescape(re.sub("<[^>]*>", "", page.read_text()))

    shown = text(SITE / "understand/solutions/index.html")
    for name in SOLUTIONS:
        assert (ROOT / f"pysrc/divisor_game/solutions/{name}.py").read_text() in shown
    for page in SITE.rglob("index.html"):
        assert not re.search(r"hide: \[|```|:::|\?\?\? |\{ \.md-", text(page)), page
        assert "<!-- figure" not in page.read_text()


def test_the_table_of_lengths():
    found = re.findall(r"\| +([\d,]+) \| +(\d+) \|", (DOCS / "understand/fastest.md").read_text())
    assert len(found) == 6 and all(game_length(parse_number(n)) == int(r) for n, r in found)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/understand/nim.md", "docs/understand/grundy.md"]
)
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_exercises_have_the_right_answers():
    page = (DOCS / "try/rules.md").read_text()
    misere, no_ones = re.findall(r"```python\n    (.*?)```", page, re.DOTALL)
    games = {
        misere: variants.analyse(RULES["misere"].moves, 1000, misere=True),
        no_ones: variants.analyse(RULES["no-ones"].moves, 1000),
    }
    for guess, table in games.items():
        assert [eval(guess.strip(), {"n": n}) for n in range(1, 1001)] == table.wins[1:]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
    return [textwrap.dedent(block) for block in found]


def test_the_home_page_and_the_related_games_have_the_right_answers():
    answers = blocks("understand/related.md", "python")
    answers += blocks("index.md", "python")
    for source, rules in zip(answers, ["take-1-2-3", "squares", "classic"], strict=True):
        assert check(source, rules).status == "correct"


def test_the_game_with_two_ends():
    def by_playing(row):
        return max(row[0] - by_playing(row[1:]), row[-1] - by_playing(row[:-1])) if row else 0

    source = (DOCS / "understand/two_ends.py").read_text()
    exec(source.replace("predictTheWinner", "lead").replace(" >= 0", ""), names := {})
    assert names["lead"]([3, 9, 1, 2]) == 7
    for row in product(range(4), repeat=4):
        assert names["lead"](row) == by_playing(row)
        assert names["lead"](row) > 0 or sum(row) % 2 == 0  # LeetCode 877


# Each prints 1 or 0 for every N, from the file "main" that it is added to.
DRIVERS = {
    "js": ("node", "for (let n = 1; n <= 1000; n++) console.log(+divisorGame(n));", "node main.js"),
    "java": (
        "javac",
        "class Main { public static void main(String[] none) { for (int n = 1; n <= 1000; n++)"
        " System.out.println(new Solution().divisorGame(n) ? 1 : 0); } }",
        "javac main.java && java Main",
    ),
    "cpp": (
        "g++",
        "#include <cstdio>\nint main() { for (int n = 1; n <= 1000; n++)"
        ' std::printf("%d\\n", Solution().divisorGame(n)); }',
        "g++ -O1 -Wall -Werror main.cpp && ./a.out",
    ),
}


@pytest.mark.parametrize("language", DRIVERS)
def test_the_solutions_in_other_languages(language, tmp_path):
    tool, driver, command = DRIVERS[language]
    if language != "js" and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    memoised, table, one_line = blocks("understand/solutions.md", language)
    for source in memoised, table, one_line:
        (tmp_path / f"main.{language}").write_text(source + driver)
        printed = subprocess.check_output(command, shell=True, cwd=tmp_path, text=True)
        assert printed.split() == ["0", "1"] * 500
