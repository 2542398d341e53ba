// Solve: the answer, the time taken and the moves.

import { call } from "./api.js";
import { part } from "./dom.js";
import { fromServer, paragraph, say } from "./language.js";
import { onSubmit } from "./notice.js";
import { startReplay } from "./player.js";
import { showBoard } from "./stage.js";
import { board, boardFields, onChange } from "./state.js";

/** @param {number} micros */
const duration = (micros) => (micros < 1000 ? `${micros.toFixed(1)} µs` : `${(micros / 1000).toFixed(1)} ms`);

async function solve() {
  const { puzzle, rows } = board;
  const solution = await call(puzzle, "solve", { ...boardFields(), trace: true });
  const { answer, outcome, shortest, moves, trace, stats, warnings } = solution;
  part("solution").replaceChildren(
    paragraph("answerIs", { answer }, "headline"),
    ...(outcome === "solved"
      ? []
      : [shortest === null ? paragraph("impossible") : paragraph("needsMore", { shortest })]),
    paragraph("took", { time: duration(stats.solve_us), states: stats.states.toLocaleString("en") }, "note"),
    ...warnings.map(({ message }) => fromServer(message, "note sentence")),
  );
  if (moves && trace) {
    showBoard(puzzle, rows, trace);
    startReplay({ trace, moves });
  }
}

onSubmit("solve-view", "solve", solve);

onChange(() => {
  say(part("rules"), board.puzzle.help.rules);
  part("solution").replaceChildren();
});
