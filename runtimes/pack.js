// Copies what the playground loads into `packed`, each file beside its gzipped twin, and lists it in `index.json`.
// A folder's name holds its package's version, so that browsers may keep its files for ever.

import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {[name: string, source: string, wanted: RegExp][]} */
const PACKAGES = [
  ["pyodide", "pyodide", /^(pyodide(\.asm)?\.mjs|pyodide\.asm\.wasm|python_stdlib\.zip|pyodide-lock\.json)$/],
  ["clang", "@yowasp/clang/gen", /\.(js|wasm|tar)$/],
  ["wasi", "@bjorn3/browser_wasi_shim/dist", /\.js$/],
];

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

/** @type {Record<string, number>} */
const sizes = {};

/** @type {(path: string, bytes: Buffer) => Promise<void>} */
async function pack(path, bytes) {
  sizes[path] = bytes.length;
  await mkdir(new URL(".", here(path)), { recursive: true });
  await writeFile(here(path), bytes);
  await writeFile(here(`${path}.gz`), await promisify(gzip)(bytes));
}

const { dependencies } = JSON.parse(await readFile(here("package.json"), "utf8"));
await rm(here("packed"), { recursive: true, force: true });
const copies = PACKAGES.map(async ([name, source, wanted]) => {
  const version = dependencies[source.replace(/\/(gen|dist)$/, "")];
  for (const file of (await readdir(here(`node_modules/${source}`))).filter((file) => wanted.test(file))) {
    await pack(`packed/${name}-${version}/${file}`, await readFile(here(`node_modules/${source}/${file}`)));
  }
});
await Promise.all(copies);
await pack("packed/NOTICE.txt", await readFile(here("NOTICE.txt")));
await pack("packed/wasi-LICENSE.txt", await readFile(here("node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT")));
await writeFile(here("index.json"), JSON.stringify(sizes, null, 2));
