"""What "Save picture" gives."""

from base64 import b64encode

import pytest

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
SLATE, CHALK, SPARE, BOB = "183a31", "f7f4e8", "ffe27a", "8ccbff"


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
    assert (
        "15isodd" in words
        and "From15,Bobwins.Move0of8" in words
        and "Whoevercannotmoveloses." in words
    )
    assert slate > 0.4 and chalk > 0.02 and 10 < chalk / spare < 20  # 14 counters, and the odd one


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
