// Download Pyodide and start it.

import { loadPyodide } from "pyodide";
import type { FromWorker, Role } from "../connection";
import { download, loadScript } from "../download";
import { lockDown } from "./lockdown";

export interface Bridge {
  handle(request: string): string;
  loadLengths(packed: Uint8Array): void;
}

const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting

const IMPORT_BRIDGE = `
import sys
sys.path.append("/solver.zip")
from divisor_game.bridge import handle, load_lengths
handle`;

const IMPORT_SANDBOX = `
from divisor_game.bridge.sandbox import handle
for name in [name for name in sys.modules if name.startswith("pyodide_js")]:
    del sys.modules[name]
handle`;

export async function boot(role: Role, post: (news: FromWorker) => void): Promise<Bridge> {
  const report = (loaded: number): void => post({ loaded });
  const sandbox = role === "sandbox";
  const library = sandbox ? FILES.fullStdlib : FILES.stdlib;
  const counted = new Map([FILES.wasm, library].map((file) => [file, 0]));
  let shown = 0;
  const counting = (file: BuiltFile) => (bytes: number) => {
    counted.set(file, bytes);
    const done = [...counted.values()].reduce((a, b) => a + b) / (FILES.wasm.size + library.size);
    if (done < shown + 0.01 && done < 1) return;
    shown = done;
    report(done * DOWNLOAD_SHARE);
  };
  const alive = setInterval(() => report(shown * DOWNLOAD_SHARE), 1000);
  try {
    const [wasm, stdlib, solver] = await Promise.all([
      compileWasm(counting(FILES.wasm)),
      download(library, { progress: counting(library) }),
      download(FILES.solver),
      loadScript(FILES.glue, importGlue),
    ]);
    const pyodide = await startPyodide(wasm, stdlib);
    pyodide.FS.writeFile("/solver.zip", solver);
    let handle = pyodide.runPython(IMPORT_BRIDGE);
    if (sandbox) {
      const write = (bytes: Uint8Array): number => {
        post({ printed: new TextDecoder().decode(bytes) });
        return bytes.length;
      };
      pyodide.setStderr({ write });
      pyodide.unregisterJsModule("pyodide_js");
      const runJob = pyodide.runPython(IMPORT_SANDBOX);
      const announce = (step: string): void => post({ step: JSON.parse(step) });
      handle = (request: string) => runJob(request, announce);
      lockDown();
    }
    return { handle, loadLengths: pyodide.runPython("lambda js: load_lengths(js.to_bytes())") };
  } finally {
    clearInterval(alive);
  }
}

async function importGlue(url: string): Promise<void> {
  await import(url);
  if (!("_createPyodideModule" in globalThis)) throw new SyntaxError("incomplete");
}

/** Compiled as it arrives if its content type allows, and from its bytes if not. */
async function compileWasm(progress: (bytes: number) => void): Promise<WebAssembly.Module> {
  let streamed: Promise<WebAssembly.Module | undefined> | undefined;
  const opened = (response: Response): void => {
    const typed = response.headers.get("content-type") === "application/wasm";
    streamed = typed
      ? WebAssembly.compileStreaming(response.clone()).catch(() => undefined)
      : undefined;
  };
  const bytes = await download(FILES.wasm, { progress, opened });
  return (await streamed) ?? WebAssembly.compile(bytes as BufferSource);
}

/**
 * loadPyodide fetches its own files, and never settles if one of them is bad. It has no option
 * for files that are already here, so its two ways of getting them are swapped for the moment.
 */
function startPyodide(
  module: WebAssembly.Module,
  stdlib: Uint8Array,
): ReturnType<typeof loadPyodide> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise<Awaited<ReturnType<typeof loadPyodide>>>((resolve, reject) => {
    globalThis.fetch = async (url) =>
      new Response(String(url).endsWith(".zip") ? (stdlib as BufferSource) : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(module, imports).then((instance) => ({
        instance,
        module,
      }));
      made.catch(reject);
      return made;
    };
    loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
      jsglobals: Object.create(null),
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
