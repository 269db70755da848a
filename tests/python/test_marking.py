"""`divisor-game check`, on a class's homework."""

import csv
import io
import json
import os
import pty
import subprocess
import sys
from unittest.mock import Mock

import pytest

from divisor_game import marking
from divisor_game.checker.judging import trial
from divisor_game.cli import main
from tests.support.homework import NIM, RIGHT, WRONG, notebook, zipped

FIELDS = ["file", "status", "n", "message", "student", "line", "input"]


def marks(capsys, *arguments):
    main(["check", *arguments, "--json"])
    rows = json.loads(capsys.readouterr().out)
    assert all(list(row) == FIELDS for row in rows)
    return [(row["file"].removeprefix("work/"), row["status"], row["n"]) for row in rows]


def test_every_file_gets_a_line_in_order_and_none_ends_the_run(hand_in, capsys):
    work = hand_in(
        {
            "a.py": "def solve(n) return",
            "b.py": b"\xff\xfe\x00",
            "c.PY": f"# coding: latin-1\n# \xe9\n{RIGHT}".encode("latin-1"),
            "d.py": "def solve(n): return n == 2".encode("utf-8-sig"),
            "e.txt": RIGHT,
            "../elsewhere/f.py": RIGHT,
        }
    )
    (work / "f").symlink_to("../elsewhere")
    (work / "g.py").symlink_to("nowhere")
    (work / "h").symlink_to(".")
    (work / "i").mkdir()
    assert marks(capsys, "work", "gone.py") == [
        ("a.py", "error", None),
        ("b.py", "error", None),
        ("c.PY", "correct", None),
        ("d.py", "wrong", 4),
        ("e.txt", "skipped", None),
        ("f/f.py", "correct", None),
        ("g.py", "error", None),
        ("h", "skipped", None),
        ("i", "error", None),
        ("gone.py", "error", None),
    ]


def test_hidden_files_are_not_run_unless_they_are_named(hand_in, capsys):
    hidden = ["__MACOSX/a.py", ".ipynb_checkpoints/a.py", ".venv/a.py", ".a.py"]
    hand_in(dict.fromkeys(["a.py", *hidden], RIGHT))
    assert [file for file, *_ in marks(capsys, "work")] == ["a.py"]
    assert [file for file, *_ in marks(capsys, "work/.a.py", "work/.venv")] == hidden[:1:-1]


def test_lines_are_short_and_end_with_a_total(hand_in, capsys):
    hand_in({"a.py": RIGHT, "b.py": "def solve(n): raise ValueError('\\x1b[2J\\n' * 99)"})
    assert main(["check", "work"]) == 1
    first, second, total = capsys.readouterr().out.splitlines()
    assert first == (
        "work/a.py: correct: solve gives the right answer for every N from 1 to 1,000. "
        "Problem: 1025. Divisor Game."
    )
    assert second.startswith("work/b.py: error") and second.isprintable() and len(second) < 270
    assert total == "Total of 2 students: 1 correct, 1 error"
    assert main(["check", "work/a.py"]) == 0


def test_without_rules_a_class_is_marked_as_the_one_problem_that_it_names(hand_in, capsys):
    hand_in({"nim.py": NIM, "notes.py": f"{NIM}\ndef divisorGame(n): pass"})
    assert marks(capsys, "work") == [("nim.py", "correct", None), ("notes.py", "correct", None)]
    assert marks(capsys, "work/nim.py", "--rules", "classic") == [("nim.py", "wrong", 1)]
    assert main(["check", "work", "--rules", "chess"]) == 2


@pytest.mark.parametrize(
    ("other", "count"),
    [("divisorGame", "2 for 1025. Divisor Game"), ("solve", "2 with no LeetCode")],
)
def test_files_for_different_problems_are_not_marked(hand_in, capsys, other, count):
    hand_in({"a.py": NIM, **dict.fromkeys(["b.py", "c.py"], RIGHT.replace("solve", other))})
    assert main(["check", "work"]) == 2
    out, err = capsys.readouterr()
    assert not out and "1 for 292. Nim Game" in err and count in err and "--rules" in err


def test_a_file_a_zip_and_a_notebook_are_all_marked_and_a_lone_document_is_an_error(
    hand_in, capsys
):
    cells = ["%pip install numpy", "for x in", "%%bash\nls -l", f"%%time\n{WRONG}", "solve(2)"]
    hand_in(
        {"a.py": RIGHT, "b.zip": zipped({"b.py": RIGHT}), "c.ipynb": notebook(*cells), "d.pdf": ""}
    )
    assert main(["check", "work"]) == 1
    lines = [line.split(": ")[:2] for line in capsys.readouterr().out.splitlines()]
    assert lines[:-1] == [
        ["work/a.py", "correct"],
        ["work/b.zip/b.py", "correct"],
        ["work/c.ipynb", "wrong"],
        ["work/d.pdf", "error"],
    ]


def test_rows_stay_distinct(hand_in, capsys):
    work = hand_in(
        {"z.zip": zipped({"a.txt": "", "b.txt": "", "c.py": RIGHT}).replace(b"b.txt", b"a.txt")}
    )
    for name in ("张三", "李四"):
        (work / os.fsdecode(f"{name}.txt".encode("gbk"))).write_text("")
    files = [file for file, *_ in marks(capsys, "work")]
    assert len(set(files)) == 5 and "\\xd5\\xc5\\xc8\\xfd.txt" in files


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["marks.csv"], "\ufefffile,status"),
        (["m.json"], "[\n"),
        (["m.txt", "--csv"], "\ufeff"),
        (["m"], "work/é"),
    ],
)
def test_the_marks_can_go_to_a_file(hand_in, capsys, arguments, start):
    work = hand_in({"é.py": b"\0\1\2\xff" * 300_000})
    assert main(["check", "work", "--output", *arguments]) == 1
    assert (work.parent / arguments[0]).read_bytes().decode().startswith(start)
    assert "work/é.py: error" in capsys.readouterr().out


THEIRS = {
    "a.py": RIGHT,
    "grades.xlsx": "PK",
    "roster.csv": "name,grade\r\nAna,\r\n",
    "graded.csv": "\ufefffile,status,n,message,student,line,input,grade\r\n",
    "essay.txt": "Total of 2 files: my essay\n",
    "data.json": '[{"file": 1}]',
}


@pytest.mark.parametrize("output", [*THEIRS, "no/such/marks.csv", "new.xlsx", "."])
def test_a_file_that_must_not_or_cannot_be_written_is_refused_at_once(hand_in, capsys, output):
    work = hand_in(THEIRS)
    assert main(["check", "work", "--output", f"work/{output}"]) == 2
    assert not capsys.readouterr().out
    assert {it.name: it.read_bytes().decode() for it in work.iterdir()} == THEIRS


@pytest.mark.parametrize("name", ["marks.csv", "marks.json", "marks.txt"])
def test_only_a_finished_run_writes_and_it_replaces_earlier_marks(hand_in, monkeypatch, name):
    output, command = hand_in({"a.rar": ""}).parent / name, ["check", "work", "--output", name]
    with monkeypatch.context() as patched:
        patched.setattr(marking, "line", Mock(side_effect=KeyboardInterrupt))
        assert main(command) == 130 and [*output.parent.glob("*marks*")] == []
    assert main(command) == 1
    hand_in({"b.rar": ""})
    assert main(command) == 1 and "b.rar" in output.read_text()


@pytest.mark.slow
def test_a_class_with_helpers_disagreements_and_a_stuck_notebook(
    hand_in, capsysbinary, hurried, monkeypatch
):
    monkeypatch.setattr(trial, "LOAD_SECONDS", 3)
    even = "def is_even(n): return n % 2 == 0"
    hand_in(
        {
            "ana/solution.py": "from lib.utils import is_even\ndef solve(n): return is_even(n)",
            "ana/lib/utils.py": even,
            "bo/solution.py": "import utils\ndef solve(n): return not utils.is_even(n)",
            "bo/utils.py": even,
            "cy/a.py": RIGHT,
            "cy/b.py": "def solve(n):\n    return 1 // (n - 3)",
            "di/solution.py": "from utils import is_even\ndef solve(n): return is_even(n)",
            "ed/a.ipynb": notebook(f"{RIGHT}\nwhile True: pass", "x = 1"),
        }
    )
    assert main(["check", "work", "--csv"]) == 1
    out, err = capsysbinary.readouterr()
    rows = list(csv.DictReader(io.StringIO(out.decode("utf-8-sig"))))
    assert [(it["student"], it["status"]) for it in rows] == [
        *[("ana", "skipped"), ("ana", "correct"), ("bo", "wrong"), ("bo", "skipped")],
        *[("cy", "correct"), ("cy", "wrong"), ("di", "unchecked"), ("ed", "correct")],
    ]
    assert rows[2]["input"] == "1" and "Line 2 of cell 2 was skipped" in rows[-1]["message"]
    assert err.decode().splitlines() == [
        "Total of 5 students: 2 correct, 1 mixed, 1 unchecked, 1 wrong",
        "The rows disagree for cy.",
    ]


@pytest.mark.parametrize(("last", "status"), [(RIGHT, 0), (WRONG, 1)])
@pytest.mark.parametrize("form", [[], ["--csv"]])
def test_a_closed_pipe_hides_no_failure(hand_in, form, last, status):
    hand_in({"a.txt": "", "b.py": last})
    command = [sys.executable, "-m", "divisor_game", "check", "work", *form]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.close()
        assert b"Error" not in run.stderr.read() and run.wait() == status


def test_a_spreadsheet_opens_the_csv_and_finds_no_formula(hand_in, capsysbinary, monkeypatch):
    names = ["+a.py", "=1,2.py", "@é.py", "x;=1.py"]
    monkeypatch.chdir(hand_in(dict.fromkeys(names, "def f(n): return '\"=A1'")))
    main(["check", *names, "--csv"])
    written = capsysbinary.readouterr().out
    heading, *rows = csv.reader(io.StringIO(written.decode("utf-8-sig")))
    assert written.startswith(b"\xef\xbb\xbf") and heading == FIELDS
    assert [row[:3] for row in rows] == [
        [file, "wrong", "1"] for file in ("'+a.py", "'=1,2.py", "'@é.py", "x;'=1.py")
    ]


def test_progress_is_shown_on_a_terminal_alone(hand_in):
    hand_in({"a.py": RIGHT, "b.py": RIGHT})
    command = [sys.executable, "-m", "divisor_game", "check", "work"]
    screen, terminal = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"Checked 1 of 2" in os.read(screen, 9999)
    assert not subprocess.run(command, capture_output=True, check=True).stderr
