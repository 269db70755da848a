// Fetch our files so that every way of not getting one ends in a Failure that says why.

import { timings, URL } from "../globals";
import { downloadFailed, type Failure, forbidden } from "./failure";
import { once } from "./once";
import { noteBytes, watchNetwork } from "./watchdog";

const STALL = 20; // seconds without a byte
const SCRIPT_STALL = 45; // a script's own bytes cannot be seen, so it gets longer

export const address = (name: string): string => new URL(name, import.meta.url).href;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** It gets the number of bytes so far. */
type Progress = (bytes: number) => void;

/** The files whose last try failed. The browser may remember that, so they are asked for anew. */
const suspects = new Set<string>();

/** A bad copy may come from the cache, so it gets a second try. Any more are the reader's to ask for. */
async function withSecondTry<T>(file: BuiltFile, load: (anew: boolean) => Promise<T>): Promise<T> {
  const anew = suspects.has(file.name);
  try {
    return await load(anew);
  } catch (error) {
    const failure = error as Failure;
    suspects.add(file.name);
    if (!anew && "fault" in failure && failure.fault !== "connection")
      return withSecondTry(file, load);
    // Our own script may have outlived its files in the cache, and a reload would not replace it.
    fetch(address("divisor-game.js"), { cache: "reload" })
      .then((it) => it.blob())
      .catch(() => {});
    throw failure;
  }
}

export const download = (file: BuiltFile, progress?: Progress): Promise<Uint8Array> =>
  withSecondTry(file, async (anew) => {
    const cache = anew ? "reload" : "default";
    const bytes = await fetchBytes(address(file.name), file, { cache }, progress);
    if (bytes.length !== file.size) throw downloadFailed(file, "damaged");
    return bytes;
  });

/** It stops at the first byte past the size of `file`. Rejects with a Failure. */
export async function fetchBytes(
  url: string,
  file: BuiltFile,
  how: RequestInit,
  progress?: Progress,
) {
  const stop = new AbortController();
  const stopWatching = watchNetwork(STALL, () => stop.abort());
  let blocked = false;
  const violated = (event: Event): void => {
    const { effectiveDirective, disposition } = event as SecurityPolicyViolationEvent;
    blocked ||= effectiveDirective === "connect-src" && disposition === "enforce";
  };
  addEventListener("securitypolicyviolation", violated);
  try {
    const response = await fetch(url, { ...how, signal: stop.signal });
    if (!response.ok) throw downloadFailed(file, "status", response.status);
    noteBytes();
    return await readUpTo(file.size + 1, response, progress);
  } catch (error) {
    if ((error as Partial<Failure>).kind) throw error;
    await pause(50); // a violation is reported after the fetch has failed
    if (blocked) throw forbidden(`connect-src ${new URL(url).origin}`);
    throw downloadFailed(file, "connection");
  } finally {
    stopWatching();
    removeEventListener("securitypolicyviolation", violated);
  }
}

async function readUpTo(most: number, { body }: Response, progress?: Progress) {
  const [bytes, reader] = [new Uint8Array(most), body?.getReader()];
  let size = 0;
  while (size < most) {
    const chunk = (await reader?.read())?.value?.subarray(0, most - size);
    if (!chunk) return bytes.subarray(0, size);
    bytes.set(chunk, size);
    size += chunk.length;
    progress?.(size);
    noteBytes();
  }
  void reader?.cancel();
  return bytes;
}

/** Load a script through `run`, which shows no progress and says little of a failure. */
export const loadScript = <T>(file: BuiltFile, run: (url: string) => Promise<T>): Promise<T> =>
  withSecondTry(file, (anew) => {
    // Browsers remember a failed import by its address, and queue behind a stalled one.
    const url = address(file.name) + (anew ? `?again=${Math.random()}` : "");
    return new Promise((resolve, reject) => {
      const stalled = (): void => reject(downloadFailed(file, "connection"));
      const failed = (error: Error): void => reject(scriptFailed(file, url, error));
      run(url).then(resolve, failed).finally(watchNetwork(SCRIPT_STALL, stalled));
    });
  });

function scriptFailed(file: BuiltFile, url: string, { name }: Error): Failure {
  const timing = timings().find((it) => it.name === url) as PerformanceResourceTiming | undefined;
  const status = timing?.responseStatus ?? 0;
  if (status >= 400) return downloadFailed(file, "status", status);
  return downloadFailed(file, status || name === "SyntaxError" ? "damaged" : "connection");
}

export const importFile = <Module extends object>(file: BuiltFile): Promise<Module> =>
  once(file, () =>
    loadScript(file, async (url) => {
      const loaded: Module = await import(url);
      // Exports come last, so a file cut short at a lucky place has none.
      if (!Object.keys(loaded).length) throw new SyntaxError("no exports");
      return loaded;
    }),
  );
