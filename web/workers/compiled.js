// Runs a program that was built for WebAssembly. Each board gets a new instance, so every run is fresh.

import * as shim from "../../runtimes/packed/wasi-0.4.2/index.js";
import { Streams, limitIn, serve } from "./sealed.js";

/** @import { Board, LocalFile, Run } from "./sealed.js" */

const ANSWER_FILE = "gridjudge-answer";

/** @type {{ module: WebAssembly.Module, source: string, isFunction: boolean }} */
let program;

/** @param {{ binary: BufferSource, source: string, isFunction: boolean }} built */
async function load({ binary, source, isFunction }) {
  program = { module: await WebAssembly.compile(binary), source, isFunction };
}

/** @param {string} name */
function lineThatOpens(name) {
  const lines = program.source.split("\n").map((line) => line.split("//")[0]);
  const named = lines.findIndex((line) => line.includes(name));
  return 1 + (named >= 0 ? named : lines.findIndex((line) => /open|fstream/.test(line)));
}

/** @type {(board: Board) => Run} */
function run({ text }) {
  const { module, isFunction, source } = program;
  const streams = new Streams();
  /** @type {LocalFile[]} */
  const files = [];
  const board = () => new shim.OpenFile(new shim.File(new TextEncoder().encode(text)));
  const sink = (/** @type {(bytes: Uint8Array) => void} */ write = () => {}) => new shim.ConsoleStdout(write);
  const stdout = () => sink(isFunction ? undefined : streams.print);

  // The board stands in for any file that is read, and nothing is written to one.
  const root = new shim.PreopenDirectory("/", new Map());
  /** @type {(flags: number, path: string, how: number) => object} */
  root.path_open = (_, path, how) => {
    if (path === ANSWER_FILE) return { ret: 0, fd_obj: sink(streams.print) };
    const [line, writes] = [lineThatOpens(path.split(/[\\/]/).pop() ?? ""), how & shim.wasi.OFLAGS_CREAT];
    if (!path.startsWith("dev/")) files.push({ kind: writes ? "writes" : "reads", line });
    const isStdout = source.split("\n")[line - 1]?.includes("stdout");
    return { ret: 0, fd_obj: writes ? (isStdout ? stdout() : sink()) : board() };
  };
  const descriptors = [board(), stdout(), sink(streams.complain), root];
  const wasi = new shim.WASI(["solution"], [`GRIDJUDGE_ANSWER=${ANSWER_FILE}`], descriptors, { debug: false });
  // `freopen` fails without this.
  const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_fdstat_set_flags: () => 0 } };
  try {
    return streams.run(wasi.start(new WebAssembly.Instance(module, imports)) === 0, { files });
  } catch (error) {
    const limit = /bad_alloc/.test(streams.stderr) ? { kind: /** @type {const} */ ("memory") } : limitIn(error);
    if (error instanceof Error) streams.complain(`${error.message}\n`);
    return streams.run(false, { limit, files });
  }
}

serve({ load, run });
