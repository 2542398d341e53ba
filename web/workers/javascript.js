// Runs a JavaScript file as Node would, as a function that is called again for each board.

import { FILE, Node } from "./node.js";
import { ENDED, limitIn, serve } from "./sealed.js";

/** @import { Board, Refusal, Run } from "./sealed.js" */

/** A worker that runs out of memory takes its page with it, and a queue that never stops growing is how. */
const MAX_ARRAY_LENGTH = 3_000_000;
const PARAMETERS = "exports, require, module, __filename, __dirname";

const evaluate = eval;
const { push } = Array.prototype;
const hops = new MessageChannel();

/** @type {{ code: Function, isFunction: boolean, recorder: string }} */
let program;
/** @type {Node | undefined} */
let node;

/** Lets every promise that can settle do so. */
const settle = () => new Promise((resolve) => ((hops.port1.onmessage = resolve), hops.port2.postMessage(0)));

/** @type {(source: string, end: string) => Function} */
const compile = (source, end) => evaluate(`(function (${PARAMETERS}) {${source}\n${end}})\n//# sourceURL=${FILE}`);

/**
 * Chromium tells the line of a syntax error only to a listener for uncaught errors.
 * @param {unknown} error
 */
function lineOf(error) {
  let line = 0;
  addEventListener("error", (event) => (event.preventDefault(), (line = event.lineno)), { once: true });
  reportError(error);
  return line;
}

/** @type {(setting: { source: string, isFunction: boolean, recorder: string }) => Refusal | undefined} */
function load({ source: whole, isFunction, recorder }) {
  const source = whole.replace(/^#!.*/, "");
  try {
    // Alone first, so that an error is about the file's own text.
    const code = compile(source, "");
    program = { code: isFunction ? compile(source, ";return solution;") : code, isFunction, recorder };
  } catch (error) {
    return { kind: "syntax", text: `${FILE}:${Math.min(lineOf(error), source.split("\n").length)}\n${error}` };
  }
  if (isFunction && !/\bsolution\b/.test(source)) return { kind: "no-solution", text: "" };
}

/** @param {unknown} error */
function fail(error) {
  if (!node || error === ENDED || node.status !== undefined) return;
  node.status = 1;
  node.limit ??= limitIn(error);
  const frames = error instanceof Error ? (error.stack?.match(/[\w$.]*(?: \(|@)?solution\.js:\d+/g) ?? []) : [];
  const trace = frames.slice(0, 10).map((frame) => `    at ${frame.replace(/ \(|@/, " ").trim()}\n`);
  node.streams.complain(`${String(error)}\n${trace.join("")}`);
}

/** @returns {{ forget: () => void, lines: () => string }} */
function startRecording() {
  const module = { exports: /** @type {any} */ (null) };
  new Function("module", program.recorder)(module);
  return module.exports(FILE);
}

/** @type {(board: Board) => Promise<Run>} */
async function run({ text, trace }) {
  const own = (node = new Node(text, program.isFunction));
  Object.assign(globalThis, own.globals);
  const globals = new Set(Object.keys(globalThis));
  const recording = trace ? startRecording() : undefined;
  own.tasks.unshift(() => {
    const module = { exports: {} };
    const require = Object.assign(own.require, { main: program.isFunction ? undefined : module });
    const solution = program.code.call(module.exports, module.exports, require, module, FILE, ".");
    if (!program.isFunction) return;
    // The file's own top-level test searched another board.
    recording?.forget();
    const rows = text.trim().split("\n").slice(1);
    own.streams.print(`${solution(rows.map((row) => row.split(" ").map(Number)))}\n`);
  });
  const isOver = () => own.status !== undefined || own.limit || own.streams.isFlooded;
  for (let next = 0; next < own.tasks.length && !isOver(); next++) {
    try {
      own.tasks[next]();
    } catch (error) {
      fail(error);
    }
    await settle();
  }
  // A promise that nobody caught is told of one task later.
  await settle();
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  if (recording) own.streams.stderr += recording.lines();
  return own.streams.run(!(own.status ?? own.process.exitCode), { limit: own.limit, files: own.files });
}

Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
  if (this.length < MAX_ARRAY_LENGTH) return push.apply(this, items);
  throw new RangeError("out of memory");
};
addEventListener("unhandledrejection", (event) => (event.preventDefault(), fail(event.reason)));
addEventListener("error", (event) => (event.preventDefault(), fail(event.error)));
serve({ load, run });
