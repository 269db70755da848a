"""Every fault, on every file that the widget fetches."""

import shutil
from threading import Lock

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.paths import ASSETS, asset
from tests.support.views import VIEWS
from tooling.server import Exchange

FAULTS = {
    "answered 404": faults.status(404),
    "answered 500": faults.status(500),
    "cut short": faults.cut_short,
    "connection": faults.dropped,
    "a web page": faults.web_page,
    "CORS": faults.no_cors,
}
# Each file, and a view that cannot do without it.
FILES = {
    "worker-*": "watch",
    "pyodide-*.js": "watch",
    "pyodide-*.wasm": "watch",
    "stdlib-*": "watch",
    "solver-*": "watch",
    "lengths-*": "watch",
    "editor-*": "code",
    "full-stdlib-*": "code",
    "words-es-*": "watch",
}
SLOW = ("pyodide-*.js", "pyodide-*.wasm")


def open_afflicted(host, serve, pattern, fault):
    source = serve(ASSETS)
    faults.afflict(source, asset(pattern).name, fault)
    n = 10**5 if pattern == "lengths-*" else 27
    lang = "es" if pattern == "words-es-*" else "en"
    widget = f'<divisor-game view="{FILES[pattern]}" n="{n}" solution="parity" lang="{lang}">'
    guest = host(f"SCRIPT{widget}", source, faulty=True)
    if pattern == "full-stdlib-*":
        guest.page.locator(".cm-content").wait_for()
        guest.button("Run").click()
    return source, guest


def recover(source, guest, pattern):
    source.respond = Exchange.send
    guest.button("Retry").click()
    sign = ".correct" if pattern == "full-stdlib-*" else VIEWS[FILES[pattern]]
    expect(guest.page.locator(sign).first).to_be_visible()
    expect(guest.button("Retry")).to_have_count(0)


def test_no_file_escapes_these_tests():
    untested = set(ASSETS.glob("*-??????????.*")) - {asset(pattern) for pattern in FILES}
    assert all(path.name.startswith("words-") for path in untested)  # one language stands for all


@pytest.mark.parametrize("pattern", FILES)
def test_each_fault_is_named_and_retry_recovers(host, serve, pattern):
    source, guest = open_afflicted(host, serve, pattern, faults.status(404))
    guest.hears("error")
    for words, fault in FAULTS.items():
        faults.afflict(source, asset(pattern).name, fault)
        guest.forget()
        guest.button("Retry").click()
        (error,) = guest.hears("error", seconds=5)
        assert error["reason"] == "runtime" and words in error["message"]
        guest.shows(".failure", asset(pattern).name)
    recover(source, guest, pattern)


def test_a_stall_shows_and_a_slow_download_is_never_cut_off(host, serve):
    """Nor are those that queue behind it. All at once, since each takes half a minute."""
    slow = [open_afflicted(host, serve, file, faults.trickle) for file in SLOW]
    queued, line = serve(ASSETS), Lock()

    def one_at_a_time(exchange):
        with line:
            (faults.trickle if exchange.name.endswith(".wasm") else Exchange.send)(exchange)

    queued.respond = one_at_a_time
    html = 'SCRIPT<divisor-game></divisor-game><divisor-game view="code" hidden></divisor-game>'
    slow.append((queued, behind := host(html, queued)))
    behind.until(lambda: any(name.endswith(".wasm") for name in queued.requested))
    behind.widget.last.evaluate("late => Object.assign(late, { hidden: false, lang: 'zh' })")
    stalls = {file: open_afflicted(host, serve, file, faults.stalled) for file in FILES}
    for _, guest in stalls.values():
        assert "stalled" in guest.hears("error", seconds=30)[0]["message"]
    for pattern, (source, guest) in stalls.items():
        recover(source, guest, pattern)
    for _, guest in slow:
        assert guest.hears("verdict") and not guest.heard("error")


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


def test_a_wasm_of_the_wrong_type_simply_works(host, serve):
    def mistyped(exchange):
        exchange.reply["Content-Type"] = "text/plain"
        exchange.send()

    _, guest = open_afflicted(host, serve, "pyodide-*.wasm", mistyped)
    assert guest.hears("verdict") and not guest.heard("error")


@pytest.mark.parametrize("python_was_running", [False, True])
def test_a_new_deployment_under_a_cached_script_simply_works(
    host, serve, tmp_path, python_was_running
):
    folder = shutil.copytree(ASSETS, tmp_path / "deployed")
    source = serve(folder)
    hidden = "" if python_was_running else "hidden"
    guest = host(f'SCRIPT<divisor-game n="28" {hidden}></divisor-game>', source, faulty=True)
    if python_was_running:
        guest.ready().box.fill("30")

    # A release in which every file has a new name, of the same length as the old one.
    hashes = {path.stem[-10:] for path in folder.glob("*-??????????.*")}
    for path in list(folder.iterdir()):
        name, content = path.name, path.read_bytes()
        for old in hashes:
            name = name.replace(old, f"new{old[3:]}")
            content = content.replace(old.encode(), f"new{old[3:]}".encode())
        path.unlink()
        (folder / name).write_bytes(content)

    source.requested.clear()
    guest.set(hidden=False, view="code")
    guest.shows(".cm-content", "class Solution")
    guest.set(view="play")
    expect(guest.button("Take 15" if python_was_running else "Take 14")).to_be_visible()
    guest.until(lambda: sum("-new" in name for name in set(source.requested)) == 6)
    assert not guest.heard("error")
    guest.until(lambda: len(guest.page.workers) == 1)


def test_a_failure_is_in_view_and_in_plain_words(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("*.wasm").name, faults.no_cors)
    header = '<header style="position:sticky;top:0;z-index:9;height:110px;background:red"></header>'
    html = f'SCRIPT{header}<divisor-game></divisor-game><p style="height:2000px">'
    guest = host(html, source, faulty=True, width=390, height=664)
    guest.hears("error")
    for scroll in (0, 400):
        guest.page.evaluate(f"scrollTo(0, {scroll})")
        box = guest.page.locator(".failure").bounding_box()
        assert 110 < box["y"] < 664 - box["height"]
    shown = guest.page.locator(".failure").inner_text()
    assert "could not be loaded" in shown and "wasm" not in shown and "CORS" not in shown
    guest.page.get_by_text("For this page’s author").click()
    assert "CORS" in guest.page.locator(".failure").inner_text()
