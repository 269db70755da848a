"""`divisor-game check`, on a class's homework."""

import csv
import io
import json
import os
import pty
import subprocess
import sys

import pytest

from divisor_game.cli import main

RIGHT = "def solve(n): return n % 2 == 0"
NIM = "def canWinNim(n): return n % 4 != 0"


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            (path := tmp_path / "work" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "work"

    return write


def marks(capsys, *arguments):
    main(["check", *arguments, "--json"])
    rows = json.loads(capsys.readouterr().out)
    assert all(list(row) == ["file", "status", "n", "message"] for row in rows)
    return [(row["file"].removeprefix("work/"), row["status"], row["n"]) for row in rows]


def test_every_file_gets_a_line_in_order_and_none_ends_the_run(hand_in, capsys):
    work = hand_in(
        {
            "a.py": "# coding: hex\n" + RIGHT,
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
        ("i", "skipped", None),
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
    assert first == "work/a.py: correct: solve gives the right answer for every N from 1 to 1,000."
    assert second.startswith("work/b.py: error") and second.isprintable() and len(second) < 270
    assert total == "Total of 2 files: 1 correct, 1 error"
    assert main(["check", "work/a.py"]) == 0


def test_without_rules_each_file_is_checked_as_its_own_problem(hand_in, capsys):
    hand_in({"nim.py": NIM})
    assert marks(capsys, "work") == [("nim.py", "correct", None)]
    assert marks(capsys, "work", "--rules", "classic") == [("nim.py", "wrong", 1)]
    assert main(["check", "work", "--rules", "chess"]) == 2


def test_a_spreadsheet_opens_the_csv_and_finds_no_formula(hand_in, capsysbinary, monkeypatch):
    names = ["+a.py", "=1,2.py", "@é.py", "x;=1.py"]
    monkeypatch.chdir(hand_in(dict.fromkeys(names, "def f(n): return '\"=A1'")))
    main(["check", *names, "--csv"])
    written = capsysbinary.readouterr().out
    heading, *rows = csv.reader(io.StringIO(written.decode("utf-8-sig")))
    assert written.startswith(b"\xef\xbb\xbf") and heading == ["file", "status", "n", "message"]
    assert [row[:3] for row in rows] == [
        [file, "wrong", "1"] for file in ("'+a.py", "'=1,2.py", "'@é.py", "x;'=1.py")
    ]


def test_a_file_that_is_kept_waiting_by_a_busy_machine_is_not_too_slow(hand_in, capsys):
    """It gets a twentieth of a processor for longer than a call may take."""
    starved = """import time
def solve(n):
    for _ in range(25 * (n == 500)):
        began = time.process_time()
        while time.process_time() < began + 0.005: pass
        time.sleep(0.095)
    return n % 2 == 0"""
    hand_in({"a.py": starved, "b.py": "import time\ndef solve(n): time.sleep(999)"})
    assert marks(capsys, "work") == [("a.py", "correct", None), ("b.py", "too-slow", 1)]


def test_progress_is_shown_on_a_terminal_alone(hand_in):
    hand_in({"a.py": RIGHT, "b.py": RIGHT})
    command = [sys.executable, "-m", "divisor_game", "check", "work"]
    screen, terminal = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"Checked 1 of 2" in os.read(screen, 9999)
    assert not subprocess.run(command, capture_output=True, check=True).stderr
