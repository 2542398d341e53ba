// Test my solution: the suite goes out, the program's answers come back, and no code is sent.

import { Failure, call, cancelCalls, rowStrings } from "./api.js";
import { copy } from "./copying.js";
import { find, make, onChoice, part, press } from "./dom.js";
import { label, paragraph, say } from "./language.js";
import { attempt, onSubmit } from "./notice.js";
import { endReplay, startReplay } from "./player.js";
import { showBoard } from "./stage.js";
import { board, capField, change, onChange } from "./state.js";
import { headline, suspectCards } from "./verdicts.js";

/** @import { Case } from "./api.js" */

const QUOTED_CHARS = 30;

const format = find("suite-format", HTMLSelectElement);

const fetchSuite = async () => (await call(board.puzzle, "suite")).cases;

/** The suite without its answers. */
async function suiteFile() {
  const cases = await fetchSuite();
  if (format.value === "txt") return `${cases.length}\n${cases.map(({ text }) => text).join("")}`;
  return `[\n${cases.map(({ name, board, text }) => JSON.stringify({ name, board, text })).join(",\n")}\n]\n`;
}

async function download() {
  const href = URL.createObjectURL(new Blob([await suiteFile()]));
  make("a", { href, download: `${board.puzzle.name}-suite.${format.value}` }).click();
  URL.revokeObjectURL(href);
}

/**
 * One number for each board, or a failure: a missing answer would shift all the rest.
 * @param {number} total
 */
function readAnswers(total) {
  const tokens = find("answers", HTMLTextAreaElement).value.match(/[^\s,;[\]]+/g) ?? [];
  const answers = tokens.map((token, index) => {
    if (/^-?\d{1,15}$/.test(token)) return Number(token);
    throw new Failure("notANumber", {}, { index: index + 1, token: token.slice(0, QUOTED_CHARS) });
  });
  if (answers.length !== total) throw new Failure("wrongCount", {}, { total, given: answers.length });
  return answers;
}

/**
 * Draws a failing board with its right moves. The user's own board is kept.
 * @type {(failing: Case, actual: number) => Promise<void>}
 */
async function showFailing({ name, board: cells, shortest }, actual) {
  cancelCalls();
  const rows = rowStrings(cells);
  const { answer, outcome, moves, trace } = await call(board.puzzle, "solve", {
    board: rows,
    ...capField(),
    trace: true,
  });
  const comparison = outcome === "over_limit" ? "comparisonOverLimit" : "comparison";
  part("failure").replaceChildren(
    make(
      "div",
      {},
      say(make("h2"), "failingBoard", { name }),
      paragraph(comparison, { actual, expected: answer, shortest: shortest ?? 0 }),
    ),
    say(make("button", { type: "button", onclick: () => change({ rows }, "solve") }), "openBoard"),
  );
  endReplay();
  showBoard(board.puzzle, rows, trace ?? []);
  if (moves && trace) startReplay({ trace, moves });
}

function clearReport() {
  part("report").replaceChildren();
  part("failure").replaceChildren();
  part("cases").replaceChildren();
}

/** @type {(index: number) => Promise<void>} */
let select = async () => {};

async function test() {
  clearReport();
  endReplay();
  showBoard(board.puzzle, board.rows);
  const suite = await fetchSuite();
  const answers = readAnswers(suite.length);
  const cases = suite.map((each, index) => ({ board: rowStrings(each.board), ...capField(), answer: answers[index] }));
  const batch = await call(board.puzzle, "judge/batch", { cases, diagnose: true });
  const { passed, total, first_failure: first, suspects, results } = batch;
  part("report").replaceChildren(
    headline(first === null),
    paragraph("passed", { passed, total }),
    ...(first === null ? [paragraph("noProof", {}, "note")] : suspectCards(suspects)),
  );
  if (first === null) return;
  const squares = results.map(({ result }, index) =>
    result?.verdict === "accepted"
      ? make("span", { ariaHidden: "true" }, "✓")
      : label(make("button", { type: "button", value: String(index) }, "✗"), "failingBoard", {
          name: suite[index].name,
        }),
  );
  part("cases").replaceChildren(...squares);
  select = (index) => {
    press(part("cases"), String(index));
    return showFailing(suite[index], answers[index]);
  };
  await select(first);
}

onSubmit("test-view", "test", test);
onChoice(part("cases"), async (index) => {
  await attempt(part("cases"), () => select(Number(index)));
  part("failure").scrollIntoView({ block: "nearest" });
});
part("suite-download").addEventListener("click", () => attempt(part("suite-row"), download));
part("suite-copy").addEventListener("click", () => attempt(part("suite-row"), async () => copy(await suiteFile())));

onChange(() => {
  part("runner").textContent = board.puzzle.help.runner;
  clearReport();
});
