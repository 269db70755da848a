// What passes between a worker and whoever started it: a page, or the command line's Deno.

import type { Failure } from "./failure";
import type { TimedStep } from "./protocol.generated";

/**
 * The shared worker runs only our code. A sandbox runs a reader's, and is thrown away. So is the
 * command line's, which has no judge and no right answers.
 */
export type Role = "shared" | "sandbox" | "command";

/** A worker fetches nothing, so it is handed all of this. */
export interface Runtime {
  /** A compiled module cannot be sent into a sandboxed frame, so a worker there gets the bytes. */
  wasm: WebAssembly.Module | Uint8Array;
  stdlib: Uint8Array;
  solver: Uint8Array;
}

export type ToWorker =
  | { start: Role; runtime: Runtime; touchPoints: number }
  | { request: string }
  | { lengths: Uint8Array };
/** What a worker says while it works. */
export type News = { printed: string } | { step: TimedStep };
/** It replies once when its script has run, once when Python has started, and then to each request. */
export type FromWorker = News | { reply: string } | { failure: Failure };
/** Its first reply, if the browser has given it the page's origin. */
export const HAS_ORIGIN = "has origin";

/** Which finding of its step to report, if the worker fails during one. */
export function endingOf(failure: Failure): keyof TimedStep & `if${string}` {
  if (failure.kind === "silent") return "ifSlow";
  if (failure.kind === "overflowed") return "ifOverflowed";
  return failure.kind === "full" ? "ifFull" : "ifCrashed";
}
