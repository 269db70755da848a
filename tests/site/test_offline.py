"""In a real browser. tests/unit/service-worker.test.js has what is kept, and the faults."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.paths import ASSETS, PAGES, SITE

CONTROLLER = "navigator.serviceWorker.controller"
CONTROLLED = f"Boolean({CONTROLLER})"
EXTRAS_KEPT = """async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.filter(({ url }) => /full-stdlib|words-/.test(url)).length;
}"""


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers=True)


def test_after_one_visit_the_whole_site_works_offline(visit, deploy, each_browser):
    server = deploy("/sub/")
    server.headers = {"Cache-Control": "no-store"}  # so that only the service worker can help
    reader = visit(server.url, each_browser, faulty=True).ready()
    reader.until(lambda: reader.page.evaluate(CONTROLLED))
    reader.until(lambda: reader.page.evaluate(EXTRAS_KEPT) == 3)
    go_offline(server)
    for path in PAGES:
        assert "<h1" in reader.page.evaluate(
            "url => fetch(url).then((r) => r.text())", path or "./"
        )
    reader.page.goto(f"{server.url}try/check/?solution=parity&lang=es")
    reader.shows(".cm-content", "n % 2")
    reader.button("Ejecutar").click()
    reader.shows(".headline", "Correcto")
    # Firefox reports an error if a page is left while its service worker is answering.
    expect(reader.page.get_by_role("progressbar")).to_have_count(0)
    if each_browser.browser_type.name == "chromium":  # Playwright hears of no download in Firefox
        reader.page.goto(f"{server.url}understand/game/")
        with reader.page.expect_download() as download:
            reader.page.get_by_role("link", name="Save figure").click()
        assert download.value.path().read_text().startswith("<svg")
    reader.page.goto(f"{server.url}play/?n=28")
    expect(reader.button("Take 14")).to_be_visible()
    reader.page.goto(f"{server.url}?n=10^6")
    reader.shows(".verdict", "takes 97 moves")


def test_a_new_deployment_is_picked_up_and_old_caches_go(visit, serve, tmp_path):
    folder = shutil.copytree(SITE, tmp_path / "site")
    reader = visit(f"{serve(folder).url}understand/solutions/")
    reader.until(lambda: reader.page.evaluate(CONTROLLED))
    (old,) = reader.page.evaluate("caches.keys()")
    for name, before, after in [
        ("understand/solutions/index.html", "a slow solution", "brand new words"),
        ("sw.js", old.split()[-1], "next"),
    ]:
        (folder / name).write_text((folder / name).read_text().replace(before, after))
    reader.page.reload()
    reader.shows("article", "brand new words")
    reader.until(
        lambda: [key.split()[-1] for key in reader.page.evaluate("caches.keys()")] == ["next"]
    )


def go_offline(server):
    server.respond = lambda exchange: setattr(exchange, "close_connection", True)


def kept_visit(visit, server):
    server.headers = {"Cache-Control": "no-store"}
    reader = visit(f"{server.url}understand/solutions/", faulty=True)
    reader.until(lambda: reader.page.evaluate(CONTROLLED))
    return reader


def test_a_reader_who_saves_data_gets_no_extras_and_is_told_what_is_missing(visit, deploy):
    server = deploy()
    server.headers = {"Cache-Control": "no-store"}
    saving = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    reader = visit(server.url, faulty=True, before=saving).ready()
    reader.until(lambda: reader.page.evaluate(CONTROLLED))
    reader.let_time_pass()
    assert not [name for name in server.requested if "full-stdlib" in name or "words-" in name]
    go_offline(server)
    reader.page.goto(f"{server.url}try/check/?solution=parity")
    reader.button("Run").click()
    reader.shows(".failure", "Running your code needs Python’s library")
    reader.shows(".headline", "Does Alice win from N?")
    expect(reader.page.get_by_role("progressbar")).to_have_count(0)
    reader.page.goto(f"{server.url}play/?lang=es")
    reader.shows(".untranslated", "The translation could not be loaded, so the game is in English.")


def test_the_frame_works_offline_on_a_host_that_redirects_html(visit, deploy):
    server = deploy()

    def tidy_addresses(exchange):
        if exchange.name.endswith("embed.html"):
            exchange.status, exchange.body = 308, b""
            exchange.reply["Location"] = exchange.path.replace(".html", "")
        elif exchange.name.endswith("game/embed"):
            exchange.status, exchange.body = 200, (ASSETS / "embed.html").read_bytes()
            exchange.reply["Content-Type"] = "text/html"
        exchange.send()

    server.respond = tidy_addresses
    reader = kept_visit(visit, server)
    go_offline(server)
    for name in ("embed.html", "embed"):
        reader.page.goto(f"{server.url}assets/divisor-game/{name}?n=9")
        reader.shows(".winner", "Bob wins")
