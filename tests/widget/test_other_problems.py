"""Problems that are no game of ours, and code that we cannot judge."""

import pytest
from playwright.sync_api import expect

from divisor_game.cli import main
from divisor_game.solutions import reference
from tests.support import rows
from tests.support.claims import CLAIMS, FILLED_IN_ADVANCE
from tests.support.own_problems import MEX, NAMES, OWN_PROBLEMS
from tests.support.solutions import JUDGE_STYLE, SQUARES

CODE = '<divisor-game view="code"></divisor-game>'
# A browser adds its own stack, its own imports and its own drawing to tests/python/test_claims.py.
HERE = ["a self-test", "wrong beyond our stack", "LeetCode 877", "numpy", "our own solver"]


@pytest.mark.parametrize(
    "name", [it if it in HERE else pytest.param(it, marks=pytest.mark.thorough) for it in CLAIMS]
)
def test_each_claim(faulty_mount, name):
    source, status, words = CLAIMS[name]
    guest = faulty_mount(CODE).run(source)
    guest.shows(f".finding.{status}", words)
    guest.shows(".judged-as", "Problem: ")
    expect(guest.page.locator(".at-fault")).to_have_count(int(status == "error"))


def test_the_divisor_game_is_checked_as_that_whatever_the_menu_shows(visit, site):
    guest = visit(f"{site.url}try/check/?rules=primes")
    guest.run(JUDGE_STYLE).shows(".finding.correct", "Problem: 1025. Divisor Game.")
    guest.choose("Problem", "Primes")  # which is still in the menu


def test_a_wrong_answer_to_486_is_shown_and_stepped_through(visit, site):
    reader = visit(f"{site.url}try/check/")
    reader.choose("Problem", "486. Predict the Winner")
    reader.page.wait_for_url("**/?problem=486")
    reader.shows(".cm-content", "def predictTheWinner(self, nums: list[int]) -> bool:")
    reader.write(rows.WRONG_TIE.replace("NAME", "predictTheWinner"))
    reader.page.reload()
    reader.button("Run").click()
    expect(reader.page.locator(".failed-case dd")).to_have_text(["[0]", "False", "True"])
    assert reader.heard("answer") == [{"correct": False, "n": None}]
    reader.button("Step through").click()
    field = reader.page.get_by_label("Input", exact=True)
    expect(field).to_have_value("[0]")
    reader.button("Wrong answer").wait_for()
    field.fill("[3, 9")
    reader.shows(".says", "Write the input as in Python")


def test_an_authors_problem_is_set_and_checked(host, tmp_path):
    source, solutions = OWN_PROBLEMS["grundy"]
    (tmp_path / "mine.py").write_text(source)
    main(["cases", str(tmp_path / "mine.py")])
    guest = host('SCRIPT<divisor-game view="code" problem="mine.json"></divisor-game>')
    guest.shows(".finding", "Return the Grundy value")
    guest.shows(".cm-content", "def grundy(n: int) -> int:")
    expect(guest.button("Copy link")).to_have_count(0)
    guest.run([*solutions][2]).shows(".finding.wrong", "returned 99, but the answer is 1")
    guest.run(MEX).shows(".finding.correct", "all 201 inputs")


def test_a_trace_takes_its_problem_from_its_tag_or_from_its_code(host, tmp_path):
    files = {
        "squares.py": SQUARES["early exit"],
        "filled.py": FILLED_IN_ADVANCE["by a method"],
        "row.py": rows.PLAIN_RECURSION.replace("NAME", "predictTheWinner"),
        "names.py": NAMES,
        "winner.py": OWN_PROBLEMS["winner"][0],
    }
    for name, source in files.items():
        (tmp_path / name).write_text(source)
    main(["cases", str(tmp_path / "winner.py")])
    guest = host("SCRIPT")
    for attributes, last in {
        'solution="squares.py" n="7"': "Bob wins",
        'solution="filled.py" n="8"': "Alice wins",
        'solution="row.py"': "predictTheWinner([3, 9, 1, 2]) returns True. That is right.",
        """solution="names.py" problem="winner.json" input="[2, 2], 'Bo'" """: "returns 'Ana'",
    }.items():
        guest.mount(f'<divisor-game view="trace" {attributes}></divisor-game>')
        guest.page.locator(".traced[aria-busy=false]").wait_for()
        guest.page.locator(".screen").press("End")
        guest.shows(".says", last)
        expect(guest.page.locator(".heading-row .primary")).to_have_count(0)


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ('problem="487"', "no problem called “487”"),
        ('game="/?problem=a.json"', "cannot name"),
        ('problem="mine.py"', "holds its solution, so do not put it on a site"),
    ],
)
def test_a_problem_that_cannot_be_had_is_refused(mount, attributes, words):
    guest = mount(f'<divisor-game view="code" {attributes}></divisor-game>')
    assert words in guest.hears("error")[0]["message"]


@pytest.mark.parametrize("more", ["", "quiz"])
def test_a_wrong_solution_is_told_its_line_after_its_verdict(mount, more):
    source = reference("table").replace("range(1, m)", "range(1, m // 2)")
    guest = mount(f'<divisor-game view="code" {more}></divisor-game>').run(source)
    guest.shows(".advice", "Look at line 4. One small change there is enough.")
    guest.shows(".at-fault", "range(1, m // 2)")
    assert guest.heard("answer") == [{"correct": False, "n": "2"}]
    guest.button("Step through").click()
    guest.button("First mistake").click()
    guest.shows(".traced .advice", "Look at line 4.")
    guest.shows("p.unseen[role=status]", "Look at line 4.")
    guest.shows(".at-fault", "range(1, m // 2)")
    guest.write("#")
    expect(guest.page.locator(".at-fault, .advice")).to_have_count(0)
