// Rules that came in a link run only after a press. One press serves every widget on the page.

import type { Code } from "../python/protocol.generated";

const presses = new EventTarget();
const allowed = new Set<string>();

export const keyOf = ({ source, misere }: Code): string => `${misere} ${source}`;

export function allow(code: Code): void {
  allowed.add(keyOf(code));
  presses.dispatchEvent(new Event(keyOf(code)));
}

export function whenAllowed(code: Code, signal: AbortSignal): Promise<unknown> {
  if (allowed.has(keyOf(code))) return Promise.resolve();
  return new Promise((resolve) => presses.addEventListener(keyOf(code), resolve, { signal }));
}
