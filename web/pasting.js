// Loading a pasted board or link.

import { Failure, call, cancelCalls, rowStrings } from "./api.js";
import { ORIGINAL_CAP } from "./cap.js";
import { find, part, takesText } from "./dom.js";
import { phrase } from "./language.js";
import { fromFragment } from "./link.js";
import { attempt } from "./notice.js";
import { PUZZLES } from "./puzzles.js";
import { board, change, view } from "./state.js";
import { toast } from "./toast.js";

/** @import { Puzzle } from "./puzzles.js" */
/** @import { Board } from "./state.js" */

const pasted = find("pasted", HTMLTextAreaElement);

/**
 * A whole JSON request gives its board and its cap; any other text is the board.
 * @type {(text: string) => { board: unknown, max_moves?: unknown }}
 */
function requestIn(text) {
  try {
    const request = JSON.parse(text);
    return request.board ? request : { board: text };
  } catch {
    return { board: text };
  }
}

/** @type {(puzzle: Puzzle, sent: unknown) => Promise<{ puzzle: Puzzle, rows: string[] }>} */
async function readAs(puzzle, sent) {
  return { puzzle, rows: rowStrings((await call(puzzle, "solve", { board: sent, echo: true })).board ?? []) };
}

/** @type {(text: string) => Promise<Board>} */
async function boardIn(text) {
  const [fragment] = /#p=[^\s"'<>)]*/.exec(text) ?? [];
  if (fragment) return fromFragment(fragment);
  const { board: sent, max_moves: cap } = requestIn(text);
  const read = await readAs(board.puzzle, sent).catch(async (error) => {
    const others = error instanceof Failure && error.key === "badBoard" ? PUZZLES : [];
    const tries = others.filter((other) => other !== board.puzzle).map((other) => readAs(other, sent));
    return Promise.any(tries).catch(() => Promise.reject(error));
  });
  if (typeof cap === "number" && cap !== ORIGINAL_CAP) toast("capNotKept", { cap });
  // An input file is of the original problem, and so is its answer.
  return { ...read, unlimited: read.puzzle.capped && cap === "unlimited" };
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

/** The text that was last loaded or refused. */
let tried = "";

function load() {
  cancelCalls();
  tried = pasted.value;
  const read = async () => {
    const next = await boardIn(tried);
    if (next.puzzle !== board.puzzle) toast("switchedPuzzle", { name: phrase(next.puzzle.name) });
    change(next);
    part("board").scrollIntoView({ block: "nearest" });
  };
  return attempt(part("paste-box"), read, selectFault);
}

part("load").addEventListener("click", load);

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  // Less than that mends a cell or a row of the text that is there.
  const isWhole = /\S\s*\n\s*\S|\]\s*,|",|#p=/.test(text);
  const replacesTheLast = event.target === pasted && pasted.value === tried && isWhole;
  if (!text || view === "test" || (takesText(event.target) && !replacesTheLast)) return;
  event.preventDefault();
  find("paste-box", HTMLDetailsElement).open = true;
  pasted.value = text;
  void load();
});
