// The moves played on each board, kept until the tab is closed. Each game is a line: the board's rows, then its moves.

import { recall, remember } from "./preferences.js";

/** @import { Board } from "./state.js" */

/** A board can take 250 KB, and a tab's storage holds about 5 MB. */
const MOST_GAMES = 10;

/** @type {(board: Board) => string[][]} */
const gamesOf = ({ puzzle }) => (recall(`game.${puzzle.name}`, "tab") ?? "").split("\n").map((line) => line.split(" "));

/** @param {Board} board */
export const movesOn = (board) =>
  gamesOf(board)
    .find(([rows]) => rows === board.rows.join())
    ?.slice(1) ?? [];

/** @type {(board: Board, moves: string[]) => void} */
export function keepMoves(board, moves) {
  const others = gamesOf(board).filter(([rows, move]) => move && rows !== board.rows.join());
  const games = [[board.rows.join(), ...moves], ...others].slice(0, MOST_GAMES);
  remember(`game.${board.puzzle.name}`, games.map((game) => game.join(" ")).join("\n"), "tab");
}
