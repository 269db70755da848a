// Why Python is not there, in words for the person who is waiting for it.

import { say } from "../words";

export interface Failure {
  kind: "download" | "browser" | "crashed" | "overflowed" | "silent";
  message: string;
}

export function forbidden(directive: string): Failure {
  const message = say(
    "This page’s Content-Security-Policy blocks the game. It needs: {directive}",
    { directive },
  );
  return { kind: "browser", message };
}

export function crashed(error: unknown): Failure {
  const cause = String((error as Error | undefined)?.message ?? error);
  const full = /memory|allocat/i.test(cause);
  const message = full ? say("Python ran out of memory.") : say("Python stopped unexpectedly.");
  return { kind: /call stack|too much recursion/i.test(cause) ? "overflowed" : "crashed", message };
}

export const silent = (): Failure => ({
  kind: "silent",
  message: say("Python stopped answering."),
});

type Cause = "status" | "page" | "short" | "different" | "stall" | "drop" | "connection" | "type";

export function downloadFailed({ name: file }: BuiltFile, cause: Cause, status = 0): Failure {
  const it = { file, status };
  const message = {
    status: say("The game could not load {file}: the server answered {status}.", it),
    page: say("The game could not load {file}: the server sent a web page in its place.", it),
    short: say("The game could not load {file}: it was cut short.", it),
    different: say("The game could not load {file}: the server sent a different file.", it),
    stall: say("The game could not load {file}: the download stalled.", it),
    drop: say("The game could not load {file}: the connection dropped part-way.", it),
    connection: say(
      "The game could not load {file}: the connection failed, or the server sent no CORS header.",
      it,
    ),
    type: say("The game could not load {file}: the server did not send it as JavaScript.", it),
  }[cause];
  return { kind: "download", message };
}

export function asFailure(error: unknown): Failure {
  return (error as Partial<Failure> | undefined)?.kind ? (error as Failure) : crashed(error);
}

/** Calls `expired` after some seconds without a `feed`. */
export function watchdog(seconds: number, expired: () => void): { feed(): void; stop(): void } {
  // A hidden tab ticks once a second, so ticks are no clock. But a much longer gap means that the
  // tab or the machine was suspended, and the work with it.
  const [TICK, THROTTLED, SUSPENDED] = [100, 1000, 2500];
  let [waited, last] = [0, performance.now()];
  const timer = setInterval(() => {
    const gap = performance.now() - last;
    last += gap;
    waited += gap > SUSPENDED ? TICK : Math.min(gap, THROTTLED);
    if (waited < seconds * 1000) return;
    clearInterval(timer);
    expired();
  }, TICK);
  return {
    feed: () => {
      [waited, last] = [0, performance.now()];
    },
    stop: () => clearInterval(timer),
  };
}
