// Turning a source text into something that runs a board, in each language. The source goes only to workers.

import { runtimeData, scripts } from "./downloads.js";
import { driversOf } from "./kit.js";
import { LANGUAGES } from "./languages.js";
import { Sandbox, TIMED_OUT } from "./sandbox.js";

/** @import { Board, Kit, Mark, Refusal, Run } from "../workers/sealed.js" */
/** @import { LanguageName } from "./languages.js" */

/**
 * @typedef {object} Order
 * @property {LanguageName} language
 * @property {string} source
 * @property {boolean} isFunction
 * @property {Kit} kit
 * @property {number} seconds  For one board.
 * @property {AbortSignal} signal
 * @property {(doing: "loading" | "building", share?: number) => void} tell
 */

/**
 * @typedef {object} Program
 * @property {(board: Board) => Promise<Run>} run
 * @property {() => void} end
 * @property {() => void} [expectTrace]  Lets the slow build that records a queue begin while other boards are run.
 * @property {string} [warnings]
 * @property {Mark[]} [marks]  What its build showed.
 */

/** Once a failure is known, a board gets this part of the time limit. */
const BRIEF_SHARE = 1 / 8;

/** The program cannot be run at all. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ kind, text }) {
    super(text);
    this.kind = kind;
  }
}

/** @type {(sandbox: Sandbox, order: Order, more?: object) => Promise<Sandbox>} */
async function loaded(sandbox, { source, isFunction, kit, signal }, more = {}) {
  const refusal = await sandbox.ask("load", { source, isFunction, kit, ...more }, signal);
  if (refusal) throw new Refused(refusal);
  return sandbox;
}

/** @type {(sandbox: Sandbox, board: Board, order: Order) => Promise<Run>} */
async function runIn(sandbox, board, { seconds, signal }) {
  const [began, limitMs] = [performance.now(), seconds * 1000 * (board.brief ? BRIEF_SHARE : 1)];
  const run = await sandbox.ask("run", board, signal, { limitMs });
  if (run.isSpent) sandbox.end();
  return {
    ...(run === TIMED_OUT ? { ending: "timed_out", output: "", stderr: "" } : run),
    ms: performance.now() - began,
  };
}

/** @type {(order: Order) => Promise<Program>} */
async function javascript(order) {
  let sandbox = await Sandbox.sealed("javascript", order.signal);
  await loaded(sandbox, order).catch((error) => (sandbox.end(), Promise.reject(error)));
  return {
    async run(board) {
      if (board.fresh || sandbox.isEnded) {
        sandbox.end();
        await loaded((sandbox = await Sandbox.sealed("javascript", order.signal)), order);
      }
      return runIn(sandbox, board, order);
    },
    end: () => sandbox.end(),
  };
}

/**
 * These take seconds to start, so they are kept from one test to the next.
 * @type {{ python?: Sandbox, compiler?: Sandbox }}
 */
const started = {};

/** @type {(order: Order) => Promise<Program>} */
async function python(order) {
  const { kit, signal, tell } = order;
  async function ready() {
    if (!started.python || started.python.isEnded) {
      const data = runtimeData(LANGUAGES.python.runtime ?? "", signal, (share) => tell("loading", share));
      const [runtime, own] = await Promise.all([data, scripts(["workers/in_browser.py"], signal)]);
      const texts = { ...driversOf(kit, "python"), ...own };
      tell("loading");
      started.python = await Sandbox.sealed("python", signal);
      await started.python.start({ runtime, scripts: texts, env: kit.python_environment }, signal);
    }
    return loaded(started.python, order);
  }
  let sandbox = await ready();
  return { run: async (board) => runIn(sandbox.isEnded ? (sandbox = await ready()) : sandbox, board, order), end() {} };
}

/** @type {(order: Order) => Promise<Program>} */
async function compiled(order) {
  const { language, source, isFunction, kit, signal, tell } = order;
  if (!started.compiler || started.compiler.isEnded) {
    await (started.compiler = new Sandbox("compiler")).start(null, signal, (share) => tell("loading", share));
  }
  const [compiler, setting] = [
    started.compiler,
    { language, source, isFunction, kit, drivers: driversOf(kit, language) },
  ];
  const build = (/** @type {boolean} */ trace) => compiler.ask("build", { ...setting, trace }, signal);
  tell("building");
  const { binary: plain, warnings, marks, refusal } = await build(false);
  if (refusal) throw new Refused(refusal);

  const canRecord = language === "cpp" && /\b(queue|deque)\s*</.test(source) && !source.includes("@push");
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
    marks,
    expectTrace,
    async run(board) {
      if (board.recording === "queue") expectTrace();
      const binary = (board.recording === "queue" && (await recorded)) || plain;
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
