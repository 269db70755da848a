// The browser's globals that a page replaces when it has a `var` of the same name.
// The linter refuses those names, so that they are reached through this file or through `window`.
// Against `let`, `const` and `class`, tooling/bundle.mjs guards every global.

/** A page has this second name for it. Deno and Node do not, and have no page's variables. */
export const URL = globalThis.webkitURL ?? globalThis.URL;

/** As `performance.now()`. */
export const clock = (): number => new Event("").timeStamp;

/** What the browser has recorded of its own loading and of our downloads. */
export const timings = (): PerformanceEntry[] => globalThis.performance?.getEntries?.() ?? [];

export const isFramed = (): boolean => window.top !== window;

/** The frames of the page around this one, this one among them. */
export const framesBeside = (): Window[] =>
  isFramed() ? Array.prototype.slice.call(window.parent ?? []) : [];

/** Whether this page is in a sandbox, or was opened as a file. */
export const hasNoOrigin = (): boolean => window.origin === "null" || location.protocol === "file:";

export function hasServiceWorker(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // the page is not secure, or is in a sandbox
  }
}
