"""A page under test, with a watch on its console and its requests."""

import re
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

WINDOWS = [{"width": 390, "height": 664}, {"width": 1366, "height": 657}]
CLIPBOARD = ["clipboard-read", "clipboard-write"]
FORGET = "for (const list of Object.values(heard)) list.length = 0"
WITNESS = """() => new Promise((done) => {
    const witness = document.createElement("divisor-game");
    Object.assign(witness, { n: 100, speed: 50, autoplay: true, style: "position:fixed;inset:0" });
    for (const type of ["verdict", "move", "end"]) {
        witness.addEventListener(`divisor-game-${type}`, (event) => event.stopPropagation());
    }
    witness.addEventListener("divisor-game-end", () => done(witness.remove()));
    document.body.append(witness);
})"""
# The widget's time limits go by this clock. A much faster one would pass for a suspended tab.
HURRY = """() => {
    const from = performance.now();
    const get = () => from + (performance.now() - from) * 8;
    const usual = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", { get });
    self.unhurry = () => void Object.defineProperty(Event.prototype, "timeStamp", usual);
}"""
# It waits in the page, which costs far less than asking again and again.
HEARS = """([type, count]) => heard[type].length >= count || new Promise((done) => {
    const look = () => heard[type].length >= count && done(true);
    window.addEventListener(`divisor-game-${type}`, look);
    window.setTimeout(done, 500);
})"""
SETTLED = """async () => {
    for (const _ of "123") await new Promise(requestAnimationFrame);
    const roots = [...document.querySelectorAll("divisor-game")].map((it) => it.shadowRoot);
    const fades = [document, ...roots].flatMap((root) => root?.getAnimations() ?? []);
    for (const fade of fades) if (fade.effect.getComputedTiming().endTime < Infinity) fade.finish();
}"""


def shortened(ms):
    """A script that ends at once each of the page's waits of that length."""
    return f"{{ const set = setTimeout; setTimeout = (act, ms) => set(act, ms == {ms} ? 1 : ms) }}"


def promptly(assertion, text, seconds=30):
    """In a long wait, Playwright looks only twice a second. So this is many short ones."""
    for _ in range(seconds // 2):
        with suppress(AssertionError):
            return assertion(text, timeout=2000)
    return assertion(text, timeout=1000)


class Visit:
    def __init__(self, profile, url, trusted=(), faulty=False, before="", **window):
        """`faulty` is for tests that cause failures, which browsers log by themselves."""
        self.context, self.page = profile, profile.new_page()
        size = {"width": window.pop("width", 1100), "height": window.pop("height", 1000)}
        self.page.set_viewport_size(size)
        if window:
            self.page.emulate_media(**window)
        self.problems, self.requests = [], []
        self.origins = {urlsplit(address).netloc for address in (url, *trusted)}
        self.context.on("request", self._requested)
        self.page.on("pageerror", lambda error: self._note(str(error)))
        if not faulty:
            self.page.on("console", lambda m: m.type == "error" and self._note(m.text))
        self.page.add_init_script((Path(__file__).parent / "record.js").read_text() + before)
        self.box = self.page.get_by_label("Starting number")
        self.widget = self.page.locator("divisor-game")
        self.page.goto(url)

    def _requested(self, request):
        self.requests.append(request.url)

    def _note(self, problem):
        # Firefox asks for a host page's icon by itself, and reports that the policy forbids it.
        if "/favicon.ico because" not in problem:
            self.problems.append(problem)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.remove_listener("request", self._requested)
        self.page.close()
        self.check()

    def check(self):
        web = [url for url in self.requests if url.startswith("http")]
        foreign = [url for url in web if urlsplit(url).netloc not in self.origins]
        problems, self.problems, self.requests = self.problems + foreign, [], []
        assert not problems, problems

    def until(self, condition, seconds=30):
        """Poll from outside the page, which works under any policy."""
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Still waiting. Heard: {self.heard('error')}"
            self.page.wait_for_timeout(40)
        return result

    def heard(self, event):
        return self.page.evaluate("(type) => heard[type]", event)

    def hears(self, event, count=1, seconds=30):
        self.until(lambda: self.page.evaluate(HEARS, [event, count]), seconds)
        return self.heard(event)

    def let_time_pass(self):
        """For showing that nothing happens: wait while another widget plays a whole game."""
        self.page.evaluate(WITNESS)

    def settle(self):
        """Wait until what has changed is drawn, and bring every fade to its end."""
        self.page.evaluate(SETTLED)

    def hurry(self):
        """Until it calls `unhurry()`, the page reaches its time limits eight times as soon."""
        self.page.evaluate(HURRY)

    def forget(self):
        """For before an action. After one, it would race with the action's events."""
        self.page.evaluate(f"() => {{ {FORGET} }}")

    def ready(self):
        self.hears("verdict")
        return self

    def set(self, **properties):
        self.widget.first.evaluate(
            "(widget, values) => void Object.assign(widget, values)", properties
        )

    def mount(self, html):
        """Fresh widgets, on the Python that is already running."""
        # One script, so that no event of the old widgets is kept and none of the new is lost.
        script = f"(html) => {{ {FORGET}; document.body.innerHTML = html; scrollTo(0, 0) }}"
        self.page.evaluate(script, html)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def shows(self, selector, text, seconds=30):
        promptly(expect(self.page.locator(selector).first).to_contain_text, text, seconds)

    def number_is(self, label):
        """Of a game. Plain digits are drawn before there is one."""
        promptly(expect(self.page.locator("[aria-busy=false] .number strong")).to_have_text, label)

    def has_game(self, moves, seconds=30):
        """Wait until Python has the whole game. A built page shows its length before that."""
        self.shows(".count", re.compile(f"of {moves:,}$"), seconds)
        expect(self.page.locator(".proof")).not_to_be_empty()

    def counters(self):
        """The middles of the counters on the board."""
        path = self.page.locator(".picture svg > .counters").get_attribute("d")
        return [(float(x), float(y)) for x, y in re.findall(r"M([-\d.]+) ([-\d.]+)", path)]

    def take(self, *amounts):
        for x in amounts:
            played = len(self.heard("move"))
            self.button(f"Take {x}").click()
            self.hears("move", played + 1)  # until then, the old options are still on show

    def set_up(self, label):
        """A field of the play view's set-up, which is unfolded for it."""
        self.page.locator(".setup").evaluate("setup => { setup.open = true }")
        return self.page.get_by_label(label)

    def write(self, source):
        self.page.get_by_label("Python code").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(source)

    def run(self, source):
        self.write(source)
        self.button("Run").click()
        return self

    def guess(self, text):
        self.page.get_by_label("Your guess").fill(text)
        self.button("Test").click()
        return self

    def choose(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(option)

    def copied_link(self):
        self.widget.get_by_role("button", name="Copy link").click()
        self.button("Copied").wait_for()
        return self.page.evaluate("navigator.clipboard.readText()")

    def downloaded(self):
        with self.page.expect_download() as download:
            self.button("Download").click()
        return download.value.suggested_filename, download.value.path().read_text()

    def picture(self):
        """What "Save picture" gives."""
        with self.page.expect_download() as download:
            self.button("Save picture").click()
        return download.value.path().read_bytes()

    def sees(self, selectors):
        """Each is whole on the screen."""
        for selector in selectors.split(", "):
            expect(self.page.locator(selector).last).to_be_in_viewport(ratio=0.99)
