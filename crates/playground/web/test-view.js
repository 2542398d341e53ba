// Test my solution: the code runs in this browser, and the server is told only what it printed.

import { Failure, call } from "./api.js";
import { offerOtherWays } from "./by-hand.js";
import { find, part } from "./dom.js";
import { codeField, codeLanguage, currentCode, languageChoice } from "./editor.js";
import { currentFindings, showFindings } from "./findings.js";
import { onLanguage, paragraph, say } from "./language.js";
import { attempt } from "./notice.js";
import { refusalFindings, reportFindings } from "./report.js";
import { canRun } from "./running/downloads.js";
import { MOST_BOARDS, hunt } from "./running/hunt.js";
import { kitFor } from "./running/kit.js";
import { LANGUAGES } from "./running/languages.js";
import { Refused, prepare } from "./running/programs.js";
import { WorkerFailure } from "./running/sandbox.js";
import { reveal } from "./scenes.js";
import { board, onBoard } from "./state.js";
import { chosenVariant, variantChoice } from "./variant.js";

/** @import { Key, Values } from "./language.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Asked } from "./report.js" */

/** A program takes up to so many times as long on WebAssembly, which is no fault of its own. */
const WASM_SLOWNESS = 3;

const bar = find("run-bar", HTMLProgressElement);

/** @type {AbortController | undefined} */
let running;
let boardsSoFar = 0;
/**
 * The board that each puzzle's code last failed on, and the test that its verdict is of.
 * @type {Map<Puzzle, { failing?: string, trial: Asked }>}
 */
const last = new Map();

function showControls() {
  const { failing, trial } = last.get(board.puzzle) ?? {};
  part("run").hidden = Boolean(running);
  part("retry").hidden = Boolean(running) || !failing;
  part("running").hidden = !running;
  const isOfThisCode =
    trial?.source === currentCode() && trial.variant === chosenVariant() && trial.language === codeLanguage();
  const isStale = Boolean(trial) && !isOfThisCode && !running;
  part("stale").hidden = !isStale;
  part("verdict").classList.toggle("stale", isStale);
}

/** @type {(key: Key, values?: Values, share?: number) => void} */
function tell(key, values = {}, share) {
  say(part("run-status"), key, values);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @type {(asked: Asked, signal: AbortSignal) => Promise<void>} */
async function runTrial(asked, signal) {
  const { puzzle, variant, language } = asked;
  const { title: name, runtime } = LANGUAGES[language];
  if (!(await canRun(language))) {
    const why = paragraph(runtime ? "noRuntime" : "noSuchRuntime", { name });
    showFindings(puzzle, { verdict: [paragraph("notHere", {}, "headline"), why] });
    last.set(puzzle, { trial: asked });
    return offerOtherWays();
  }
  const kit = await kitFor(puzzle.isFunction, signal);
  signal.throwIfAborted();
  const { seconds, recording_lines: recordingLines } = kit.languages[language];
  const trial = { ...asked, seconds: seconds * (runtime ? WASM_SLOWNESS : 1), recordingLines };
  const order = { ...trial, isFunction: puzzle.isFunction, kit, signal };
  const program = await prepare({ ...order, tell: (doing, share) => tell(doing, { name }, share) });
  try {
    const opening = { variant: variant.number, ...(trial.board ? { board: trial.board } : { cases: MOST_BOARDS }) };
    const outcome = await hunt(puzzle, opening, program, signal, (stage, boards) => {
      boardsSoFar = boards;
      tell(stage, { boards: boards.toLocaleString("en") });
    });
    /** @type {(report: typeof outcome.report, signal?: AbortSignal) => Promise<void>} */
    const show = async (report, signal) => {
      const marks = [...outcome.marks, ...(program.marks ?? [])];
      const findings = await reportFindings(trial, { ...outcome, report, marks }, program.warnings ?? "", signal);
      const reword = async () => show((await call(puzzle, "stress", { state: outcome.state })).report ?? report);
      showFindings(puzzle, { ...findings, reword });
    };
    await show(outcome.report, signal);
    last.set(puzzle, { trial, failing: outcome.limit ? undefined : (outcome.report.input ?? undefined) });
    if (outcome.limit) offerOtherWays();
  } finally {
    program.end();
  }
}

/** @param {string} [onlyBoard] */
async function test(onlyBoard) {
  const [{ puzzle }, source, language] = [board, currentCode(), codeLanguage()];
  if (running) return;
  if (!source.trim()) throw new Failure("noCode");
  if (!language) throw new Failure("unknownLanguage");
  const name = LANGUAGES[language].title;
  const trial = { puzzle, variant: chosenVariant(), language, source, board: onlyBoard };
  // Before anything is awaited, or a second click would start a second run in the same worker.
  const { signal } = (running = new AbortController());
  last.set(puzzle, { ...last.get(puzzle), trial });
  boardsSoFar = 0;
  showFindings(puzzle, {});
  tell("loading", { name });
  showControls();
  part("stop").focus({ preventScroll: true });
  try {
    await runTrial(trial, signal);
  } catch (error) {
    if (signal.aborted) {
      showFindings(puzzle, { verdict: [paragraph("stopped", { boards: boardsSoFar.toLocaleString("en") })] });
    } else if (error instanceof Refused) {
      showFindings(puzzle, refusalFindings(trial, error));
      if (error.kind === "unsupported") offerOtherWays();
    } else {
      throw error instanceof WorkerFailure ? new Failure("runtimeFailed", {}, { name }) : error;
    }
  } finally {
    running = undefined;
    const hadFocus = document.activeElement === part("stop");
    showControls();
    if (hadFocus) part("run").focus({ preventScroll: true });
  }
  reveal(part("verdict"));
}

const start = (/** @type {string | undefined} */ onlyBoard) => void attempt(part("run-row"), () => test(onlyBoard));

part("run").addEventListener("click", () => start(undefined));
part("retry").addEventListener("click", () => start(last.get(board.puzzle)?.failing));
part("stop").addEventListener("click", () => running?.abort());
codeField.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start(undefined);
});
codeField.addEventListener("input", showControls);
for (const choice of [languageChoice, variantChoice]) choice.addEventListener("change", showControls);
part("by-hand").addEventListener("submit", () => (last.delete(board.puzzle), showControls()));

const reword = () => void attempt(part("run-row"), async () => currentFindings().reword?.());
onLanguage(reword);

onBoard((before) => {
  if (before?.puzzle === board.puzzle) return;
  running?.abort();
  showControls();
  // The language may have been switched while the other puzzle was open.
  if (currentFindings().reword) reword();
});
