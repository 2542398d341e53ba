// Where Test my solution shows a result: a verdict, a failing board, and what else was found. Each puzzle keeps its own.

import { call, rowStrings } from "./api.js";
import { ORIGINAL_CAP } from "./cap.js";
import { make, part } from "./dom.js";
import { markLines } from "./editor.js";
import { paragraph, say } from "./language.js";
import { startReplay } from "./player.js";
import { setScene } from "./scenes.js";
import { showBoard } from "./stage.js";
import { board, change, onBoard, onView, openView, view } from "./state.js";

/** @import { Step } from "./api.js" */
/** @import { Marked } from "./editor.js" */
/** @import { Puzzle, Variant } from "./puzzles.js" */

/**
 * @typedef {object} Findings
 * @property {Node[]} [verdict]
 * @property {Node[]} [failure]  Above the board.
 * @property {Node[]} [step]  Below it.
 * @property {Node[]} [report]
 * @property {boolean} [isOfPastedAnswers]
 * @property {Marked} [marked]  In the editor.
 * @property {string} [board]  The failing one, which `scene` draws.
 * @property {() => void} [scene]
 * @property {() => Promise<void>} [reword]  Shows them again in the page's language.
 */

const PLACES = /** @type {const} */ (["verdict", "failure", "step", "report"]);
const SHOWN_CHARS = 80;

/** @type {Map<Puzzle, Findings>} */
const kept = new Map();

export const currentFindings = () => kept.get(board.puzzle) ?? {};

function fill() {
  for (const place of PLACES) part(place).replaceChildren(...(view === "test" ? (currentFindings()[place] ?? []) : []));
  markLines(currentFindings().marked);
}

/** @type {(puzzle: Puzzle, findings: Findings) => void} */
export function showFindings(puzzle, findings) {
  // As when they are only worded again. A replay then stays where it is.
  const isOfTheSameBoard = findings.board && findings.board === kept.get(puzzle)?.board;
  kept.set(puzzle, findings);
  if (puzzle !== board.puzzle) return;
  fill();
  if (!isOfTheSameBoard) setScene("test", findings.scene);
}

/** @param {string} output */
const onOneLine = (output) => output.trim().replace(/\s+/g, " ");

/**
 * A failing board with its right moves replaying. The user's own board is kept.
 * @param {{ puzzle: Puzzle, variant: Variant, text: string, expected: string, printed: string | null, step?: Step | null, showsMoves?: boolean }} failing
 * @param {AbortSignal} [signal]
 * @returns {Promise<Findings>}
 */
export async function failingBoard({ puzzle, variant, text, expected, printed, step, showsMoves = true }, signal) {
  // With no cap, so that a way which is just too long is seen too.
  const request = { board: text, trace: true, echo: true, ...(puzzle.capped && { max_moves: "unlimited" }) };
  const { board: cells = [], moves, trace, shortest } = await call(puzzle, "solve", request, signal);
  const isPastTheCap = puzzle.capped && !variant.unlimited && (shortest ?? 0) > ORIGINAL_CAP;
  const rows = rowStrings(cells);
  const actual = onOneLine(printed ?? "");
  const answers = make(
    "div",
    {},
    paragraph("rightAnswer", { answer: onOneLine(expected) }, "strong"),
    ...(actual
      ? [paragraph("yourOutput", { actual: actual.slice(0, SHOWN_CHARS) + (actual[SHOWN_CHARS] ? "…" : "") })]
      : []),
    ...(isPastTheCap ? [paragraph("needsMore", { shortest: shortest ?? 0 }, "note")] : []),
  );
  function open() {
    change({ puzzle, rows, unlimited: variant.unlimited ?? false });
    openView("solve");
  }
  return {
    failure: [answers, say(make("button", { type: "button", onclick: open }), "openBoard")],
    board: text,
    scene() {
      showBoard(puzzle, rows, trace ?? [], step ?? undefined);
      if (moves && trace && showsMoves) startReplay({ trace, moves, returns: true });
    },
  };
}

onBoard(() => setScene("test", currentFindings().scene));
onView(fill);
