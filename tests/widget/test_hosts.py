"""Pages that we have never seen."""

import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from divisor_game import parse_number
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


@pytest.mark.parametrize("page", [EMBED, ""])
def test_an_address_keeps_its_plus(visit, site, page):
    assert visit(f"{site.url}{page}?n=1e9+7").hears("verdict")[0]["n"] == "1000000007"


def test_a_plus_in_an_address_is_a_sign_or_a_space_as_it_was_meant(visit, site):
    meant = {
        10**9 + 7: ["10^9+7", "1e9+7", "10**9+7", "1e+9+7", "10⁹+7", "10%5E9+%2B+7", "10^9%207"],
        10**9 + 700: ["10^9+700", "1e9+700", "10**9+700", "1e+9+700", "1+000+000+700"],
        1000: ["1+000", "N+%3D+1+000", "+1000", "10+x+100", "(4+6)^3", "0x3e7+1"],
        1100: ["1000+100", "1,000+100", "1+100"],
        2**61 - 1: ["2%5E61+-+1", "2^61-1"],
    }
    page = visit(f"{site.url}understand/solutions/").page
    read = f"n => import('{site.url}assets/address.js').then((it) => it.readAddress(n).get('n'))"
    for n, texts in meant.items():
        assert {text: parse_number(page.evaluate(read, f"?n={text}")) for text in texts} == (
            dict.fromkeys(texts, n)
        )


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
