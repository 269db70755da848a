// Register the service worker, once the page's own downloads are out of its way.

const LONGEST_WAIT = 8000; // ms

const register = () =>
  void navigator.serviceWorker?.register(new URL("../sw.js", import.meta.url)).catch(() => {});

if (document.querySelector("divisor-game")) {
  addEventListener("divisor-game-verdict", register, { once: true });
  setTimeout(register, LONGEST_WAIT);
} else {
  register();
}
