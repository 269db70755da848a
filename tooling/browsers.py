"""Find or install the browsers that the tests and the benchmark drive."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell is the same engine without the window, which is costly to open.
_ON_PATH = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr",),
}


def installed(name: str) -> str | None:
    return next(filter(None, map(shutil.which, _ON_PATH[name])), None)


def launch(playwright: Playwright, name: str = "chromium", *flags: str) -> Browser:
    path = installed(name)
    if name == "chromium":
        return playwright.chromium.launch(executable_path=path, args=flags)
    return playwright.firefox.launch(executable_path=path, channel="moz-firefox" if path else None)


def ensure(name: str) -> None:
    if installed(name):
        return
    with sync_playwright() as playwright:
        if Path(playwright[name].executable_path).exists():
            return
    command = [sys.executable, "-m", "playwright", "install", name]
    if subprocess.run(command, check=False).returncode:
        package = "firefox-esr" if name == "firefox" else name
        sys.exit(f"No {name} was found, and none could be downloaded. Install {package}.")


if __name__ == "__main__":
    for browser in sys.argv[1:]:
        ensure(browser)
