"""Take the pictures for the README and for link previews from the built site: `make screenshot`."""

from playwright.sync_api import sync_playwright

from divisor_game.solutions import reference

from .browsers import launch
from .runtime import ROOT
from .server import Server

SHORT_LOOP = reference("table").replace("range(1, m)", "range(2, m)")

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

    page.set_viewport_size({"width": 1100, "height": 700})
    page.goto(f"{server.url}try/check/")
    page.get_by_label("Python code").fill(SHORT_LOOP)
    page.get_by_role("button", name="Run").click()
    page.get_by_text("Look at line").first.wait_for()
    page.get_by_role("button", name="Step through").click()
    page.get_by_label("Starting number").fill("9")
    page.get_by_role("button", name="First mistake").click()
    page.mouse.move(0, 0)
    page.locator("divisor-game").screenshot(path=ROOT / "docs/assets/screenshot-trace.png")
