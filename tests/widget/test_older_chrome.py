"""Before version 150, Chrome gives a worker the origin of its page. A flag brings that back."""

from subprocess import check_output

import pytest

from tests.support import faults
from tests.support.paths import ASSETS, ROOT, asset, recipe
from tests.support.profiles import NO_GPU, ONE_PROCESS, SHORT_LIVED, WarmProfiles
from tooling.server import Exchange

CODE = '<divisor-game view="code"></divisor-game>'
RIGHT = "f = lambda n: n % 2 == 0"
STORAGE = """() => {
    try { indexedDB.open("theirs"); return "open" } catch { return "refused" }
}"""
# A worker that is never told to start Python is never locked down, so it can try what it likes.
HOLD_SANDBOX = """for (const { prototype } of [Worker, MessagePort]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (...all) {
        if (all[0]?.start === "sandbox") window.held = true;
        else postMessage.apply(this, all);
    };
}"""


@pytest.fixture(scope="module")
def warm_profiles(browsers, site):
    flags = *NO_GPU, ONE_PROCESS, SHORT_LIVED, "--disable-features=DataUrlWorkerOpaqueOrigin"
    older = browsers("chromium", *flags)
    return WarmProfiles(older, f"{site.url}assets/divisor-game/")


@pytest.fixture(scope="module")
def chromium(warm_profiles):
    return warm_profiles.browser


@pytest.fixture
def folder(site):
    return f"{site.url}assets/divisor-game/"


@pytest.mark.parametrize("place", ["server", "file"])
def test_the_browser_keeps_a_readers_code_from_the_pages_storage(
    visit, serve, folder, tmp_path, place
):
    (page := tmp_path / "index.html").write_text(f'<script src="{folder}embed.js"></script>{CODE}')
    url = page.as_uri() if place == "file" else serve(tmp_path).url
    guest = visit(url, trusted=[folder], before=HOLD_SANDBOX).run(RIGHT)
    guest.until(lambda: guest.page.evaluate("window.held") and len(guest.page.workers) == 2)
    # The first is the page's own worker, which shows that the flag has done its work.
    assert [worker.evaluate(STORAGE) for worker in guest.page.workers] == ["open", "refused"]
    assert guest.page.evaluate("frames.length") == 0
    guest = visit(url, trusted=[folder]).run(RIGHT)
    guest.shows(".headline", "Correct")


def test_it_works_under_the_documented_policy(host, site):
    policy = recipe("Content-Security-Policy").strip().replace("https://example.org", site.origin)
    headers = {"Content-Security-Policy": f"{policy}; require-trusted-types-for 'script'"}
    guest = host(f"SCRIPT{CODE.replace('>', ' solution=parity>', 1)}", headers=headers)
    guest.shows(".cm-content", "n % 2")
    guest.button("Run").click()
    guest.shows(".headline", "Correct")


def test_stop_leaves_no_frame_and_no_worker(host):
    guest = host(f"SCRIPT{CODE}")
    guest.run("import time\ndef f(n):\n    time.sleep(0.5)\n    return n % 2 == 0")
    guest.shows(".work", "Right so far")
    assert len(guest.page.frames) == 2
    guest.button("Stop").click()
    guest.until(lambda: len(guest.page.workers) == len(guest.page.frames) == 1)


def test_it_works_under_a_policy_with_a_nonce(host):
    policy = "script-src 'nonce-abc' 'strict-dynamic' 'wasm-unsafe-eval'; worker-src data:"
    html = f'<script nonce="abc" type="module" src="FOLDER/divisor-game.js"></script>{CODE}'
    host(html, headers={"Content-Security-Policy": policy}).run(RIGHT).shows(".headline", "Correct")


def test_it_works_offline(visit, deploy):
    server = deploy()
    server.headers = {"Cache-Control": "no-store"}
    reader = visit(server.url, faulty=True, service_workers=True).ready()
    library = f"assets/divisor-game/{asset('full-stdlib-*').name}"
    solver = f"assets/divisor-game/{asset('full-solver-*').name}"
    kept = "all => Promise.all(all.map((it) => caches.match(it))).then((all) => all.every(Boolean))"
    reader.until(lambda: reader.page.evaluate(kept, [library, solver]))
    server.respond = lambda exchange: setattr(exchange, "close_connection", True)
    reader.page.goto(f"{server.url}try/check/")
    reader.run(RIGHT).shows(".headline", "Correct")


def test_without_the_frames_script_no_code_runs_until_retry(host, serve):
    source = serve(ASSETS)
    faults.afflict(source, asset("relay-*").name, faults.web_page)
    guest = host(f"SCRIPT{CODE}", source, faulty=True).run(RIGHT)
    guest.shows(".failure", asset("relay-*").name)
    assert not guest.heard("answer")
    source.respond = Exchange.send
    guest.button("Retry").click()
    guest.shows(".headline", "Correct")


POWERS = """const powers = () => {
    const takes = (timer, action) => { try { return timer(action, 1e6) > 0 } catch { return false } };
    const timers = [self, WorkerGlobalScope.prototype].flatMap((it) => [it.setTimeout, it.setInterval]);
    return {
        names: ["storage", "storageBuckets", "locks"].filter((name) => name in navigator).length,
        strings: timers.some((timer) => takes(timer, "0")),
        functions: takes(setTimeout, () => {}),
    };
};
const [before, post] = [powers(), postMessage];
lockdown.lockDown();
post([before, powers()]);"""  # noqa: E501
IN_WORKER = """(script) => new Promise((done, fail) => {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`);
    Object.assign(worker, { onmessage: ({ data }) => done(data), onerror: fail });
})"""


def test_the_lockdown_leaves_no_storage_no_locks_and_no_timer_that_takes_a_string(host):
    source = ROOT / "widget/src/python/worker/lockdown.ts"
    command = [ROOT / "node_modules/.bin/esbuild", source, "--bundle", "--global-name=lockdown"]
    before, after = host("").page.evaluate(IN_WORKER, check_output(command, text=True) + POWERS)
    assert before == {"names": 3, "strings": True, "functions": True}
    assert after == {"names": 0, "strings": False, "functions": True}
