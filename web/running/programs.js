// Turning a source text into something that runs a board, in each language. The source goes only to workers.

import { runtimeData, scripts } from "./downloads.js";
import { LANGUAGES } from "./languages.js";
import { Sandbox, TIMED_OUT } from "./sandbox.js";

/** @import { Board, Refusal, Run } from "../workers/sealed.js" */
/** @import { LanguageName } from "./languages.js" */

/**
 * @typedef {object} Order
 * @property {LanguageName} language
 * @property {string} source
 * @property {boolean} isFunction
 * @property {number} seconds  For one board.
 * @property {AbortSignal} signal
 * @property {(doing: "loading" | "building", share?: number) => void} tell
 */

/**
 * @typedef {object} Program
 * @property {(board: Board) => Promise<Run>} run
 * @property {() => void} end
 * @property {() => void} [expectTrace]  Lets a slow build for `trace` begin while other boards are run.
 * @property {string} [warnings]
 */

/** The program cannot be run at all. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ kind, text }) {
    super(text);
    this.kind = kind;
  }
}

/** @type {(sandbox: Sandbox, order: Order, more?: object) => Promise<Sandbox>} */
async function loaded(sandbox, { source, isFunction, signal }, more = {}) {
  const refusal = await sandbox.ask("load", { source, isFunction, ...more }, signal);
  if (refusal) throw new Refused(refusal);
  return sandbox;
}

/** @type {(sandbox: Sandbox, board: Board, order: Order) => Promise<Run>} */
async function runIn(sandbox, board, { seconds, signal }) {
  const run = await sandbox.ask("run", board, signal, { limitMs: seconds * 1000 });
  if (run.isSpent) sandbox.end();
  return run === TIMED_OUT ? { ending: "timed_out", output: "", stderr: "" } : run;
}

/** @type {(order: Order) => Promise<Program>} */
async function javascript(order) {
  const { "recorder.cjs": recorder } = await scripts(["drivers/javascript/recorder.cjs"], order.signal);
  let sandbox = await Sandbox.sealed("javascript", order.signal);
  await loaded(sandbox, order, { recorder }).catch((error) => (sandbox.end(), Promise.reject(error)));
  return {
    async run(board) {
      if (board.fresh || sandbox.isEnded) {
        sandbox.end();
        await loaded((sandbox = await Sandbox.sealed("javascript", order.signal)), order, { recorder });
      }
      return runIn(sandbox, board, order);
    },
    end: () => sandbox.end(),
  };
}

const PYTHON_SCRIPTS = ["drivers/python/driver.py", "drivers/python/gridjudge_recorder.py", "workers/in_browser.py"];
const C_DRIVERS = ["adapter.c", "adapter.cpp", "driver.c", "recorder.hpp", "stdc++.h"].map(
  (name) => `drivers/c/${name}`,
);

/**
 * These take seconds to start, so they are kept from one test to the next.
 * @type {{ python?: Sandbox, compiler?: Sandbox }}
 */
const started = {};

/** @type {(order: Order) => Promise<Program>} */
async function python(order) {
  const { signal, tell } = order;
  async function ready() {
    if (!started.python || started.python.isEnded) {
      const data = runtimeData(LANGUAGES.python.runtime ?? "", signal, (share) => tell("loading", share));
      const [runtime, texts] = await Promise.all([data, scripts(PYTHON_SCRIPTS, signal)]);
      tell("loading");
      started.python = await Sandbox.sealed("python", signal);
      await started.python.ask("start", { runtime, scripts: texts }, signal);
    }
    return loaded(started.python, order);
  }
  let sandbox = await ready();
  return { run: async (board) => runIn(sandbox.isEnded ? (sandbox = await ready()) : sandbox, board, order), end() {} };
}

/** @type {(order: Order) => Promise<Program>} */
async function compiled(order) {
  const { language, source, isFunction, signal, tell } = order;
  if (!started.compiler || started.compiler.isEnded) {
    const drivers = await scripts(C_DRIVERS, signal);
    const onProgress = (/** @type {number} */ share) => tell("loading", share);
    await (started.compiler = new Sandbox("compiler")).ask("start", drivers, signal, { onProgress });
  }
  const [compiler, isCpp] = [started.compiler, language === "cpp"];
  const build = (/** @type {boolean} */ trace) => compiler.ask("build", { source, isCpp, isFunction, trace }, signal);
  tell("building");
  const { binary: plain, warnings, refusal } = await build(false);
  if (refusal) throw new Refused(refusal);

  const canRecord = isCpp && /\b(queue|deque)\s*</.test(source) && !source.includes("@push");
  /** @type {Promise<Uint8Array> | undefined} */
  let recorded;
  let isBuilding = false;
  function expectTrace() {
    if (recorded || !canRecord) return;
    isBuilding = true;
    const binary = build(true).then((built) => built.binary ?? plain);
    recorded = binary.catch(() => plain).finally(() => (isBuilding = false));
  }
  /** @type {{ sandbox: Sandbox, binary: Uint8Array } | undefined} */
  let running;
  return {
    warnings,
    expectTrace,
    async run(board) {
      if (board.trace) expectTrace();
      const binary = (board.trace && (await recorded)) || plain;
      if (!running || running.binary !== binary || running.sandbox.isEnded) {
        running?.sandbox.end();
        running = { sandbox: await Sandbox.sealed("compiled", signal), binary };
        await loaded(running.sandbox, order, { binary });
      }
      return runIn(running.sandbox, board, order);
    },
    end() {
      running?.sandbox.end();
      // Its late answer would be taken for that of the next build.
      if (isBuilding) compiler.end();
    },
  };
}

/** @type {(order: Order) => Promise<Program>} */
export function prepare(order) {
  if (order.language === "javascript") return javascript(order);
  return order.language === "python" ? python(order) : compiled(order);
}
