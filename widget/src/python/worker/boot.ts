// Start Pyodide from the parts that the worker was handed.

import { loadPyodide } from "pyodide";
import type { FromWorker, Role, Runtime } from "../messages";
import { limitMemory, lockDown } from "./lockdown";

export interface Bridge {
  handle(request: string): string;
  loadLengths(packed: Uint8Array): void;
}

/** Each gives the function that handles a request. */
const IMPORTS: Record<Role, string> = {
  shared: "from divisor_game.bridge import handle, load_lengths",
  sandbox: "from divisor_game.bridge.sandbox import handle",
  // What is left in the archive includes solutions.
  command: "from divisor_game.checker.served import handle; import os; os.remove('/solver.zip')",
};
const FORGET_JAVASCRIPT = `
for name in [name for name in sys.modules if name.startswith("pyodide_js")]:
    del sys.modules[name]`;

export async function boot(
  role: Role,
  { wasm, stdlib, solver }: Runtime,
  post: (news: FromWorker) => void,
): Promise<Bridge> {
  const module =
    wasm instanceof Uint8Array ? await WebAssembly.compile(wasm as BufferSource) : wasm;
  const pyodide = await startPyodide(module, stdlib);
  pyodide.FS.writeFile("/solver.zip", solver);
  const ours = pyodide.runPython(
    `import sys; sys.path.append("/solver.zip"); ${IMPORTS[role]}; handle`,
  );
  let handle = ours;
  if (role !== "shared") {
    const write = (bytes: Uint8Array): number => {
      post({ printed: new TextDecoder().decode(bytes) });
      return bytes.length;
    };
    pyodide.setStderr({ write });
    pyodide.unregisterJsModule("pyodide_js");
    pyodide.runPython(FORGET_JAVASCRIPT);
    const announce = (step: string): void => post({ step: JSON.parse(step) });
    handle = (request: string) => ours(request, announce);
    limitMemory(pyodide.FS, () => post({ failure: { kind: "full" } }));
    lockDown();
  }
  return { handle, loadLengths: pyodide.runPython("lambda js: load_lengths(js.to_bytes())") };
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
      indexURL: "file:///", // nothing is read from there
      lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
      jsglobals: Object.create(null),
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
