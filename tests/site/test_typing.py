"""What a keystroke costs: the frame that shows its verdict, and the work that it starts or ends."""

import pytest

from divisor_game import parse_number

# `asked` is what Python has answered, and `drawn` the verdict in the first frame after each edit.
WATCH = """() => {
    if (window.asked) return void (asked.length = drawn.length = 0);
    Object.assign(window, { asked: [], drawn: [] });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        const answered = () => asked.push(JSON.parse(message.request));
        if (message.request) this.addEventListener("message", answered, { once: true });
        postMessage.call(this, message);
    };
    addEventListener("input", ({ target }) => {
        const verdict = target.shadowRoot.querySelector(".verdict");
        requestAnimationFrame(() => drawn.push(verdict.textContent));
    });
}"""


@pytest.fixture
def typist(home):
    home.page.evaluate(WATCH)
    yield home
    home.box.blur()
    home.set(rules="classic")


def asked(typist, op, field):
    return [request[field] for request in typist.page.evaluate("asked") if request["op"] == op]


@pytest.mark.parametrize(
    "text, place, key, after",
    [
        ("34", "End", "7", "347"),
        ("34", "End", "Backspace", "3"),
        ("34", "Home", "Delete", "4"),
        ("34", "Home", "5", "534"),
        ("34", "Control+a", "9", "9"),
        ("10^", "End", "2", "10^2"),
    ],
)
def test_a_verdict_is_drawn_in_the_same_frame_as_its_key(typist, text, place, key, after):
    typist.box.fill(text)
    typist.box.blur()
    typist.page.evaluate(WATCH)
    typist.box.press(place)
    typist.until(lambda: after in asked(typist, "verdict", "text"))
    typist.page.evaluate(WATCH)
    typist.forget()
    typist.page.keyboard.press(key)
    n = parse_number(after)
    (drawn,) = typist.until(lambda: typist.page.evaluate("drawn"))
    assert f"{n} is {'odd' if n % 2 else 'even'}" in drawn
    assert after not in asked(typist, "verdict", "text")
    assert [verdict["n"] for verdict in typist.heard("verdict")] == [str(n)]


def test_a_verdict_foreseen_under_other_rules_is_not_used(typist):
    typist.box.fill("34")
    typist.until(lambda: "34)" in asked(typist, "verdict", "text"))
    typist.forget()
    typist.box.evaluate("""(box) => {
        box.getRootNode().host.rules = "misere";
        box.value = "3";
        box.dispatchEvent(new InputEvent("input"));
    }""")
    assert typist.hears("verdict") == [{"n": "3", "winner": "Alice"}]


def test_a_foreseen_verdict_still_comes_after_the_change_and_only_if_it_stands(typist):
    typist.box.fill("34")
    typist.until(lambda: "34)" in asked(typist, "verdict", "text"))
    set_then_listen = """(widget, numbers) => {
        for (const n of numbers) widget.n = n;
        heard.verdict.length = 0;
    }"""
    typist.widget.evaluate(set_then_listen, ["345"])
    assert typist.hears("verdict") == [{"n": "345", "winner": "Bob"}]
    typist.box.fill("56")
    typist.until(lambda: "56)" in asked(typist, "verdict", "text"))
    typist.widget.evaluate(set_then_listen, ["567", "8"])
    assert typist.hears("verdict") == [{"n": "8", "winner": "Alice"}]


def test_a_number_that_was_only_foreseen_is_not_reported_or_counted(typist):
    typist.box.fill("999")
    typist.until(lambda: "999)" in asked(typist, "verdict", "text"))
    assert typist.heard("verdict") == [{"n": "999", "winner": "Bob"}]
    assert not typist.heard("error") and not asked(typist, "length", "n")


def test_a_large_table_is_dropped_when_the_number_changes(typist):
    typist.box.fill("999999")
    typist.shows(".building", "Solving every smaller number")
    typist.box.fill("7")
    typist.shows(".scrubber", "0 of 4")
    typist.page.evaluate(WATCH)
    typist.page.wait_for_timeout(300)
    assert {request["op"] for request in typist.page.evaluate("asked")} <= {"ping"}
