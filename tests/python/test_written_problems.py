"""Problems that are one Python file: an author's own, and LeetCode 486 and 877."""

import json
from ast import literal_eval
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from divisor_game import InputError, checker
from divisor_game.answers import as_text, is_right, where_they_differ
from divisor_game.checker.contained import report_of
from divisor_game.cli import main
from divisor_game.problems import on_leetcode
from tests.support import rows
from tests.support.judge import run_jobs
from tests.support.own_problems import KAYLES, KAYLES_VALUES, MEX, OWN_PROBLEMS
from tests.support.paths import DOCS
from tests.support.rules_files import HALVES
from tests.support.traces import in_a_child

PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda it: st.lists(it) | st.tuples(it) | st.dictionaries(st.integers(), it),
    max_leaves=6,
)


@given(PLAIN)
def test_an_answer_reads_back_as_it_was(value):
    assert literal_eval(as_text(value)) == value


def test_only_a_yes_or_a_no_may_be_given_as_a_number():
    assert all(is_right(*it) for it in [("2", "True"), ("0", "False"), ("3", "3")])
    wrong = [("True", "1"), ("99", "3"), ("3.0", "3"), ("1.0", "True"), ("None", "False")]
    assert not any(is_right(*it) for it in [*wrong, ("[]", "False"), ("(1,)", "[1]")])


@cache
def totals(row):
    """What each player gets, the first one first, by trying every game."""
    if not row:
        return 0, 0
    ends = [(row[0], row[1:]), (row[-1], row[:-1])]
    return max((taken + totals(rest)[1], totals(rest)[0]) for taken, rest in ends)


def test_the_cases_of_486_and_877_are_within_their_limits_and_agree_with_brute_force():
    for text, answer in on_leetcode()["486"].cases:
        mine, theirs = totals(row := tuple(literal_eval(text)))
        assert 1 <= len(row) <= 20 and 0 <= min(row) <= max(row) <= 10**7
        assert answer == str(mine >= theirs)
    for text, answer in on_leetcode()["877"].cases:
        row = tuple(literal_eval(text))
        assert len(row) in range(2, 501, 2) and 1 <= min(row) <= max(row) <= 500 and sum(row) % 2
        assert answer == "True" and (len(row) > 100 or totals(row)[0] > totals(row)[1])
    assert len(row) == 500


def judged(sources, problem):
    name = on_leetcode()[problem].function
    return run_jobs({"source": it.replace("NAME", name), "problem": problem} for it in sources)


@pytest.mark.parametrize("problem", ["486", "877"])
def test_the_usual_solutions_pass_and_have_no_mistake(problem):
    assert {it["status"] for it in judged(rows.RIGHT.values(), problem)} == {"correct"}
    inputs = [text for text, _ in on_leetcode()[problem].cases if text.count(",") < 4][:40:3]
    cases = [(source, it, problem) for source in rows.RIGHT.values() for it in inputs]
    assert {it["mistake"] for it in in_a_child("trace", cases)} == {None}


@pytest.mark.parametrize(
    ("problem", "sources"),
    [
        ("486", [rows.GREEDY, rows.WRONG_TIE, rows.OFF_BY_ONE[0]]),
        ("877", [rows.GREEDY, *rows.OFF_BY_ONE]),
    ],
)
def test_the_usual_mistakes_fail_on_a_short_row(problem, sources):
    for found in judged(sources, problem):
        assert found["status"] == "wrong" and len(literal_eval(found["input"])) <= 4
        assert found["n"] is None and found["input"] in report_of(found).message


def test_a_rare_mistake_fails_too():
    assert judged([rows.WRONG_KEY], "486")[0]["status"] == "wrong"


def test_long_answers_are_shown_where_they_differ():
    given, right = where_they_differ(repr("ab" * 300), repr("ab" * 300 + "c"))
    assert given.endswith("ab'") and right.endswith("abc'") and len(right) < 60


def test_a_trace_judges_the_final_answer_only_where_it_is_known():
    cases = [(rows.GREEDY, it, "486") for it in ("[3,9,1,2]", "[7, 70, 1, 2]", "3, 9", "[3,")]
    wrong, unknown, *refused = in_a_child("trace", cases)
    assert "It should be True" in wrong["steps"][wrong["mistake"]]["text"]
    assert unknown["mistake"] is None and "We do not know" in unknown["steps"][-1]["text"]
    assert all("such as [3, 9, 1, 2]" in report_of(it).message for it in refused)


@pytest.mark.slow
def test_plain_recursion_passes_486_and_is_too_slow_for_877(hurried):
    source = rows.PLAIN_RECURSION
    assert judged([source.replace("NAME", "PredictTheWinner")], "486")[0]["status"] == "correct"
    assert checker.check(source.replace("NAME", "stoneGame"), problem="877")[0] == "too-slow"


@pytest.mark.slow
def test_a_memo_is_quick_enough_for_877():
    assert checker.check(rows.RIGHT["a turn"], problem="877").status == "correct"


@pytest.mark.parametrize(
    ("flag", "source", "advice"),
    [("--rules", KAYLES, "Name it in “problem”"), ("--problem", HALVES, "Name it in “rules”")],
    ids=["a problem", "rules"],
)
def test_a_file_under_the_wrong_flag_is_told_the_right_one(hand_in, capsys, flag, source, advice):
    hand_in({"../mine.py": source, "a.py": "def f(n): return True"})
    assert main(["check", "work", flag, "mine.py"]) == 2 and advice in capsys.readouterr().err


def published(hand_in, source):
    folder = hand_in({"mine.py": source})
    assert main(["cases", "work/mine.py", "--output", "work/mine.json"]) == 0
    return json.loads((folder / "mine.json").read_text())


@pytest.mark.parametrize("name", OWN_PROBLEMS)
def test_an_authors_problem_tells_right_from_wrong(hand_in, name):
    source, solutions = OWN_PROBLEMS[name]
    problem = published(hand_in, source)
    assert "return" not in json.dumps(problem)
    found = run_jobs({"source": it, "problem": problem} for it in solutions)
    assert [it["status"] for it in found] == list(solutions.values())


def test_format_1_of_a_published_problem(hand_in):
    problem = published(hand_in, KAYLES)
    assert problem.pop("cases")[:12] == [[str(n), str(it)] for n, it in enumerate(KAYLES_VALUES)]
    assert problem == {
        "version": 1,
        "title": "mine",
        "statement": KAYLES.split('"""')[1],
        "function": "kayles",
        "signature": "(pins)",
    }


@pytest.mark.slow
def test_the_command_marks_against_either_form(hand_in, capsys):
    source, solutions = OWN_PROBLEMS["grundy"]
    published(hand_in, source)
    hand_in({f"class/{i}.py": it for i, it in enumerate([*solutions][:3])})
    for form in ("py", "json"):
        capsys.readouterr()
        assert main(["check", "work/class", "--problem", f"work/mine.{form}", "--json"]) == 1
        marks = json.loads(capsys.readouterr().out)
        assert [(it["status"], it["n"]) for it in marks] == [
            ("correct", None),
            ("wrong", 2),
            ("wrong", 1),
        ]
    assert "grundy(1) returned 99, but the answer is 1." in marks[2]["message"]


GOOD = '"""Double it."""\ndef double(n):\n    return 2 * n\ndef cases():\n    return [1, 2]\n'


@pytest.mark.parametrize(
    ("old", "new", "words", "line"),
    [
        ('"""Double it."""', "", "docstring", 1),
        ("def cases", "def _cases", "Define a function cases()", 5),
        ("def cases", "def helper(): pass\ndef cases", "exactly one function", 4),
        ("def double", "def _double", "exactly one function", 4),
        ("2 * n", "2 // (n - 2)", "double(2) failed. ZeroDivisionError", 3),
        ("return 2 * n", "print(2 * n)", "double(1) returned None", 2),
        ("2 * n", "iter([n])", "returned <list_iterator>", 2),
        ("[1, 2]", "[(1, 2)]", "A tuple is several arguments", 4),
        ("[1, 2]", "[range(3)]", "cases() gave <range>", 4),
        ("[1, 2]", "[]", "1 to 5,000 inputs", 4),
        ("[1, 2]", "count()", "1 to 5,000 inputs", 4),
        ("[1, 2]", "[1, 2", "SyntaxError", 5),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_line(hand_in, capsys, old, new, words, line):
    folder = hand_in({"mine.py": GOOD.replace(old, new)})
    assert main(["cases", "work/mine.py"]) == 2
    said = capsys.readouterr().err
    assert said.startswith("work/mine.py: ") and words in said and f"(line {line})" in said
    assert not (folder / "mine.json").exists()


def test_cases_replaces_only_its_own_output(hand_in):
    folder = hand_in({"mine.py": GOOD, "notes.json": "{}"})
    assert [main(["cases", "work/mine.py"]) for _ in "12"] == [0, 0]
    for name, content in ("mine.py", GOOD), ("notes.json", "{}"):
        assert main(["cases", "work/mine.py", "--output", f"work/{name}"]) == 2
        assert (folder / name).read_text() == content


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"problem": "487"}, "no problem called “487”"),
        ({"problem": "486", "rules": "nim"}, "not both"),
        ({"problem": "work/cut.json"}, "damaged"),
        ({"problem": "work/later.json"}, "newer version"),
    ],
)
def test_a_problem_that_cannot_be_read_is_refused(hand_in, asked, words):
    hand_in({"cut.json": '{"version": 1, "title"', "later.json": '{"version": 2}'})
    with pytest.raises(InputError, match=words):
        checker.check(MEX, **asked)


@pytest.mark.slow
def test_the_commands_in_the_docs_print_what_is_shown(hand_in, capsys):
    source, solutions = OWN_PROBLEMS["grundy"]
    homework = {"ana.py": MEX, "bo.py": [*solutions][1]}
    hand_in({f"../grundy-homework/{name}": it for name, it in homework.items()})
    hand_in({"../grundy_values.py": source})
    session = (DOCS / "embed/own-game.md").read_text().split('"Marking"\n')[1].split("```")[0]
    for part in session.split("$ divisor-game ")[1:]:
        command, _, printed = part.partition("\n")
        main(command.split())
        assert capsys.readouterr().out == printed
