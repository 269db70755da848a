"""The element as a page's script and style sheet meet it."""

import pytest
from playwright.sync_api import expect

from tests.support.views import MARKUP, VIEWS


def test_attributes_and_properties_update_it(mount):
    guest = mount('<divisor-game n="12"></divisor-game>').ready()
    guest.widget.evaluate("widget => widget.setAttribute('n', '2')")
    guest.shows(".verdict", "2 is even")
    guest.set(rules="misere", view="verdict", speed=5)
    guest.shows(".verdict", "Bob wins")
    expect(guest.page.locator(".board")).to_have_count(0)
    expect(guest.widget).to_have_attribute("speed", "5")
    assert guest.widget.evaluate("w => [w.n, w.rules, w.speed, w.autoplay]") == [
        "2",
        "misere",
        5,
        False,
    ]


def test_bad_attributes_give_a_message_or_the_default_and_stay_text(mount):
    attributes = " ".join(f'{name}="{MARKUP}"' for name in ("view", "rules", "speed", "theme"))
    guest = mount(f"<divisor-game {attributes}></divisor-game>")
    guest.number_is("12")
    for view in VIEWS:
        guest.set(view=view, n=MARKUP, game=MARKUP, solution=MARKUP)
        guest.page.locator("[role=alert]:not(:empty), .cm-content, .summary").first.wait_for()
    guest.set(view="watch")
    guest.shows("#refusal", "<img src=x")
    assert guest.page.locator("img").count() == 0 and 1 not in guest.heard("error")


def test_it_keeps_its_state_when_moved_and_stops_when_removed(mount):
    guest = mount('<divisor-game n="1000" speed="10" autoplay></divisor-game><p></p>')
    guest.hears("move", 3)
    guest.page.evaluate("""() => {
        window.widget = document.querySelector("divisor-game");
        document.querySelector("p").append(widget);
        window.moves = 0;
        widget.addEventListener("divisor-game-move", () => moves++);
    }""")
    moves = guest.hears("move", 6)
    assert len({move["before"] for move in moves}) == len(moves)
    before = guest.page.evaluate("widget.remove(), moves")
    guest.page.wait_for_timeout(400)
    assert guest.page.evaluate("moves") == before
    guest.page.evaluate("document.body.append(widget)")
    guest.hears("end")


@pytest.mark.parametrize(
    ("wrapper", "show"),
    [("<details>", "open = true"), ("<div hidden>", "hidden = false")],
)
def test_a_hidden_widget_starts_when_it_is_shown(mount, wrapper, show):
    guest = mount(f'{wrapper}<divisor-game n="4" speed="50" autoplay></divisor-game>')
    guest.page.wait_for_timeout(400)
    assert not guest.heard("move")
    guest.page.evaluate(f"document.body.firstChild.{show}")
    guest.hears("end")


def test_autoplay_follows_the_viewport_and_leaves_the_host_alone(mount):
    guest = mount("""<input id="mine"><divisor-game n="10^30" speed="10" autoplay></divisor-game>
        <div style="height:4000px"></div>""")
    page, address = guest.page, guest.page.url
    page.focus("#mine")
    guest.hears("move", 2)
    page.evaluate("scrollTo(0, 2500)")
    page.wait_for_timeout(300)
    moves = len(guest.heard("move"))
    page.wait_for_timeout(400)
    assert len(guest.heard("move")) == moves
    page.evaluate("scrollTo(0, 50)")
    guest.hears("move", moves + 15)
    assert page.evaluate("[scrollY, document.activeElement.id, location.href]") == [
        50,
        "mine",
        address,
    ]


def test_the_hosts_keys_are_its_own(mount):
    guest = mount('<button id="mine">Mine</button><divisor-game></divisor-game>')
    guest.number_is("12")
    guest.page.evaluate("""() => {
        window.taken = [];
        onkeydown = (event) => { taken.push(event.defaultPrevented) };
    }""")
    guest.page.press("#mine", "ArrowRight")
    guest.page.press("#mine", "k")
    assert guest.page.evaluate("taken") == [False, False] and not guest.heard("move")


def test_styles_neither_get_in_nor_leak_out(mount):
    html = '<button>Mine</button><div style="display:block;width:700px"><divisor-game>'
    sizes = """card => [...card.querySelectorAll("*")].map((element) => {
        const { color, font, direction } = getComputedStyle(element);
        return [element.offsetWidth, element.offsetHeight, color, font, direction];
    })"""
    guest = mount(html)
    guest.shows(".scrubber", "0 of 7")
    plain = guest.page.locator(".card").evaluate(sizes)
    assert guest.button("Mine").bounding_box()["height"] < 30
    mount(f"""<style>* {{ all: unset }} style {{ display: none }} html {{ font: italic 60px/3 serif;
        color: red; direction: rtl; letter-spacing: 4px;
        text-transform: uppercase }}</style>{html}""")
    guest.shows(".scrubber", "0 of 7")
    assert guest.page.locator(".card").evaluate(sizes) == plain


def test_custom_properties_restyle_it(mount):
    guest = mount('<divisor-game style="--divisor-game-alice:purple;--divisor-game-font:serif">')
    expect(guest.page.locator(".winner")).to_have_css("color", "rgb(128, 0, 128)")
    expect(guest.box).to_have_css("font-family", "serif")


def test_auto_theme_follows_the_host_and_else_the_system(mount):
    guest = mount("""<style>.night { background: oklch(20% 0 0) } .day { background: white }</style>
        <div><divisor-game></divisor-game></div>""")
    page = guest.page
    for system, host, theme in [
        ("light", "", "light"),
        ("light", "night", "dark"),
        ("dark", "day", "light"),
        ("dark", "", "dark"),
        ("light", "dark", "dark"),
    ]:
        page.emulate_media(color_scheme=system)
        page.evaluate("(name) => { document.querySelector('div').className = name }", host)
        expect(page.locator(".card")).to_have_attribute("data-theme", theme)
    guest.set(theme="light")
    expect(page.locator(".card")).to_have_attribute("data-theme", "light")


def test_it_prints_dark_on_white(mount):
    guest = mount('<divisor-game theme="dark"></divisor-game>')
    guest.number_is("12")
    guest.page.emulate_media(media="print")
    expect(guest.page.locator(".number strong")).to_have_css("color", "rgb(0, 0, 0)")
    expect(guest.page.locator(".says")).to_have_css("color", "rgb(28, 41, 37)")
    expect(guest.page.locator(".controls")).to_be_hidden()
    guest.page.emulate_media(media="screen")


@pytest.mark.parametrize("view", VIEWS)
def test_it_fits_from_280_px_in_the_room_that_it_kept(mount, view):
    guest = mount(f'<divisor-game view="{view}"></divisor-game>')
    guest.page.locator(VIEWS[view]).first.wait_for()
    for width in (280, 340, 460, 540, 620, 1000):
        overflow, kept, needed = guest.page.locator(".content").evaluate(
            """(content, width) => {
                content.getRootNode().host.style.width = `${width}px`;
                const kept = parseFloat(getComputedStyle(content).minHeight);
                content.style.minHeight = 0;
                const needed = content.offsetHeight;
                content.style.minHeight = "";
                return [content.scrollWidth - width, kept, needed];
            }""",
            width,
        )
        assert overflow <= 0
        assert view in ("watch", "verdict") or abs(kept - needed) <= 12, (width, kept, needed)


@pytest.mark.parametrize("width", [280, 336, 450, 620])
def test_no_number_changes_its_height(mount, width):
    guest = mount(f'<divisor-game style="width:{width}px"></divisor-game>')
    heights = set()
    for text in ("1", "12", "999999999999", "999999999998", "10^3999 + 1", "twelve and a bit more"):
        guest.forget()
        guest.set(n=text)
        guest.until(lambda: guest.heard("error") or guest.page.locator(".strip button").count())
        guest.page.wait_for_timeout(100)
        heights.add(guest.widget.bounding_box()["height"])
    assert len(heights) == 1, heights
