// The user's board and the open view. Everything else on the page follows from them.

import { toFragment } from "./link.js";
import { PUZZLES } from "./puzzles.js";

/** @import { Puzzle } from "./puzzles.js" */

/** @typedef {{ puzzle: Puzzle, rows: string[], unlimited: boolean }} Board */

/** @type {(puzzle: Puzzle) => Board} */
export const exampleOf = (puzzle) => ({ puzzle, rows: puzzle.example, unlimited: false });

export let board = exampleOf(PUZZLES[0]);
export let view = "solve";

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/**
 * Changes the board without touching the address, as in the middle of a stroke.
 * @param {Partial<Board>} change
 * @param {string} nextView
 */
export function preview(change, nextView = view) {
  board = { ...board, ...change };
  view = nextView;
  for (const listener of listeners) listener();
}

/** Puts the board in the address, so that a link shares it and the browser's Back undoes the change. */
export function save() {
  const fragment = toFragment(board);
  if (fragment !== location.hash) history.pushState(null, "", fragment);
}

/** @type {typeof preview} */
export function change(...what) {
  preview(...what);
  save();
}

/** The request field for the cap, which is left out unless it is lifted. */
export const capField = () => (board.unlimited ? { max_moves: "unlimited" } : {});

/** The request fields for the user's board. */
export const boardFields = () => ({ board: board.rows, ...capField() });
