// Play: every position and every legal move comes from the hint route.

import { Failure, call } from "./api.js";
import { enable, make, onChoice, part, takesText } from "./dom.js";
import { keepMoves, movesOn } from "./games.js";
import { fromServer, label, onLanguage, paragraph, phrase, say } from "./language.js";
import { attempt } from "./notice.js";
import { animateMove, endReplay } from "./player.js";
import { reveal, setScene } from "./scenes.js";
import { showMark, showPose } from "./stage.js";
import { board, boardFields, onBoard, onView, view } from "./state.js";

/** @import { Hint } from "./api.js" */

/** @typedef {(hint: Hint) => void | Promise<void>} Input */

const pad = part("pad");

/**
 * It is replaced when the board is. `hint` is absent until the server has answered for `moves`.
 * `advisedBy` is the input whose advice is on show, which is given again in another language.
 * @type {{ moves: string[], hint?: Hint, shortest?: number, advisedBy?: Input }}
 */
let game = { moves: [] };
let inputs = Promise.resolve();
/** Counts the inputs that failed. Those typed behind one were meant for a position that never came. */
let failures = 0;

/**
 * Keys pressed faster than the server answers are played in order, unless the game is replaced first.
 * @param {Input} input
 */
function enqueue(input) {
  const [own, failuresBefore] = [game, failures];
  async function run() {
    try {
      await input(game.hint ?? (await resume()));
    } catch (error) {
      failures += Number(error instanceof Failure);
      throw error;
    }
  }
  const isStillMeant = () => own === game && failures === failuresBefore && view === "play";
  inputs = inputs.then(() => (isStillMeant() ? attempt(part("play-actions"), run) : undefined));
}

/** @param {string[]} moves */
const hintAfter = (moves) => call(board.puzzle, "hint", { ...boardFields(), moves });

async function resume() {
  const start = await hintAfter([]);
  game.shortest = start.remaining ?? 0;
  // The moves may have been played with no limit.
  return goTo(game.moves.slice(0, start.moves_left ?? undefined));
}

/** @param {string[]} moves */
async function goTo(moves) {
  const [before, hint] = [game.hint, await hintAfter(moves)];
  Object.assign(game, { moves, hint, advisedBy: undefined });
  // Merely taking a game up must not lose the moves that are past the limit for now.
  if (before) keepMoves(board, moves);
  if (view === "play") animateMove((moves.length > 0 && before ? before : hint).position, hint.position);
  render(hint);
  return hint;
}

/** @param {Hint} hint */
const isOver = (hint) => hint.state !== "playing";
/** @type {(hint: Hint, move: string) => boolean} */
const allows = (hint, move) => hint.options.some((option) => option.move === move);

/** @type {(move: string, hint: Hint) => Promise<void>} */
async function play(move, hint) {
  if (isOver(hint)) return advise(hint);
  try {
    await goTo([...game.moves, move]);
  } catch (error) {
    if (!(error instanceof Failure) || error.problem.code !== "illegal_move") throw error;
    const { detail = "", row, col } = error.problem;
    game.advisedBy = (hint) => play(move, hint);
    part("advice").replaceChildren(fromServer(detail, "sentence bad"));
    showGame();
    if (row !== undefined && col !== undefined) showMark({ row, col });
  }
}

function showGame() {
  endReplay();
  if (game.hint) showPose(game.hint.position, game.hint.position, 0, null);
}

const undo = async () => void (await goTo(game.moves.slice(0, -1)));
const restart = async () => void (await goTo([]));

/** @param {Hint} hint */
function advise(hint) {
  // The advice takes the place of what was said of a blocked move, so its mark goes too.
  showGame();
  game.advisedBy = advise;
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

/** @param {Hint} hint */
function status(hint) {
  const [played, shortest] = [game.moves.length, game.shortest ?? 0];
  if (hint.state === "won") {
    return [
      paragraph("won", { played }, "headline good"),
      paragraph(played > shortest ? "wonLonger" : "wonBest", { shortest }),
    ];
  }
  const count = hint.moves_left === null ? [] : [paragraph("movesLeft", { left: hint.moves_left })];
  const hasBlueFallen = hint.position.blue === null;
  if (isOver(hint)) return [paragraph(hasBlueFallen ? "lost" : "outOfMoves", {}, "headline bad"), ...count];
  return [paragraph("played", { played }, "headline"), ...count];
}

/** @param {Hint} hint */
function render(hint) {
  part("game").replaceChildren(...status(hint));
  part("advice").replaceChildren();
  for (const button of pad.querySelectorAll("button")) {
    enable(button, allows(hint, button.value));
    button.classList.remove("hinted");
  }
  enable(part("undo"), game.moves.length > 0);
  enable(part("restart"), game.moves.length > 0);
  enable(part("hint"), !isOver(hint));
}

onChoice(pad, (move) => enqueue((hint) => play(move, hint)));
part("undo").addEventListener("click", () => enqueue(undo));
part("restart").addEventListener("click", () => enqueue(restart));
part("hint").addEventListener("click", () => enqueue(advise));

/** @type {Record<string, Input | undefined>} */
const COMMAND_KEYS = { KeyZ: undo, Backspace: undo, KeyH: advise };

document.addEventListener("keydown", (event) => {
  if (view !== "play" || takesText(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = board.puzzle.controls.find(({ keys }) => keys.includes(event.code));
  const input = control ? (/** @type {Hint} */ hint) => play(control.name, hint) : COMMAND_KEYS[event.code];
  if (!input) return;
  event.preventDefault();
  enqueue(input);
});

onBoard(() => {
  const { puzzle } = board;
  game = { moves: movesOn(board) };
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

/** Once the page is laid out, and never later, when a finger may be on its way to the pad. */
function bringIntoView() {
  // A note below the board takes the room that is kept for messages, and the board matters more.
  const controls = () => part(part("generated").hasChildNodes() ? "pad" : "play-controls");
  queueMicrotask(() => view === "play" && reveal(controls()));
}

onView(() => {
  if (view === "play") enqueue(() => {});
  bringIntoView();
});
onLanguage(() => {
  if (game.hint) render(game.hint);
  enqueue((hint) => game.advisedBy?.(hint));
  bringIntoView();
});
