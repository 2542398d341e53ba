// Moves the pieces along a list of positions, and runs the controls under the board.

import { enable, find, make, part } from "./dom.js";
import { label } from "./language.js";
import { showPose } from "./stage.js";

/** @import { Cell, Position } from "./api.js" */

/**
 * @typedef {object} Replay
 * @property {Position[]} trace
 * @property {string[]} moves
 * @property {number | null} [failedMove]
 * @property {Cell | null} [failedCell]  Marked once the replay has reached its end.
 * @property {boolean} [returns]  Once it has played, it goes back to its start, which is what a report is about.
 */

const MOVE_MS = 480;
const STEP_MS = 220;
/** At the automatic speed, a long solution ends within this. */
const WHOLE_REPLAY_MS = 20_000;
const BEFORE_RETURN_MS = 900;
const CHIPS_SHOWN = 36;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const controls = part("player");
const speed = find("speed", HTMLSelectElement);
const timeline = find("timeline", HTMLInputElement);

/** @type {Replay} */
let replay = { trace: [], moves: [] };
/** In moves; the fraction is the way through the next one. */
let time = 0;
let target = 0;
let playing = false;
let frame = 0;
let controlsShow = -1;

const end = () => replay.trace.length - 1;

/**
 * Shows the controls and plays, unless motion is unwelcome: then a fault is shown at once.
 * @param {Replay} next
 */
export function startReplay(next) {
  replay = next;
  controls.hidden = false;
  timeline.max = String(end());
  controlsShow = -1;
  jump(reducedMotion.matches && typeof next.failedMove === "number" ? end() : 0);
  if (!reducedMotion.matches) play();
}

/**
 * One move of a game, with no controls.
 * @type {(from: Position, to: Position) => void}
 */
export function animateMove(from, to) {
  replay = { trace: [from, to], moves: [] };
  jump(0);
  step(1);
}

/** @param {Position} position  Shown in place of the replay's own, until that is played on. */
export function hold(position) {
  halt();
  showPose(position, position, 0, null);
}

export function rewind() {
  if (!controls.hidden) jump(0);
}

export function endReplay() {
  halt();
  controls.hidden = true;
}

/** @param {boolean} now */
function setPlaying(now) {
  playing = now;
  controls.classList.toggle("playing", now);
  label(part("play-pause"), now ? "pause" : "playReplay");
}

function halt() {
  cancelAnimationFrame(frame);
  setPlaying(false);
}

/** @param {number} move */
function jump(move) {
  halt();
  time = target = Math.min(move, end());
  draw();
}

/** @type {(move: number, moveMs: number) => void} */
function glide(move, moveMs) {
  halt();
  target = move;
  const [origin, began] = [time, performance.now()];
  const advance = () => {
    const moved = (performance.now() - began) / moveMs;
    time = origin < target ? Math.min(target, origin + moved) : Math.max(target, origin - moved);
    draw();
    const sinceItsEnd = (moved - Math.abs(target - origin)) * moveMs;
    const willReturn = playing && replay.returns;
    if (sinceItsEnd < (willReturn ? BEFORE_RETURN_MS : 0)) frame = requestAnimationFrame(advance);
    else if (willReturn) jump(0);
    else halt();
  };
  frame = requestAnimationFrame(advance);
}

/** @param {1 | -1} way */
function step(way) {
  const from = playing ? (way > 0 ? Math.floor(time) : Math.ceil(time)) : target;
  const move = Math.max(0, Math.min(end(), from + way));
  if (reducedMotion.matches) jump(move);
  else glide(move, STEP_MS);
}

function play() {
  if (time === end()) time = 0;
  glide(end(), speed.value ? MOVE_MS / Number(speed.value) : Math.min(MOVE_MS, WHOLE_REPLAY_MS / end()));
  setPlaying(true);
}

function draw() {
  const done = Math.floor(time);
  const fraction = reducedMotion.matches ? 0 : time - done;
  const eased = fraction * fraction * (3 - 2 * fraction);
  const mark = done === end() ? (replay.failedCell ?? null) : null;
  showPose(replay.trace[done], replay.trace[Math.min(done + 1, end())], eased, mark);
  const current = Math.ceil(done + fraction);
  if (current !== controlsShow && !controls.hidden) drawControls(current);
}

/** @param {number} current  How many moves have begun. */
function drawControls(current) {
  controlsShow = current;
  timeline.value = String(current);
  part("progress").textContent = `${current} / ${end()}`;
  enable(part("step-back"), current > 0);
  enable(part("step-on"), current < end());
  const inView = current === end() ? (replay.failedMove ?? current - 1) : current - 1;
  const first = Math.max(0, inView - (inView % CHIPS_SHOWN));
  const chips = replay.moves.slice(first, first + CHIPS_SHOWN).map((move, offset) => {
    const index = first + offset;
    const className = index === replay.failedMove ? "failed" : index === current - 1 ? "current" : "";
    return make("span", { className, onclick: () => jump(index + 1) }, move);
  });
  const row = part("chips");
  row.replaceChildren(...chips);
  // On a phone they are one line.
  row.scrollLeft = (chips[inView - first]?.offsetLeft ?? 0) - row.offsetLeft - row.clientWidth / 2;
}

part("step-back").addEventListener("click", () => step(-1));
part("step-on").addEventListener("click", () => step(1));
part("play-pause").addEventListener("click", () => (playing ? jump(controlsShow) : play()));
timeline.addEventListener("input", () => jump(timeline.valueAsNumber));
speed.addEventListener("change", () => playing && play());
