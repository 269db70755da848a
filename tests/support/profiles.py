"""Browser profiles that have already compiled Python's runtime, to lend to one test at a time.

Compiling is over half of a start. Chromium keeps the code while a tab in the same process holds it,
so each profile has one such tab. A test still gets new tabs, a new Python and empty storage.
"""

from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

from .paths import asset

ONE_PROCESS = "--renderer-process-limit=1"  # for each profile
NO_GPU = "--disable-gpu", "--disable-gpu-compositing"  # which it would otherwise emulate
QUICK_JS = "--js-flags=--no-opt --no-maglev"  # few pages live until optimised JavaScript pays
# Optimising WebAssembly is a third of a start, which pays only in a profile that is used again.
SHORT_LIVED = f"{QUICK_JS} --no-wasm-tier-up --no-wasm-dynamic-tiering"
HOLD_RUNTIME = "async (url) => { window.held = await WebAssembly.compileStreaming(fetch(url)) }"
# Ours would download the whole site. A sandboxed frame may not even look.
NO_SERVICE_WORKER = (
    "try { navigator.serviceWorker.register = () => new Promise(() => {}) } catch {}"
)


@contextmanager
def new_profile(browser, service_workers=False, **options):
    with browser.new_context(**options) as profile:
        if not service_workers:
            profile.add_init_script(NO_SERVICE_WORKER)
        yield profile


class WarmProfiles:
    def __init__(self, browser, folder):
        """`folder` is the address of the widget's files."""
        self.browser, self._folder, self._idle = browser, folder, defaultdict(list)

    def _make(self, options):
        holder = self.browser.new_context(**options).new_page()
        holder.context.add_init_script(NO_SERVICE_WORKER)
        holder.goto(f"{self._folder}LICENSES.txt")
        holder.evaluate(HOLD_RUNTIME, asset("*.wasm").name)
        return holder, holder.context.new_cdp_session(holder)

    @contextmanager
    def lend(self, permissions=(), **options):
        idle = self._idle[str(options)]
        holder, devtools = idle.pop() if idle else self._make(options)
        profile, hosts = holder.context, set()

        def note(request):
            hosts.add(urlsplit(request.url).netloc)

        devtools.send("Network.clearBrowserCache")
        profile.grant_permissions(permissions) if permissions else profile.clear_permissions()
        profile.on("request", note)
        try:
            yield profile
        finally:
            profile.remove_listener("request", note)
            for page in profile.pages[1:]:
                page.close()
        for host in filter(None, hosts):
            wipe = {"origin": f"http://{host}", "storageTypes": "local_storage,indexeddb"}
            devtools.send("Storage.clearDataForOrigin", wipe)
        idle.append((holder, devtools))
