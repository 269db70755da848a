"""A worker that fails, and a page that is used hard."""

import pytest
from playwright.sync_api import expect

from tests.support.visit import HURRY, shortened

OVERFILL = """WebAssembly.Memory.prototype.grow = () => { throw new RangeError() };
    dispatchEvent(new MessageEvent("message", { data: { request: " ".repeat(2 ** 26) } }))"""
COUNT_GROWTH = """() => {
    const { grow } = WebAssembly.Memory.prototype;
    self.grown = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
        grown += pages;
        return grow.call(this, pages);
    };
}"""
# Each breaks the worker from within.
ENDS = {
    "dies": ("self.close()", "stopped answering"),
    "hangs": ("setTimeout(() => { for (;;); })", "stopped answering"),
    "crashes": ("setTimeout(() => { throw new Error('boom') })", "stopped unexpectedly"),
    "runs out of memory": (OVERFILL, "ran out of memory"),
}


@pytest.mark.parametrize("end", ENDS)
def test_a_worker_that_fails_in_mid_game(host, end):
    guest = host('SCRIPT<divisor-game n="10^999" speed="50" autoplay></divisor-game>', faulty=True)
    guest.hears("move")
    script, words = ENDS[end]
    guest.page.workers[0].evaluate(f"() => {{ {script} }}")
    if "answering" in words:
        guest.page.evaluate(HURRY)
    assert guest.hears("error") == [{"reason": "runtime", "message": f"Python {words}."}]
    guest.page.evaluate("self.unhurry?.()")
    expect(guest.box).to_have_value("10^999")
    guest.button("Retry").click()
    guest.box.fill("9")
    guest.shows(".winner", "Bob wins")


def test_a_browser_without_webassembly(host):
    hide = "window.hidden = WebAssembly; delete window.WebAssembly"
    guest = host("SCRIPT<divisor-game></divisor-game>", before=hide)
    guest.shows(".failure", "no WebAssembly")
    guest.page.evaluate("() => { window.WebAssembly = hidden }")
    guest.button("Retry").click()
    guest.ready()


def test_a_thousand_quick_edits_end_on_the_right_verdict(mount):
    guest = mount("<divisor-game></divisor-game>").ready()
    guest.box.evaluate("""async (box) => {
        for (let n = 2; n <= 1001; n++) {
            box.value = n % 7 === 3 ? `${n}e` : n;
            box.dispatchEvent(new InputEvent("input"));
            if (n % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
        }
    }""")
    guest.number_is("1,001")
    assert guest.heard("verdict")[-1] == {"n": "1001", "winner": "Bob"} and not guest.heard("error")


def test_a_megabyte_is_refused_without_being_drawn(mount):
    guest = mount('<divisor-game view="play" n="720720"></divisor-game>').ready()
    guest.page.evaluate("navigator.clipboard.writeText('1'.repeat(1e6))")
    guest.set_up("Starting number")
    for field, message in ("#take", "#objection"), ("#start", "#refusal"):
        guest.page.press(field, "Control+v")
        guest.page.press(field, "Enter")
        guest.shows(message, "That text is too long")
        assert len(guest.page.input_value(field)) == 20_000
    guest.forget()
    guest.set(n="2" * 1_000_000)
    assert guest.hears("error")[0]["reason"] == "too-large"
    expect(guest.box).to_have_value("2" * 20_000)


# Lit keeps each template from its first use, and when that comes is a matter of timing.
COUNT_TEMPLATES = """{
    const create = document.createElement.bind(document), templates = [];
    document.createElement = (tag) => tag === "template" ? templates.at(templates.push(create(tag)) - 1) : create(tag);
    const size = (node) => [...node.childNodes].reduce((sum, child) => sum + size(child), 1);
    window.templateNodes = () => templates.reduce((sum, { content }) => sum + 1 + size(content), 0);
}"""  # noqa: E501


@pytest.mark.thorough
def test_games_and_widgets_leave_nothing_behind(host):
    before = COUNT_TEMPLATES + shortened(5000)  # for which Python outlives the last widget
    guest = host("SCRIPT<divisor-game></divisor-game>", before=before).ready()
    page, devtools = guest.page, guest.context.new_cdp_session(guest.page)

    def churn(count):
        page.evaluate(
            """async (count) => {
                const on = (target, type) => new Promise((done) =>
                    target.addEventListener(`divisor-game-${type}`, done, { once: true }));
                const first = document.querySelector("divisor-game");
                Object.assign(first, { speed: 50, autoplay: true });
                for (let i = 0; i < count; i++) {
                    first.n = 2 + (i % 2);
                    const other = document.createElement("divisor-game");
                    Object.assign(other, { n: 100 + i, autoplay: true });
                    other.style = "position:fixed;top:0";
                    document.body.append(other);
                    await Promise.all([on(first, "end"), on(other, "verdict")]);
                    other.remove();
                }
            }""",
            count,
        )
        guest.forget()
        guest.let_time_pass()
        guest.settle()
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        counters["nodes"] -= page.evaluate("templateNodes()")
        return counters, devtools.send("Runtime.getHeapUsage")["usedSize"]

    counters, heap = churn(10)
    page.workers[0].evaluate(COUNT_GROWTH)
    counters_after, heap_after = churn(60)
    assert page.workers[0].evaluate("grown") == 0
    assert counters_after == counters and len(page.workers) == 1
    assert heap_after < heap + 500_000  # compiled code; 60 kept widgets would be megabytes
    guest.mount("")
    guest.until(lambda: not page.workers)


@pytest.mark.parametrize("view", ["code", "lab"])
def test_a_removed_editor_is_freed(mount, view):
    guest = mount("")
    guest.page.evaluate("window.removed = []")
    for _ in range(5):
        mount(f'<divisor-game view="{view}"></divisor-game>')
        # Without locators, which hold on to what they have found.
        guest.page.wait_for_function("""() => {
            const widget = document.querySelector("divisor-game"), root = widget.shadowRoot;
            root.querySelector(".rules [aria-expanded=false]")?.click();
            return root.querySelector(".cm-content") && removed.push(new WeakRef(widget));
        }""")
    mount("").settle()
    devtools = guest.context.new_cdp_session(guest.page)
    # CodeMirror keeps one scratch range, in an editor that it has measured.
    alive = "removed.filter((widget) => widget.deref()).length > 1"
    guest.until(
        lambda: devtools.send("HeapProfiler.collectGarbage") or not guest.page.evaluate(alive), 5
    )
