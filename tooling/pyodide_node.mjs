// Run a Python file in Pyodide under Node, with the checkout mounted at /repo.
//
//   node tooling/pyodide_node.mjs FILE STDLIB_ZIP [ARGUMENT...]

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [file = "", stdlib = "", ...rest] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({ stdLibURL: resolve(stdlib) });
  pyodide.FS.mkdir("/repo");
  pyodide.mountNodeFS("/repo", process.cwd());
  pyodide.runPython(
    `import sys; sys.dont_write_bytecode = True; sys.argv = ${JSON.stringify([file, ...rest])}`,
  );
  pyodide.runPython(readFileSync(file, "utf8"));
} catch (error) {
  // Left to Node, the report would quote a megabyte of minified source.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
