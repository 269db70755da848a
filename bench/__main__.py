"""`python -m bench [PART...]` runs those of the parts below, or all."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tooling.browsers import launch

from . import lines, marking, response, start, strength
from .host import Host

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    host = Host(Path(folder))
    with host, launch(playwright) as browser:
        parts = {
            "start": start.measure(playwright, host),
            "response": response.measure(browser, host),
            "first": response.first_move(browser, host),
            "marathon": response.marathon(browser, host),
            "trace": response.trace(browser, host),
            "strength": strength.measure(),
            "marking": marking.measure(),
            "lines": lines.measure(browser, host),
        }
        for part in sys.argv[1:] or parts:
            for figure in parts[part]:
                print(figure, flush=True)
