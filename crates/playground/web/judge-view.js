// Judge: an answer or moves for the board on show, replayed as far as they go.

import { Failure, call } from "./api.js";
import { find, part } from "./dom.js";
import { markOnBoard, onSubmit } from "./notice.js";
import { startReplay } from "./player.js";
import { setScene } from "./scenes.js";
import { showBoard } from "./stage.js";
import { board, boardFields, onBoard } from "./state.js";
import { explanation, headline, suspectCards } from "./verdicts.js";

const answerField = find("answer", HTMLInputElement);
const movesField = find("moves", HTMLInputElement);

const entered = () => JSON.stringify([answerField.value, movesField.value]);

/** @param {string} text */
const movesIn = (text) => [...text.matchAll(new RegExp(board.puzzle.controls.map(({ name }) => name).join("|"), "gi"))];

/** What the verdict on show, or on its way, is about. */
let judged = "";

function clear() {
  judged = "";
  part("judgement").replaceChildren();
  setScene("judge");
}

/** @param {boolean} isRewording */
async function judge(isRewording) {
  const { puzzle, rows } = board;
  if (!isRewording) clear();
  const asked = (judged = entered());
  const answer = answerField.value ? answerField.valueAsNumber : null;
  // A program prints a list with brackets and quotes.
  const typed = movesField.value.replace(/["'()[\]{}]/g, " ").trim() || null;
  if (!answerField.validity.valid || !Number.isSafeInteger(answer ?? 0)) throw new Failure("notAWholeNumber");
  if (answer === null && !typed) throw new Failure("nothingToJudge");
  // Known mistakes explain a program's wrong number, not a slip in typed moves.
  const request = { ...boardFields(), answer, moves: typed, trace: true, diagnose: !typed };
  const judgement = await call(puzzle, "judge", request);
  if (asked !== judged) return;
  const { verdict, suspects, trace, failed_move: failedMove, failed_cell: failedCell } = judgement;
  part("judgement").replaceChildren(headline(verdict), ...explanation(judgement), ...suspectCards(suspects));
  if (!typed || isRewording) return;
  const moves = movesIn(typed).map(([name]) => name.toUpperCase());
  setScene("judge", () => {
    showBoard(puzzle, rows, trace);
    startReplay({ trace, moves, failedMove, failedCell });
  });
}

/**
 * Selects a misspelt move, which the server places by the number of moves before it. A word is quoted whole.
 * @param {Failure} failure
 */
function pointOut(failure) {
  const [index, text] = [failure.problem.failed_move, movesField.value];
  if (index === undefined) return markOnBoard(failure);
  const before = movesIn(text)[index - 1];
  const from = before ? before.index + before[0].length : 0;
  const start = from + text.slice(from).search(/[^\s,;"'()[\]{}]/);
  const [word = ""] = /^[^\s,;"'()[\]{}]+/.exec(text.slice(start)) ?? [];
  movesField.focus();
  movesField.setSelectionRange(start, start + (failure.problem.detail?.includes(`'${word}'`) ? word.length : 1));
  // Its characters are all of one width.
  movesField.scrollLeft = (movesField.scrollWidth * start) / text.length - movesField.clientWidth / 2;
}

// The output of problem 15644 is a count and then moves, so it fills both fields.
answerField.addEventListener("paste", (event) => {
  const [, count, moves] = /^\s*(\d+)\s+([a-z][a-z\s,-]*)$/i.exec(event.clipboardData?.getData("text") ?? "") ?? [];
  if (!moves) return;
  event.preventDefault();
  event.stopPropagation();
  [answerField.value, movesField.value] = [count, moves.trim().replace(/\s+/g, " ")];
  answerField.form?.requestSubmit();
});

onSubmit("judge-view", "judge", part("judgement"), judge, pointOut);
part("judge-view").addEventListener("input", () => entered() !== judged && clear());

onBoard(() => {
  movesField.placeholder = board.puzzle.help.moves;
  clear();
});
