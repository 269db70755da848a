"""Pages that we have never seen."""

import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.paths import ASSETS, ROOT, recipe
from tests.support.views import MARKUP, VIEWS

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
    assert guest.page.evaluate("workers") == 1 and len(runtime) == len(set(runtime)) == 5


def test_a_late_script_takes_over_with_the_properties_set_before_it(host, site):
    guest = host("<divisor-game>Fallback</divisor-game>")
    guest.set(n=9)
    guest.page.add_script_tag(url=f"{site.url}assets/divisor-game/divisor-game.js", type="module")
    assert guest.hears("verdict") == [{"n": "9", "winner": "Bob"}]
    assert "Fallback" not in guest.page.inner_text("body")


def test_it_adds_nothing_to_the_page(host, site):
    page = host('<divisor-game view="code"></divisor-game>').page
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
    assert guest.hears("verdict")[0]["winner"] == "Bob"


def test_a_sandboxed_frame_without_storage_runs_every_kind_of_python(host):
    guest = host("""<iframe sandbox="allow-scripts" width="800" height="900"
        src="FOLDER/embed.html?view=code&solution=parity"></iframe>""")
    frame = guest.page.frame_locator("iframe")
    frame.get_by_label("Python code").press("Enter")
    frame.get_by_role("button", name="Run").click()
    expect(frame.locator(".headline")).to_have_text("Correct")
    assert not guest.page.frames[1].evaluate("crossOriginIsolated")


def test_a_page_opened_from_a_file(visit, site, tmp_path):
    page = tmp_path / "page.html"
    page.write_text(recipe("index.html", f"{site.url}assets/divisor-game/"))
    assert visit(page.as_uri(), trusted=[site.url]).hears("verdict")[0]["winner"] == "Alice"


def test_every_view_works_under_the_documented_policy(host, site, each_browser):
    headers = {"Content-Security-Policy": policy(site)}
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
        ("; connect-src.*", "connect-src"),
    ],
)
def test_a_policy_that_forbids_it_has_the_missing_directive_named(host, site, removed, named):
    headers = {"Content-Security-Policy": re.sub(removed, "", policy(site))}
    guest = host(f"SCRIPT{WIDGET}", headers=headers, faulty=True)
    guest.shows(".failure", named)


def test_a_policy_that_demands_trusted_types_is_named(host, site):
    headers = {"Content-Security-Policy": f"{policy(site)}; require-trusted-types-for 'script'"}
    host(f"SCRIPT{WIDGET}", headers=headers, faulty=True).shows(".failure", "trusted-types")


def test_far_below_the_fold_it_downloads_no_runtime(host, serve):
    source = serve(ASSETS)
    guest = host(f'SCRIPT<div style="height:5000px"></div>{WIDGET}', source)
    guest.page.wait_for_load_state("networkidle")
    assert source.requested == ["/divisor-game.js"]
    guest.page.evaluate("scrollTo(0, 3700)")
    guest.ready()


@pytest.mark.parametrize("view", VIEWS)
def test_layout_shift_stays_small(host, view):
    head = '<script type="module" blocking="render" src="FOLDER/divisor-game.js"></script>'
    guest = host(f'{head}<divisor-game view="{view}" autoplay></divisor-game>{"<p>Text" * 50}')
    guest.page.locator(VIEWS[view]).first.wait_for()
    guest.settle()
    assert guest.heard("shift") < 0.02


def test_the_frame_reads_its_address_as_text(visit, site):
    guest = visit(f"{site.url}{EMBED}?n={quote(MARKUP)}&theme={quote(MARKUP)}&onclick=1")
    guest.shows("#refusal", "<img src=x")
    assert guest.widget.get_attribute("onclick") is None


def test_the_frame_fills_its_space(visit, site):
    card = visit(f"{site.url}{EMBED}?view=verdict").page.locator(".card")
    assert list(card.bounding_box().values()) == [0, 0, 1100, 1000]


def test_the_frame_reads_a_plus_in_its_address(visit, site):
    assert visit(f"{site.url}{EMBED}?n=10^9+7").hears("verdict")[0]["n"] == "1000000007"
