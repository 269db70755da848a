"""Take the README's picture from the built site: `make screenshot`."""

from playwright.sync_api import sync_playwright

from .browsers import launch
from .runtime import ROOT
from .server import Server

with (
    Server(ROOT / "site") as server,
    sync_playwright() as playwright,
    launch(playwright) as browser,
):
    # Without motion, a move is drawn in its final pose.
    page = browser.new_page(viewport={"width": 1000, "height": 1100}, reduced_motion="reduce")
    page.goto(server.url)
    widget = page.locator("divisor-game")
    widget.evaluate("widget => { widget.autoplay = false }")
    page.get_by_text("0 of 7").wait_for()
    top, board = widget.bounding_box(), page.locator(".board").bounding_box()
    assert top and board
    top["height"] = board["y"] + board["height"] + 6 - top["y"]
    page.screenshot(path=ROOT / "docs/assets/screenshot.png", clip=top)
