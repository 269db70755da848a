// Register the service worker, once the page's own downloads are out of its way.

const LONGEST_WAIT = 8000; // ms
let hasRun = false;

/** Once a reader has run code, its address stays `sw.js?ran`, so every later copy can run it too. */
async function register(ran = false) {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration(import.meta.url);
  const newest = known?.installing ?? known?.waiting ?? known?.active;
  hasRun ||= ran || Boolean(newest?.scriptURL.endsWith("?ran"));
  await serviceWorker.register(new URL(hasRun ? "../sw.js?ran" : "../sw.js", import.meta.url));
}

// A page served over plain HTTP has no service workers.
const tryToRegister = (ran = false) => void register(ran).catch(() => {});

let loading = false;

addEventListener("divisor-game-site", ({ detail }) => {
  if (!("python" in detail)) return;
  loading = detail.python === "loading";
  if (!loading && !hasRun) tryToRegister(detail.python === "sandbox");
});
// A widget far down the page does not start by itself.
setTimeout(
  () => loading || tryToRegister(),
  document.querySelector("divisor-game") ? LONGEST_WAIT : 0,
);
