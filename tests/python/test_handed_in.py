"""What `divisor-game check` finds in a class's homework, before anything is run."""

import os
import random
from pathlib import Path
from zipfile import ZIP_BZIP2

import pytest

from divisor_game.checker.contained import report_of
from divisor_game.marking import zips
from divisor_game.marking.disk import read_paths
from divisor_game.marking.notebooks import by_cells
from divisor_game.marking.roles import Solution
from divisor_game.marking.students import Roll
from tests.support.classes import LAYOUTS as GENERATED
from tests.support.classes import a_class
from tests.support.homework import RIGHT, WRONG, notebook, zipped
from tests.support.judge import asking, check, run_job

TESTS = "import unittest\nfrom solution import solve\ndef test_two(): assert solve(2)"


def found(*paths):
    return Roll(["divisorGame", "aliceWins"]).rows(read_paths([*map(Path, paths or ["work"])]))


def statuses(*paths, under="work/"):
    return {
        row.file.removeprefix(under): "code" if isinstance(row, Solution) else row.status
        for row in found(*paths)
    }


# Each file with its content, and then every row but for those of skipped files.
LAYOUTS = {
    "Moodle, in folders": (
        {
            "Ana Li_11_assignsubmission_file/solution.py": RIGHT,
            "Ana Li_11_assignsubmission_onlinetext/onlinetext.html": "",
            "Bo Wu_12_assignsubmission_file_/essay.pdf": "",
            "Cy Ng_13_assignsubmission_file/work.zip": zipped({"w/a.ipynb": notebook(RIGHT)}),
        },
        {
            "Ana Li_11_assignsubmission_file/solution.py": "code",
            "Bo Wu_12_assignsubmission_file_": "error",
            "Cy Ng_13_assignsubmission_file/work.zip/w/a.ipynb": "code",
        },
    ),
    "Moodle, flat": (
        {
            "Ana Li_11_assignsubmission_file_a.py.txt": RIGHT,
            "Ana Li_11_assignsubmission_file_notes.pdf": "",
            "Bo Wu_12_assignsubmission_file_test_solution.py": TESTS,
        },
        {
            "Ana Li_11_assignsubmission_file_a.py.txt": "code",
            "Bo Wu_12_assignsubmission_file_test_solution.py": "error",
        },
    ),
    "Canvas": (
        {
            "liana_11_9001_solution-1.py": RIGHT,
            "liana_11_9002_report.docx": "",
            "wubo_LATE_12_9003_photo.jpg": "",
            "ngcy_13_text.html": "",
            "anon_x7Kp2_9004_test_it.py": TESTS,
        },
        {
            "liana_11_9001_solution-1.py": "code",
            "wubo_LATE_12_9003_photo.jpg": "error",
            "ngcy_13_text.html": "error",
            "anon_x7Kp2_9004_test_it.py": "error",
        },
    ),
    "a repository each": (
        {
            "hw-ana/README.md": "",
            "hw-ana/solution.py": RIGHT,
            "hw-ana/figures/tree.png": "",
            "hw-ana/tests/__init__.py": "",
            "hw-ana/tests/test_solution.py": TESTS,
            "hw-ana/my-env/pyvenv.cfg": "",
            "hw-ana/my-env/lib/six.py": RIGHT,
            "hw-bo/test_solution.py": TESTS,
            "hw-cy/.git/HEAD": "",
        },
        {"hw-ana/solution.py": "code", "hw-bo": "error", "hw-cy": "error"},
    ),
    "folders that look like Canvas's files": (
        {"lab_3_1001_ana/sol.py": RIGHT, "lab_3_1002_bob/report.pdf": "", "lab_3_1003_cy/.a": ""},
        {"lab_3_1001_ana/sol.py": "code", "lab_3_1002_bob": "error", "lab_3_1003_cy": "error"},
    ),
    "solutions that are named like tests": (
        {
            "test_divisor.py": WRONG,
            "Test Lee.py": WRONG,
            "bob_test.py": f"import unittest\n{WRONG}\ndef test_it(): assert solve(2)",
            "README.md": "",
        },
        dict.fromkeys(["test_divisor.py", "Test Lee.py", "bob_test.py"], "code"),
    ),
    "a folder that is a virtual environment, and one that is very deep": (
        {
            "ana/pyvenv.cfg": "",
            "ana/lib/six.py": RIGHT,
            "ana/a.py": WRONG,
            f"bo/{'a/' * 60}b.py": RIGHT,
        },
        {"ana/a.py": "code", f"bo/{'a/' * 60}b.py": "code"},
    ),
    "helpers and tests": (
        {
            "ana/solution.py": "from utils import is_even\ndef solve(n): return not is_even(n)",
            "ana/utils.py": "def is_even(n): return n % 2 == 0",
            "bo/solution.py": WRONG,
            "bo/checks.py": "from solution import *\ndef f(n): return ~n & 1\nassert solve(2)",
            "cy/game.py": "def divisorGame(n): return True",
            "cy/main.py": "from game import *\ndef show(n): print(divisorGame(n))",
        },
        dict.fromkeys(["ana/solution.py", "bo/checks.py", "bo/solution.py", "cy/game.py"], "code"),
    ),
    "sections, by hand": (
        {
            "monday/ana/test.py": RIGHT,
            "monday/bo/a.pdf": "",
            "tuesday/cy.py": RIGHT,
            "tuesday/di.zip": zipped({"a.pdf": "", "__MACOSX/._a.py": ""}),
            "tuesday/ed.rar": "",
            "tuesday/fay/a.pdf": "",
            "tuesday/gil.py": RIGHT,
        },
        {
            "monday/ana/test.py": "code",
            "monday/bo": "error",
            "tuesday/cy.py": "code",
            "tuesday/di.zip": "error",
            "tuesday/ed.rar": "error",
            "tuesday/fay": "error",
            "tuesday/gil.py": "code",
        },
    ),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_student_vanishes(hand_in, layout, as_zip):
    files, wanted = LAYOUTS[layout]
    work = hand_in({"all.zip": zipped(files)} if as_zip else files)
    before = sorted(work.parent.rglob("*"))
    seen = statuses(under="work/" + "all.zip/" * as_zip)
    assert {file: it for file, it in seen.items() if it != "skipped"} == wanted
    assert sorted(work.parent.rglob("*")) == before


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", GENERATED)
def test_every_student_has_a_row_and_only_a_right_class_passes(hand_in, layout, as_zip):
    for seed in range(25):
        files, students = a_class(layout, random.Random(seed))
        files = (
            {f"{seed}.zip": zipped(files)}
            if as_zip
            else {f"{seed}/{k}": it for k, it in files.items()}
        )
        hand_in(files)
        rows = found(f"work/{seed}{'.zip' * as_zip}")
        counted = [it for it in rows if isinstance(it, Solution) or it.status != "skipped"]
        assert {it.student for it in counted} == set(students), (seed, [*files])
        for name, is_right in students.items():
            theirs = [it for it in counted if it.student == name]
            passes = all("== 0" in getattr(it, "source", "") for it in theirs)
            assert passes == is_right, (seed, name)


def test_a_pattern_works_in_a_shell_that_does_not_expand_it(hand_in):
    hand_in({"a.py": RIGHT, "b.py": RIGHT, "c.pdf": "", "[d].py": RIGHT})
    assert [*statuses("work/*.py")] == ["[d].py", "a.py", "b.py"]
    assert statuses("work/[d].py", "work/*.txt") == {"[d].py": "code", "*.txt": "error"}


def test_students_who_are_named_one_by_one_do_not_vanish(hand_in):
    hand_in({"ana/a.py": RIGHT, "bo/a.pdf": ""})
    assert statuses("work/ana", "work/bo")["bo"] == statuses("work/bo")["bo"] == "error"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-16", f"# José\r\n{RIGHT}"),
        ("utf-16-be", f"\ufeff{RIGHT}"),
        ("cp1252", f"# it’s José’s\n{RIGHT}"),
        ("gbk", f"{RIGHT}  # 偶数必胜"),
        ("utf-8-sig", RIGHT),
        ("cp1252", "# é\r\ndef solve(n):\r\n\xa0\xa0\xa0\xa0return\xa0n % 2 == 0"),
        ("shift_jis", f'title = "表"\n{RIGHT}  # 十'),
        ("big5", f'"""功"""\n{RIGHT}'),
        (
            "gbk",
            "# coding: utf-8\ndef solve(n):\n    先手必胜 = n % 2 == 0\n    return 先手必胜",
        ),
        ("cp1251", f"# coding: cp1251\nждя = 0\n{RIGHT}"),
        ("ascii", f"x = lambda: (n+100)\r{RIGHT}"),
        ("utf-8", f"{'# a long preface ' * 20_000}\n{RIGHT}  # é"),
        ("utf-8", "def solve(n):\n\xa0\xa0\xa0\xa0return n % 2 == 0"),
    ],
    ids=lambda it: it[:9],
)
def test_a_file_gets_the_mark_of_a_clean_one_however_it_was_saved(hand_in, encoding, text):
    hand_in({"a.py": text.encode(encoding)})
    assert check(found()[0].source) == check(RIGHT)


def test_code_that_its_encoding_hides_is_not_called_a_syntax_error(hand_in):
    name, typo = "def solve(n):\n    ボタン = n\n    return n", "def solve(n)  # 偶数"
    hand_in({"a.py": name.encode("shift_jis"), "b.py": typo.encode("gbk")})
    hidden, mistyped = (check(it.source).message for it in found())
    assert "encoding" in hidden and "SyntaxError" not in hidden and "SyntaxError" in mistyped


CLASS = "class Solution:\n    def divisorGame(self, n):\n        return n % 2 == 0"
TABLE = "def build():\n    return [m % 2 == 0 for m in range(1001)]"
LOOK_UP = "def divisorGame(n):\n    return dp[n]"


@pytest.mark.parametrize(
    "cells",
    [
        ["!pip install x", "%matplotlib inline", RIGHT, "%timeit solve(9)", "solve?"],
        ["def divisorGame(n):\n    return (n\n% 2 == 0)", "def scratch(:\n    pass"],
        [f"%%writefile solution.py\n{RIGHT}", "print 'done'", "if x"],
        ["x = 1", f"from __future__ import annotations\n{RIGHT}"],
        [RIGHT, "return 5", "break"],
        [f"import asyncio\nawait asyncio.sleep(0)\n{RIGHT}"],
        [CLASS, "    def divisorGame(self, n):\n        return True"],
        [RIGHT, "for n in range(3):\n    %time solve(n)"],
        [TABLE, "%time dp = build()", LOOK_UP],
        [TABLE, "if True:\n    %time dp = build()", f"%%time\n{LOOK_UP}"],
        ["two = 2\ndef solve(n):\n    return (n\n%two == 0)"],
        ["def divisorGame(n) return", "def divisorGame(n): return n % 2 == 0"],
        [RIGHT, "%%bash\ndef solve(n): return True"],
    ],
)
def test_a_notebooks_other_cells_do_not_hide_its_solution(hand_in, cells):
    hand_in({"a.ipynb": notebook(*cells)})
    assert check(found()[0].source).status == "correct"


@pytest.mark.parametrize(
    ("cells", "words", "line"),
    [
        (
            ["def helper(n): return n % 2 == 0", "x = 1\ndef divisorGame(n) return"],
            "2 of cell 3",
            2,
        ),
        (["x = 1", "\n\n%%time\ndef solve(n):\n    return m"], "(line 5 of cell 3)", 5),
    ],
)
def test_a_message_names_the_cell_and_its_line(hand_in, cells, words, line):
    hand_in({"a.ipynb": notebook(*cells)})
    source = found()[0].source
    finding = by_cells(run_job(source=source, **asking()), source)
    assert (finding["status"], finding["line"]) == ("error", line)
    assert words in report_of(finding).message


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.py": RIGHT})


def with_flag(data, flag):
    at = data.index(b"PK\1\2") + 8
    return data[:at] + flag.to_bytes(2, "little") + data[at + 2 :]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", b"PK\3\4 and then nothing", "damaged"),
        ("a.zip", zipped({"a.py": RIGHT * 9}).replace(b"a.pyK", b"a.py\xff"), "damaged inside"),
        ("a.zip", with_flag(zipped({"a.py": RIGHT}), 1), "password"),
        ("a.zip", zipped({"a.py": RIGHT}, ZIP_BZIP2), "unusual way"),
        ("a.zip", nested(5), "more than 4 deep"),
        ("a.ipynb", notebook(*[""] * 5001), "over 5,000 cells"),
        ("a.ipynb", "[" + "{}," * 10**6 + "{}]", "too much output"),
        ("a.py", b"\xff\xfe\x00", "encoding"),
        ("a.zip", zipped({"a.py": "#" * 1_000_001}), "limit of 1 MB"),
        ("a.ipynb", "{", "not a notebook"),
        ("a.ipynb", '{"cells": 3}', "not a notebook"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_cannot_be_read_is_an_error_with_its_cause(hand_in, name, content, cause):
    hand_in({name: content})
    (row,) = found()
    assert row.status == "error" and cause in row.message


@pytest.mark.parametrize(("limit", "most"), [("MOST_UNPACKED", 5000), ("MOST_FILES", 20)])
def test_a_zip_past_a_limit_is_refused_unread_and_the_class_goes_on(
    hand_in, monkeypatch, limit, most
):
    monkeypatch.setattr(zips, limit, most)
    bomb = zipped({f"{i}.py": "#" * 1000 for i in range(21)})
    hand_in({"all.zip": zipped({"a.zip": bomb, "b.zip": nested(3)})})
    assert statuses(under="work/all.zip/") == {"a.zip": "error", "b.zip/in.zip/in.zip/a.py": "code"}
    assert "past the limit" in found()[0].message


def test_names_in_a_zip_are_read_as_macos_and_powershell_write_them(hand_in):
    mac = with_flag(zipped({"José.py": RIGHT}), 0)
    gbk = zipped({"abcd.py": RIGHT}).replace(b"abcd", "张三".encode("gbk"))
    hand_in({"a.zip": mac, "b.zip": zipped({"ana\\a.py": RIGHT}), "c.zip": gbk})
    hand_in({"d.zip": zipped({"ab.py": RIGHT}).replace(b"ab.py", "表.py".encode("shift_jis"))})
    odd = [os.fsdecode(it) for it in ("张三".encode("gbk"), "表".encode("shift_jis"))]
    wanted = ["a.zip/José.py", "b.zip/ana/a.py", f"c.zip/{odd[0]}.py", f"d.zip/{odd[1]}.py"]
    assert list(statuses()) == wanted and statuses()[wanted[-1]] == "code"
