// What every worker that runs a learner's program has in common. Its own content security policy keeps it from
// loading or calling anything, and a worker has no way to the page's DOM, its storage or its token.

/**
 * The part of the command's kit that the page uses. `crates/kit` says what each is.
 * @typedef {object} Kit
 * @property {Record<string, { extensions: string[], seconds: number, folder: string, recording_lines: string[] }>} languages
 * @property {number} output_bytes
 * @property {Record<Recording, [variable: string, value: number]>} recordings
 * @property {Record<string, { source: string, ending: string, standards: string[] }>} compilers
 * @property {string[]} driver_flags
 * @property {{ when: string, compile: string[] }[]} compiler_flags
 * @property {Record<string, string>} python_environment
 * @property {Record<string, { code: string, sentences: [english: string, korean: string] }>} notes
 * @property {string[]} queue_signs
 * @property {Record<string, string>} files
 */

/** @typedef {{ source: string, isFunction: boolean, kit: Kit }} Setting */

/**
 * What a program did on one board.
 * @typedef {object} Run
 * @property {"exited" | "crashed" | "timed_out" | "flooded"} ending
 * @property {string} output
 * @property {string} stderr
 * @property {Limit} [limit]  The browser could go no further, so the run says nothing of the program.
 * @property {Mark[]} [marks]
 * @property {number} [ms]  How long it took.
 */

/** @typedef {{ kind: "stack" | "memory" | "missing", name?: string }} Limit */
/** @typedef {{ kind: string, line: number }} Mark  That it used a file, ran a test, or needed another standard. */

/**
 * Why a program cannot be run at all.
 * @typedef {{ kind: "syntax" | "no-solution" | "unsupported", text: string }} Refusal
 */

/** @typedef {"queue" | "lines" | "time"} Recording */
/** @typedef {{ text: string, fresh: boolean, recording?: Recording | null, brief?: boolean }} Board */

/** Holds the longest record of a queue that the server reads. */
const STDERR_LIMIT = 256 << 10;

/** The policy does not cover these, which are shared with every page of the origin. */
const SHARED_WITH_THE_ORIGIN = ["indexedDB", "caches", "BroadcastChannel", "storage", "storageBuckets", "locks"];
/** A worker of the program's own would have them all again. */
const TAKEN_AWAY = [...SHARED_WITH_THE_ORIGIN, "Worker"];

const post = postMessage.bind(globalThis);

/**
 * Answers each of the page's `{ method, argument }` with `{ result }` or `{ error }`.
 * @param {Record<string, (argument: any) => unknown>} methods
 */
export function serve(methods) {
  for (const owner of [globalThis, navigator]) {
    for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of Reflect.ownKeys(holder).map(String)) {
        if (TAKEN_AWAY.includes(name) || name.includes("FileSystem")) Reflect.deleteProperty(holder, name);
      }
    }
  }
  addEventListener("message", async ({ data: { method, argument } }) => {
    try {
      post({ result: await methods[method](argument) });
    } catch (error) {
      post({ error: String(error) });
    }
  });
}

/**
 * The mark that a driver leaves by making a file of this name, if it is one.
 * @type {(name: string) => Mark | undefined}
 */
export function markNamed(name) {
  const [, kind, line] = /^(reads|writes|tests)-(\d+)$/.exec(name) ?? [];
  return kind ? { kind, line: Number(line) } : undefined;
}

/** Thrown through a program to end it. */
const FLOODED = Symbol("flooded");

/** A run's two streams. */
export class Streams {
  output = "";
  stderr = "";
  #decoder = new TextDecoder();

  /** @param {Kit} kit */
  constructor(kit) {
    this.outputLimit = kit.output_bytes;
  }

  get isFlooded() {
    return this.output.length > this.outputLimit;
  }

  /** @param {string | Uint8Array} piece */
  #decoded = (piece) => (typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true }));

  /** @param {string | Uint8Array} piece */
  print = (piece) => {
    if (!this.isFlooded) this.output += this.#decoded(piece);
    if (this.isFlooded) throw FLOODED;
  };

  /**
   * The end is kept too, since a traceback comes last.
   * @param {string | Uint8Array} piece
   */
  complain = (piece) => {
    this.stderr += this.#decoded(piece);
    if (this.stderr.length > 4 * STDERR_LIMIT) {
      this.stderr = `${this.stderr.slice(0, STDERR_LIMIT)}\n[...]\n${this.stderr.slice(-STDERR_LIMIT)}`;
    }
  };

  /** @type {(isClean: boolean, rest: Partial<Run>) => Run} */
  run(isClean, rest) {
    const { output, stderr, isFlooded } = this;
    if (isFlooded) return { ending: "flooded", output: output.slice(0, 2000), stderr: "" };
    return { ending: isClean ? "exited" : "crashed", output, stderr, ...rest };
  }
}

/**
 * The limit of the browser that an error tells of, if it does.
 * @type {(error: unknown) => Limit | undefined}
 */
export function limitIn(error) {
  const words = error instanceof Error ? error.message : String(error);
  if (/call stack size|too much recursion/i.test(words)) return { kind: "stack" };
  if (/out of memory|allocat(e|ion) .*(fail|memory|overflow)|maximum size exceeded/i.test(words)) {
    return { kind: "memory" };
  }
}
