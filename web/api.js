// Calls to the public routes. Addresses are relative, so a proxy may mount the service under a prefix.

import { currentLanguage } from "./language.js";
import { askForToken, currentToken } from "./token.js";

/** @import { Key, Values } from "./language.js" */
/** @import { Puzzle } from "./puzzles.js" */

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {Record<string, Cell | null>} Position */
/** @typedef {string[] | number[][]} Board */
/** @typedef {{ code?: string, detail?: string, row?: number, col?: number, line?: number }} Problem */
/** @typedef {{ id: string, description: string, fix: string }} Mistake */
/** @typedef {{ name: string, board: Board, text: string, shortest: number | null }} Case */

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

/**
 * @typedef {{
 *   solve: Solution & { trace?: Position[] | null, board?: Board },
 *   judge: Judgement & { trace: Position[] },
 *   "judge/batch": JudgedBatch,
 *   hint: Hint,
 *   generate: { cases: Case[] },
 *   suite: { cases: Case[] },
 * }} Replies
 */

/** Well past the server's own deadlines. */
const PATIENCE_MS = 30_000;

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

/** @param {Board} board */
export const rowStrings = (board) => board.map((row) => (typeof row === "string" ? row : row.join("")));

/**
 * @template {keyof Replies} Route
 * @param {Puzzle} puzzle
 * @param {Route} route
 * @param {object} [request]
 * @returns {Promise<Replies[Route]>}
 */
export async function call(puzzle, route, request) {
  const { signal } = calls;
  for (;;) {
    const { status, reply } = await send(address(puzzle, route), request, signal);
    if (status === 401 && (await askForToken())) continue;
    if (status === 200 && reply) return reply;
    if (status === 503 || status === 429) throw new Failure("busy", reply ?? {});
    // What a proxy says for a server that is gone is no problem document.
    if (!reply?.code) throw new Failure("down");
    throw new Failure(["invalid_board", "board_too_large"].includes(reply.code) ? "badBoard" : "refused", reply);
  }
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
