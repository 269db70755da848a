"""Pages that we have never seen."""

import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from mkdocs_divisor_game import attributes
from tests.support.paths import ASSETS, ROOT, recipe
from tests.support.views import MARKUP, VIEWS
from tests.support.visit import SETTLED

EMBED = "assets/divisor-game/embed.html"
WIDGET = '<divisor-game n="7"></divisor-game>'


def policy(server):
    return recipe("Content-Security-Policy").strip().replace("https://example.org", server.origin)


def test_ten_widgets_share_one_worker_and_one_download(host, serve, each_browser):
    source = serve(ASSETS)
    source.headers["Cache-Control"] = "no-store"
    widgets = "".join(f'<divisor-game view="verdict" n="{n}"></divisor-game>' for n in range(1, 11))
    again = '<script type="module" src="FOLDER/divisor-game.js?again"></script>'
    counting = """window.workers = 0;
        window.Worker = class extends Worker { constructor(...a) { super(...a); workers++ } }"""
    html = f"SCRIPT<body style='columns:2'>{widgets}{again}"
    guest = host(html, source, browser=each_browser, before=counting)
    winners = {verdict["n"]: verdict["winner"] for verdict in guest.hears("verdict", 10)}
    assert winners == {str(n): "Bob" if n % 2 else "Alice" for n in range(1, 11)}
    runtime = [name for name in source.requested if "divisor-game.js" not in name]
    assert guest.page.evaluate("workers") == 1 and len(runtime) == len(set(runtime)) == 4


def test_a_late_script_takes_over_with_the_properties_set_before_it(host, site):
    guest = host("<divisor-game><b>Fallback</b></divisor-game>")
    expect(fallback := guest.page.get_by_text("Fallback")).to_be_visible()
    guest.set(n=9)
    guest.page.add_script_tag(url=f"{site.url}assets/divisor-game/divisor-game.js", type="module")
    assert guest.hears("verdict") == [{"n": "9", "winner": "Bob"}]
    expect(fallback).to_be_hidden()


def test_it_adds_nothing_to_the_page(host, site):
    page = host('<divisor-game view="code"></divisor-game>', service_workers=True).page
    names = "Object.getOwnPropertyNames(window)"
    before = page.evaluate(names)
    page.evaluate(f"import('{site.url}assets/divisor-game/divisor-game.js').then(() => {{}})")
    page.locator(".cm-content").wait_for()
    assert page.evaluate(names) == before
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 0
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_page_with_requirejs_and_its_own_pyodide(host, tmp_path):
    shutil.copy(ROOT / "node_modules/requirejs/require.js", tmp_path)
    (tmp_path / "py").symlink_to(ROOT / "node_modules/pyodide")
    guest = host(f'<script src="require.js"></script>SCRIPT{WIDGET}')
    own = (
        "import('/py/pyodide.mjs').then((m) => m.loadPyodide()).then((py) => py.runPython('6 * 7'))"
    )
    assert guest.page.evaluate(own) == 42
    guest.box.fill("8")
    guest.shows(".winner", "Alice wins")
    assert guest.page.evaluate("typeof define.amd") == "object"


def test_a_sandboxed_frame_without_storage_runs_every_kind_of_python(host):
    guest = host("""<iframe sandbox="allow-scripts" width="800" height="900"
        src="FOLDER/embed.html?view=code&solution=parity"></iframe>""")
    frame = guest.page.frame_locator("iframe")
    frame.get_by_label("Python code").press("Enter")
    frame.get_by_role("button", name="Run").click()
    expect(frame.locator(".headline")).to_have_text("Correct")
    assert guest.page.frames[1].evaluate("origin") == "null"


def test_a_page_opened_from_a_file(visit, site, tmp_path):
    page = tmp_path / "page.html"
    page.write_text(recipe("index.html", f"{site.url}assets/divisor-game/"))
    assert visit(page.as_uri(), trusted=[site.url]).hears("verdict")[0]["winner"] == "Alice"


def test_every_view_works_under_the_documented_policy(host, site, each_browser):
    headers = {"Content-Security-Policy": f"{policy(site)}; require-trusted-types-for 'script'"}
    guest = host(f"SCRIPT{WIDGET}", headers=headers, browser=each_browser).ready()
    expect(guest.page.locator(".board")).to_have_css("display", "grid")
    for view in ("table", "play", "lab", "code"):
        guest.set(view=view, solution="parity")
        guest.page.locator(VIEWS[view]).first.wait_for()
    guest.button("Run").click()
    guest.shows(".headline", "Correct")


@pytest.mark.parametrize(
    ("removed", "named"),
    [
        (" 'wasm-unsafe-eval'", "wasm-unsafe-eval"),
        ("worker-src [^;]*;", "worker-src"),
        ("; connect-src[^;]*", "connect-src"),
    ],
)
def test_a_policy_that_forbids_it_has_the_missing_directive_named(host, site, removed, named):
    headers = {"Content-Security-Policy": re.sub(removed, "", policy(site))}
    guest = host(f"SCRIPT{WIDGET}", headers=headers, faulty=True)
    guest.shows(".failure", named)
    assert named in guest.heard("error")[0]["message"] and not guest.heard("verdict")


@pytest.mark.parametrize("allowed", ["theirs", "lit-html"])
def test_a_list_of_trusted_types_without_ours_leaves_the_fallback_on_show(host, site, allowed):
    strict = re.sub("; trusted-types.*", f"; trusted-types {allowed}", policy(site))
    headers = {"Content-Security-Policy": f"{strict}; require-trusted-types-for 'script'"}
    html = "SCRIPT<divisor-game><b>Even numbers win.</b></divisor-game>"
    guest = host(html, headers=headers, faulty=True)
    if allowed == "lit-html":
        guest.shows(".failure", "trusted-types lit-html divisor-game")
    else:
        assert "lit-html" in guest.until(lambda: guest.problems).pop()
    expect(guest.page.get_by_text("Even numbers win.")).to_be_visible()


def test_far_below_the_fold_it_downloads_no_runtime(host, serve):
    source = serve(ASSETS)
    guest = host(f'SCRIPT<div style="height:5000px"></div>{WIDGET}', source)
    guest.box.wait_for(state="attached")
    guest.page.wait_for_load_state("networkidle")
    assert source.requested == ["/divisor-game.js"] and not guest.page.workers
    guest.page.evaluate("scrollTo(0, 3700)")
    guest.ready()


@pytest.mark.parametrize("width", [390, 1100])
def test_no_view_moves_the_page_as_it_loads(host, each_browser, width):
    head = '<script src="FOLDER/embed.js"></script>'
    tags = "".join(f'<divisor-game view="{view}"></divisor-game>' for view in VIEWS)
    heights = "[...document.querySelectorAll('divisor-game')].map((it) => it.offsetHeight)"
    first = f"requestAnimationFrame(function look() {{ window.first = {heights}; "
    first += (
        f"if (first.length < {len(VIEWS)} || !first.every(Boolean)) requestAnimationFrame(look) }})"
    )
    guest = host(head + tags, browser=each_browser, width=width, height=4000, before=first)
    for widget, sign in zip(guest.widget.all(), VIEWS.values(), strict=True):
        widget.locator(sign).first.wait_for()
    guest.settle()
    assert guest.page.evaluate(heights) == pytest.approx(guest.page.evaluate("first"), abs=12)
    assert guest.heard("shift") < 0.02


def test_the_frame_reads_its_address_as_text(visit, site):
    guest = visit(f"{site.url}{EMBED}?n={quote(MARKUP)}&theme={quote(MARKUP)}&onclick=1")
    guest.shows("#refusal", "<img src=x")
    assert guest.widget.get_attribute("onclick") is None
    assert guest.page.locator("img").count() == 0 and 1 not in guest.heard("error")


def test_the_frame_fills_its_space(visit, site):
    card = visit(f"{site.url}{EMBED}?view=verdict").page.locator(".card")
    assert list(card.bounding_box().values()) == [0, 0, 1100, 1000]


@pytest.mark.parametrize("query", ["n=12", "n=10^9&lang=es"])
def test_the_frame_holds_the_open_details_of_a_watched_game(host, query):
    height = attributes.VIEWS["watch"].heights[2]
    tag = f'<iframe src="FOLDER/embed.html?{query}" height="{height}" frameborder="0"></iframe>'
    guest = host(tag)
    frame = guest.page.frames[1]
    expect(frame.locator(".proof")).not_to_be_empty()
    frame.locator(".stage summary").click()
    for key in ("Home", "End"):
        frame.locator(".screen").press(key)
        for width in (320, 540, 760, 800, 1050):
            guest.page.locator("iframe").evaluate("(it, width) => { it.width = width }", width)
            frame.evaluate(SETTLED)
            assert frame.evaluate("document.documentElement.scrollHeight") == height, (key, width)


def test_on_a_projector_the_game_fills_the_screen(visit, site):
    guest = visit(f"{site.url}{EMBED}", width=1920, height=1080).ready()
    for view, part in [
        ("watch", ".board"),
        ("play", ".board"),
        ("lab", ".board"),
        ("table", ".cells"),
    ]:
        guest.set(view=view)
        guest.page.locator(VIEWS[view]).first.wait_for()
        guest.settle()
        box = guest.page.locator(part).bounding_box()
        assert box["width"] * box["height"] > 1920 * 1080 * 0.45, view
        assert guest.page.evaluate("document.documentElement.scrollHeight") == 1080, view


INTO_A_FRAME = """async (way) => {
    const widget = way === "moved" ? document.querySelector("divisor-game")
        : Object.assign(document.createElement("divisor-game"), { view: "code" });
    const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 600 });
    frame.srcdoc = "<body style='background:#111'>";
    await new Promise((done) => document.body.appendChild(frame).addEventListener("load", done));
    frame.contentDocument.body.append(widget);
}"""


@pytest.mark.parametrize("way", ["moved", "created"])
def test_it_works_in_a_frame_that_the_page_makes(host, each_browser, way):
    guest = host(
        'SCRIPT<divisor-game view="code"></divisor-game>', browser=each_browser, height=1400
    )
    guest.write("f = lambda n: n % 2 == 0")
    guest.page.evaluate(INTO_A_FRAME, way)
    inside = guest.page.frame_locator("iframe")
    expect(inside.locator(".board")).to_have_css("background-color", "rgb(13, 23, 21)")
    expect(inside.locator(".cm-editor")).to_have_css("display", "flex")
    expect(inside.locator(".cm-content")).to_contain_text("lambda n")
    inside.locator("divisor-game").evaluate(
        "it => void Object.assign(it, { view: 'watch', speed: 50, autoplay: true })"
    )
    expect(inside.locator(".result")).to_contain_text("Alice wins")
    expect(inside.locator(".chip")).to_have_count(8)


@pytest.mark.parametrize("page", [EMBED, ""])
def test_an_address_keeps_its_plus(visit, site, page):
    assert visit(f"{site.url}{page}?n=1e9+7").hears("verdict")[0]["n"] == "1000000007"


@pytest.mark.parametrize(
    ("head", "system"),
    [
        ('<meta name="color-scheme" content="dark">', "light"),
        ("<style>html { color-scheme: only dark }</style>", "light"),
        ('<meta name="color-scheme" content="only light">', "dark"),
    ],
)
def test_auto_theme_follows_a_declared_scheme(host, head, system):
    card = host(f"{head}SCRIPT{WIDGET}", color_scheme=system).page.locator(".card")
    expect(card).to_have_attribute("data-theme", "dark" if system == "light" else "light")


def test_the_worker_is_told_of_a_touch_screen(host):
    touchy = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    guest = host(f"SCRIPT{WIDGET}", before=touchy).ready()
    assert guest.page.workers[0].evaluate("navigator.maxTouchPoints") == 5


# Every global that a script can hide, but for the language's own, which Playwright itself needs.
HIDE_ALL = """<script>{
    const own = new Set(Object.getOwnPropertyNames(window));
    const names = [...own].filter((name) => /^[a-z]|^(URL|Node|Text|Range|Event|Worker|Blob)/.test(name));
    const kept = /^(window|document|location|top|undefined|globalThis|eval|heard)$/;
    const hidden = names.filter((name) => !kept.test(name) && Object.getOwnPropertyDescriptor(window, name).configurable);
    document.write(`<script>const ${hidden.map((name) => `${name} = "mine"`)}<\\/script>`);
}</script>"""  # noqa: E501
REPLACED = (
    "navigation parent self origin performance innerHeight innerWidth URL length frames screen"
)
REPLACE_SOME = f"<script>var {', '.join(f'{name} = null' for name in REPLACED.split())}</script>"


@pytest.mark.parametrize("variables", [HIDE_ALL, REPLACE_SOME], ids=["const", "var"])
def test_no_variable_of_the_host_breaks_it(host, variables):
    tags = "".join(f'<divisor-game view="{view}" id="w{view}"></divisor-game>' for view in VIEWS)
    guest = host(f'{variables}<script src="FOLDER/embed.js"></script>{tags}', height=4000)
    assert guest.page.evaluate("parent") in ("mine", None)
    for widget, sign in zip(guest.widget.all(), VIEWS.values(), strict=True):
        widget.locator(sign).first.wait_for()
    guest.set(speed=50, autoplay=True)
    assert guest.hears("end") == [{"winner": "Alice"}]
    guest.run("f = lambda n: n % 2 == 0").shows(".headline", "Correct")
    with guest.page.expect_download():
        guest.button("Save picture").first.click()


@pytest.mark.parametrize(
    "script",
    [
        '<script type="module" src="FOLDER/embed.js"></script>',
        '<script type="module">import "FOLDER/embed.js"</script>',
    ],
)
def test_the_snippets_script_works_as_a_module(host, script):
    assert host(script + WIDGET).hears("verdict") == [{"n": "7", "winner": "Bob"}]
