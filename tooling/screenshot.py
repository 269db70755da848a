"""Take the picture for the README and for link previews from the built site: `make screenshot`."""

from playwright.sync_api import sync_playwright

from .browsers import launch
from .runtime import ROOT
from .server import Server

with (
    Server(ROOT / "site") as server,
    sync_playwright() as playwright,
    launch(playwright) as browser,
):
    # Without motion, each beat is drawn in its final pose.
    page = browser.new_page(
        viewport={"width": 980, "height": 700}, device_scale_factor=1.3, reduced_motion="reduce"
    )
    page.goto(server.url)
    page.get_by_text("Alice takes 3.").wait_for()
    page.locator("divisor-game").screenshot(path=ROOT / "docs/assets/screenshot.png")
