"""How often the line to look at is the faulty one, and what the search for it costs."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser

from divisor_game.checker import contained, jobs
from divisor_game.checker.findings import Finding, Job
from divisor_game.checker.running import runner
from divisor_game.checker.solution import Code
from divisor_game.checker.tasks import task_for
from divisor_game.solutions import reference

from .host import Host
from .mistakes import Mistake, mistakes

_SEARCHED = """(widget) => new Promise((done) => {
    const seen = (it) => widget.shadowRoot.querySelector(it);
    let began;
    new MutationObserver(() => {
        if (seen(".finding.wrong")) began ??= performance.now();
        if (seen(".advice b")?.textContent) done(performance.now() - began);
    }).observe(widget.shadowRoot, { subtree: true, childList: true, characterData: true });
    seen(".run").click();
})"""


def found_lines() -> list[tuple[Mistake, int | None]]:
    """Natively, in a process of its own, since a job changes the Python that it runs in."""
    printed = subprocess.check_output([sys.executable, "-m", "bench.lines"])
    return list(zip(mistakes(), json.loads(printed), strict=True))


def _line_of(mistake: Mistake) -> Any:
    request = {"problem": mistake.problem, "source": mistake.source, "also": [], "assumed": False}
    wrong = jobs.run_job(
        request | {"op": "check", "depth": "verdict", "known": None}, lambda _: None
    )
    found: Any = jobs.run_job(request | {"op": "line", "wrong": wrong}, lambda _: None)
    return found["line"]


def _no_line(*given: Any) -> Job[Finding]:
    yield from ()
    found: Finding = given[-1]
    return found


def _marking_seconds(sources: list[str]) -> float:
    began, task = time.perf_counter(), task_for(None, "1025")
    with ThreadPoolExecutor(2) as pool, contained.Sandboxes() as sandboxes:
        list(pool.map(lambda it: sandboxes.check(Code(it, {}), task, "verdict"), sources))
    return time.perf_counter() - began


def measure(browser: Browser, host: Host) -> Iterator[str]:
    found = found_lines()
    right = sum(line in it.lines for it, line in found)
    wrong = sum(line not in {None, *it.lines} for it, line in found)
    yield f"{len(found)} mistakes: {right / len(found):.0%} right, {wrong / len(found):.1%} wrong"
    times = []
    with browser.new_page() as page:
        for mistake in [it for it, line in found if line][::7]:
            page.goto(f"{host.url}widget/embed.html?view=code&problem={mistake.problem}")
            page.get_by_label("Python code").fill(mistake.source)
            times.append(page.locator("divisor-game").evaluate(_SEARCHED) / 1000)
    yield f"{len(times)} in a browser: median {median(times):.2f} s, worst {max(times):.2f} s"
    faulty = [it.source for it, _ in found if it.problem == "1025"][::6][:10]
    homework = [*faulty, *[reference("parity"), reference("sieve")] * 10]
    with patch.object(contained, "with_line", _no_line):
        without = _marking_seconds(homework)
    yield f"a class with a third wrong: {_marking_seconds(homework) / without:.2f} × the time"


if __name__ == "__main__":
    runner.prepare_process()
    print(json.dumps([*map(_line_of, mistakes())]), file=sys.__stdout__)
