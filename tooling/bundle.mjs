// Bundle the widget, and gather every file that a browser needs.
//
//   node tooling/bundle.mjs FOLDER_WITH_ARCHIVES OUT_FOLDER
//
// No bundle imports another by its address. A shared chunk that failed to load could not be
// imported again without reloading the page, and "Retry" must not need that.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { build, transform } from "esbuild";

const [archives = "", out = ""] = process.argv.slice(2);
const TARGET = ["chrome123", "firefox128", "safari17.5"];
const WORDS = "pysrc/divisor_game/words";
const lock = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

/** @type {Record<string, { name: string, size: number }>} */
const files = {};
/** @type {Set<string>} */
const packages = new Set();

/** @param {string} key @param {string} name @param {Uint8Array | string} bytes */
function addHashed(key, name, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  const hashed = name.replace(/\.\w+$/, `-${hash}$&`);
  writeFileSync(join(out, hashed), bytes);
  files[key] = { name: hashed, size: Buffer.byteLength(bytes) };
}

/** @type {import("esbuild").Plugin} */
const loaders = {
  name: "loaders",
  setup({ onLoad }) {
    // Lit records its version in a global, and a guest adds none.
    onLoad({ filter: /lit-html[\\/]lit-html\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "globalThis",
        "{trustedTypes:globalThis.trustedTypes}",
      ),
    }));
  },
};

/**
 * @param {string} entry
 * @param {Pick<import("esbuild").BuildOptions, "define" | "format">} options
 */
async function bundle(entry, { define = {}, format = "esm" } = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`widget/src/${entry}.ts`],
    bundle: true,
    format,
    minify: true,
    charset: "utf8", // as which a module is always read
    target: TARGET,
    legalComments: "none", // LICENSES.txt has them in full
    external: ["node:*", "ws"], // Pyodide's paths for Node
    define: {
      FILES: JSON.stringify(files),
      PYODIDE_INFO: JSON.stringify(lock.info),
      ...define,
    },
    outdir: out,
    plugins: [loaders],
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name && name !== "pyodide") packages.add(name);
  }
  const [script = "", styles = ""] = outputFiles.map(({ text }) => text);
  return { script, styles };
}

/** @param {string} word */
function canBeHidden(word) {
  try {
    new Script(`"use strict"; let ${word}`); // a keyword is refused
    return !["globalThis", "window", "document", "location", "undefined", "await"].includes(word);
  } catch {
    return false;
  }
}

/**
 * A page's top-level `let`, `const` or `class` hides the global of its name, in modules too. So a
 * script that runs in a page, with its libraries, reads each global from `globalThis`.
 * @param {string} script @param {"utf8" | "ascii"} charset
 */
async function guarded(script, charset = "utf8") {
  const words = [...new Set(script.match(/\b[a-z]\w+/gi))].filter(canBeHidden);
  // esbuild replaces only those words that the script uses as names and does not declare.
  const define = Object.fromEntries(words.map((word) => [word, `globalThis.${word}`]));
  return (await transform(script, { define, minifyWhitespace: true, charset })).code;
}

// The runtime's notices are those of Debian's packages, since Pyodide's own package has none.
const RUNTIME_LICENCES = {
  pyodide:
    "Pyodide (less two modules that we do without; its source is at https://github.com/pyodide/pyodide)",
  cpython: "CPython (its standard library is cut down and precompiled)",
  "cpython-parts": "Parts of CPython, among them expat, libffi, libmpdec, mimalloc and zlib",
  hacl: "HACL*",
  bzip2: "bzip2",
  emscripten: "Emscripten",
  musl: "musl, which is Emscripten's C library",
  "mini-lz4": "MiniLZ4, by way of Emscripten",
  stackframe: "ErrorStackParser and StackFrame, by way of Pyodide",
  named: "Other parts of the runtime",
};

function licences() {
  const texts = [
    ["Divisor Game", "LICENSE"],
    ...Object.entries(RUNTIME_LICENCES).map(([file, name]) => [
      name,
      `tooling/licences/${file}.txt`,
    ]),
    ...[...packages]
      .sort()
      .map((name) => [name.replace(/^lit$/, "Lit"), `node_modules/${name}/LICENSE`]),
  ];
  return texts
    .map(([name, path = ""]) => `===== ${name} =====\n\n${readFileSync(path)}`)
    .join("\n\n");
}

const translations = readdirSync(WORDS)
  .filter((name) => /(?<!^en)\.json$/.test(name))
  .map((name) => ({
    lang: name.replace(".json", ""),
    catalogue: JSON.parse(readFileSync(join(WORDS, name), "utf8")),
  }));

/** Without its script, embed.html cannot read its address, so it speaks every language. */
const frame = () =>
  readFileSync("widget/embed.html", "utf8").replace(
    /<p lang="en">(.*)<\/p>/,
    (english, sentence) =>
      english +
      translations
        .map(({ lang, catalogue }) => `<p lang="${lang}">${catalogue.sentences[sentence]}</p>`)
        .join(""),
  );

mkdirSync(out);
addHashed("wasm", "pyodide.wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
for (const key of ["stdlib", "fullStdlib", "solver", "fullSolver"]) {
  const name = key.replace("fullS", "full-s");
  addHashed(key, `${name}.zip`, readFileSync(join(archives, `${key}.zip`)));
}
addHashed("lengths", "lengths.bin", readFileSync(join(archives, "lengths.bin")));
for (const { lang, catalogue } of translations) {
  addHashed(`words-${lang}`, `words-${lang}.json`, JSON.stringify(catalogue));
}
const { script: worker } = await bundle("python/worker/index", { format: "iife" });
const { script: editor } = await bundle("editor/codemirror");
const { script: painter } = await bundle("controls/painter");
// One script, which may have to go into a worker's address. That is too long for a stack trace.
const glue = readFileSync("node_modules/pyodide/pyodide.asm.js", "utf8");
addHashed("worker", "worker.js", `${glue}\n${worker}//# sourceURL=divisor-game-worker.js\n`);
const { script: relay } = await bundle("python/relay", { format: "iife" });
addHashed("relay", "relay.js", relay);
// In a folder of its own, which the plugin and `export` do not publish.
const { script: command } = await bundle("python/command");
mkdirSync(join(out, "command"));
writeFileSync(join(out, "command/sandbox.js"), command);
addHashed("editor", "editor.js", await guarded(editor));
addHashed("painter", "painter.js", await guarded(painter));
// The script holds its styles, which the first pass gathers.
const { styles } = await bundle("index");
const { script } = await bundle("index", { define: { STYLES: JSON.stringify(styles) } });
writeFileSync(join(out, "divisor-game.js"), await guarded(script));
const links = Object.fromEntries(
  translations.map(({ lang, catalogue }) => [lang, catalogue.sentences["Play the Divisor Game"]]),
);
const { script: loader } = await bundle("embed", {
  define: { LINK_WORDS: JSON.stringify(links) },
  format: "iife",
});
writeFileSync(join(out, "embed.js"), await guarded(loader, "ascii")); // in any page's encoding
writeFileSync(join(out, "LICENSES.txt"), licences());
writeFileSync(join(out, "embed.html"), frame());
const attributes = readFileSync("widget/src/attributes.generated.ts", "utf8");
const types = readFileSync("widget/divisor-game.d.ts", "utf8").replace(/^import .*/m, attributes);
writeFileSync(join(out, "divisor-game.d.ts"), types);
