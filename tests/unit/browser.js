// As much of a browser as the widget's pure parts touch. Import it before any of them.

const window = new EventTarget();

function storage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export function goTo(address) {
  globalThis.location = new URL(address, "https://school.example");
}

/** A new browser profile. */
export function startAfresh() {
  Object.assign(globalThis, { localStorage: storage(), sessionStorage: storage() });
  goTo("/lesson/");
}

export const goBack = () => window.dispatchEvent(new Event("popstate"));

/** Let promises settle. */
export const settle = () => new Promise(setImmediate);

/** A clock that moves only when `pass(ms, step)` is called. Timers fire at most once in a step. */
export function fakeClock({ mock }) {
  let now = 0;
  const timers = new Map();
  const set = (again) => (act, ms) => {
    const timer = { act, due: now + ms, again: again && ms };
    timers.set(timer, timer);
    return timer;
  };
  mock.method(performance, "now", () => now);
  mock.method(globalThis, "setTimeout", set(false));
  mock.method(globalThis, "setInterval", set(true));
  for (const name of ["clearTimeout", "clearInterval"])
    mock.method(globalThis, name, (timer) => timers.delete(timer));
  return async (ms, step = 100) => {
    for (let left = ms; left > 0; left -= step) {
      await settle();
      now += step;
      for (const timer of [...timers.keys()].filter(({ due }) => due <= now)) {
        if (timer.again) timer.due = now + timer.again;
        else timers.delete(timer);
        timer.act();
      }
    }
    await settle();
  };
}

Object.assign(globalThis, { self: window, parent: window });
globalThis.addEventListener = window.addEventListener.bind(window);
globalThis.removeEventListener = window.removeEventListener.bind(window);
globalThis.requestAnimationFrame = (draw) => setTimeout(draw, 16);
performance.getEntriesByType = () => [{ type: "navigate" }];
startAfresh();
