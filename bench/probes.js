// Measurements taken inside the page.

window.probes = {
  answered: new Promise((done) => addEventListener("divisor-game-verdict", done)),
  ended: new Promise((done) => addEventListener("divisor-game-end", done)),
  moved: new Promise((done) =>
    addEventListener("divisor-game-move", () => done(performance.now())),
  ),
  /** The gaps between frames, for that many milliseconds. */
  async frames(duration) {
    const stamps = [await new Promise(requestAnimationFrame)];
    while (stamps.at(-1) - stamps[0] < duration)
      stamps.push(await new Promise(requestAnimationFrame));
    return stamps.slice(1).map((stamp, i) => stamp - stamps[i]);
  },
  /** From the request for a run, which is sent as soon as its Python has started, to its picture. */
  async traced() {
    while (!inWidget(".call")) await new Promise(requestAnimationFrame);
    return performance.now() - probes.askedToTrace;
  },
  /** The gaps between frames, with one step of a run in each. */
  async stepping(count) {
    const stamps = [];
    while (stamps.length <= count) {
      stamps.push(await new Promise(requestAnimationFrame));
      inWidget("[aria-label='Step forward']").click();
    }
    return stamps.slice(1).map((stamp, i) => stamp - stamps[i]);
  },
  stall: 0,
  keystrokes: [],
  moves: [],
};

// The Long Tasks API misses most of a freeze, so look for gaps in a 10 ms timer.
let tick = performance.now();
setInterval(() => {
  probes.stall = Math.max(probes.stall, performance.now() - tick);
  tick = performance.now();
}, 10);

// From the key's own time stamp to the end of the frame that draws its verdict.
let pressed;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
addEventListener("divisor-game-verdict", () => {
  const from = pressed;
  pressed = undefined;
  if (!from) return;
  const drawn = () => probes.keystrokes.push(performance.now() - from);
  requestAnimationFrame(() => scheduler.postTask(drawn, { priority: "user-blocking" }));
});

addEventListener("divisor-game-move", () => probes.moves.push(performance.now()));

const inWidget = (selector) =>
  document.querySelector("divisor-game")?.shadowRoot?.querySelector(selector);

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.request?.startsWith('{"op":"trace"')) probes.askedToTrace = performance.now();
  post.call(this, message);
};
