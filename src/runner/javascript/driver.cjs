// Checks or runs a submitted JavaScript file: driver.cjs check|run|record program|function PATH.

"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const OUTPUT_LIMIT = 1 << 20;
const THREAD_STACK_MEBIBYTES = 64;
const STDIN = [0, "/dev/stdin", "/dev/fd/0"];
const host = process;
const [step, mode, path] = host.argv.slice(2);

/** @typedef {Record<string, unknown>} Modules */

/** @type {ReturnType<import("./recorder.cjs")> | undefined} */
let recording;

/** @returns {Function} */
function compile() {
  const source = fs.readFileSync("source.txt", "utf8");
  if (mode === "function" && !/\bsolution\b/.test(source)) {
    console.error("gridjudge: no solution");
    host.exit(1);
  }
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const compileWith = (/** @type {string} */ end) => vm.compileFunction(source + end, parameters, { filename: path });
  // Alone first, so that an error is about the file's own text.
  const program = compileWith("");
  return mode === "function" ? compileWith("\n;return solution;") : program;
}

/**
 * Leaves the mark that says on which line of the file a local file was opened.
 * @param {"reads" | "writes"} kind
 */
function mark(kind) {
  const line = Number.parseInt(new Error().stack?.split(`${path}:`)[1] ?? "0");
  fs.writeFileSync(`${__dirname}/${kind}-${line}`, "");
}

/**
 * `fs`, with the board in place of any local file, and nothing written to one.
 * @param {Buffer} board
 * @param {(text: any) => unknown} print
 */
function filesOf(board, print) {
  /** @param {any} file */
  function read(file) {
    if (STDIN.includes(file)) return Buffer.from(board);
    if (host.env.GRIDJUDGE_STRICT) return fs.readFileSync(file);
    mark("reads");
    return Buffer.from(board);
  }
  /** @type {(file: any, text: unknown) => void} */
  const write = (file, text) => void ([1, "/dev/stdout"].includes(file) ? print(text) : mark("writes"));
  /** @type {(file: any, options?: any) => string | Buffer} */
  const readFileSync = (file, options) => {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? read(file).toString(encoding) : read(file);
  };
  const createReadStream = (/** @type {any} */ file) => Readable.from([read(file)], { objectMode: false });
  return Object.setPrototypeOf({ readFileSync, createReadStream, writeFileSync: write, appendFileSync: write }, fs);
}

/**
 * Runs the file, and returns the answer of its `solution`, if it is a function.
 * @type {(code: Function, board: Buffer, standIns: Modules) => string}
 */
function execute(code, board, standIns) {
  const load = createRequire(path);
  const module = { exports: {} };
  /** @param {string} name */
  const ownRequire = (name) => standIns[name.replace(/^node:/, "")] ?? load(name);
  ownRequire.main = mode === "program" ? module : undefined;
  const solution = code.call(module.exports, module.exports, ownRequire, module, path, dirname(path));
  if (mode === "program") return "";
  // The file's own top-level test searched another board.
  recording?.forget();
  const rows = board.toString().trim().split("\n").slice(1);
  return `${solution(rows.map((row) => row.split(" ").map(Number)))}\n`;
}

/** @param {Function} code */
function runOnce(code) {
  const board = fs.readFileSync(host.env.GRIDJUDGE_INPUT ?? 0);
  const answer = execute(code, board, { fs: filesOf(board, (text) => fs.writeSync(1, text)) });
  if (mode === "function") fs.writeFileSync(host.env.GRIDJUDGE_ANSWER ?? "", answer);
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

/** One board of a warm driver: a `process` and a `console` of its own, and what was done with them. */
class WarmRun {
  /** Thrown to unwind a program that has exited or printed too much. */
  static ENDED = Symbol();

  printed = "";
  /** @type {number | undefined} */
  status;

  /** @param {any} status */
  exit = (status = this.process.exitCode ?? 0) => {
    this.status ??= Number(status);
    throw WarmRun.ENDED;
  };

  /** @param {unknown} text */
  print = (text) => {
    if (this.status === undefined && mode === "program") this.printed += text;
    if (this.printed.length > OUTPUT_LIMIT) this.exit(1);
    return true;
  };

  /** @param {Buffer} board */
  constructor(board) {
    const stream = (/** @type {(text: unknown) => boolean} */ write) => Object.assign(new Writable(), { write });
    const stdin = Object.assign(Readable.from([board], { objectMode: false }), { fd: 0 });
    const own = { stdin, stdout: stream(this.print), stderr: stream(() => true), exit: this.exit, exitCode: undefined };
    const fields = Object.entries(own).map(([name, value]) => [name, { value, writable: true }]);
    this.process = Object.create(host, Object.fromEntries(fields));
    this.console = new Console({ stdout: own.stdout, stderr: own.stderr, ignoreErrors: false, colorMode: false });
    // These would read the driver's requests, or write among its replies.
    const unfit = () => this.exit(1);
    this.fs = Object.assign(filesOf(board, this.print), { readSync: unfit, writeSync: unfit, readFile: unfit });
  }

  reply() {
    const output = Buffer.from(this.printed).subarray(0, OUTPUT_LIMIT + 1);
    const status = this.status ?? this.process.exitCode ?? 0;
    fs.writeFileSync(1, Buffer.concat([Buffer.from(`${status ? 1 : 0} ${output.length}\n`), output]));
  }
}

/** @param {Function} code */
function serve(code) {
  const globals = new Set(Object.keys(globalThis));
  /** @type {WarmRun | undefined} */
  let run;
  host.on("uncaughtException", () => run && (run.status ??= 1));
  // A program that reads with `readline` has ended only when nothing is left for the event loop to do.
  host.on("beforeExit", () => {
    run?.reply();
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    for (const name of Object.keys(require.cache)) delete require.cache[name];
    const board = readRequest();
    if (!board) return host.exit(0);
    const started = (run = new WarmRun(board));
    Object.assign(globalThis, { process: started.process, console: started.console });
    setImmediate(() => {
      const answer = execute(code, board, { fs: started.fs, process: started.process });
      started.printed += answer;
    });
  });
}

/** Runs this driver again on a thread, which can have a larger stack than the system gives the first. */
function runOnALargeStack() {
  const resourceLimits = { stackSizeMb: THREAD_STACK_MEBIBYTES };
  const thread = new Worker(__filename, { argv: [step, mode, path], execArgv: [], stdin: true, resourceLimits });
  thread.stdin?.end(host.env.GRIDJUDGE_INPUT && fs.readFileSync(host.env.GRIDJUDGE_INPUT));
  thread.on("error", (error) => console.error(error));
  thread.on("exit", (status) => (host.exitCode = status));
}

if (step === "check") {
  compile();
} else if (isMainThread && host.env.GRIDJUDGE_SMALL_STACK) {
  runOnALargeStack();
} else {
  const code = compile();
  if (!isMainThread) Object.assign(host.stdin, { fd: 0 });
  if (step === "record") recording = require("./recorder.cjs")(path);
  host.on("exit", () => recording && fs.writeFileSync(2, recording.lines()));
  (host.env.GRIDJUDGE_WARM ? serve : runOnce)(code);
}
