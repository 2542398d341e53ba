// Play: every position and every legal move comes from the hint route.

import { call } from "./api.js";
import { enable, make, onChoice, part, takesText } from "./dom.js";
import { label, paragraph, say } from "./language.js";
import { attempt } from "./notice.js";
import { animateMove } from "./player.js";
import { board, boardFields, onChange, view } from "./state.js";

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
  };
  inputs = inputs.then(() => attempt(part("game"), run));
}

/** @param {string[]} moves */
async function advance(moves) {
  const hint = await call(board.puzzle, "hint", { ...boardFields(), moves });
  const before = turns.at(-1);
  turns.push({ moves, hint });
  if (before) animateMove(before.hint.position, hint.position);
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
  if (allows(hint, move)) await advance([...moves, move]);
  else if (!isOver(hint)) part("advice").replaceChildren(say(make("span"), "blocked", { move }));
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
  if (hint.state === "won") return;
  const advice = make("span");
  part("advice").replaceChildren(advice);
  if (remaining === null) return void say(advice, "hintNone");
  const { move } = options[0];
  say(advice, left !== null && remaining > left ? "hintTooFar" : "hintMove", { move, remaining });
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
  enable(part("hint"), now().hint.state !== "won");
}

onChoice(pad, (move) => enqueue(() => play(move)));
part("undo").addEventListener("click", () => enqueue(undo));
part("restart").addEventListener("click", () => enqueue(restart));
part("hint").addEventListener("click", () => enqueue(advise));

/** @type {Record<string, (() => void) | undefined>} */
const COMMAND_KEYS = { KeyZ: undo, Backspace: undo, KeyH: advise };

document.addEventListener("keydown", (event) => {
  if (view !== "play" || takesText(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = board.puzzle.controls.find(({ key }) => key === event.code);
  const input = control ? () => play(control.name) : COMMAND_KEYS[event.code];
  if (!input) return;
  event.preventDefault();
  enqueue(input);
});

onChange(() => {
  turns = [];
  if (view !== "play") return;
  const { puzzle } = board;
  const buttons = puzzle.controls.map(({ name, glyph }) => {
    const button = label(make("button", { value: name }, glyph), name);
    button.style.gridArea = name;
    return button;
  });
  pad.replaceChildren(...buttons);
  part("game").replaceChildren();
  part("advice").replaceChildren();
  say(part("keys"), puzzle.help.keys);
  enqueue(() => {});
});
