// Makes a function of a submitted file, which can be called again for each board. It runs in Node and in browsers.

import { ENDED } from "./node.mjs";

/** @import { Node } from "./node.mjs" */

/** What the file's text is the body of a function of: Node's own parameters, and one for what is added to the text. */
export const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname", "gridjudge"];

const SIGNS_OF_A_MODULE = /^\s*(import|export)\b|\bimport\.meta\b|\bawait\b/m;
const IMPORT = /(?<=^|;)[ \t]*import\b\s*(?:([\w$\s,*{}]+?)\s*from\s*)?(["'][^"'\n]+["'])/gm;
/** What is exported is still declared, so the words can go. A default value becomes a statement of its own. */
const EXPORT = /(?<=^|[;}])[ \t]*export\b\s*(?:default\b|\{[^}]*\})?/gm;

/** @param {string} source */
export const lacksSolution = (source) => !/\bsolution\b/.test(source);

/** @type {(replaced: string, text: string) => string} */
const onTheSameLines = (replaced, text) => text + "\n".repeat(replaced.split("\n").length - 1);

/**
 * A real module runs only once in a process, so an ES module is put in the terms of a script. Lines keep their numbers.
 * @param {string} source
 */
function asScript(source) {
  /** @type {(statement: string, names: string | undefined, name: string) => string} */
  const declarations = (statement, names = "", name) => {
    const bindings = names.replace(/\*\s*as\b/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
    const patterns = bindings.map((binding) => binding.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " "));
    const declared = patterns.map((pattern) => `const ${pattern} = gridjudge.require(${name});`);
    return onTheSameLines(statement, declared.join(" "));
  };
  return source
    .replace(IMPORT, declarations)
    .replace(EXPORT, (words) => onTheSameLines(words, ";"))
    .replace(/\bimport\.meta\b/g, "gridjudge.meta")
    .replace(/\bimport(?=\s*\()/g, "gridjudge.load");
}

/**
 * Throws the syntax error of the file's own text, if it has one.
 * @type {(file: string, isFunction: boolean, functionOf: (body: string) => Function) => Function}
 */
export function compile(file, isFunction, functionOf) {
  const source = file.replace(/^#!.*/, "");
  // It comes first, so that `solution` can be had even if the rest of the file fails.
  const keep = isFunction ? "gridjudge.keep(() => solution);" : "";
  const strict = '"use strict";';
  try {
    const code = functionOf(source);
    return isFunction ? functionOf(`${/^["']use strict["']/m.test(source) ? strict : ""}${keep}${source}`) : code;
  } catch (error) {
    if (!SIGNS_OF_A_MODULE.test(source)) throw error;
  }
  const script = asScript(source);
  try {
    return functionOf(`${strict} return (async () => {${keep}${script}\n})();`);
  } catch (error) {
    // Alone, so that a missing brace is not blamed on what follows the file.
    functionOf(script.replace(/\bawait\b/g, ""));
    throw error;
  }
}

/**
 * Runs the file on the board that `node` holds, and returns the answer of its `solution`, if it is a function.
 * @param {Function} code
 * @param {Node} node
 * @param {() => void} [onDefined]  Is told when the file's own top level, and any test there, is over.
 */
export async function run(code, node, onDefined) {
  const { path, isFunction } = node.host;
  const module = { exports: {} };
  const require = Object.assign(node.require, { main: isFunction ? undefined : module });
  /** @type {() => Function} */
  let solutionOf = () => () => {};
  const gridjudge = {
    keep: (/** @type {() => Function} */ getter) => (solutionOf = getter),
    require,
    load: async (/** @type {string} */ name) => ({ ...require(name), default: require(name) }),
    meta: { url: "file:///solution.js", dirname: ".", filename: path },
  };
  const start = () => code.call(module.exports, module.exports, require, module, path, ".", gridjudge);
  if (!isFunction) return void (await start());

  /** @type {unknown} */
  let failure;
  node.isDefining = true;
  try {
    await start();
  } catch (error) {
    if (/** @type {any} */ (error)?.code === "MODULE_NOT_FOUND") throw error;
    if (error !== ENDED) failure = error;
  }
  node.isDefining = false;
  onDefined?.();
  const rows = node.host.bytes().toString().trim().split("\n").slice(1);
  try {
    const answer = solutionOf()(rows.map((row) => row.split(" ").map(Number)));
    if (failure) node.host.mark("tests", 0);
    return `${answer}\n`;
  } catch (error) {
    // A name that is not yet defined was left so by that failure.
    throw failure && error instanceof ReferenceError ? failure : error;
  }
}
