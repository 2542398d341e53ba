// Drawing on the board by pointer, touch and keyboard.

import { enable, make, onChoice, part, press } from "./dom.js";
import { phrase, say } from "./language.js";
import { rewind } from "./player.js";
import { canvas, cellAt, pieceDrawnAt, showCursor } from "./stage.js";
import { board, canUndo, onView, preview, save, undo, view } from "./state.js";

/** @import { Cell } from "./api.js" */
/** @import { Key } from "./language.js" */

/** @type {Record<string, [number, number] | undefined>} */
const CURSOR_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A browser has decided by then whether a touch scrolls. */
const SCROLL_SLOP_PIXELS = 20;

const brushes = part("brushes");

let brush = "";
let brushesOf = "";
/**
 * A finger's stroke waits until it is seen to be a tap or a sideways drag. One that goes up or down scrolls the page,
 * unless it has picked up a piece.
 * @type {{ symbol: string, last: Cell, isWaiting: boolean, holdsAPiece: boolean } | null}
 */
let stroke = null;
let touchedAtX = 0;
let cursor = { row: 0, col: 0 };

const paintable = () => view === "solve" || view === "judge";
/** @type {(cell: Cell) => string | undefined} */
const symbolAt = ({ row, col }) => board.rows[row]?.[col];
/** @type {(symbol: string | undefined) => boolean} */
const isPiece = (symbol) => board.puzzle.pieces.some(([piece]) => piece === symbol);
/** @type {() => [string, Key][]} */
const symbols = () => [[board.puzzle.wall, "wall"], [board.puzzle.free, "free"], ...board.puzzle.pieces];

/**
 * The wall brush rubs out when it starts on a wall.
 * @param {Cell} cell
 */
const symbolFor = (cell) => (brush === board.puzzle.wall && symbolAt(cell) === brush ? board.puzzle.free : brush);

/**
 * A piece moves to its new cell, and is never painted over.
 * @type {(cells: Cell[], symbol: string) => void}
 */
function paint(cells, symbol) {
  const changed = cells.filter((cell) => ![undefined, symbol].includes(symbolAt(cell)) && !isPiece(symbolAt(cell)));
  // A replay may have carried off the piece that is in the way.
  if (changed.length === 0) return rewind();
  const rows = board.rows.map((line) => (isPiece(symbol) ? line.replace(symbol, board.puzzle.free) : line));
  for (const { row, col } of changed) rows[row] = rows[row].slice(0, col) + symbol + rows[row].slice(col + 1);
  preview({ rows });
}

/**
 * A fast drag skips cells between two events.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}

canvas.addEventListener("pointerdown", (event) => {
  const cell = cellAt(event);
  const under = symbolAt(cell);
  if (!paintable() || event.button !== 0 || !event.isPrimary || !under) return;
  canvas.setPointerCapture(event.pointerId);
  touchedAtX = event.clientX;
  // A piece that a replay moves is picked up only where it is seen.
  const moving = board.puzzle.start(board.rows);
  const [piece] =
    board.puzzle.pieces.find(([symbol, name]) => (name in moving ? name === pieceDrawnAt(cell) : symbol === under)) ??
    [];
  stroke = { symbol: piece ?? symbolFor(cell), last: cell, isWaiting: !piece, holdsAPiece: Boolean(piece) };
  if (event.pointerType !== "touch") beginStroke();
});

// It comes just after `pointerdown`, and is the last chance to keep the page from scrolling.
canvas.addEventListener("touchstart", (event) => stroke?.holdsAPiece && event.preventDefault(), { passive: false });

function beginStroke() {
  if (stroke?.isWaiting) paint([stroke.last], stroke.symbol);
  if (stroke) stroke.isWaiting = false;
}

canvas.addEventListener("pointerup", beginStroke);

canvas.addEventListener("pointermove", (event) => {
  if (!stroke || !event.isPrimary) return;
  const cell = cellAt(event);
  const [down, across] = [Math.abs(cell.row - stroke.last.row), Math.abs(cell.col - stroke.last.col)];
  if (stroke.isWaiting && (across <= down || Math.abs(event.clientX - touchedAtX) < SCROLL_SLOP_PIXELS)) return;
  beginStroke();
  if (down + across === 0) return;
  if (!isPiece(stroke.symbol)) paint(cellsBetween(stroke.last, cell), stroke.symbol);
  // A dragged piece hops over walls rather than eating them.
  else if (symbolAt(cell) === board.puzzle.free) paint([cell], stroke.symbol);
  stroke.last = cell;
});

canvas.addEventListener("lostpointercapture", () => {
  if (stroke && !stroke.isWaiting) save();
  stroke = null;
});

/** @param {[number, number]} offset */
function moveCursor([down, right]) {
  const within = (/** @type {number} */ index, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, index));
  cursor = { row: within(cursor.row + down, board.rows.length), col: within(cursor.col + right, board.rows[0].length) };
  showCursor(cursor);
  const [, name = "free"] = symbols().find(([symbol]) => symbol === symbolAt(cursor)) ?? [];
  part("cursor").textContent = `${phrase("cell", cursor)}: ${phrase(name)}`;
}

canvas.addEventListener("keydown", (event) => {
  if (!paintable() || event.ctrlKey || event.metaKey || event.altKey) return;
  const offset = CURSOR_KEYS[event.key];
  const typed = symbols().find(([symbol]) => symbol === event.key || `Key${symbol}` === event.code)?.[0];
  const symbol = event.key === " " || event.key === "Enter" ? symbolFor(cursor) : typed;
  if (!offset && !symbol) return;
  event.preventDefault();
  if (symbol) {
    paint([cursor], symbol);
    save();
  }
  moveCursor(offset ?? [0, 0]);
});
canvas.addEventListener("focus", () => paintable() && canvas.matches(":focus-visible") && moveCursor([0, 0]));
canvas.addEventListener("blur", () => showCursor(null));

onChoice(brushes, (symbol) => press(brushes, (brush = symbol)));

part("undo-edit").addEventListener("click", undo);

onView(() => {
  part("palette").hidden = !paintable();
  enable(part("undo-edit"), canUndo());
  canvas.classList.toggle("paintable", paintable());
  if (brushesOf === board.puzzle.name) return;
  brushesOf = board.puzzle.name;
  brushes.replaceChildren(...symbols().map(([value, name]) => say(make("button", { value }), name)));
  press(brushes, (brush = board.puzzle.wall));
});
