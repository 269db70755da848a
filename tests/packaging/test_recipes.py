"""Each snippet and recipe in the docs, pasted and run."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter
from nbconvert.preprocessors import ExecutePreprocessor
from playwright.sync_api import expect

from tests.support.paths import ROOT, SITE, recipe
from tests.support.rules_files import HALVES
from tests.support.visit import CLIPBOARD


@pytest.fixture
def folder(site):
    return f"{site.url}assets/divisor-game/"


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def test_the_builders_snippets(visit, host, serve, tmp_path):
    source = serve(SITE, "/hosted/here/")
    author = visit(f"{source.url}embed/", permissions=["clipboard-read", "clipboard-write"])
    form = author.page.locator("embed-builder form")
    form.locator("[name=view]").select_option("verdict")
    form.locator("[name=theme]").select_option("dark")
    form.locator("[name=n]").fill('"10^9+7"')
    author.shows(".reread", "1,000,000,007")
    copied = []
    for name in ("the two lines", "iframe", "MkDocs tag"):
        author.button(f"Copy {name}").click()
        copied.append(author.page.evaluate("navigator.clipboard.readText()"))
    script, frame, tag = copied

    assert host(script, source).hears("verdict") == [{"n": "1000000007", "winner": "Bob"}]
    inside = host(frame, source).page.frame_locator("iframe")
    expect(inside.locator("[data-theme=dark] .reread")).to_contain_text("1,000,000,007")

    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text(tag)
    (tmp_path / "mkdocs.yml").write_text(
        recipe("mkdocs.yml") + "theme: {name: mkdocs, highlightjs: no}"
    )
    run(sys.executable, "-m", "mkdocs", "build", "--strict", cwd=tmp_path)
    assert visit(serve(tmp_path / "site").url).hears("verdict")[0]["n"] == "1000000007"


def test_a_frame_follows_its_content_both_ways(host, folder):
    guest = host(recipe("frame.html", folder), width=400, permissions=CLIPBOARD)
    content = guest.page.frame_locator("iframe").locator(".content")
    content.locator(".option").first.wait_for()

    def fitted():
        outer, inner = guest.page.locator("iframe").bounding_box(), content.bounding_box()
        return 0 <= outer["height"] - inner["height"] < 1 and outer["height"]

    tall = guest.until(fitted)
    guest.page.set_viewport_size({"width": 1000, "height": 1000})
    guest.until(lambda: 0 < fitted() < tall)
    content.get_by_role("button", name="Copy link").click()
    expect(content.get_by_role("button", name="Copied")).to_be_visible()


def test_sphinx(visit, serve, folder, tmp_path):
    for name in ("conf.py", "index.rst"):
        (tmp_path / name).write_text(recipe(name, folder))
    run(sys.executable, "-m", "sphinx", "-qW", ".", "out", cwd=tmp_path)
    assert visit(serve(tmp_path / "out").url, trusted=[folder]).hears("verdict")[0]["n"] == "12"


def test_zensical(visit, serve, tmp_path):
    (tmp_path / "docs/guide").mkdir(parents=True)
    (tmp_path / "docs/index.md").write_text("# Home")
    (tmp_path / "docs/guide/game.md").write_text(
        recipe("docs/index.md").replace(" n=", ' rules="halves.py" n=')
    )
    (tmp_path / "docs/guide/halves.py").write_text(HALVES)
    (tmp_path / "zensical.toml").write_text(recipe("zensical.toml") + "theme.font = false\n")
    scripts = {"PATH": str(Path(sys.executable).parent)}
    subprocess.run(recipe("build.sh"), shell=True, cwd=tmp_path, env=scripts, check=True)
    reader = visit(serve(tmp_path / "site", "/course/").url + "guide/game.html")
    assert reader.hears("verdict")[0]["n"] == "12"


def test_slides(host, folder, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    guest = host(recipe("slides.html", folder), width=1000, height=760, has_touch=True).ready()
    slide = guest.page.locator("section").first
    guest.has_game(7)
    assert slide.evaluate("it => it.scrollHeight") <= 700
    guest.page.locator(".screen").press("End")
    track, finger = (
        guest.page.locator(".track").bounding_box(),
        guest.context.new_cdp_session(guest.page),
    )
    for stops, number in [((0.9, 0.6, 0.3, 0.02), "12"), ((0.1, 0.5, 0.99), "1")]:
        for i, share in enumerate(stops):
            at = {"x": track["x"] + share * track["width"], "y": track["y"] + 15}
            touch = {"type": "touchMove" if i else "touchStart", "touchPoints": [at]}
            finger.send("Input.dispatchTouchEvent", touch)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        guest.number_is(number)
        expect(slide).to_have_class("present")
    guest.forget()
    guest.button("Play").press("Space")
    guest.hears("move")
    expect(slide).to_have_class("present")
    guest.page.mouse.click(5, 5)
    guest.page.keyboard.press("Space")
    guest.shows(".present .cm-content", "class Solution")
    guest.button("Run").press("Space")
    guest.shows(".present .headline", "Wrong")


def test_jupyter(host, folder):
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(recipe("cell.py", folder))]
    )
    ExecutePreprocessor(extra_arguments=["--HistoryManager.enabled=False"]).preprocess(notebook)
    html, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    page = host(html).page
    expect(page.frame_locator("iframe").locator(".winner")).to_have_text("Alice wins")
    expect(page.locator("iframe")).to_have_attribute("allow", "clipboard-write")


def test_react(host, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "Game.jsx").write_text(recipe("Game.jsx"))
    (tmp_path / "main.jsx").write_text("""import { createRoot } from "react-dom/client";
        import { Game } from "./Game.jsx";
        const root = createRoot(document.querySelector("main"));
        window.show = (n) => root.render(<Game n={n} />);""")
    esbuild = ROOT / "node_modules/.bin/esbuild"
    run(
        esbuild,
        "main.jsx",
        "--bundle",
        "--minify",
        "--jsx=automatic",
        "--outfile=app.js",
        cwd=tmp_path,
    )
    guest = host('SCRIPT<main></main><script src="app.js"></script>')
    for n, winner in [(7, "Bob"), (8, "Alice")]:
        guest.page.evaluate(f"show({n})")
        guest.shows("output", winner)
