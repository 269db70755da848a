"""A smoke test in WebKitGTK: `make test-webkit`. Playwright cannot drive Debian's build."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.paths import ASSETS, ROOT

PAGE = """<!doctype html><script>{record}</script>
<script type="module" src="{folder}divisor-game.js"></script>
<divisor-game n="1000" speed="50" autoplay></divisor-game>"""


@pytest.fixture(scope="module")
def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        yield driver


@pytest.mark.parametrize("cross_origin", [False, True])
def test_a_verdict_and_a_whole_game(webkit, serve, tmp_path, cross_origin):
    (tmp_path / "own").symlink_to(ASSETS)
    folder = serve(ASSETS).url if cross_origin else "own/"
    record = (ROOT / "tests/support/record.js").read_text()
    (tmp_path / "index.html").write_text(PAGE.format(record=record, folder=folder))
    webkit.get(serve(tmp_path).url)
    WebDriverWait(webkit, 90).until(
        lambda _: webkit.execute_script("return heard.end[0] ?? heard.error[0]")
    )
    heard = webkit.execute_script("return heard")
    assert heard["error"] == [] and heard["verdict"] == [{"n": "1000", "winner": "Alice"}]
    assert len(heard["move"]) == 33
