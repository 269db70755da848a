// What tooling/bundle.mjs fills in.

interface BuiltFile {
  name: string;
  size: number;
}

/** The hashed files of this build. A bundle knows only of those built before it. */
declare const FILES: Record<
  | "wasm"
  | "stdlib"
  | "fullStdlib"
  | "solver"
  | "fullSolver"
  | "lengths"
  | "worker"
  | "relay"
  | "editor"
  | "painter",
  BuiltFile
> &
  Record<`words-${string}`, BuiltFile>;
/** The header of Pyodide's lock file. We install no packages, so the rest is not shipped. */
declare const PYODIDE_INFO: object;
/** All the CSS that the script's modules import, in the order of those imports. */
declare const STYLES: string;
/** The text of the link that embed.js leaves, in each language but English. */
declare const LINK_WORDS: Record<string, string>;

declare module "*.css";
