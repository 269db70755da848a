import shutil

from playwright.sync_api import expect

from tests.support.paths import PAGES, SITE

CONTROLLED = "Boolean(navigator.serviceWorker.controller)"


def test_after_one_visit_the_whole_site_works_offline(visit, serve, each_browser):
    server = serve(SITE, "/sub/")
    server.headers = {"Cache-Control": "no-store"}  # so that only the service worker can help
    reader = visit(server.url, each_browser, faulty=True).ready()
    reader.until(lambda: reader.page.evaluate(CONTROLLED))
    assert not [name for name in server.requested if "full-stdlib" in name]
    server.respond = lambda exchange: setattr(exchange, "close_connection", True)
    for path in PAGES:
        assert "<h1" in reader.page.evaluate(
            "url => fetch(url).then((r) => r.text())", path or "./"
        )
    reader.page.goto(f"{server.url}try/check/")
    reader.shows(".cm-content", "class Solution")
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
        ("understand/solutions/index.html", "five solutions", "brand new words"),
        ("sw.js", old.split()[-1], "next"),
    ]:
        (folder / name).write_text((folder / name).read_text().replace(before, after))
    reader.page.reload()
    reader.shows("article", "brand new words")
    reader.until(
        lambda: [key.split()[-1] for key in reader.page.evaluate("caches.keys()")] == ["next"]
    )
