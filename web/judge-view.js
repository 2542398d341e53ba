// Judge: an answer or moves for the board on show, replayed as far as they go.

import { call } from "./api.js";
import { find, part } from "./dom.js";
import { onSubmit } from "./notice.js";
import { endReplay, startReplay } from "./player.js";
import { showBoard } from "./stage.js";
import { board, boardFields, onChange } from "./state.js";
import { explanation, headline, suspectCards } from "./verdicts.js";

const answerField = find("answer", HTMLInputElement);
const movesField = find("moves", HTMLInputElement);

async function judge() {
  const { puzzle, rows } = board;
  part("judgement").replaceChildren();
  endReplay();
  showBoard(puzzle, rows);
  const answer = answerField.value ? answerField.valueAsNumber : null;
  const typed = movesField.value.trim() || null;
  // Known mistakes explain a program's wrong number, not a slip in typed moves.
  const judgement = await call(puzzle, "judge", {
    ...boardFields(),
    answer,
    moves: typed,
    trace: true,
    diagnose: !typed,
  });
  const { verdict, suspects, trace, failed_move: failedMove, failed_cell: failedCell } = judgement;
  part("judgement").replaceChildren(
    headline(verdict === "accepted"),
    ...explanation(judgement),
    ...suspectCards(suspects),
  );
  if (typed) {
    const moves = typed.toUpperCase().match(new RegExp(puzzle.controls.map(({ name }) => name).join("|"), "g")) ?? [];
    showBoard(puzzle, rows, trace);
    startReplay({ trace, moves, failedMove, failedCell });
  }
}

onSubmit("judge-view", "judge", judge);

onChange(() => {
  movesField.placeholder = board.puzzle.help.moves;
  part("judgement").replaceChildren();
});
