// How each puzzle is shown and edited. What a move does, only the server knows.

import { drawCandies, drawExit, drawFlag, drawRobot, outlineCandies, outlineRobot } from "./sprites.js";

/** @import { Cell, Position } from "./api.js" */
/** @import { Key } from "./language.js" */
/** @import { Pen } from "./sprites.js" */

/** @typedef {{ name: Key, glyph: string, keys: string[] }} Control  Physical keys, which work while Hangul is on. */

/**
 * @typedef {object} Variant
 * @property {"13460" | "13459" | "15644" | "15653" | "60063"} number
 * @property {boolean} [unlimited]
 */

/**
 * @typedef {object} Puzzle
 * @property {"candies" | "block-move"} name
 * @property {string} wall
 * @property {string} free
 * @property {[string, Key][]} pieces  Symbols that a board has one of, with their labels.
 * @property {boolean} framed  Whether a cleared board has walls all round.
 * @property {boolean} capped
 * @property {[number, number]} sides
 * @property {string[]} example
 * @property {Control[]} controls
 * @property {{ rules: Key, keys: Key, moves: string }} help
 * @property {Variant[]} variants
 * @property {boolean} isFunction  A solution defines `solution(board)`, and does not read stdin.
 * @property {RegExp} sign  In the source of a solution. The first puzzle whose sign is there is the likeliest.
 * @property {(rows: string[]) => Position} start
 * @property {(rows: string[]) => Cell | null} goal
 * @property {(pen: Pen, goal: Cell) => void} drawGoal
 * @property {(pen: Pen, from: Position, to: Position, progress: number, goal: Cell | null) => void} drawPieces
 * @property {(pen: Pen, position: Position, goal: Cell | null) => void} outline  In the pen's current stroke.
 * @property {(position: Position, goal: Cell | null) => Cell | null} trailPoint
 * @property {(rows: string[]) => string} inputFile
 * @property {(rows: string[]) => string} literal
 * @property {(level: number, rows: number, cols: number) => [number, number | null]} lengths  Shortest wins at a difficulty.
 */

/** @type {Control[]} */
const ARROWS = [
  { name: "U", glyph: "↑", keys: ["ArrowUp", "KeyU"] },
  { name: "L", glyph: "←", keys: ["ArrowLeft", "KeyL"] },
  { name: "D", glyph: "↓", keys: ["ArrowDown", "KeyD"] },
  { name: "R", glyph: "→", keys: ["ArrowRight", "KeyR"] },
];

/**
 * @param {string[]} rows
 * @param {string} symbol
 * @returns {Cell | null}
 */
export function locate(rows, symbol) {
  const row = rows.findIndex((line) => line.includes(symbol));
  return row < 0 ? null : { row, col: rows[row].indexOf(symbol) };
}

/** @param {string[]} lines */
const asFile = (lines) => `${lines.join("\n")}\n`;

/** @type {[number, number | null][]} */
const TILTS_BY_LEVEL = [
  [2, 4],
  [5, 7],
  [8, 10],
  [11, 17],
  [18, null],
];

/** @type {Puzzle} */
const CANDIES = {
  name: "candies",
  wall: "#",
  free: ".",
  pieces: [
    ["R", "red"],
    ["B", "blue"],
    ["O", "exit"],
  ],
  framed: true,
  capped: true,
  sides: [3, 32],
  example: ["########", "#...#.B#", "#.#....#", "#R..#.##", "##.....#", "#..#O#.#", "#....#.#", "########"],
  controls: ARROWS,
  help: {
    rules: "candiesRules",
    keys: "candiesKeys",
    moves: "LDRDL",
  },
  variants: [{ number: "13460" }, { number: "13459" }, { number: "15644" }, { number: "15653", unlimited: true }],
  isFunction: false,
  sign: /["'`][#O]["'`]/,
  start: (rows) => ({ red: locate(rows, "R"), blue: locate(rows, "B") }),
  goal: (rows) => locate(rows, "O"),
  drawGoal: drawExit,
  drawPieces: drawCandies,
  outline: outlineCandies,
  trailPoint: ({ red }, goal) => red ?? goal,
  inputFile: (rows) => asFile([`${rows.length} ${rows[0].length}`, ...rows]),
  literal: (rows) => `[${rows.map((row) => `"${row}"`).join(",\n ")}]`,
  lengths: (level) => TILTS_BY_LEVEL[level],
};

/** How far each difficulty lies between the straight way and a way through a third of all cells. */
const DETOUR_BY_LEVEL = [0, 0.15, 0.4, 0.7, 1];

/** @type {Puzzle} */
const BLOCK_MOVE = {
  name: "block-move",
  wall: "1",
  free: "0",
  pieces: [],
  framed: false,
  capped: false,
  sides: [2, 500],
  example: ["0000001", "1111001", "0000000", "0011110", "0111110", "0000011", "0010000"],
  controls: [
    ...ARROWS,
    { name: "A-CCW", glyph: "↺", keys: ["Digit1", "Numpad1"] },
    { name: "A-CW", glyph: "↻", keys: ["Digit2", "Numpad2"] },
    { name: "B-CCW", glyph: "↺", keys: ["Digit3", "Numpad3"] },
    { name: "B-CW", glyph: "↻", keys: ["Digit4", "Numpad4"] },
  ],
  help: {
    rules: "robotRules",
    keys: "robotKeys",
    moves: "R A-CW D B-CCW",
  },
  variants: [{ number: "60063" }],
  isFunction: true,
  sign: /\bsolution\b[\s=]*(function\s*)?\([^)]*\bboard\b/,
  start: () => ({ a: { row: 0, col: 0 }, b: { row: 0, col: 1 } }),
  goal: (rows) => ({ row: rows.length - 1, col: rows[0].length - 1 }),
  drawGoal: drawFlag,
  drawPieces: drawRobot,
  outline: outlineRobot,
  trailPoint: ({ a, b }) => a && b && { row: (a.row + b.row) / 2, col: (a.col + b.col) / 2 },
  inputFile(rows) {
    const header = rows.length === rows[0].length ? `${rows.length}` : `${rows.length} ${rows[0].length}`;
    return asFile([header, ...rows.map((row) => [...row].join(" "))]);
  },
  literal: (rows) => `[${rows.map((row) => `[${[...row].join(", ")}]`).join(",\n ")}]`,
  lengths(level, rows, cols) {
    const straight = rows + cols - 3;
    const detour = Math.max(0, (rows * cols) / 3 - straight) * DETOUR_BY_LEVEL[level];
    return [straight + Math.max(level, Math.round(detour)), null];
  },
};

export const PUZZLES = [CANDIES, BLOCK_MOVE];
