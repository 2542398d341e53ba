// As much of Node as solutions use: stdin by `fs`, `readline` or events, stdout, and `process.exit`.

import { ENDED, Streams } from "./sealed.js";

/** @import { Limit, LocalFile } from "./sealed.js" */
/** @typedef {(...values: any[]) => unknown} Callback */

export const FILE = "solution.js";
const STDIN = [0, "/dev/stdin", "/dev/fd/0"];

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return "[Object]";
  }
}

/**
 * As `console.log` would print these.
 * @param {unknown[]} values
 */
function format(values) {
  const [first, ...rest] = values;
  const fill = (/** @type {string} */ mark) => (rest.length ? shown(rest.shift()) : mark);
  const start = typeof first === "string" ? first.replace(/%[sdi]/g, fill) : shown(first);
  return values.length ? [start, ...rest.map(shown)].join(" ") : "";
}

/** One run's `process`, `console` and modules, and what was done with them. */
export class Node {
  streams = new Streams();
  /** @type {LocalFile[]} */
  files = [];
  /** @type {Limit | undefined} */
  limit;
  /** @type {number | undefined} */
  status;
  /**
   * What the event loop has yet to do, in order.
   * @type {Callback[]}
   */
  tasks = [];

  /** @type {(text: string, printsCount: boolean) => void} */
  #print = (text, printsCount) => void (printsCount && this.status === undefined && this.streams.print(text));

  /**
   * @param {string} input
   * @param {boolean} isFunction  Then its prints are no part of its answer.
   */
  constructor(input, isFunction) {
    this.input = input;
    const write = (/** @type {unknown} */ text) => (this.#print(String(text), !isFunction), true);
    const log = (/** @type {unknown[]} */ ...values) => void (isFunction || write(`${format(values)}\n`));
    const error = (/** @type {unknown[]} */ ...values) => this.streams.complain(`${format(values)}\n`);
    const later = (/** @type {Callback} */ task) => this.tasks.push(task);
    const ignore = () => {};
    /** @type {Record<string, unknown>} */
    const process = this.#only("process", {
      stdin: this.#stream("process.stdin", () => [["data", this.#buffer()], ["end"], ["close"]]),
      stdout: this.#only("process.stdout", { write, fd: 1 }),
      stderr: this.#only("process.stderr", {
        write: (/** @type {unknown} */ text) => this.streams.complain(`${text}`),
      }),
      exit: this.exit,
      exitCode: 0,
      nextTick: queueMicrotask.bind(globalThis),
      // Many solutions choose between stdin and a local file by this.
      platform: "linux",
      argv: ["node", FILE],
      env: {},
    });
    this.process = process;
    /** @type {Record<string, unknown>} */
    this.modules = {
      process,
      fs: this.#files(write),
      os: this.#only("os", { EOL: "\n" }),
      path: this.#only("path", { join: (/** @type {string[]} */ ...parts) => parts.join("/") }),
      readline: this.#only("readline", { createInterface: this.#lines }),
    };
    const quiet = { table: log, info: log, debug: log, time: ignore, timeEnd: ignore, assert: ignore };
    this.globals = {
      process,
      console: this.#only("console", { log, error, warn: error, ...quiet }),
      Buffer: this.#only("Buffer", {}),
      global: globalThis,
      setImmediate: later,
      setTimeout: later,
    };
  }

  /** @type {(status?: unknown) => never} */
  exit = (status = this.process.exitCode) => {
    this.status ??= Number(status);
    throw ENDED;
  };

  /** @param {string} name */
  require = (name) => this.modules[name.replace(/^node:/, "")] ?? this.#lacks(`require("${name}")`);

  /** @param {string} name */
  #lacks(name) {
    this.limit ??= { kind: "missing", name };
    throw ENDED;
  }

  /**
   * An object whose other members are real in Node, so that asking for one is no fault of the program.
   * @type {<T extends object>(name: string, members: T) => T}
   */
  #only(name, members) {
    const isProbe = (/** @type {string | symbol} */ key) => typeof key === "symbol" || key === "then";
    return new Proxy(members, {
      get: (own, key) => (key in own || isProbe(key) ? Reflect.get(own, key) : this.#lacks(`${name}.${String(key)}`)),
    });
  }

  #buffer() {
    return Object.assign(new TextEncoder().encode(this.input), { toString: () => this.input });
  }

  /** @param {"reads" | "writes"} kind */
  #mark(kind) {
    this.files.push({ kind, line: Number.parseInt(new Error().stack?.split(`${FILE}:`)[1] ?? "0") });
  }

  /**
   * `fs`, with the board in place of any local file, and nothing written to one.
   * @param {(text: unknown) => void} print
   */
  #files(print) {
    /** @type {(file: any, text: unknown) => void} */
    const write = (file, text) => ([1, "/dev/stdout"].includes(file) ? print(text) : this.#mark("writes"));
    const open = (/** @type {any} */ file) => void (STDIN.includes(file) || this.#mark("reads"));
    /** @type {(file: unknown, options?: any) => unknown} */
    const readFileSync = (file, options) => {
      open(file);
      return typeof options === "string" || options?.encoding ? this.input : this.#buffer();
    };
    const createReadStream = (/** @type {unknown} */ file) => (open(file), this.process.stdin);
    const members = { readFileSync, createReadStream, writeFileSync: write, appendFileSync: write, writeSync: write };
    return this.#only("fs", members);
  }

  /**
   * Emits its events, each as a task of its own, once anything listens.
   * @type {(name: string, events: () => [string, unknown?][]) => any}
   */
  #stream(name, events) {
    /** @type {Record<string, Callback[]>} */
    const listeners = {};
    let [isText, isFlowing] = [false, false];
    const emit = (/** @type {string} */ event, /** @type {unknown} */ value) => {
      const heard = listeners[event] ?? [];
      if (event === "close") listeners.close = [];
      for (const listener of heard) listener(isText ? String(value) : value);
    };
    /** @type {(event: string, listener: Callback) => unknown} */
    const on = (event, listener) => {
      (listeners[event] ??= []).push(listener);
      if (!isFlowing) this.tasks.push(...events().map(([next, value]) => emit.bind(null, next, value)));
      isFlowing = true;
      return stream;
    };
    const stream = this.#only(name, {
      on,
      fd: 0,
      resume: () => stream,
      setEncoding: () => ((isText = true), stream),
      close: () => emit("close", undefined),
      async *[Symbol.asyncIterator]() {
        for (const [, value] of events()) if (value !== undefined) yield isText ? String(value) : value;
      },
    });
    return stream;
  }

  #lines = () => {
    const lines = this.input.trimEnd().split("\n");
    return this.#stream("readline", () => [
      ...lines.map((line) => /** @type {[string, string]} */ (["line", line])),
      ["close"],
    ]);
  };
}
