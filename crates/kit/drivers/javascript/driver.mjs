// Checks or runs a submitted JavaScript file: driver.mjs check|run program|function PATH.

import { createRequire } from "node:module";
import { ENDED, Node } from "./node.mjs";
import { PARAMETERS, compile, lacksSolution, run } from "./submission.mjs";

const STACK_MEBIBYTES = 64;
const real = process;
const [step, mode, path] = real.argv.slice(2);
const isFunction = mode === "function";
const isStrict = "GRIDJUDGE_STRICT" in real.env;
// Importing one of Node's modules loads all that it exports, which takes milliseconds.
const load = createRequire(path);
/** @type {typeof import("node:fs")} */
const fs = load("node:fs");
/** @type {typeof import("node:worker_threads")} */
const { Worker, isMainThread } = load("node:worker_threads");

function compileSource() {
  const source = fs.readFileSync(new URL("source.txt", import.meta.url), "utf8");
  if (isFunction && lacksSolution(source)) {
    console.error("gridjudge: no solution");
    real.exit(1);
  }
  return compile(source, isFunction, (body) => load("node:vm").compileFunction(body, PARAMETERS, { filename: path }));
}

/**
 * Makes the stand-in for one board, and puts its `process` and `console` in place.
 * @param {Buffer} board
 * @param {Pick<import("./node.mjs").Host, "print" | "complain" | "exit">} outlets
 */
function install(board, outlets) {
  const node = new Node({
    ...outlets,
    path,
    isFunction,
    isStrict,
    mark: (kind, line) => isStrict || fs.writeFileSync(new URL(`${kind}-${line}`, import.meta.url), ""),
    bytes: () => Buffer.from(board),
    stream: () => load("node:stream").Readable.from([board], { objectMode: false }),
    format: load("node:util").format,
    require: load,
  });
  Object.assign(globalThis, node.globals);
  return node;
}

/** @param {Function} code */
async function runOnce(code) {
  const most = Number(real.env.GRIDJUDGE_RECORD);
  const recording = most ? (await import("./recorder.mjs")).record(path, most) : undefined;
  const node = install(fs.readFileSync(real.env.GRIDJUDGE_INPUT ?? 0), {
    print: (text) => fs.writeFileSync(1, text),
    complain: (text) => fs.writeFileSync(2, text),
    exit: (status) => real.exit(status),
  });
  /** @param {unknown} error */
  function fail(error) {
    const lines = load("node:util").format(error).split("\n");
    const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && !line.includes(path);
    fs.writeFileSync(2, `${lines.filter((/** @type {string} */ line) => !isOurs(line)).join("\n")}\n`);
    real.exit(1);
  }
  real.on("uncaughtException", fail);
  real.on("exit", (status) => {
    if (recording) fs.writeFileSync(2, recording.lines());
    real.exitCode = node.finish(status || undefined);
  });
  const answer = await run(code, node, recording?.forget).catch(fail);
  if (!answer) return;
  fs.writeFileSync(real.env.GRIDJUDGE_ANSWER ?? "", answer);
  real.exit(0);
}

/** @returns {Buffer | undefined} */
function readRequest() {
  /** @param {number} length */
  function read(length) {
    const bytes = Buffer.alloc(length);
    for (let filled = 0, more; filled < length; filled += more) {
      if (!(more = fs.readSync(0, bytes, filled, length - filled, null))) return undefined;
    }
    return bytes;
  }
  let head = "";
  for (let byte; (byte = read(1)?.toString()) && byte !== "\n";) head += byte;
  return head ? read(Number(head)) : undefined;
}

/** @param {Function} code */
function serve(code) {
  const [globals, outputBytes] = [new Set(Object.keys(globalThis)), Number(real.env.GRIDJUDGE_OUTPUT_BYTES)];
  /** @type {Node | undefined} */
  let node;
  let printed = "";
  const fail = () => void (node && (node.status ??= 1));
  const exit = () => {
    throw ENDED;
  };
  const print = (/** @type {string} */ text) => void ((printed += text).length > outputBytes && (fail(), exit()));
  real.on("uncaughtException", fail);
  // A program that reads with `readline` has ended only when nothing is left for the event loop to do.
  real.on("beforeExit", () => {
    if (node) {
      const status = node.finish() ? 1 : 0;
      const output = Buffer.from(printed).subarray(0, outputBytes + 1);
      fs.writeFileSync(1, Buffer.concat([Buffer.from(`${status} ${output.length}\n`), output]));
    }
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    for (const name of Object.keys(load.cache)) delete load.cache[name];
    const board = readRequest();
    if (!board) return real.exit(0);
    const started = (node = install(board, { print, complain() {}, exit }));
    printed = "";
    setImmediate(() => run(code, started).then((answer = "") => (printed += answer), fail));
  });
}

/** Runs this driver again on a thread, which can have a larger stack than the system gives the first. */
function runOnALargeStack() {
  // The thread uses the descriptors themselves. A stream piped to it would keep this process alive.
  const options = { argv: [step, mode, path], execArgv: [], stdout: true, stderr: true };
  const thread = new Worker(new URL(import.meta.url), { ...options, resourceLimits: { stackSizeMb: STACK_MEBIBYTES } });
  thread.on("error", (error) => console.error(error));
  thread.on("exit", (status) => real.exit(status));
}

if (step === "check") {
  try {
    compileSource();
  } catch (error) {
    // Above its frames, which are the driver's, the stack quotes the line.
    console.error(String(/** @type {Error} */ (error).stack).split("\n    at ")[0]);
    real.exit(1);
  }
} else if (isMainThread && real.env.GRIDJUDGE_SMALL_STACK) {
  runOnALargeStack();
} else {
  void (real.env.GRIDJUDGE_WARM ? serve : runOnce)(compileSource());
}
