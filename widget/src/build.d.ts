// What tooling/bundle.mjs fills in.

interface BuiltFile {
  name: string;
  size: number;
}

type RuntimeFile = "glue" | "wasm" | "stdlib" | "fullStdlib" | "solver" | "extras";
type ScriptFile = "worker" | "table" | "play" | "code" | "lab" | "editor";

/** The hashed files of this build. A bundle knows only of those built before it. */
declare const FILES: Record<RuntimeFile | ScriptFile, BuiltFile>;
/** The header of Pyodide's lock file. We install no packages, so the rest is not shipped. */
declare const PYODIDE_INFO: object;

declare module "*.css" {
  const text: string;
  export default text;
}
