// What a sandbox takes from a reader's code, within the limits that the browser or Deno sets.

import { MEMORY_BYTES } from "../protocol.generated";

const PAGE = 2 ** 16; // bytes by which WebAssembly's memory grows

const POWERS = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource
  importScripts indexedDB caches BroadcastChannel Worker Notification FontFace postMessage
  localStorage eval`.split(/\s+/);
const NAVIGATOR_POWERS = ["storage", "storageBuckets", "locks"];

/** On a page that was opened as a file, an origin is also called "null", but it has storage. */
export function hasOrigin(): boolean {
  try {
    indexedDB.deleteDatabase("divisor-game: none"); // which throws if there is no origin
    return true;
  } catch {
    return globalThis.origin !== "null";
  }
}

/**
 * Python has no JavaScript globals, but any JavaScript object leads to `Function`, and that to all
 * of them. This cuts that path and removes what it would reach.
 */
export function lockDown(): void {
  for (const example of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(example), "constructor", { value: undefined });
  }
  remove(globalThis, POWERS);
  remove(navigator, NAVIGATOR_POWERS);
  // Pyodide needs timers. But given a string, a timer runs it as `eval` does.
  for (const name of ["setTimeout", "setInterval"] as const) {
    const timer = globalThis[name].bind(globalThis);
    remove(globalThis, [name]);
    const guarded = (action: unknown, ...rest: number[]): unknown => {
      if (typeof action !== "function") throw new TypeError(`${name} needs a function`);
      return timer(action, ...rest);
    };
    Object.assign(globalThis, { [name]: guarded });
  }
}

function remove(from: object, names: string[]): void {
  for (let it: object | null = from; it; it = Object.getPrototypeOf(it)) {
    for (const name of names) Reflect.deleteProperty(it, name);
  }
}

/** Python's files are held in memory too. `full` is called for each request that is refused. */
export function limitMemory(files: Pick<typeof FS, "write">, full: () => void): void {
  const used = { heap: 0, files: 0 };
  const check = (): void => {
    if (used.heap + used.files <= MEMORY_BYTES) return;
    full();
    throw new RangeError("out of memory");
  };
  const [{ grow }, { write }] = [WebAssembly.Memory.prototype, files];
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    used.heap = this.buffer.byteLength + pages * PAGE;
    check();
    return grow.call(this, pages);
  };
  files.write = (stream, buffer, offset, length, ...rest) => {
    used.files += length;
    check();
    return write(stream, buffer, offset, length, ...rest);
  };
}
