"""Mark a class: against the same checker with no sandbox, and against ten such classes."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from divisor_game.checker.author_path import run_natively
from divisor_game.solutions import reference

HOMEWORK = {
    reference("parity"): 10,
    reference("sieve"): 6,
    reference("table"): 2,
    reference("memoised"): 3,
    reference("recursion"): 1,
    "def f(n): return n % 3 == 2": 4,
    "def f(n): return m": 2,
    "def f(n):\n    while True: pass": 2,
}


def hand_in(folder: Path) -> None:
    folder.mkdir(parents=True)
    sources = [source for source, count in HOMEWORK.items() for _ in range(count)]
    for i, source in enumerate(sources):
        (folder / f"{i * 7 % len(sources):02}.py").write_text(source)


def _marked(homework: Path, correct: int) -> tuple[float, float]:
    """The seconds that it took, and the MB of the largest process so far."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "divisor_game", "check", str(homework)]
    marked = subprocess.run(command, capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - began
    if marked.stdout.count(": correct: ") != correct:
        raise RuntimeError(f"The marks are not those expected: {marked.stdout[-200:]}")
    return seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def _natively(homework: Path) -> float:
    def check(file: Path) -> Any:
        request = {"op": "check", "problem": "classic", "also": ["1025"], "assumed": True}
        request |= {"source": file.read_text(), "depth": "verdict"}
        found = run_natively(request | {"known": None})
        while found["unsettled"]:
            found = run_natively(request | {"known": found})
        return found["status"]

    began = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if [*pool.map(check, sorted(homework.iterdir()))].count("correct") != 21:
            raise RuntimeError("The native marks are not those expected.")
    return time.perf_counter() - began


def measure() -> Iterator[str]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "short").mkdir()
        for i in range(30):
            (folder / f"short/{i}.py").write_text(reference("parity"))
        yield f"A one-line solution, among 30: {_marked(folder / 'short', 30)[0] / 30:.2f} s"
        for section in range(10):
            hand_in(folder / f"year/{section}")
        native, (thirty, memory) = _natively(folder / "year/0"), _marked(folder / "year/0", 21)
        yield f"30 files: {thirty:.1f} s, against {native:.1f} s natively: {thirty / native:.2f} ×"
        year, most = _marked(folder / "year", 210)
        yield f"300 files: {year:.0f} s, which is {year / thirty:.1f} × the time of 30"
        yield f"The largest process: {memory:.0f} MB for 30 files, and {most:.0f} MB for 300"
