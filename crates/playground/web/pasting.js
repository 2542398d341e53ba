// Loading a pasted board or link.

import { Failure, call, cancelCalls, rowStrings } from "./api.js";
import { ORIGINAL_CAP } from "./cap.js";
import { find, part } from "./dom.js";
import { phrase } from "./language.js";
import { fromFragment } from "./link.js";
import { attempt } from "./notice.js";
import { PUZZLES } from "./puzzles.js";
import { revealBoard } from "./scenes.js";
import { board, change, view } from "./state.js";
import { toast } from "./toast.js";

/** @import { Problem } from "./api.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Board } from "./state.js" */

const pasted = find("pasted", HTMLTextAreaElement);

/** A board has at least so many walls and free cells, and moves have none. */
const FEWEST_CELLS = 4;

/**
 * A JSON request gives its board and its cap, even inside a curl command. Any other text is the board. The board is
 * kept as it is written, from `start` on, so that the server's place of a fault is a place in the text.
 * @type {(text: string) => { board: string, start: number, cap?: unknown }}
 */
function requestIn(text) {
  const found = /(?<="board"\s*:\s*)(\[[^:]*\]|"(?:[^"\\]|\\.)*")/.exec(text);
  if (!found) return { board: text, start: 0 };
  const cap = /"max_moves"\s*:\s*(?:(\d+)|"(\w+)")/.exec(text);
  return { board: found[0], start: found.index, cap: cap?.[2] ?? Number(cap?.[1] ?? ORIGINAL_CAP) };
}

/** @type {(text: string, symbols: string[]) => number} */
const countIn = (text, symbols) => symbols.reduce((sum, symbol) => sum + text.split(symbol).length - 1, 0);

/**
 * The puzzles, by how many of the text's characters are their cells. A broken board is told of the first one's error.
 * @param {string} text
 */
function likeliestPuzzles(text) {
  /** @param {Puzzle} puzzle */
  const cells = ({ wall, free, pieces }) => countIn(text, [wall, free, ...pieces.map(([symbol]) => symbol)]);
  return [...new Set([board.puzzle, ...PUZZLES])].sort((one, other) => cells(other) - cells(one));
}

/** @type {(puzzle: Puzzle, sent: string) => Promise<{ puzzle: Puzzle, rows: string[] }>} */
async function readAs(puzzle, sent) {
  return { puzzle, rows: rowStrings((await call(puzzle, "solve", { board: sent, echo: true })).board ?? []) };
}

/** @type {(text: string) => Promise<Board>} */
async function boardIn(text) {
  const [fragment] = /#p=[^\s"'<>)]*/.exec(text) ?? [];
  if (fragment) return fromFragment(fragment);
  const { board: sent, cap } = requestIn(text);
  const [likeliest, ...others] = likeliestPuzzles(text);
  const read = await readAs(likeliest, sent).catch(async (error) => {
    const tries =
      error instanceof Failure && error.key === "badBoard" ? others.map((other) => readAs(other, sent)) : [];
    return Promise.any(tries).catch(() => Promise.reject(error));
  });
  if (typeof cap === "number" && cap !== ORIGINAL_CAP) toast("capNotKept", { cap });
  // An input file is of the original problem, and so is its answer.
  return { ...read, unlimited: read.puzzle.capped && cap === "unlimited" };
}

/**
 * The cell at fault, or else its line, in UTF-16 units. The server counts whole characters.
 * @type {(text: string, problem: Problem) => [number, number] | undefined}
 */
function placeOf(text, { offset, line, detail = "" }) {
  if (offset !== undefined) {
    const characters = [...text];
    const start = characters.slice(0, offset).join("").length;
    // A cell of several characters, such as 12, is quoted whole.
    const [word = ""] = /^[\w.-]+/.exec(text.slice(start)) ?? [];
    return [start, start + (word && detail.includes(`'${word}'`) ? word : (characters[offset] ?? "")).length];
  }
  if (!line) return undefined;
  const lines = text.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  return [end - lines[line - 1].length, end];
}

/** A browser does not scroll to a selection that a script makes, so the place is measured in a copy of the text. */
function scrollToSelection() {
  const [copy, mark] = [document.createElement("pre"), document.createElement("span")];
  copy.className = "ruler";
  copy.style.font = getComputedStyle(pasted).font;
  copy.append(pasted.value.slice(0, pasted.selectionStart), mark);
  document.body.append(copy);
  pasted.scrollTo(mark.offsetLeft - pasted.clientWidth / 2, mark.offsetTop - pasted.clientHeight / 2);
  copy.remove();
  pasted.scrollIntoView({ block: "nearest" });
}

/** @param {Failure} failure */
function selectFault({ problem }) {
  const { board: sent, start } = requestIn(pasted.value);
  const place = placeOf(sent, problem);
  if (!place) return;
  pasted.focus();
  pasted.setSelectionRange(start + place[0], start + place[1]);
  scrollToSelection();
}

/** @param {boolean} wasForMoves */
function load(wasForMoves) {
  cancelCalls();
  const text = pasted.value;
  const read = async () => {
    const next = await boardIn(text);
    if (wasForMoves) toast("boardAsMoves");
    else if (next.puzzle !== board.puzzle) toast("switchedPuzzle", { name: phrase(next.puzzle.name) });
    change(next);
    revealBoard();
  };
  return attempt(part("paste-box"), read, selectFault);
}

part("load").addEventListener("click", () => load(false));

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  // Less than that mends a cell or a row of the text that is there.
  const isWhole = /\S\s*\n\s*\S|[\]}"]\s*,\s*[[{"]|#p=/.test(text);
  const replacesTheLast = event.target === pasted && (isWhole || !pasted.value);
  const field = event.target instanceof Element && event.target.closest("input, textarea, dialog");
  // A whole board is no number, and a slider takes no text at all.
  const isForTheField = field && !field.matches(`[type=range], [type=checkbox]${isWhole ? ", [type=number]" : ""}`);
  const hasCells = PUZZLES.some(({ wall, free }) => countIn(text, [wall, free]) >= FEWEST_CELLS);
  const isBoardAsMoves = field === part("moves") && isWhole && hasCells;
  if (!text || view === "test" || (isForTheField && !replacesTheLast && !isBoardAsMoves)) return;
  event.preventDefault();
  find("paste-box", HTMLDetailsElement).open = true;
  pasted.value = text;
  void load(isBoardAsMoves);
});
