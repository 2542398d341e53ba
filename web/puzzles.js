// How each puzzle is shown and edited. What a move does, only the server knows.

import { drawCandies, drawExit, drawFlag, drawRobot } from "./sprites.js";

/** @import { Cell, Position } from "./api.js" */
/** @import { Key } from "./language.js" */
/** @import { Pen } from "./sprites.js" */

/** @typedef {{ name: Key, glyph: string, key: string }} Control  `key` is a physical key, so it works while Hangul is on. */

/**
 * @typedef {object} Puzzle
 * @property {"candies" | "block-move"} name
 * @property {string} wall
 * @property {string} free
 * @property {[string, Key][]} pieces  Symbols that a board has one of, with their labels.
 * @property {boolean} framed  Whether a new board has walls all round.
 * @property {boolean} capped
 * @property {[number, number]} sides
 * @property {string[]} example
 * @property {Control[]} controls
 * @property {{ rules: Key, keys: Key, moves: string, runner: string }} help
 * @property {(rows: string[]) => Position} start
 * @property {(rows: string[]) => Cell | null} goal
 * @property {(pen: Pen, goal: Cell) => void} drawGoal
 * @property {(pen: Pen, from: Position, to: Position, progress: number, goal: Cell | null) => void} drawPieces
 * @property {(position: Position, goal: Cell | null) => Cell | null} trailPoint
 * @property {(rows: string[]) => string} inputFile
 * @property {(rows: string[]) => string} literal
 * @property {(level: number, rows: number, cols: number) => [number, number | null]} lengths  Shortest wins at a difficulty.
 */

/** @type {Control[]} */
const ARROWS = [
  { name: "U", glyph: "↑", key: "ArrowUp" },
  { name: "L", glyph: "←", key: "ArrowLeft" },
  { name: "D", glyph: "↓", key: "ArrowDown" },
  { name: "R", glyph: "→", key: "ArrowRight" },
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
    runner: `import json, subprocess
for case in json.load(open("candies-suite.json")):
    run = subprocess.run(["./a.out"], text=True,
        input=case["text"], capture_output=True)
    print(run.stdout.strip() or "no-output")`,
  },
  start: (rows) => ({ red: locate(rows, "R"), blue: locate(rows, "B") }),
  goal: (rows) => locate(rows, "O"),
  drawGoal: drawExit,
  drawPieces: drawCandies,
  trailPoint: ({ red }, goal) => red ?? goal,
  inputFile: (rows) => asFile([`${rows.length} ${rows[0].length}`, ...rows]),
  literal: (rows) => `[${rows.map((row) => `"${row}"`).join(",\n ")}]`,
  lengths: (level) => TILTS_BY_LEVEL[level],
};

/** How far each difficulty lies between the straight way and a way through a third of all cells. */
const DETOUR_BY_LEVEL = [0, 0.15, 0.5, 1];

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
    { name: "A-CCW", glyph: "A ↺", key: "KeyQ" },
    { name: "A-CW", glyph: "A ↻", key: "KeyW" },
    { name: "B-CCW", glyph: "B ↺", key: "KeyE" },
    { name: "B-CW", glyph: "B ↻", key: "KeyR" },
  ],
  help: {
    rules: "robotRules",
    keys: "robotKeys",
    moves: "R A-CW D B-CCW",
    runner: `import json
from solution import solution
for case in json.load(open("block-move-suite.json")):
    print(solution(case["board"]))`,
  },
  start: () => ({ a: { row: 0, col: 0 }, b: { row: 0, col: 1 } }),
  goal: (rows) => ({ row: rows.length - 1, col: rows[0].length - 1 }),
  drawGoal: drawFlag,
  drawPieces: drawRobot,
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
