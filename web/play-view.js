// Play: every position and every legal move comes from the hint route.

import { Failure, call } from "./api.js";
import { enable, make, onChoice, part, takesText } from "./dom.js";
import { fromServer, label, onLanguage, paragraph, phrase, say } from "./language.js";
import { attempt } from "./notice.js";
import { animateMove, endReplay } from "./player.js";
import { reveal, setScene } from "./scenes.js";
import { showMark, showPose } from "./stage.js";
import { board, boardFields, onBoard, onView, view } from "./state.js";

/** @import { Hint } from "./api.js" */

const pad = part("pad");

/**
 * The start, then the game after each move.
 * @type {{ moves: string[], hint: Hint }[]}
 */
let turns = [];
let inputs = Promise.resolve();

/**
 * Keys pressed faster than the server answers are played in order, unless the game is replaced first.
 * @param {() => void | Promise<void>} input
 */
function enqueue(input) {
  const game = turns;
  const run = async () => {
    if (game !== turns || view !== "play") return;
    // The game could not start if the server was down just then.
    if (turns.length === 0) await advance([]);
    await input();
    if (input !== begin) reveal(part("play-controls"));
  };
  inputs = inputs.then(() => attempt(part("game"), run));
}

/** Stands for no input, so that the game is only started. */
function begin() {}

/** @param {string[]} moves */
async function advance(moves) {
  const hint = await call(board.puzzle, "hint", { ...boardFields(), moves });
  const before = turns.at(-1);
  turns.push({ moves, hint });
  if (before && view === "play") animateMove(before.hint.position, hint.position);
  render();
}

const now = () => turns[turns.length - 1];
/** @param {Hint} hint */
const isOver = (hint) => hint.state !== "playing" || hint.moves_left === 0;
/** @type {(hint: Hint, move: string) => boolean} */
const allows = (hint, move) => !isOver(hint) && hint.options.some((option) => option.move === move);

/** @param {string} move */
async function play(move) {
  const { moves, hint } = now();
  if (isOver(hint)) return advise();
  try {
    await advance([...moves, move]);
  } catch (error) {
    if (!(error instanceof Failure) || error.problem.code !== "illegal_move") throw error;
    const { detail = "", row, col } = error.problem;
    part("advice").replaceChildren(fromServer(detail, "sentence bad"));
    showGame();
    if (row !== undefined && col !== undefined) showMark({ row, col });
  }
}

function showGame() {
  endReplay();
  if (turns.length > 0) showPose(now().hint.position, now().hint.position, 0, null);
}

function undo() {
  if (turns.length < 2) return;
  const [undone] = turns.splice(-1);
  animateMove(undone.hint.position, now().hint.position);
  render();
}

function restart() {
  turns.length = 1;
  animateMove(now().hint.position, now().hint.position);
  render();
}

function advise() {
  const { hint } = now();
  const { remaining, options, moves_left: left } = hint;
  const advice = make("span");
  part("advice").replaceChildren(advice);
  if (isOver(hint)) return void say(advice, "hintOver");
  if (remaining === null) return void say(advice, "hintNone");
  if (left !== null && remaining > left) return void say(advice, "hintTooFar", { remaining });
  const { move } = options[0];
  const control = board.puzzle.controls.find(({ name }) => name === move);
  say(advice, "hintMove", { move: control ? phrase(control.name) : move, remaining });
  for (const button of pad.querySelectorAll("button")) button.classList.toggle("hinted", button.value === move);
}

function status() {
  const { moves, hint } = now();
  const [played, shortest] = [moves.length, turns[0].hint.remaining ?? 0];
  if (hint.state === "won") {
    return [
      paragraph("won", { played }, "headline good"),
      paragraph(played > shortest ? "wonLonger" : "wonBest", { shortest }),
    ];
  }
  const count = hint.moves_left === null ? [] : [paragraph("movesLeft", { left: hint.moves_left })];
  if (isOver(hint)) return [paragraph(hint.state === "lost" ? "lost" : "outOfMoves", {}, "headline bad"), ...count];
  return [paragraph("played", { played }, "headline"), ...count];
}

function render() {
  part("game").replaceChildren(...status());
  part("advice").replaceChildren();
  for (const button of pad.querySelectorAll("button")) {
    enable(button, allows(now().hint, button.value));
    button.classList.remove("hinted");
  }
  enable(part("undo"), turns.length > 1);
  enable(part("restart"), turns.length > 1);
  enable(part("hint"), !isOver(now().hint));
}

onChoice(pad, (move) => enqueue(() => play(move)));
part("undo").addEventListener("click", () => enqueue(undo));
part("restart").addEventListener("click", () => enqueue(restart));
part("hint").addEventListener("click", () => enqueue(advise));

/** @type {Record<string, (() => void) | undefined>} */
const COMMAND_KEYS = { KeyZ: undo, Backspace: undo, KeyH: advise };

document.addEventListener("keydown", (event) => {
  if (view !== "play" || takesText(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = board.puzzle.controls.find(({ keys }) => keys.includes(event.code));
  const input = control ? () => play(control.name) : COMMAND_KEYS[event.code];
  if (!input) return;
  event.preventDefault();
  enqueue(input);
});

onBoard(() => {
  turns = [];
  const { puzzle } = board;
  const buttons = puzzle.controls.map(({ name, glyph, keys }) => {
    const digit = keys[0].startsWith("Digit") ? [make("kbd", {}, keys[0].slice(-1))] : [];
    const button = label(make("button", { value: name }, `${glyph} ${name}`, ...digit), name);
    button.style.gridArea = name;
    return button;
  });
  pad.replaceChildren(...buttons);
  part("game").replaceChildren();
  part("advice").replaceChildren();
  say(part("play-rules"), puzzle.help.rules);
  say(part("keys"), puzzle.help.keys);
  setScene("play", showGame);
});

onView(() => view === "play" && enqueue(begin));
onLanguage(() => turns.length > 0 && render());
