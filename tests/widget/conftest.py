from contextlib import contextmanager

import pytest

from tests.support.visit import CLIPBOARD, Visit
from tooling.server import Server


@pytest.fixture(scope="session")
def load_guest(warm_profiles, site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    script = f'<script type="module" src="{site.url}assets/divisor-game/divisor-game.js"></script>'
    (folder / "index.html").write_text(f"<!doctype html>{script}<divisor-game></divisor-game>")

    @contextmanager
    def load(**options):
        with (
            Server(folder) as server,
            warm_profiles.lend(CLIPBOARD, **options) as profile,
            Visit(profile, server.url, trusted=[site.url]) as visit,
        ):
            yield visit.ready()

    return load


@pytest.fixture(scope="session")
def loaded_guest(load_guest):
    with load_guest() as guest:
        yield guest


@pytest.fixture
def mount(loaded_guest):
    """Put HTML into a page on another origin, whose Python is already running."""
    loaded_guest.page.set_viewport_size({"width": 1100, "height": 1000})
    loaded_guest.page.evaluate("localStorage.clear()")
    yield loaded_guest.mount
    loaded_guest.mount("<divisor-game hidden></divisor-game>")  # which keeps Python, and is idle
    loaded_guest.check()


@pytest.fixture
def faulty_mount(mount, loaded_guest):
    """For code that takes its worker down, which Pyodide logs by itself."""
    yield mount
    loaded_guest.problems.clear()
