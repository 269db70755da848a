// Why Python is not there, in words for the person who is waiting for it.

export type FailureKind = "download" | "browser" | "crashed" | "silent";

export interface Failure {
  kind: FailureKind;
  message: string;
}

export function downloadFailed(file: BuiltFile, cause: string): Failure {
  return { kind: "download", message: `The game could not load ${file.name}: ${cause}.` };
}

export function forbidden(directive: string): Failure {
  const message = `This page’s Content-Security-Policy blocks the game. It needs: ${directive}`;
  return { kind: "browser", message };
}

export function crashed(error: unknown): Failure {
  const detail = String((error as Error | undefined)?.message ?? error);
  const cause = /memory|allocat/i.test(detail) ? "ran out of memory" : "stopped unexpectedly";
  return { kind: "crashed", message: `Python ${cause}.` };
}

export const SILENT: Failure = { kind: "silent", message: "Python stopped answering." };

export function asFailure(error: unknown): Failure {
  return (error as Partial<Failure> | undefined)?.kind ? (error as Failure) : crashed(error);
}

/** Calls `bark` after some seconds without a `feed`. */
export function watchdog(seconds: number, bark: () => void): { feed(): void; stop(): void } {
  // Counting ticks, not reading the clock: a laptop that slept has not timed out.
  const TICKS_A_SECOND = 10;
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks === seconds * TICKS_A_SECOND + 1) bark();
  }, 1000 / TICKS_A_SECOND);
  return {
    feed: () => {
      ticks = 0;
    },
    stop: () => clearInterval(timer),
  };
}
