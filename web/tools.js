// Making a whole board: resizing, clearing, generating and pasting.

import { call, cancelCalls, rowStrings } from "./api.js";
import { find, part, takesText } from "./dom.js";
import { attempt } from "./notice.js";
import { locate } from "./puzzles.js";
import { board, change, exampleOf, onChange, view } from "./state.js";

/** @import { Failure } from "./api.js" */

/** The cap that the server applies unless it is lifted, as the checkbox's label says. */
const ORIGINAL_CAP = 10;

const sides = [find("rows", HTMLInputElement), find("cols", HTMLInputElement)];
const pasted = find("pasted", HTMLTextAreaElement);
const cap = find("cap", HTMLInputElement);

/**
 * The board at a new size, keeping its frame and all of its pieces.
 * @type {(rows: string[], height: number, width: number) => string[]}
 */
function resized(rows, height, width) {
  const { wall, free, framed, pieces } = board.puzzle;
  const [keptRows, keptCols] = [rows.length, rows[0].length].map((side) => side - Number(framed));
  const cells = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => {
      if (framed && (row % (height - 1) === 0 || col % (width - 1) === 0)) return wall;
      return row < keptRows && col < keptCols ? rows[row][col] : free;
    }),
  );
  for (const [piece] of pieces) {
    const lines = cells.map((line) => line.join(""));
    const place = locate(lines, piece) ? null : locate(lines, free);
    if (place) cells[place.row][place.col] = piece;
  }
  return cells.map((line) => line.join(""));
}

for (const side of sides) {
  side.addEventListener("change", () => {
    if (!side.reportValidity()) return;
    const size = [board.rows.length, board.rows[0].length];
    size[sides.indexOf(side)] = side.valueAsNumber;
    change({ rows: resized(board.rows, size[0], size[1]) });
  });
}

part("clear").addEventListener("click", () => {
  const rows = board.rows.map((line) => line.replaceAll(board.puzzle.wall, board.puzzle.free));
  change({ rows: resized(rows, rows.length, rows[0].length) });
});

part("example").addEventListener("click", () => change(exampleOf(board.puzzle)));

cap.addEventListener("change", () => change({ unlimited: !cap.checked }));

async function generate() {
  const { puzzle } = board;
  const [rows, cols] = [board.rows.length, board.rows[0].length];
  const [min, max] = puzzle.lengths(Number(find("difficulty", HTMLSelectElement).value), rows, cols);
  const { cases } = await call(puzzle, "generate", { rows, cols, min_shortest: min, max_shortest: max });
  change({ rows: rowStrings(cases[0].board), unlimited: board.unlimited || (puzzle.capped && min > ORIGINAL_CAP) });
}

part("generate").addEventListener("click", () => attempt(part("generate-row"), generate));

/**
 * A whole JSON request gives its board; any other text is the board.
 * @param {string} text
 */
function boardIn(text) {
  try {
    return JSON.parse(text).board ?? text;
  } catch {
    return text;
  }
}

/**
 * Selects the cell at fault in the pasted text, or its line if the cell cannot be counted to.
 * @param {Failure} failure
 */
function selectFault({ problem: { line, col } }) {
  const lines = pasted.value.split("\n");
  const text = line ? lines[line - 1] : undefined;
  if (!line || text === undefined) return;
  const start = lines.slice(0, line - 1).join("").length + line - 1;
  const cell = col === undefined || /[[{]/.test(text) ? undefined : [...text.matchAll(/[^\s,;"']/gu)][col];
  pasted.focus();
  pasted.setSelectionRange(start + (cell?.index ?? 0), start + (cell ? cell.index + cell[0].length : text.length));
}

function load() {
  cancelCalls();
  const read = async () => {
    const echoed = await call(board.puzzle, "solve", { board: boardIn(pasted.value), echo: true });
    change({ rows: rowStrings(echoed.board ?? board.rows) });
    part("board").scrollIntoView({ block: "nearest" });
  };
  return attempt(part("paste-box"), read, selectFault);
}

part("load").addEventListener("click", load);

document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (!text || takesText(target) || view === "test") return;
  find("paste-box", HTMLDetailsElement).open = true;
  pasted.value = text;
  void load();
});

onChange(() => {
  const [min, max] = board.puzzle.sides.map(String);
  Object.assign(sides[0], { min, max, value: board.rows.length });
  Object.assign(sides[1], { min, max, value: board.rows[0].length });
  cap.checked = !board.unlimited;
  part("cap-row").hidden = !board.puzzle.capped;
  part("tools").hidden = view === "test";
});
