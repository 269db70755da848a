"""What "Save picture" gives."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.support.paths import ASSETS, recipe
from tests.support.views import VIEWS

# The share of a picture's pixels that have each of some colours.
SHARES = """async ([base64, colours]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    const pixels = new Uint32Array(data.buffer);
    const count = (colour) => pixels.filter((it) => it === colour).length;
    return colours.map((colour) => count(colour) / pixels.length);
}"""
WRITTEN = """() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    const widget = document.querySelector("divisor-game");
    widget.written = "";
    prototype.fillText = function (text, ...at) {
        widget.written += text;
        fillText.call(this, text, ...at);
    };
    widget.restore = () => { prototype.fillText = fillText; return widget.written };
}"""
# How many pixels of the screen have no like colour near their place in the picture, or the reverse.
UNLIKE = """async ([shot, file, width, left, top]) => {
    const [screen, saved] = await Promise.all([shot, file].map(
        (it) => createImageBitmap(new Blob([Uint8Array.fromBase64(it)]))));
    const [w, h, zoom, MARGIN, NEAR] = [screen.width, screen.height, devicePixelRatio, 14, 3];
    const pixels = (...image) => {
        const pen = new OffscreenCanvas(w, h).getContext("2d");
        pen.imageSmoothingQuality = "high";
        pen.drawImage(...image);
        return pen.getImageData(0, 0, w, h).data;
    };
    const scale = zoom * (width + 2 * MARGIN) / saved.width;
    const a = pixels(screen, 0, 0);
    const b = pixels(saved, -zoom * (MARGIN + left), -zoom * (MARGIN + top),
        saved.width * scale, saved.height * scale);
    // An edge is a blend, so a colour may be anywhere between those that are near.
    const found = (from, among, x, y) => [0, 1, 2].every((c) => {
        let [least, most] = [255, 0];
        for (let j = y - NEAR; j <= y + NEAR; j++) for (let i = x - NEAR; i <= x + NEAR; i++) {
            const value = among[4 * (j * w + i) + c];
            [least, most] = [Math.min(least, value), Math.max(most, value)];
        }
        const value = from[4 * (y * w + x) + c];
        return least - 60 < value && value < most + 60;
    });
    const alike = (at) => [0, 1, 2].every((c) => Math.abs(a[at + c] - b[at + c]) < 60);
    let count = 0;
    for (let y = NEAR; y < h - NEAR; y++) for (let x = NEAR; x < w - NEAR; x++)
        count += !alike(4 * (y * w + x)) && (!found(a, b, x, y) || !found(b, a, x, y));
    return count;
}"""
# Each view in the middle of a run: its attributes, and what to press or drag to get there.
UNDER_WAY = {
    "watch": ('n="24"', [("Move", 2), "Take 2"]),
    "watch, piles": ('rules="nim" piles="3 4 5"', [("Move", 2)]),
    "play": ('view="play" n="12" hints speed="50" opponent="friend"', ["Take 3"]),
    "table": ('view="table" n="20"', [("Number", 11)]),
    "table, grundy": ('view="table" n="20" rules="take-1-3-4" grundy', [("Number", 11)]),
    "lab": ('view="lab" rules="take-1-3-4"', []),
    "trace, waiting": ('view="trace"', [("The whole run", 8)]),
    "trace, memo": ('view="trace" solution="memoised" n="15"', [("The whole run", 40)]),
    "trace, arc": ('view="trace" solution="table"', [("The whole run", 6)]),
}
SLATE, CHALK, SPARE, BOB = "183a31", "f7f4e8", "ffe27a", "8ccbff"


@pytest.fixture(scope="module")
def sharp_guest(load_guest):
    """On a sharp screen, where the picture can be compared with it."""
    with load_guest(device_scale_factor=2) as guest:
        yield guest


def saved(guest, *colours):
    """The words that were painted, without spaces, and how much there is of each colour."""
    guest.page.evaluate(WRITTEN)
    picture = guest.picture()
    assert picture.startswith(b"\x89PNG") and int.from_bytes(picture[16:20]) >= 1200
    opaque = [int.from_bytes(bytes.fromhex(f"{it}ff"), "little") for it in colours]
    shares = guest.page.evaluate(SHARES, [b64encode(picture).decode(), opaque])
    return guest.widget.evaluate("it => it.restore()").replace(" ", ""), *shares


@pytest.mark.parametrize("width", [320, 1000])
def test_the_stage_is_saved_with_its_counters_and_caption(mount, width):
    guest = mount(f'<divisor-game n="15" style="width:{width}px"></divisor-game>')
    guest.has_game(8)
    words, slate, chalk, spare = saved(guest, SLATE, CHALK, SPARE)
    assert "15isodd" in words and "From15,Bobwins.Takeadivisor" in words
    assert "Whoevercannotmoveloses." in words
    assert slate > 0.4 and chalk > 0.02 and 10 < chalk / spare < 20  # 14 counters, and the odd one


@pytest.mark.parametrize("name", UNDER_WAY)
def test_the_picture_is_like_the_screen_in_the_middle_of_a_run(sharp_guest, name):
    attributes, actions = UNDER_WAY[name]
    guest = sharp_guest.mount(f'<divisor-game {attributes} style="width:624px"></divisor-game>')
    guest.page.locator(VIEWS[name.split(",")[0]]).first.wait_for()
    for action in actions:
        if isinstance(action, str):
            guest.button(action).click()
        else:
            slider = guest.page.get_by_role("slider", name=action[0], exact=True)
            guest.until(lambda: int(slider.get_attribute("max")) > action[1])  # noqa: B023
            slider.fill(str(action[1]))
    guest.page.locator(".setup").evaluate_all("all => all.forEach((it) => { it.open = true })")
    guest.let_time_pass()
    picture = guest.picture()
    parts = guest.page.locator(".legend, .cells" if "table" in name else ".board")
    first, last = parts.first.bounding_box(), parts.last.bounding_box()
    width = max(first["width"], last["width"])
    shot = parts.last.screenshot(style=".link, .turn { visibility: hidden }")
    place = [width, (width - last["width"]) / 2, last["y"] - first["y"]]
    files = [b64encode(it).decode() for it in (shot, picture)]
    assert guest.page.evaluate(UNLIKE, [*files, *place]) < 50  # dashes fall differently


def test_a_move_is_counted_from_its_first_beat(mount):
    guest = mount('<divisor-game n="12" speed="0.2" autoplay></divisor-game>')
    guest.shows(".says", "pieces of")
    assert "From12,Alicewins.Move1of7" in saved(guest)[0]


def test_a_run_that_is_playing_is_saved_with_the_step_where_it_stops(mount):
    guest = mount('<divisor-game view="trace" n="30" speed="50" autoplay></divisor-game>')
    guest.page.locator(".call").nth(5).wait_for()
    (words,) = saved(guest)
    step = guest.page.get_by_label("The whole run").get_attribute("aria-valuetext")
    assert step.replace(" ", "") in words


def test_a_trace_is_saved_with_the_calls_that_the_reader_would_pan_to(mount):
    guest = mount('<divisor-game view="trace" n="30" style="width:374px"></divisor-game>')
    guest.button("Enlarge").click()
    guest.page.locator(".screen").press("End")
    expect(guest.page.locator(".call text")).to_have_count(408)
    calls = guest.page.locator(".calls")
    panned = calls.evaluate("it => it.scrollLeft")
    drawn = guest.page.locator(".call.loses circle").evaluate_all(
        "all => all.reduce((sum, it) => sum + Math.PI * it.r.baseVal.value ** 2, 0)"
    )
    sheet = guest.page.locator(".sheet").bounding_box()
    _, bob = saved(guest, BOB)
    # The circles' numbers, the heading and the caption take the rest.
    assert 0.6 < bob / (drawn / sheet["width"] / sheet["height"]) < 1
    assert calls.evaluate("it => it.scrollLeft") == panned > 0


def test_a_quiz_is_saved_without_its_answer(mount):
    guest = mount('<divisor-game n="15" quiz></divisor-game>')
    guest.shows(".says", "Answer")
    words, chalk, spare = saved(guest, CHALK, SPARE)
    assert "Whowinsfrom15?" in words and "odd" not in words and chalk > 0.02 and not spare


def test_piles_are_saved_with_their_rule_and_in_full_chalk(mount):
    guest = mount('<divisor-game rules="nim" piles="3 4 5" quiz></divisor-game>')
    guest.shows(".says", "Answer")
    words, chalk = saved(guest, CHALK)
    assert "132435" in words  # each pile's number, and its size
    assert "Moveinonepileonly." in words and "XOR" not in words and chalk > 0.02


def test_a_table_is_saved_as_far_as_it_is_marked(mount):
    guest = mount('<divisor-game view="table" n="6" grundy quiz lang="es"></divisor-game>')
    guest.page.get_by_role("spinbutton").fill("0")
    guest.page.keyboard.press("Enter")
    guest.shows(".asks", "2")
    guest.page.evaluate(WRITTEN)
    with guest.page.expect_download():
        guest.button("Guardar imagen").click()
    words = guest.widget.evaluate("it => it.restore()")
    assert "1023456" in words and guest.page.locator(".asks").inner_text() in words


def test_the_lab_is_saved_with_its_numbers_and_rules(mount):
    guest = mount('<divisor-game view="lab" rules="take-1-2-3"></divisor-game>')
    guest.page.locator(VIEWS["lab"]).wait_for()
    words, bob = saved(guest, BOB)
    assert "9899100" in words and "Amovetakes1,2or3." in words and "Show" not in words
    assert 0.1 < bob < 0.25  # every fourth cell


def test_it_is_saved_under_the_documented_policy(host, serve, each_browser):
    source = serve(ASSETS)
    policy = recipe("Content-Security-Policy").strip().replace("https://example.org", source.origin)
    page = '<script src="FOLDER/embed.js"></script><divisor-game></divisor-game>'
    guest = host(page, source, {"Content-Security-Policy": policy}, browser=each_browser)
    guest.has_game(7)
    # Playwright does not hear of downloads in Firefox.
    guest.page.evaluate("() => { URL.createObjectURL = (file) => { window.saved = file.size } }")
    guest.page.evaluate("() => { HTMLAnchorElement.prototype.click = () => {} }")
    guest.button("Save picture").click()
    assert guest.until(lambda: guest.page.evaluate("window.saved")) > 20_000


def test_the_move_that_was_picked_is_saved_and_the_file_is_named_after_the_game(mount):
    guest = mount('<divisor-game n="12"></divisor-game>')
    guest.has_game(7)
    guest.button("Take 2").click()
    guest.shows(".says", "Taking 2")
    with guest.page.expect_download() as download:
        (words,) = saved(guest)
    assert "Taking2leaves10,andthenBobcanwin." in words
    name = download.value.suggested_filename
    assert name == "divisor-game-from-12-alice-wins-what-if-alice-takes-2.png"
