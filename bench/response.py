"""How the widget feels once it is on the page."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from .host import HERE, Host

VISITS = 5
# Each is typed over the last, and then corrected at its end and at its start.
NUMBERS = ("27", "1000", "10^9 + 7", "905", "2^61 - 1", "12,345", "1e5", "3*(40+2)", "987654321")
HUGE = "1234567891" * 399 + "1234567898"
KEYS = [key for text in NUMBERS for key in ("Control+a", *text, "Backspace", "8", "Home", "4")]
EVERY_MOVE = "def f(n):\n    return not all([f(n - x) for x in range(1, n) if n % x == 0])"

_PLAY = """(speed) =>
    void Object.assign(document.querySelector("divisor-game"), {speed, autoplay: true})"""


def _open(browser: Browser, host: Host, speed: float, path: str = "ours.html") -> Page:
    page = browser.new_page(viewport={"width": 1000, "height": 1000})
    page.wait_for_timeout(1500)  # a new window's own start is not the page's
    page.add_init_script(path=HERE / "probes.js")
    page.goto(host.url + path)
    page.evaluate("probes.answered.then(() => {})")
    page.evaluate(_PLAY, speed)
    return page


def measure(browser: Browser, host: Host) -> Iterator[str]:
    for path in "ours.html", "site/":
        stalls = []
        for _ in range(VISITS):
            with _open(browser, host, speed=50, path=path) as page:
                page.evaluate("probes.ended.then(() => {})")
                stalls.append(page.evaluate("probes.stall"))
        yield f"longest stall, {path}: {max(stalls):.0f} ms"
    with _open(browser, host, speed=0.5) as page:
        page.get_by_label("Starting number").click()
        pace = Random(1025)  # uneven, as a person's is, so that games start between some keys
        for key in KEYS * 3:
            page.keyboard.press(key, delay=40)
            page.wait_for_timeout(pace.uniform(10, 360))
        times = page.evaluate("probes.keystrokes")
        yield f"key to verdict, p95 of {len(times)}: {quantiles(times, n=20)[-1]:.0f} ms"
    with _open(browser, host, speed=0.5) as page:
        frames = page.evaluate("probes.frames(4000)")
        yield f"frames, 1,000 counters, p95 of {len(frames)}: {quantiles(frames, n=20)[-1]:.0f} ms"


def first_move(browser: Browser, host: Host) -> Iterator[str]:
    """From navigation to the first move at top speed, with nothing in the cache."""
    times: dict[str, list[float]] = {"12": [], "10^6": []}
    for _ in range(VISITS):
        for n, samples in times.items():
            with browser.new_page() as page:
                page.wait_for_timeout(1500)
                page.add_init_script(path=HERE / "probes.js")
                page.goto(f"{host.url}widget/embed.html?n={n}&speed=50&autoplay")
                samples.append(page.evaluate("probes.moved"))
    small, large = map(median, times.values())
    yield f"first move: {small:.0f} ms from 12, {large:.0f} ms from 10^6, {large / small:.2f} ×"


def marathon(browser: Browser, host: Host) -> Iterator[str]:
    """The game from 4,000 digits to its end. It would take an hour, so most of it is skipped."""
    with _open(browser, host, speed=50) as page:
        page.evaluate("probes.ended.then(() => {})")
        page.get_by_label("Starting number").fill(HUGE)
        stage, ended = page.locator(".screen"), page.locator(".result")
        ended.wait_for(state="detached")
        waits = []
        while not ended.count():
            page.evaluate("probes.moves = [performance.now()]")
            page.wait_for_timeout(5000)
            waits += [b - a for a, b in pairwise(page.evaluate("probes.moves"))]
            for _ in range(20):
                stage.press("End")
                page.wait_for_timeout(500)
            if not ended.count():
                stage.press("k")
        yield f"longest wait for a move: {max(waits):.0f} ms"
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        yield f"the page's heap at the end: {heap / 1e6:.0f} MB"


def trace(browser: Browser, host: Host) -> Iterator[str]:
    """A run from 15 in a new profile, and then a step in each frame of a run of 5,000 steps."""
    waits = []
    for _ in range(VISITS):
        with browser.new_page() as page:
            page.wait_for_timeout(1500)
            page.add_init_script(path=HERE / "probes.js")
            page.goto(f"{host.url}widget/embed.html?view=trace&n=15")
            waits.append(page.evaluate("probes.traced()"))
    yield f"a run from 15, after its Python has started: {median(waits):.0f} ms"
    with browser.new_page(viewport={"width": 1366, "height": 657}) as page:
        page.add_init_script(path=HERE / "probes.js")
        page.goto(f"{host.url}widget/embed.html?view=code")
        page.get_by_label("Python code").fill(EVERY_MOVE)
        page.get_by_role("button", name="Step through").click()
        page.get_by_label("Starting number").fill("30")
        page.locator("[aria-label='The whole run'][max='4999']").fill("4600")
        frames = page.evaluate("probes.stepping(300)")
        yield f"frames while stepping, p95 of {len(frames)}: {quantiles(frames, n=20)[-1]:.0f} ms"
