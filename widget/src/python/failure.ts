// Why Python is not there. It crosses from a worker as data, and is worded where it is shown.

import { say, sentences } from "../words";

/** The server refused, or something else arrived, or nothing did. */
type Fault = "status" | "damaged" | "connection";

export type Failure =
  | { kind: "download"; file: string; fault: Fault; status: number }
  /** Without a directive that the page's policy lacks, it is the browser that cannot. */
  | { kind: "browser"; directive?: string }
  | { kind: "crashed" | "full" | "overflowed" | "silent" };

export const forbidden = (directive: string): Failure => ({ kind: "browser", directive });

export const CRASHED: Failure = { kind: "crashed" };

/**
 * An error that has stopped Python. Browsers throw a RangeError, or in Firefox an InternalError,
 * both for a full stack and for memory that they refuse. Only a start asks for memory in that way.
 */
export function stoppedBy(error: unknown, during: "start" | "request"): Failure {
  const { name = "", type } = (error ?? {}) as { name?: string; type?: string };
  if (type === "MemoryError") return { kind: "full" }; // Python's own
  if (!["RangeError", "InternalError"].includes(name)) return CRASHED;
  return { kind: during === "start" ? "full" : "overflowed" };
}

export function downloadFailed({ name: file }: BuiltFile, fault: Fault, status = 0): Failure {
  return { kind: "download", file, fault, status };
}

/** Offline, the game may work and lack only a part that is fetched when it is first needed. */
function missing(file: string): string {
  if (file.startsWith("full-"))
    return say("Running your code needs Python’s library, which could not be downloaded.");
  return file.startsWith("words-")
    ? say("The translation could not be loaded.")
    : say("The game could not be loaded.");
}

/** For a visitor. */
export function plainly(failure: Failure): string {
  if (failure.kind === "download")
    return sentences(
      missing(failure.file),
      say("Check your connection and try again, or reload the page."),
    );
  if (failure.kind === "browser")
    return failure.directive
      ? say("This page does not allow the game to run.")
      : say("This browser has no WebAssembly, which Python needs. Turn it on, or update.");
  if (failure.kind === "silent") return say("Python stopped answering.");
  return failure.kind === "full"
    ? say("Python ran out of memory.")
    : say("Python stopped unexpectedly.");
}

/** For whoever can mend it, if there is more to say. */
export function detail(failure: Failure): string | undefined {
  if (failure.kind === "browser" && failure.directive) {
    const { directive } = failure;
    return say("This page’s Content-Security-Policy blocks the game. It needs: {directive}", {
      directive,
    });
  }
  if (failure.kind !== "download") return undefined;
  const it = failure;
  return {
    status: say("The game could not load {file}: the server answered {status}.", it),
    damaged: say(
      "The game could not load {file}: only a part arrived, or something else, such as a web page or the wrong content type.",
      it,
    ),
    connection: say(
      "The game could not load {file}: the connection failed or stalled, or the server sent no CORS header.",
      it,
    ),
  }[failure.fault];
}

export function asFailure(error: unknown): Failure {
  return (error as Partial<Failure> | undefined)?.kind
    ? (error as Failure)
    : stoppedBy(error, "start");
}
