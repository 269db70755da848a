// Python has no JavaScript globals, but any JavaScript object leads to `Function`, and that to
// all of them. Before a reader's code runs, this cuts that path and removes what it would reach.

const POWERS = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource
  importScripts indexedDB caches BroadcastChannel Worker Notification FontFace postMessage
  eval`.split(/\s+/);

export function lockDown(): void {
  for (const example of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(example), "constructor", { value: undefined });
  }
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of POWERS) Reflect.deleteProperty(scope, name);
  }
  Reflect.deleteProperty(Object.getPrototypeOf(navigator), "storage");
}
