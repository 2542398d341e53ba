// The user's board and the open view. Everything else on the page follows from them.

import { toFragment } from "./link.js";
import { remember } from "./preferences.js";
import { PUZZLES } from "./puzzles.js";

/** @import { Puzzle } from "./puzzles.js" */

/** @typedef {{ puzzle: Puzzle, rows: string[], unlimited: boolean }} Board */

/** @type {(puzzle: Puzzle) => Board} */
export const exampleOf = (puzzle) => ({ puzzle, rows: puzzle.example, unlimited: false });

export let board = exampleOf(PUZZLES[0]);
export let view = "solve";

/** @type {((before: Board | undefined) => void)[]} */
const boardListeners = [];
/** @type {(() => void)[]} */
const viewListeners = [];
/**
 * Each puzzle's boards that were saved, for Undo. The last is the one on show, unless a stroke is under way.
 * @type {Record<Puzzle["name"], Board[]>}
 */
const histories = { candies: [], "block-move": [] };
const saved = () => histories[board.puzzle.name];
let hasBegun = false;

/** @param {(before: Board | undefined) => void} listener  `before` is absent as the page opens. */
export const onBoard = (listener) => void boardListeners.push(listener);

/** @param {() => void} listener  It is told of a new board too, after those that wait for that alone. */
export const onView = (listener) => void viewListeners.push(listener);

/** @type {(one: Board, other: Board | undefined) => boolean} */
const isSame = (one, other) =>
  one.puzzle === other?.puzzle && one.unlimited === other.unlimited && one.rows.join() === other.rows.join();

/**
 * Changes the board without touching the address, as in the middle of a stroke. The same board again is no
 * change, and so costs no view its result.
 * @param {Partial<Board>} change
 */
export function preview(change) {
  const [before, next] = [hasBegun ? board : undefined, { ...board, ...change }];
  if (isSame(next, before)) return;
  [board, hasBegun] = [next, true];
  for (const listener of boardListeners) listener(before);
  for (const listener of viewListeners) listener();
}

/** @param {string} name */
export function openView(name) {
  if (name === view) return;
  remember("view", (view = name), "tab");
  if (hasBegun) for (const listener of viewListeners) listener();
}

/** Keeps a board that the address gave. If it is an earlier one, the browser's Back has undone the changes since. */
export function keepFromAddress() {
  const earlier = saved().findLastIndex((each) => isSame(each, board));
  if (earlier >= 0) saved().length = earlier;
  keep();
}

/** Keeps the board for Undo and for a reload. */
function keep() {
  if (!isSame(board, saved().at(-1))) saved().push(board);
  remember(`board.${board.puzzle.name}`, toFragment(board), "tab");
}

/** Also puts it in the address, so that a link shares it and the browser's Back undoes the change. */
export function save() {
  keep();
  const fragment = toFragment(board);
  if (fragment !== location.hash) history.pushState(null, "", fragment);
}

/** @param {Partial<Board>} what */
export function change(what) {
  preview(what);
  save();
}

const earlier = () => saved().findLastIndex((each) => !isSame(each, board));

export const canUndo = () => earlier() >= 0;

export function undo() {
  if (canUndo()) change(saved().splice(earlier())[0]);
}

/** The request fields for the user's board. The cap is left out unless it is lifted. */
export const boardFields = () => ({ board: board.rows, ...(board.unlimited && { max_moves: "unlimited" }) });
