// Register the service worker, once the page's own downloads are out of its way.

const LONGEST_WAIT = 8000; // ms

const register = () =>
  void navigator.serviceWorker?.register(new URL("../sw.js", import.meta.url)).catch(() => {});

/** A widget far down the page gives no verdict. One that is loading soon will. */
const registerIfIdle = () => {
  const widgets = [...document.querySelectorAll("divisor-game")];
  if (!widgets.some(({ shadowRoot }) => shadowRoot?.querySelector(".loading"))) register();
};

if (document.querySelector("divisor-game")) {
  addEventListener("divisor-game-verdict", register, { once: true });
  setTimeout(registerIfIdle, LONGEST_WAIT);
} else {
  register();
}
