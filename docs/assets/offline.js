// Register the service worker, once the page's own downloads are out of its way.

const LONGEST_WAIT = 8000; // ms
// A page served over plain HTTP has no service workers.
const { serviceWorker, connection } =
  /** @type {Partial<Navigator> & { connection?: { saveData: boolean } }} */ (navigator);
const whenIdle = window.requestIdleCallback ?? setTimeout; // which Safari lacks

/** Ask it to keep Python's library and the translations too. */
const keepExtras = () =>
  whenIdle(() => serviceWorker?.controller?.postMessage({ saveData: connection?.saveData }));

function register() {
  serviceWorker?.register(new URL("../sw.js", import.meta.url)).then(keepExtras, () => {});
}

serviceWorker?.addEventListener("controllerchange", keepExtras);

let python = "";
addEventListener("divisor-game-site", ({ detail }) => {
  if (!("python" in detail) || detail.python === python) return;
  python = detail.python;
  if (python === "started") register();
});
// A widget far down the page does not start by itself.
setTimeout(() => python || register(), document.querySelector("divisor-game") ? LONGEST_WAIT : 0);
