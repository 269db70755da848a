"""Browsers and servers are started once, and pages are shared where a test allows."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.support.paths import REPOSITORY, ROOT
from tests.support.profiles import (
    NO_GPU,
    ONE_PROCESS,
    QUICK_JS,
    SHORT_LIVED,
    WarmProfiles,
    new_profile,
)
from tests.support.visit import Visit
from tooling.browsers import launch
from tooling.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)
OF_A_PROFILE = (
    "permissions",
    "service_workers",
    "has_touch",
    "is_mobile",
    "device_scale_factor",
    "java_script_enabled",
)


def pytest_itemcollected(item):
    if {"browsers", "repository"} & set(getattr(item, "fixturenames", ())):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def browsers():
    with ExitStack() as stack:
        playwright, launched = stack.enter_context(sync_playwright()), {}

        def get(*command):
            if command not in launched:
                launched[command] = stack.enter_context(launch(playwright, *command))
            return launched[command]

        yield get


@pytest.fixture(scope="session")
def chromium(browsers):
    return browsers("chromium", *NO_GPU, SHORT_LIVED)


@pytest.fixture(scope="session")
def stock_chromium(browsers):
    """For pages and profiles that live long enough for optimised WebAssembly to pay."""
    return browsers("chromium", *NO_GPU, ONE_PROCESS, QUICK_JS)


@pytest.fixture(scope="module", params=os.environ.get("BROWSERS", "chromium").split())
def each_browser(request, browsers, stock_chromium):
    """For the main tests, which run in every browser that BROWSERS names."""
    return stock_chromium if request.param == "chromium" else browsers(request.param)


@pytest.fixture(scope="session")
def deploy(tmp_path_factory):
    """Serve the site as we publish it: built for its own address, with instant navigation.

    One build serves every test, since only its pages and its sitemap hold that address.
    """
    built, address = tmp_path_factory.mktemp("built"), "https://example.org/our/address/"
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", built]
    subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | {"SITE_URL": address, "REPO_URL": REPOSITORY},
        check=True,
    )
    with ExitStack() as stack:

        def deploy_at(prefix="/"):
            folder = tmp_path_factory.mktemp("site")
            server = stack.enter_context(Server(folder, prefix))
            shutil.copytree(built, folder, dirs_exist_ok=True)
            for page in (*folder.rglob("index.html"), folder / "sitemap.xml"):
                page.write_text(page.read_text().replace(address, server.url))
            return server

        yield deploy_at


@pytest.fixture(scope="session")
def site(deploy):
    return deploy("/some/where/")


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Server(*arguments))


@pytest.fixture(scope="session")
def warm_profiles(stock_chromium, site):
    return WarmProfiles(stock_chromium, f"{site.url}assets/divisor-game/")


@pytest.fixture
def visit(chromium, stock_chromium, warm_profiles):
    """Open a page in an empty profile. The test fails on a console error or a foreign request."""
    with ExitStack() as stack:

        def open_page(url, browser=None, **options):
            needs = {name: options.pop(name) for name in OF_A_PROFILE if name in options}
            if browser in (None, stock_chromium) and needs.keys() <= {
                "permissions",
                "device_scale_factor",
            }:
                profile = warm_profiles.lend(**needs)
            else:
                profile = new_profile(browser or chromium, **needs)
            return stack.enter_context(Visit(stack.enter_context(profile), url, **options))

        yield open_page


@pytest.fixture
def host(tmp_path, serve, visit, site):
    """Open somebody else's page, on an origin of its own. SCRIPT in its HTML loads our widget."""

    def open_host(html, source=None, headers=None, **options):
        folder = source.url if source else f"{site.url}assets/divisor-game/"
        script = f'<script type="module" src="{folder}divisor-game.js"></script>'
        server = serve(tmp_path)
        server.headers = headers or {}
        page = html.replace("SCRIPT", script).replace("FOLDER/", folder)
        (tmp_path / "index.html").write_text(f'<!doctype html><meta charset="utf-8">{page}')
        return visit(server.url, trusted=[folder], **options)

    return open_host
