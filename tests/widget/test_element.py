"""The element as a page's script and style sheet meet it."""

import pytest
from playwright.sync_api import expect

from tests.support.views import MARKUP, VIEWS

PLAYING = '<divisor-game n="1000" speed="10" autoplay></divisor-game>'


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


def test_bad_attributes_stay_text(mount):
    attributes = " ".join(f'{name}="{MARKUP}"' for name in ("view", "rules", "speed", "theme"))
    guest = mount(f"<divisor-game {attributes}></divisor-game>")
    guest.shows(".notice", "no rules called “<img src=x")
    guest.set(rules=None)
    guest.number_is("12")
    for view in VIEWS:
        guest.set(view=view, n=MARKUP, game=MARKUP, solution=MARKUP)
        guest.page.locator("[role=alert]:not(:empty), .cm-content").first.wait_for()
    guest.set(view="watch", game=None)
    guest.shows("#refusal", "<img src=x")
    assert guest.page.locator("img").count() == 0 and 1 not in guest.heard("error")


def test_it_keeps_its_state_when_moved(mount):
    guest = mount(f"{PLAYING}<p></p>")
    guest.hears("move", 3)
    guest.widget.evaluate("widget => widget.nextSibling.append(widget)")
    moves = guest.hears("move", 6)
    assert len({move["before"] for move in moves}) == len(moves)


def test_it_waits_while_it_is_off_the_page(mount):
    guest = mount(PLAYING)
    guest.hears("move")
    guest.widget.evaluate("""(widget) => {
        Object.assign(window, { widget, moves: 0 });
        widget.addEventListener("divisor-game-move", () => moves++);
        widget.remove();
    }""")
    guest.let_time_pass()
    assert guest.page.evaluate("moves") == 0
    guest.page.evaluate("document.body.append(widget), widget.speed = 50")
    guest.hears("end")


@pytest.mark.parametrize(
    ("wrapper", "show"),
    [("<details>", "open = true"), ("<div hidden>", "hidden = false")],
)
def test_a_hidden_widget_starts_when_it_is_shown(mount, wrapper, show):
    guest = mount(f'{wrapper}<divisor-game n="4" speed="50" autoplay></divisor-game>')
    guest.let_time_pass()
    assert not guest.heard("move")
    guest.page.evaluate(f"document.body.firstChild.{show}")
    guest.hears("end")


def test_autoplay_follows_the_viewport(mount):
    guest = mount(f'{PLAYING}<div style="height:4000px"></div>')
    guest.hears("move")
    guest.page.evaluate("scrollTo(0, 2500)")
    guest.settle()
    moves = guest.heard("move")
    guest.let_time_pass()
    assert guest.heard("move") == moves
    guest.page.evaluate("scrollTo(0, 0)")
    guest.set(speed=50)
    guest.hears("end")


def test_a_game_waits_for_its_board_and_not_only_its_box(mount):
    guest = mount(f'<div style="height:850px"></div><div style="width:400px">{PLAYING}</div>')
    guest.ready().let_time_pass()
    assert not guest.heard("move")
    guest.page.evaluate("scrollTo(0, 400)")
    guest.hears("move")


def test_a_game_leaves_the_hosts_scroll_focus_and_address_alone(mount):
    guest = mount(f'<input id="mine">{PLAYING}<div style="height:4000px"></div>')
    state = "[scrollY, document.activeElement.id, location.href]"
    before = guest.page.evaluate(f"mine.focus(), scrollTo(0, 50), {state}")
    guest.hears("move", 3)
    guest.set(speed=50)
    guest.hears("end")
    assert guest.page.evaluate(state) == before


def test_the_hosts_keys_are_its_own(mount):
    guest = mount('<button id="mine">Mine</button><divisor-game></divisor-game>')
    guest.number_is("12")
    guest.page.evaluate("""() => {
        window.taken = [];
        onkeydown = (event) => { taken.push(event.defaultPrevented) };
    }""")
    guest.page.press("#mine", "ArrowRight")
    guest.page.press("#mine", "k")
    assert guest.page.evaluate("onkeydown = null, taken") == [False, False] and not guest.heard(
        "move"
    )


def test_styles_neither_get_in_nor_leak_out(mount):
    html = '<button>Mine</button><div style="display:block;width:700px"><divisor-game>'
    sizes = """card => [...card.querySelectorAll("*")].map((element) => {
        const { color, font, direction } = getComputedStyle(element);
        return [element.offsetWidth, element.offsetHeight, color, font, direction];
    })"""
    guest = mount(html)
    guest.has_game(7)
    plain = guest.page.locator(".card").evaluate(sizes)
    assert guest.button("Mine").bounding_box()["height"] < 30
    mount(f"""<style>* {{ all: unset }} style {{ display: none }} html {{ font: italic 60px/3 serif;
        color: red; direction: rtl; letter-spacing: 4px;
        text-transform: uppercase }}</style>{html}""")
    guest.has_game(7)
    assert guest.page.locator(".card").evaluate(sizes) == plain


def test_the_language_is_set_only_when_it_changes(mount):
    """Each time restyles the whole widget, which in a long trace takes most of a frame."""
    guest = mount(PLAYING).ready()
    guest.page.locator(".content").evaluate("""(content) => {
        window.set = [];
        new MutationObserver(() => set.push(content.lang))
            .observe(content, { attributeFilter: ["lang"] });
    }""")
    guest.hears("move", 3)
    guest.set(lang="es")
    guest.shows(".winner", "Gana Alice")
    assert guest.page.evaluate("set") == ["es"]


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
    expect(guest.page.locator(".reason")).to_have_css("color", "rgb(28, 41, 37)")
    expect(guest.page.locator(".playback")).to_be_hidden()
    guest.page.emulate_media(media="screen")


@pytest.mark.parametrize("view", VIEWS)
def test_it_fits_from_280_px(mount, view):
    guest = mount(f'<divisor-game view="{view}"></divisor-game>')
    guest.page.locator(VIEWS[view]).first.wait_for()
    for width in (280, 340, 460, 540, 620, 1000):
        guest.set(style=f"width:{width}px")
        assert guest.page.locator(".content").evaluate("content => content.scrollWidth") <= width


@pytest.mark.parametrize("width", [280, 336, 450, 620, 900, 1000])
def test_no_number_changes_its_height(mount, width):
    guest = mount(f'<divisor-game style="width:{width}px"></divisor-game>')
    heights = set()
    for text in ("1", "12", "999999999999", "999999999998", "10^3999 + 1", "twelve and a bit more"):
        guest.forget()
        guest.set(n=text)
        guest.until(lambda: guest.heard("error") or guest.page.locator(".chip").count())
        guest.settle()
        heights.add(guest.widget.bounding_box()["height"])
    assert len(heights) == 1, heights


@pytest.mark.parametrize("speed", ["100", "0", "-1", "0.001", "fast"])
def test_a_bad_speed_or_solution_gives_the_default(mount, speed):
    guest = mount(f'<divisor-game speed="{speed}" solution="bogus"></divisor-game>')
    assert guest.widget.evaluate("it => [it.speed, it.solution]") == [0.5, ""]


@pytest.mark.parametrize("n", ["10^6", "10^9+7", "10^21-1", "10^3999"])
@pytest.mark.parametrize("width", [304, 374])
def test_on_a_phone_how_a_number_was_read_is_not_cut_off(mount, n, width):
    guest = mount(
        f'<divisor-game n="{n}" lang="es" style="width:{width}px"></divisor-game>'
    ).ready()
    read, box, reason = (
        guest.page.locator(it).bounding_box() for it in (".reread", "#start", ".reason")
    )
    inside = read["y"] + read["height"] > box["y"]
    assert read["height"] < 20 and read["y"] + read["height"] <= reason["y"]
    assert read["x"] + read["width"] <= (box["x"] + box["width"] if inside else width)


def test_an_unanswered_quiz_has_no_gap_on_a_phone(mount):
    guest = mount('<divisor-game quiz style="width:374px"></divisor-game>')
    guest.shows(".says", "Answer")
    board, details = (guest.page.locator(it).bounding_box() for it in (".board", "details"))
    assert details["y"] - board["y"] - board["height"] < 30
