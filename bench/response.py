"""How the widget feels once it is on the page."""

from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise, takewhile
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from .host import HERE, Host
from .report import Figure

VISITS = 5
KEYSTROKES = 200  # at least, of those that bring a verdict
# Each is typed over the last, and then corrected at its end and at its start.
NUMBERS = ("27", "1000", "10^9 + 7", "905", "2^61 - 1", "12,345", "1e5", "3*(40+2)", "987654321")
HUGE = "1234567891" * 399 + "123456789"  # one key short of 4,000 digits
KEYS = [key for text in NUMBERS for key in ("Control+a", *text, "Backspace", "8", "Home", "4")]

_SECOND_WIDGET = """document.body.insertAdjacentHTML("afterbegin",
    '<divisor-game id="busy" view="verdict" n="10^6"></divisor-game>')"""
_PLAY = """(speed) =>
    void Object.assign(document.querySelector("divisor-game"), {speed, autoplay: true})"""
_pace = Random(1025)


def _open(browser: Browser, host: Host, speed: float, path: str = "ours.html") -> Page:
    page = browser.new_page(viewport={"width": 1000, "height": 1000})
    page.wait_for_timeout(1500)  # a new window's own start is not the page's
    page.add_init_script(path=HERE / "probes.js")
    page.goto(host.url + path)
    page.evaluate("probes.answered.then(() => {})")
    page.evaluate(_PLAY, speed)
    return page


def _type(page: Page, keys: Iterable[str]) -> list[float]:
    """Press `keys` at a person's uneven pace, so that games start between some of them."""
    for key in keys:
        page.keyboard.press(key, delay=40)
        page.wait_for_timeout(_pace.uniform(10, 360))
    return list(page.evaluate("probes.keystrokes.splice(0)"))


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _stall(browser: Browser, host: Host) -> Iterator[Figure]:
    for name, path, target in (
        (f"longest main-thread stall, worst of {VISITS} visits", "ours.html", 100),
        ("the same on our home page, with Material's script", "site/", None),
    ):
        stalls = []
        for _ in range(VISITS):
            with _open(browser, host, speed=50, path=path) as page:
                page.evaluate("probes.ended.then(() => {})")
                stalls.append(page.evaluate("probes.stall"))
        yield Figure(name, max(stalls), "ms", target)


def _type_during_a_table(page: Page, keys: Iterable[str]) -> list[float]:
    page.evaluate(_SECOND_WIDGET)
    page.locator("#busy").get_by_text("Counting the moves").wait_for()
    return _type(page, takewhile(lambda _: page.evaluate("probes.counting()"), keys))


def _keystrokes(browser: Browser, host: Host) -> Iterator[Figure]:
    keys = cycle(KEYS)
    for name, busy in ("keystroke to verdict", False), ("the same during a table", True):
        times: list[float] = []
        while len(times) < KEYSTROKES:
            with _open(browser, host, speed=0.5) as page:
                page.get_by_label("Starting number").click()
                times += _type_during_a_table(page, keys) if busy else _type(page, KEYS)
        yield Figure(f"{name}, p95", _p95(times), "ms", 20)


def _pastes(browser: Browser, host: Host) -> Iterator[Figure]:
    with _open(browser, host, speed=0.5) as page:
        page.get_by_label("Starting number").select_text()
        page.keyboard.press("Control+c")
        times = _type(page, ["Control+a", "7", "Control+a", "Control+v"] * 40)
        yield Figure("paste to verdict, p95", _p95(times[1::2]), "ms")


def _longest_wait(page: Page) -> float:
    times: list[float] = page.evaluate("probes.moves")
    return max(later - earlier for earlier, later in pairwise(times))


def _huge(browser: Browser, host: Host) -> Iterator[Figure]:
    with _open(browser, host, speed=50) as page:
        page.get_by_label("Starting number").fill(HUGE)
        verdicts = _type(page, [key for digit in "0123456789" for key in (digit, "Backspace")])
        yield Figure("4,000 digits: keystroke to verdict, median", median(verdicts[::2]), "ms", 50)
        page.keyboard.press("8")
        page.evaluate("probes.moves = [performance.now()]")
        page.wait_for_function("probes.moves.length > 1000", polling=500, timeout=120_000)
        wait = _longest_wait(page)
        yield Figure("4,000 digits: longest wait in 1,000 moves at 50 a second", wait, "ms", 250)


def marathon(browser: Browser, host: Host) -> Iterator[Figure]:
    """The game from 4,000 digits to its end. It would take an hour, so most of it is skipped."""
    with _open(browser, host, speed=50) as page:
        page.evaluate("probes.ended.then(() => {})")
        page.get_by_label("Starting number").fill(f"{HUGE}8")
        stage, ended = page.locator(".stage"), page.locator(".says.ended")
        ended.wait_for(state="detached")
        waits = []
        page.evaluate("probes.stall = 0")
        while not ended.count():
            page.evaluate("probes.moves = [performance.now()]")
            page.wait_for_timeout(5000)
            waits.append(_longest_wait(page))
            for _ in range(20):
                stage.press("End")
                page.wait_for_timeout(500)
            if not ended.count():
                stage.press("k")
        moves = page.locator(".scrubber input").input_value()
        yield Figure(f"longest wait in {len(waits)} parts of {moves} moves", max(waits), "ms", 250)
        yield Figure("longest stall in that game", page.evaluate("probes.stall"), "ms", 100)
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        yield Figure("the page's heap at its end", heap / 1e6, "MB")


def measure(browser: Browser, host: Host) -> Iterator[Figure]:
    for part in _stall, _keystrokes, _pastes, _huge:
        yield from part(browser, host)
