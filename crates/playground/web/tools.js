// Making a whole board: resizing, clearing and generating.

import { Failure, call, rowStrings } from "./api.js";
import { ORIGINAL_CAP } from "./cap.js";
import { find, part } from "./dom.js";
import { paragraph } from "./language.js";
import { attempt, showFailure } from "./notice.js";
import { locate } from "./puzzles.js";
import { revealBoard } from "./scenes.js";
import { board, change, exampleOf, onBoard, onView, view } from "./state.js";

const sides = [find("rows", HTMLInputElement), find("cols", HTMLInputElement)];

/**
 * The board at a new size, with or without a frame, and with all of its pieces; or nothing, if they do not fit.
 * @type {(rows: string[], height: number, width: number, framed: boolean) => string[] | undefined}
 */
function resized(rows, height, width, framed) {
  const { wall, free, pieces } = board.puzzle;
  const [keptRows, keptCols] = [rows.length, rows[0].length].map((side) => side - Number(framed));
  const isFrame = (/** @type {number} */ row, /** @type {number} */ col) =>
    framed && (row % (height - 1) === 0 || col % (width - 1) === 0);
  const cells = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => {
      if (isFrame(row, col)) return wall;
      return row < keptRows && col < keptCols ? rows[row][col] : free;
    }),
  );
  const inner = cells
    .flatMap((line, row) => line.map((_, col) => ({ row, col })))
    .filter(({ row, col }) => !isFrame(row, col));
  for (const [piece] of pieces.filter(([piece]) => !cells.some((line) => line.includes(piece)))) {
    const was = locate(rows, piece) ?? { row: 0, col: 0 };
    const away = (/** @type {typeof was} */ { row, col }) =>
      Math.abs(row - was.row) + Math.abs(col - was.col) + (cells[row][col] === wall ? height + width : 0);
    const [place] = inner
      .filter(({ row, col }) => [wall, free].includes(cells[row][col]))
      .sort((a, b) => away(a) - away(b));
    if (!place) return undefined;
    cells[place.row][place.col] = piece;
  }
  return cells.map((line) => line.join(""));
}

/**
 * A run of resizes starts from one board, so that what a smaller size cut off comes back with a larger one.
 * @type {{ from: string[], to: string[] } | undefined}
 */
let resizing;

function showSize() {
  const [min, max] = board.puzzle.sides.map(String);
  Object.assign(sides[0], { min, max, value: board.rows.length });
  Object.assign(sides[1], { min, max, value: board.rows[0].length });
}

/** @param {string[]} rows */
function hasFrame(rows) {
  const edges = [rows[0], rows.at(-1), ...rows.map((line) => line[0] + line.at(-1))].join("");
  return board.puzzle.framed && !edges.replaceAll(board.puzzle.wall, "");
}

/** @param {HTMLInputElement} changed  The other side stays as it is, even if a pasted board has it out of range. */
function resize(changed) {
  const [[min, max], [height, width]] = [board.puzzle.sides, sides.map((side) => side.valueAsNumber)];
  const from = resizing?.to.join() === board.rows.join() ? resizing.from : board.rows;
  const isInRange = changed.validity.valid;
  const isAsItWas = height === from.length && width === from[0].length;
  const to = isAsItWas ? from : isInRange && resized(from, height, width, hasFrame(from));
  if (!to) {
    showSize();
    return showFailure(new Failure(isInRange ? "noRoom" : "badSide", {}, { min, max }), part("size-row"));
  }
  resizing = { from, to };
  change({ rows: to });
}

/**
 * A press on a button ends the typing of a size. Resizing at once could move the button from under the pointer, so it
 * waits for the release, which comes just before the click.
 * @type {HTMLInputElement[] | undefined}
 */
let typedBeforePress;

/** @param {MouseEvent} event */
function holdResizes({ target }) {
  if (target instanceof Element && target.closest("button, summary, a")) typedBeforePress = [];
}

function releaseResizes() {
  const typed = typedBeforePress ?? [];
  typedBeforePress = undefined;
  typed.forEach(resize);
}

addEventListener("mousedown", holdResizes, true);
for (const type of ["mouseup", "dragend", "keydown"]) addEventListener(type, releaseResizes, true);
for (const side of sides) side.addEventListener("change", () => typedBeforePress?.push(side) ?? resize(side));

part("clear").addEventListener("click", () => {
  const rows = board.rows.map((line) => line.replaceAll(board.puzzle.wall, board.puzzle.free));
  change({ rows: resized(rows, rows.length, rows[0].length, board.puzzle.framed) ?? rows });
  revealBoard();
});

part("example").addEventListener("click", () => {
  change({ rows: exampleOf(board.puzzle).rows });
  revealBoard();
});

async function generate() {
  const { puzzle } = board;
  const [rows, cols] = [board.rows.length, board.rows[0].length];
  const [least, most] = puzzle.lengths(Number(find("difficulty", HTMLSelectElement).value), rows, cols);
  /** @type {(min: number, max: number | null) => Promise<import("./api.js").Case>} */
  async function nearTo(min, max) {
    try {
      return (await call(puzzle, "generate", { rows, cols, min_shortest: min, max_shortest: max })).cases[0];
    } catch (error) {
      if (!(error instanceof Failure) || !["not_generated", "invalid_request"].includes(error.problem.code ?? ""))
        throw error;
      // A small board has no long way, so it gets the longest that was seen.
      const { nearest } = error.problem;
      if (nearest && min > 1) return nearTo(Math.min(nearest, min - 1), null);
      throw new Failure("noBoardThatSmall", {}, { rows, cols });
    }
  }
  const made = await nearTo(least, most);
  const shortest = made.shortest ?? 0;
  change({ rows: rowStrings(made.board) });
  part("generated").replaceChildren(
    ...(shortest < least ? [paragraph("easierThanAsked", { rows, cols, shortest })] : []),
    ...(puzzle.capped && !board.unlimited && shortest > ORIGINAL_CAP ? [paragraph("pastTheCap", { shortest })] : []),
  );
  revealBoard();
}

part("generate").addEventListener("click", () => attempt(part("generate-row"), generate));

onBoard(() => {
  showSize();
  part("generated").replaceChildren();
});
onView(() => (part("tools").hidden = part("generated").hidden = view === "test"));
