// What passes between a worker and whoever started it: a page, or the command line's Deno.

import type { Failure } from "./failure";
import type { Finding, TimedStep } from "./protocol.generated";

/** The shared worker runs only our code. A sandbox runs a reader's, and is thrown away. */
export type Role = "shared" | "sandbox";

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

/** What to report of a step during which the worker failed. */
export function findingOf(step: TimedStep, failure: Failure): Finding {
  if (failure.kind === "silent") return step.ifSlow;
  if (failure.kind === "overflowed") return step.ifOverflowed;
  return failure.kind === "crashed" && failure.full ? step.ifFull : step.ifCrashed;
}
