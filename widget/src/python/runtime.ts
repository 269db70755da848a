// The page downloads Python's parts, once for all of its workers.

import { download } from "./download";
import { type Failure, forbidden } from "./failure";
import type { Role, Runtime } from "./messages";
import { once } from "./once";
import { onBytes } from "./watchdog";

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

const arrived = new Map<BuiltFile, number>();

const counted = (file: BuiltFile): Promise<Uint8Array> =>
  download(file, (bytes) => arrived.set(file, bytes));

/** Throws a Failure, before anything is downloaded in vain. */
export function requireWebAssembly(): void {
  if (typeof WebAssembly !== "object") throw { kind: "browser" } satisfies Failure;
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw forbidden("script-src 'wasm-unsafe-eval'");
  }
}

/** `progress` gets the share that has arrived. Rejects with a Failure. */
export async function loadRuntime(role: Role, progress: (done: number) => void): Promise<Runtime> {
  const [library, ours] =
    role === "sandbox" ? [FILES.fullStdlib, FILES.fullSolver] : [FILES.stdlib, FILES.solver];
  let shown = 0;
  const count = (): void => {
    const bytes = (arrived.get(FILES.wasm) ?? 0) + (arrived.get(library) ?? 0);
    const done = bytes / (FILES.wasm.size + library.size);
    if (done < shown + 0.01) return;
    shown = done;
    progress(done);
  };
  const [wasm, stdlib, solver] = await Promise.all([
    once(FILES.wasm, compile),
    once(library, counted),
    once(ours, download),
  ]).finally(onBytes(count));
  progress(1);
  return { wasm, stdlib, solver };
}

/** Only a worker in a frame needs them, so they are not kept from the first download. */
export const wasmBytes = (): Promise<Uint8Array> => once("wasm bytes", () => download(FILES.wasm));

/** Not as it arrives: a second copy of the stream stalls the page, and gains little time. */
const compile = async (file: BuiltFile): Promise<WebAssembly.Module> =>
  WebAssembly.compile((await counted(file)) as BufferSource);
