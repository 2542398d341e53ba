// A worker, as the page sees it: one question at a time, each with a time limit.

import { moduleAsBlob } from "./downloads.js";

/** @typedef {{ limitMs?: number, onProgress?: (share: number) => void }} Terms */

export const TIMED_OUT = Symbol("timed out");

/** A worker failed by itself, or could not be loaded. */
export class WorkerFailure extends Error {}

export class Sandbox {
  isEnded = false;
  #worker;

  /** @param {"start" | "compiler"} name */
  constructor(name) {
    this.#worker = new Worker(new URL(`../workers/${name}.js`, import.meta.url), { type: "module" });
  }

  /**
   * One that can reach nothing, for a learner's program.
   * @type {(name: "javascript" | "python" | "compiled", signal: AbortSignal) => Promise<Sandbox>}
   */
  static async sealed(name, signal) {
    const entry = await moduleAsBlob(new URL(`../workers/${name}.js`, import.meta.url).href);
    const sandbox = new Sandbox("start");
    await sandbox.ask("import", entry, signal);
    return sandbox;
  }

  end() {
    this.isEnded = true;
    this.#worker.terminate();
  }

  /**
   * The worker is ended if it is too slow, which gives `TIMED_OUT`, or if `signal` fires.
   * @type {(method: string, argument: unknown, signal: AbortSignal, terms?: Terms) => Promise<any>}
   */
  async ask(method, argument, signal, { limitMs, onProgress } = {}) {
    if (signal.aborted) this.end();
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers();
    const stop = () => (this.end(), reject(signal.reason));
    const fail = (/** @type {string} */ words) => (this.end(), reject(new WorkerFailure(words)));
    const timer = limitMs && setTimeout(() => (this.end(), resolve(TIMED_OUT)), limitMs);
    signal.addEventListener("abort", stop);
    this.#worker.onerror = (event) => (event.preventDefault(), fail(event.message ?? ""));
    this.#worker.onmessageerror = () => fail("");
    this.#worker.onmessage = ({ data }) => {
      // A program may post messages of its own.
      if (typeof data !== "object" || data === null) return;
      if ("progress" in data) onProgress?.(data.progress);
      else if ("error" in data) fail(String(data.error));
      else if ("result" in data) resolve(data.result);
    };
    this.#worker.postMessage({ method, argument });
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    }
  }
}
