// Calls to the public routes. Addresses are relative, so a proxy may mount the service under a prefix.

import { currentLanguage } from "./language.js";
import { askForToken, currentToken } from "./token.js";

/** @import { Key, Values } from "./language.js" */
/** @import { Puzzle } from "./puzzles.js" */

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {Record<string, Cell | null>} Position */
/** @typedef {string[] | number[][]} Board */
/** @typedef {{ code?: string, detail?: string, row?: number, col?: number, line?: number, offset?: number, failed_move?: number, nearest?: number }} Problem */
/** @typedef {{ id: string, description: string, fix: string }} Mistake */
/** @typedef {{ name: string, board: Board, text: string, answer: number, shortest: number | null }} Case */
/** @typedef {Case & { output: string }} SuiteCase */

/**
 * @typedef {object} Solution
 * @property {number} answer
 * @property {"solved" | "over_limit" | "impossible"} outcome
 * @property {number | null} shortest
 * @property {string[] | null} moves
 * @property {{ code: string, message: string }[]} warnings
 * @property {{ states: number, solve_us: number }} stats
 */

/**
 * @typedef {object} Judgement
 * @property {"accepted" | "wrong_answer"} verdict
 * @property {string | null} reason
 * @property {string} message
 * @property {number | null} failed_move
 * @property {Cell | null} failed_cell
 * @property {Solution} expected
 * @property {Mistake[] | null} suspects
 */

/**
 * @typedef {object} Hint
 * @property {"playing" | "won" | "lost"} state
 * @property {Position} position
 * @property {number | null} remaining
 * @property {number | null} moves_left
 * @property {{ move: string, remaining: number | null }[]} options
 */

/**
 * @typedef {object} JudgedBatch
 * @property {number} passed
 * @property {number} total
 * @property {number | null} first_failure
 * @property {Mistake[] | null} suspects
 * @property {{ result: Judgement | null }[]} results
 */

/** @typedef {{ from: Position, to: Position }} Step */

/**
 * @typedef {object} Paragraph
 * @property {"illegal_step" | "missing_step" | "contradiction" | "lines" | "slow_line" | "mistake" | "fact" | "note" | "recording"} topic
 * @property {string} text
 * @property {number[]} lines
 * @property {[Position, Position] | null} positions
 */

/**
 * @typedef {object} Report
 * @property {number} cases_run
 * @property {number} passed
 * @property {"wrong_answer" | "runtime_error" | "output_limit_exceeded" | "time_limit_exceeded" | null} verdict
 * @property {string | null} input
 * @property {string | null} expected
 * @property {string | null} actual
 * @property {string | null} message
 * @property {string | null} stderr
 * @property {{ code: string }[]} observations
 * @property {Paragraph[]} account
 */

/**
 * @typedef {object} Turn
 * @property {string} state
 * @property {"testing" | "shrinking" | "diagnosing" | "done"} stage
 * @property {number} cases_run
 * @property {boolean} fresh
 * @property {"queue" | "lines" | "time" | null} recording
 * @property {boolean} brief
 * @property {{ text: string }[]} boards
 * @property {Report | null} report
 */

/**
 * @typedef {{
 *   stress: Turn,
 *   solve: Solution & { trace?: Position[] | null, board?: Board },
 *   judge: Judgement & { trace: Position[] },
 *   "judge/batch": JudgedBatch,
 *   hint: Hint,
 *   generate: { cases: Case[] },
 *   suite: { cases: SuiteCase[] },
 *   [withQuery: `suite?${string}`]: { cases: SuiteCase[] },
 * }} Replies
 */

/** Well past the server's own deadlines. */
const PATIENCE_MS = 30_000;
const BUSY_RETRIES = 5;

/** Something to tell the user. */
export class Failure extends Error {
  /**
   * @param {Key} key
   * @param {Problem} problem
   * @param {Values} values
   */
  constructor(key, problem = {}, values = {}) {
    super(key);
    this.key = key;
    this.problem = problem;
    this.values = values;
  }
}

let calls = new AbortController();

/** Drops the calls under way, so that no late reply is shown beside another board. */
export function cancelCalls() {
  calls.abort();
  calls = new AbortController();
}

/** @type {(puzzle: Puzzle, route: string) => string} */
export const address = (puzzle, route) => new URL(`${puzzle.name}/${route}`, location.href).href;

/**
 * Whether the server wants a token, found without asking the user for one.
 * @param {Puzzle} puzzle
 */
export const isGuarded = async (puzzle) =>
  Boolean(currentToken()) || (await send(address(puzzle, "mistakes"), undefined, calls.signal)).status === 401;

/** @param {Board} board */
export const rowStrings = (board) => board.map((row) => (typeof row === "string" ? row : row.join("")));

/**
 * @template {keyof Replies} Route
 * @param {Puzzle} puzzle
 * @param {Route} route
 * @param {object} [request]
 * @param {AbortSignal} signal  By default, the call is dropped when the board changes.
 * @returns {Promise<Replies[Route]>}
 */
export async function call(puzzle, route, request, signal = calls.signal) {
  // A hunt is many calls, and is not given up for one busy moment.
  for (let retries = route === "stress" ? BUSY_RETRIES : 0; ;) {
    const { status, reply } = await send(address(puzzle, route), request, signal);
    if (status === 200 && reply) return reply;
    if (status === 401 && (await askForToken())) continue;
    if (reply?.code !== "overloaded" || retries-- === 0) throw failureOf(status, reply);
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/**
 * The server's own words are kept only where they are about the board or the moves, not about HTTP.
 * @type {(status: number, problem: Problem | null) => Failure}
 */
function failureOf(status, problem) {
  if (problem?.code === "deadline_exceeded") return new Failure("tooSlow");
  if (status === 503 || status === 429) return new Failure("busy");
  if (status === 401) return new Failure("tokenNeeded");
  if (status === 413) return new Failure("tooLarge");
  // What a proxy says for a server that is gone is no problem document.
  if (!problem?.code) return new Failure("down");
  if (problem.code === "unknown_move") return new Failure("badMove", problem);
  return new Failure(["invalid_board", "board_too_large"].includes(problem.code) ? "badBoard" : "refused", problem);
}

/** @type {(url: string, request: object | undefined, signal: AbortSignal) => Promise<{ status: number, reply: any }>} */
async function send(url, request, signal) {
  const token = currentToken();
  const response = await fetch(url, {
    ...(request && { method: "POST", body: JSON.stringify(request) }),
    headers: { "accept-language": currentLanguage(), ...(token && { authorization: `Bearer ${token}` }) },
    signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();
  return { status: response?.status ?? 0, reply };
}
