// Fetch our files so that every way of not getting one ends in a Failure that says why.
// It runs in the page and in the workers.

import { downloadFailed, type Failure, forbidden } from "./failure";
import { noteBytes, watchNetwork } from "./watchdog";

const STALL = 20; // seconds without a byte
const SLOW_SCRIPT = 4; // seconds without a byte before we look into a script that has not loaded

export const address = (name: string): string => new URL(name, import.meta.url).href;
const origin = (): string => new URL(import.meta.url).origin;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface Options {
  /** Gets the number of bytes so far. */
  progress?: (bytes: number) => void;
  /** Gets the response before its body is read. */
  opened?: (response: Response) => void;
}

export async function download(file: BuiltFile, options: Options = {}): Promise<Uint8Array> {
  try {
    return await attempt(file, "default", options);
  } catch (failure) {
    // A bad copy may be in the cache, where it would outlive the fault.
    if (!(failure as { badCopy?: boolean }).badCopy) throw failure;
    return attempt(file, "reload", options);
  }
}

async function attempt(
  file: BuiltFile,
  cache: RequestCache,
  options: Options,
): Promise<Uint8Array> {
  const url = address(file.name);
  const stall = new AbortController();
  const stopWatching = watchNetwork(STALL, () => stall.abort());
  let blocked = false;
  const violated = (event: Event): void => {
    const { effectiveDirective, disposition } = event as SecurityPolicyViolationEvent;
    blocked ||= effectiveDirective === "connect-src" && disposition === "enforce";
  };
  addEventListener("securitypolicyviolation", violated);
  let opened = false;
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    opened = true;
    if (!response.ok || !response.body) throw downloadFailed(file, "status", response.status);
    noteBytes();
    options.opened?.(response);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      noteBytes();
      if (size + chunk.value.length <= file.size) bytes.set(chunk.value, size);
      size += chunk.value.length;
      options.progress?.(Math.min(size, file.size));
    }
    if (size === file.size) return bytes;
    if (response.headers.get("content-type")?.includes("html")) throw downloadFailed(file, "page");
    throw downloadFailed(file, size < file.size ? "short" : "different");
  } catch (error) {
    if ((error as Partial<Failure>).kind) throw { ...(error as Failure), badCopy: true };
    if (stall.signal.aborted) throw downloadFailed(file, "stall");
    if (opened) throw downloadFailed(file, "drop");
    await pause(50); // a violation is reported after the fetch has failed
    if (blocked) throw forbidden(`connect-src ${origin()}`);
    throw downloadFailed(file, "connection");
  } finally {
    stopWatching();
    removeEventListener("securitypolicyviolation", violated);
  }
}

/** The query under which each script was last asked for. */
const retries = new Map<string, string>();

/**
 * Load a script through `run`, which shows neither progress nor the cause of a failure.
 * When it fails or takes long, a download of the same file finds out which.
 */
export async function loadScript<T>(
  file: BuiltFile,
  run: (url: string, abandoned: AbortSignal) => Promise<T>,
): Promise<T> {
  const start = (): Promise<T> => {
    // Browsers remember a failed import by its address, and queue behind a stalled one.
    const url = address(file.name) + (retries.get(file.name) ?? "");
    const abandon = new AbortController();
    return unlessStalled(file, run(url, abandon.signal)).catch((error) => {
      retries.set(file.name, `?again=${Math.random()}`);
      abandon.abort();
      throw error;
    });
  };
  try {
    return await start();
  } catch (error) {
    if ((error as Partial<Failure>).kind) throw error;
  }
  let type = "";
  await attempt(file, "reload", {
    opened: ({ headers }) => {
      type = headers.get("content-type") ?? "";
    },
  });
  return start().catch((error: Partial<Failure>) => {
    if (error.kind) throw error;
    if (/javascript/.test(type)) throw forbidden(`script-src ${origin()}`);
    throw downloadFailed(file, "type");
  });
}

function unlessStalled<T>(file: BuiltFile, loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let stopWatching = watchNetwork(SLOW_SCRIPT, async () => {
      try {
        await attempt(file, "no-store", {});
        // The file can be had, and the script had a head start: its own connection is stuck.
        stopWatching = watchNetwork(STALL, () => reject(downloadFailed(file, "stall")));
      } catch (failure) {
        reject(failure);
      }
    });
    loading.then(resolve, reject).finally(() => {
      stopWatching();
      noteBytes();
    });
  });
}

export function importFile<Module extends object>(file: BuiltFile): Promise<Module> {
  return loadScript(file, async (url) => {
    const loaded: Module = await import(url);
    // Exports come last, so a file cut short at a lucky place has none.
    if (!Object.keys(loaded).length) throw new Error("no exports");
    return loaded;
  });
}
