// Fetch our files so that every way of not getting one ends in a Failure that says why.
// It runs in the page and in the workers.

import { downloadFailed, type Failure, forbidden } from "./failure";
import { noteBytes, watchNetwork } from "./watchdog";

const STALL = 20; // seconds without a byte
const SCRIPT_STALL = 45; // a script's own bytes cannot be seen, so it gets longer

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

/** The query for each script's address. A worker has it from its own address. */
let again = new URL(import.meta.url).search;

/** Browsers remember a failed import by its address, and queue behind a stalled one. */
export function renewScriptAddresses(): void {
  again = `?again=${Math.random()}`;
}

/** Load a script through `run`, which shows no progress and says little of a failure. */
export async function loadScript<T>(
  file: BuiltFile,
  run: (url: string, abandoned: AbortSignal) => Promise<T>,
): Promise<T> {
  const url = address(file.name) + again;
  const abandon = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const stopWatching = watchNetwork(SCRIPT_STALL, () => reject(downloadFailed(file, "stall")));
      run(url, abandon.signal).then(resolve, reject).finally(stopWatching);
    });
  } catch (error) {
    renewScriptAddresses();
    abandon.abort();
    const [timing] = performance.getEntriesByName(url) as PerformanceResourceTiming[];
    const { kind, name, status = timing?.responseStatus ?? 0 } = error as Record<string, never>;
    if (kind) throw error;
    const fault = status >= 400 ? "status" : name === "SyntaxError" ? "short" : "script";
    throw downloadFailed(file, fault, status);
  }
}

export function importFile<Module extends object>(file: BuiltFile): Promise<Module> {
  return loadScript(file, async (url) => {
    const loaded: Module = await import(url);
    // Exports come last, so a file cut short at a lucky place has none.
    if (!Object.keys(loaded).length) throw new SyntaxError("no exports");
    return loaded;
  });
}

/** Whether this script has outlived its files. Asking also renews the cached copy, for a reload. */
export async function isOutdated(): Promise<boolean> {
  const asking = { cache: "reload", signal: AbortSignal.timeout(2000) } as const;
  const script = await fetch(address("divisor-game.js"), asking)
    .then((response) => response.text())
    .catch(() => "");
  const names = Object.values(FILES).map(({ name }) => name);
  return /pyodide-\w+\.wasm/.test(script) && !names.every((name) => script.includes(name));
}
