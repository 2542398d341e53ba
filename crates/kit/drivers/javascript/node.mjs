// The judge's Node, as one run of a submission sees it: Linux, the board on stdin, and no other file. It is the same
// in Node on any system and in a browser. Each of those is a host, which supplies what only it can.

/** @typedef {(...values: any[]) => any} Callback */

/**
 * @typedef {object} Host
 * @property {string} path  What the file is called in a stack trace.
 * @property {boolean} isFunction
 * @property {boolean} isStrict  As on the judge, where local files are real.
 * @property {(text: string) => void} print
 * @property {(text: string) => void} complain
 * @property {(kind: "reads" | "writes" | "tests", line: number) => void} mark
 * @property {(status: number) => never} exit
 * @property {() => Uint8Array} bytes  The board, as a `Buffer`.
 * @property {() => any} stream  The board, as a readable stream.
 * @property {(...values: unknown[]) => string} format  As `console.log` does.
 * @property {(name: string) => any} require  Gives whatever is not stood in for.
 */

const STDIN = /^0$|dev[\\/](stdin|fd[\\/]0)$/;
const [STDOUT, STDERR] = [/^1$|dev[\\/]stdout$/, /^2$|dev[\\/]stderr$/];
const TEST_FRAMEWORKS = /^(@jest\/globals|ava|chai|expect|jest|mocha|node:test|tape|vitest)$/;
const TEST_GLOBALS = ["describe", "expect", "it", "test"];

/** Thrown through a program to end it. */
export const ENDED = Symbol("ended");

/** Stands in for a test framework: it has every member and takes every call, so no test is run. */
const inert = new Proxy(() => {}, {
  get: /** @returns {unknown} */ (_, key) => (typeof key === "symbol" || key === "then" ? undefined : inert),
  apply: /** @returns {unknown} */ () => inert,
});

/**
 * `members`, and behind them those of `rest`, which is not loaded until one is wanted.
 * @type {(members: Record<string, any>, rest: () => any) => any}
 */
const over = (members, rest) =>
  new Proxy(members, {
    get: (own, key) => (key in own ? Reflect.get(own, key) : rest()[key]),
    ownKeys: (own) => [...new Set([...Object.keys(own), ...Object.keys(rest())])],
    getOwnPropertyDescriptor: (own, key) =>
      Reflect.getOwnPropertyDescriptor(own, key) ??
      (key in rest() ? { get: () => rest()[key], enumerable: true, configurable: true } : undefined),
  });

export class Node {
  /**
   * Set once the run is over.
   * @type {number | undefined}
   */
  status;
  /** While a file's own top level runs, ahead of its `solution`, an exit only ends that. */
  isDefining = false;
  /** @type {Callback[]} */
  #exitListeners = [];

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.process = this.#process();
    /** @type {Record<string, any>} */
    this.globals = { process: this.process, console: this.#console() };
    if (host.isFunction) for (const name of TEST_GLOBALS) this.globals[name] = () => this.#framework();
    const fs = this.#files();
    /** @type {Record<string, unknown>} */
    this.modules = {
      process: this.process,
      fs,
      "fs/promises": fs.promises,
      os: over({ EOL: "\n", platform: () => "linux", type: () => "Linux" }, () => host.require("os")),
      module: over({ createRequire: () => this.require }, () => host.require("module")),
    };
  }

  /** @param {string} name */
  require = (name) => {
    if (this.host.isFunction && TEST_FRAMEWORKS.test(name)) return this.#framework();
    return this.modules[name.replace(/^node:/, "")] ?? this.host.require(name);
  };

  /**
   * Does what Node does at its exit, and returns the status.
   * @param {unknown} [status]
   */
  finish(status) {
    for (const listener of this.#exitListeners.splice(0)) listener(status ?? 0);
    return (this.status ??= Number(status ?? this.process.exitCode ?? 0));
  }

  #framework() {
    this.host.mark("tests", 0);
    return inert;
  }

  /** A function's prints are no part of its answer. */
  #print = (/** @type {unknown} */ text) => {
    if (this.status === undefined && !this.host.isFunction) this.host.print(String(text));
  };

  #complain = (/** @type {unknown} */ text) => this.host.complain(String(text));

  #process() {
    const { host } = this;
    /** @type {(fd: number, print: Callback) => object} */
    const output = (fd, print) => {
      /** @type {Callback} */
      const write = (text = "", ...rest) => {
        print(text);
        rest.find((last) => typeof last === "function")?.();
        return true;
      };
      return { fd, write, end: write, on() {}, once() {} };
    };
    /** @type {(event: string, listener: Callback) => unknown} */
    const on = (event, listener) => (event === "exit" && this.#exitListeners.push(listener), this.process);
    /** @type {unknown} */
    let stdin;
    const members = {
      // Many solutions choose between stdin and a local file by this.
      platform: "linux",
      argv: ["node", host.path],
      get stdin() {
        return (stdin ??= Object.assign(host.stream(), { fd: 0 }));
      },
      stdout: output(1, this.#print),
      stderr: output(2, this.#complain),
      exitCode: undefined,
      exit: (/** @type {unknown} */ status) => {
        if (this.isDefining) throw ENDED;
        host.exit(this.finish(status));
      },
      on,
      once: on,
    };
    return over(members, () => host.require("process"));
  }

  #console() {
    const { format, isFunction } = this.host;
    /** @type {Callback} */
    const log = (...values) => isFunction || this.#print(`${format(...values)}\n`);
    /** @type {Callback} */
    const error = (...values) => this.#complain(`${format(...values)}\n`);
    const ignore = () => {};
    const methods = {
      "log info debug dir table group count timeLog timeEnd": log,
      "error warn trace": error,
      "assert clear groupEnd time": ignore,
    };
    const entries = Object.entries(methods).flatMap(([names, method]) =>
      names.split(" ").map((name) => [name, method]),
    );
    return Object.fromEntries(entries);
  }

  /** @param {"reads" | "writes"} kind */
  #mark(kind) {
    this.host.mark(kind, Number.parseInt(new Error().stack?.split(`${this.host.path}:`)[1] ?? "0"));
  }

  /** `fs`, with the board in place of any local file, and nothing written to one. */
  #files() {
    const { host } = this;
    const open = (/** @type {unknown} */ file) => {
      if (!STDIN.test(String(file))) this.#mark("reads");
      return 0;
    };
    /** @type {Callback} */
    const readFileSync = (file, options) => {
      open(file);
      return typeof options === "string" || options?.encoding ? host.bytes().toString() : host.bytes();
    };
    /** @type {Callback} */
    const readFile = (file, ...rest) => {
      const content = readFileSync(file, rest[0]);
      void Promise.resolve().then(() => rest.pop()(null, content));
    };
    let position = 0;
    /** @type {Callback} */
    const readSync = (_, buffer, offset = 0, length = buffer.length - offset) => {
      const piece = host.bytes().subarray(position, position + length);
      buffer.set(piece, offset);
      position += piece.length;
      return piece.length;
    };
    /** @type {Callback} */
    const createReadStream = (file, options) => {
      open(file);
      return typeof options === "string" || options?.encoding ? host.stream().setEncoding("utf8") : host.stream();
    };
    /** @type {Callback} */
    const write = (file, text) => {
      if (STDOUT.test(String(file))) this.#print(text);
      else if (STDERR.test(String(file))) this.#complain(text);
      else this.#mark("writes");
      return text.length;
    };
    const members = {
      existsSync: (/** @type {unknown} */ file) => STDIN.test(String(file)),
      openSync: open,
      closeSync() {},
      readFileSync,
      readFile,
      readSync,
      createReadStream,
      writeFileSync: write,
      appendFileSync: write,
      writeSync: write,
    };
    const promises = { readFile: async (/** @type {unknown[]} */ ...values) => readFileSync(...values) };
    const real = () => host.require("fs");
    const promised = over(
      this.#unlessReal(promises, () => real().promises),
      () => real().promises,
    );
    return over({ ...this.#unlessReal(members, real), promises: promised }, real);
  }

  /**
   * As on the judge, these functions stand in only for the standard streams.
   * @param {Record<string, Callback>} standIns
   * @param {() => Record<string, Callback>} real
   */
  #unlessReal(standIns, real) {
    const isStandard = (/** @type {unknown} */ file) => [STDIN, STDOUT, STDERR].some((own) => own.test(String(file)));
    /** @type {(name: string) => Callback} */
    const either =
      (name) =>
      (file, ...rest) =>
        (this.host.isStrict && !isStandard(file) ? real() : standIns)[name](file, ...rest);
    return Object.fromEntries(Object.keys(standIns).map((name) => [name, either(name)]));
  }
}
