"""`python -m bench [start] [response] [table] [strength]` runs the parts named, or all.

`python -m bench marathon` takes six minutes more, so it runs only when named.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tooling.browsers import launch

from . import response, start, strength, table
from .host import Host

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    host = Host(Path(folder))
    with host, launch(playwright) as browser:
        parts = {
            "start": start.measure(playwright, host),
            "response": response.measure(browser, host),
            "table": table.measure(),
            "strength": strength.measure(),
        }
        names = sys.argv[1:] or list(parts)
        parts["marathon"] = response.marathon(browser, host)
        for part in names:
            for figure in parts[part]:
                print(figure, flush=True)
