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

/** A widget far down the page gives no verdict. One that is loading soon will. */
const registerIfIdle = () => {
  const widgets = [...document.querySelectorAll("divisor-game")];
  if (!widgets.some(({ shadowRoot }) => shadowRoot?.querySelector(".loading"))) tryToRegister();
};

if (document.querySelector("divisor-game")) {
  addEventListener("divisor-game-verdict", () => tryToRegister(), { once: true });
  setTimeout(registerIfIdle, LONGEST_WAIT);
} else {
  tryToRegister();
}
addEventListener("_ran", () => tryToRegister(true), { once: true });
