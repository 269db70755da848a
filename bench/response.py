"""How the widget feels once it is on the page."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from .host import HERE, Host
from .report import Figure

_SECOND_WIDGET = """document.body.insertAdjacentHTML("afterbegin",
    '<divisor-game id="busy" view="verdict" n="10^6"></divisor-game>')"""
_PLAY_FAST = "Object.assign(document.querySelector('divisor-game'), {speed: 50, autoplay: true})"


def _open(browser: Browser, host: Host) -> Page:
    page = browser.new_page(viewport={"width": 1000, "height": 1000})
    page.wait_for_timeout(1500)  # a new window's own start is not the page's
    page.add_init_script(path=HERE / "probes.js")
    page.goto(f"{host.url}ours.html")
    page.evaluate("probes.answered.then(() => {})")
    return page


def _type(page: Page, keys: list[str]) -> list[list[float]]:
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(70)
    return list(page.evaluate("probes.keystrokes.splice(0)"))


def measure(browser: Browser, host: Host) -> Iterator[Figure]:
    stalls = []
    for _ in range(5):
        with _open(browser, host) as page:
            page.evaluate(_PLAY_FAST)
            page.evaluate("probes.ended.then(() => {})")
            stalls.append(page.evaluate("probes.stall"))
    yield Figure("longest main-thread stall, worst of 5 visits", max(stalls), "ms", 100)

    keys = [key for digit in "0123456789" for key in (digit, "Backspace")]
    idle, busy = [], []
    for _ in range(3):
        with _open(browser, host) as page:
            page.get_by_label("Starting number").fill("12")
            idle += _type(page, keys * 2)
            page.evaluate(_SECOND_WIDGET)
            building = page.locator("#busy").get_by_text("Counting the moves")
            building.wait_for()
            while True:
                times = _type(page, keys[:10])
                if not building.is_visible():
                    break
                busy += times
    for name, times in (("", idle), (", during a table", busy)):
        answered, drawn = (quantiles(column, n=20)[-1] for column in zip(*times, strict=True))
        yield Figure(f"keystroke to verdict in the page, p95{name}", answered, "ms")
        yield Figure(f"keystroke to verdict on screen, p95{name}", drawn, "ms", 20)

    with _open(browser, host) as page:
        page.evaluate(_PLAY_FAST)
        page.get_by_label("Starting number").fill("1234567891" * 399 + "123456789")
        verdicts = [drawn for _, drawn in _type(page, keys)[::2]]
        yield Figure("4,000 digits: keystroke to verdict, median", median(verdicts), "ms", 50)
        page.keyboard.press("8")
        page.evaluate("probes.moves = [performance.now()]")
        page.wait_for_function("probes.moves.length > 1000", polling=500, timeout=120_000)
        wait = max(later - earlier for earlier, later in pairwise(page.evaluate("probes.moves")))
        yield Figure("4,000 digits: longest wait in 1,000 moves at 50 a second", wait, "ms", 250)
