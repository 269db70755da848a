"""A file meets a fault, and Retry recovers. tests/unit/download.test.js has every fault."""

import shutil
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ASSETS, asset
from tests.support.views import VIEWS
from tooling.server import Exchange

# Each file, a view that cannot do without it, a fault, and the words for that.
FILES = {
    "worker-*": ("watch", faults.cut_short, "only a part"),
    "pyodide-*.wasm": ("watch", faults.web_page, "a web page"),
    "lengths-*": ("watch", faults.status(500), "answered 500"),
    "editor-*": ("code", faults.web_page, "content type"),
    "painter-*": ("watch", faults.status(404), "answered 404"),
}


def open_afflicted(host, serve, pattern, fault):
    source = serve(ASSETS)
    faults.afflict(source, asset(pattern).name, fault)
    n = 10**5 if pattern == "lengths-*" else 27
    widget = f'<divisor-game view="{FILES[pattern][0]}" n="{n}" solution="parity">'
    guest = host(f"SCRIPT{widget}", source, faulty=True)
    if pattern == "painter-*":
        guest.button("Save picture").click()
    return source, guest


def recover(source, guest, pattern):
    source.respond = Exchange.send
    with guest.page.expect_download() if pattern == "painter-*" else nullcontext():
        guest.button("Retry").click()
    expect(guest.page.locator(VIEWS[FILES[pattern][0]]).first).to_be_visible()
    expect(guest.button("Retry")).to_have_count(0)


# Each has a way of its own to the screen. Node tests the runtime's other parts.
@pytest.mark.parametrize("pattern", ["worker-*", "lengths-*", "editor-*", "painter-*"])
def test_a_fault_is_named_and_retry_recovers(host, serve, pattern):
    _, fault, words = FILES[pattern]
    source, guest = open_afflicted(host, serve, pattern, fault)
    (error,) = guest.hears("error")
    assert error["reason"] == "runtime" and words in error["message"]
    assert asset(pattern).name in error["message"]
    guest.shows(".failure", asset(pattern).name)
    recover(source, guest, pattern)


@pytest.mark.parametrize("pattern", ["pyodide-*.wasm", "editor-*"])
@pytest.mark.thorough
def test_a_stall_is_named_for_a_download_and_for_a_script(host, serve, pattern):
    source, guest = open_afflicted(host, serve, pattern, faults.stalled)
    guest.until(lambda: any(name.endswith(".wasm") for name in source.requested))
    guest.page.wait_for_load_state()
    guest.hurry()
    assert "stalled" in guest.hears("error", seconds=15)[0]["message"]
    guest.page.evaluate("self.unhurry?.()")
    recover(source, guest, pattern)


def test_a_worker_that_cannot_fetch_its_script_is_handed_it(host, serve, each_browser):
    """As on a site that wants a cookie, which a worker with no origin does not have."""
    source = serve(ASSETS)
    faults.afflict(
        source,
        asset("worker-*").name,
        lambda it: it.send() if it.headers["Sec-Fetch-Dest"] == "empty" else faults.status(403)(it),
    )
    guest = host("SCRIPT<divisor-game></divisor-game>", source, faulty=True, browser=each_browser)
    assert guest.hears("verdict") and not guest.heard("error")
    assert sum("worker-" in name for name in source.requested) == 2


def test_one_retry_recovers_every_widget_and_keeps_what_was_typed(host, serve, each_browser):
    source = serve(ASSETS)
    faults.afflict(source, asset("*.wasm").name, faults.status(500))
    widgets = '<divisor-game view="verdict"></divisor-game>' * 3
    guest = host(f"SCRIPT{widgets}", source, faulty=True, browser=each_browser)
    guest.hears("error", 3)
    guest.box.nth(1).fill("99")
    source.respond = Exchange.send
    guest.button("Retry").last.click()
    expect(guest.page.locator(".winner")).to_have_text(["Alice wins", "Bob wins", "Alice wins"])
    expect(guest.box.nth(1)).to_have_value("99")


def test_a_cached_script_that_has_outlived_its_files_asks_for_a_reload(host, serve, tmp_path):
    folder = shutil.copytree(ASSETS, tmp_path / "deployed")
    guest = host("SCRIPT<divisor-game></divisor-game>", serve(folder), faulty=True).ready()

    # A release in which every file has a new name, of the same length as the old one.
    hashes = {path.stem[-10:] for path in folder.glob("*-??????????.*")}
    for path in list(folder.iterdir()):
        name, content = path.name, path.read_bytes()
        for old in hashes:
            name = name.replace(old, f"new{old[3:]}")
            content = content.replace(old.encode(), f"new{old[3:]}".encode())
        path.unlink()
        (folder / name).write_bytes(content)

    guest.box.fill("10^6")
    guest.shows(".failure", "reload the page.")
    guest.page.reload()
    guest.shows(".verdict", "takes 97 moves")


def test_a_failure_is_in_view_in_plain_words_and_covers_nothing(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("*.wasm").name, faults.no_cors)
    header = '<header style="position:sticky;top:0;z-index:9;height:110px;background:red"></header>'
    html = f'SCRIPT{header}<divisor-game></divisor-game><p style="height:2000px">'
    guest = host(html, source, faulty=True, width=390, height=664)
    guest.hears("error")
    guest.sees(".failure")
    for scroll in (0, 400):
        guest.page.evaluate(f"scrollTo(0, {scroll})")
        box, game = (guest.page.locator(it).bounding_box() for it in (".failure", ".stage"))
        assert box["y"] + box["height"] <= game["y"]
    guest.shows(".says", "No answer until Python is running.")
    shown = guest.page.locator(".failure").inner_text()
    assert "could not be loaded" in shown and "wasm" not in shown and "CORS" not in shown
    guest.page.get_by_text("For this page’s author").click()
    assert "CORS" in guest.page.locator(".failure").inner_text()
