// Testing a solution that cannot run here: the command, or a script whose answers are pasted back.

import { Failure, call } from "./api.js";
import { copy } from "./copying.js";
import { find, make, onChoice, part, press } from "./dom.js";
import { codeField, codeLanguage, languageChoice } from "./editor.js";
import { currentFindings, failingBoard, showFindings } from "./findings.js";
import { fromServer, label, paragraph, say } from "./language.js";
import { attempt } from "./notice.js";
import { PUZZLES } from "./puzzles.js";
import { scripts } from "./running/downloads.js";
import { kitFor } from "./running/kit.js";
import { LANGUAGES } from "./running/languages.js";
import { answerIn, filledScript } from "./running/script.mjs";
import { reveal } from "./scenes.js";
import { board, onBoard, onView, view } from "./state.js";
import { chosenVariant, variantChoice } from "./variant.js";
import { headline, suspectCards } from "./verdicts.js";

/** @import { Findings } from "./findings.js" */
/** @import { Puzzle, Variant } from "./puzzles.js" */
/** @import { Answer } from "./running/script.mjs" */

const SCRIPT = "run_suite.py";
const QUOTED_CHARS = 30;

const box = find("other-ways", HTMLDetailsElement);
const format = find("suite-format", HTMLSelectElement);
const answersField = find("answers", HTMLTextAreaElement);
/** @type {Map<Puzzle, string>} */
const answersFor = new Map();

export function offerOtherWays() {
  box.open = true;
}

/** @param {Puzzle} puzzle */
const fetchSuite = async (puzzle) => (await call(puzzle, "suite")).cases;

async function script() {
  const { puzzle } = board;
  const [texts, kit, cases] = await Promise.all([scripts([SCRIPT]), kitFor(puzzle.isFunction), fetchSuite(puzzle)]);
  const boards = cases.map(({ text }) => text);
  return filledScript(texts[SCRIPT], kit, boards);
}

/** The suite without its answers. */
async function suiteFile() {
  const cases = await fetchSuite(board.puzzle);
  if (format.value === "txt") return `${cases.length}\n${cases.map(({ text }) => text).join("")}`;
  return `[\n${cases.map(({ name, board, text }) => JSON.stringify({ name, board, text })).join(",\n")}\n]\n`;
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * A line for each board, as the script prints, or else a list of numbers. A missing one would shift all the rest.
 * @type {(text: string, total: number) => Answer[]}
 */
function readAnswers(text, total) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length === total) return lines.map((line) => answerIn(line.replace(/^\[?(-?\d+)[,;\]]*$/, "$1")));
  const tokens = lines.some((line) => line.startsWith("!")) ? lines : (text.match(/[^\s,;[\]]+/g) ?? []);
  const index = tokens === lines ? -1 : tokens.findIndex((token) => !/^-?\d{1,15}$/.test(token));
  if (index >= 0)
    throw new Failure("notANumber", {}, { index: index + 1, token: tokens[index].slice(0, QUOTED_CHARS) });
  if (tokens.length !== total) throw new Failure("wrongCount", {}, { total, given: tokens.length });
  return tokens.map((output) => ({ output }));
}

/**
 * Says so if the answers fit the other puzzle's suite better than this one's, and fit most of it.
 * @type {(puzzle: Puzzle, answers: Answer[], passed: number) => Promise<HTMLElement[]>}
 */
async function hintToSwitch(puzzle, answers, passed) {
  const [other] = PUZZLES.filter((each) => each !== puzzle);
  const suite = await fetchSuite(other);
  const right = suite.filter(({ answer }, index) => parseInt(answers[index]?.output ?? "") === answer).length;
  return right > Math.max(passed, suite.length / 2) ? [paragraph(`answersFor-${other.name}`, { right }, "strong")] : [];
}

/** @type {(puzzle: Puzzle, variant: Variant, pasted: string) => Promise<void>} */
async function check(puzzle, variant, pasted) {
  /** @param {Findings} findings  They are dropped if what they are about was changed meanwhile. */
  function show(findings) {
    if (pasted !== answersField.value || variant !== chosenVariant()) return;
    showFindings(puzzle, { ...findings, reword: () => check(puzzle, variant, pasted), isOfPastedAnswers: true });
  }
  const suite = (await call(puzzle, `suite?variant=${variant.number}`)).cases;
  const answers = readAnswers(pasted, suite.length);
  const run = answers.flatMap((answer, index) =>
    answer ? [{ ...suite[index], expected: suite[index].output, output: undefined, ...answer }] : [],
  );
  const cases = run.map(({ text: board, output, ending }) => ({ board, output, ending, variant: variant.number }));
  const batch = await call(puzzle, "judge/batch", { cases, diagnose: true });
  const { passed, first_failure: first, suspects, results } = batch;
  const summary = [paragraph("passed", { passed, total: suite.length }), paragraph(`p${variant.number}`, {}, "note")];
  if (first === null) {
    const isWhole = run.length === suite.length;
    const verdict = [...(isWhole ? [headline("accepted")] : []), ...summary, paragraph("noProof", {}, "note")];
    return show({ verdict });
  }
  summary.push(...(await hintToSwitch(puzzle, answers, passed)));
  const squares = results.map(({ result }, index) =>
    result?.verdict === "accepted"
      ? make("span", { ariaHidden: "true" }, "✓")
      : label(make("button", { type: "button", value: String(index) }, "✗"), "failingBoard", { name: run[index].name }),
  );
  const grid = make("div", { id: "cases" }, ...squares);
  /** @param {number} index */
  async function select(index) {
    const [{ name, text, expected, output = null, stderr }, judged] = [run[index], results[index].result];
    const failing = await failingBoard({ puzzle, variant, text, expected, printed: output });
    press(grid, String(index));
    const why = [say(make("h2"), "failingBoard", { name }), fromServer(judged?.message ?? "", "sentence")];
    show({
      ...failing,
      verdict: [headline(results[first ?? 0].result?.reason ?? "wrong_answer"), ...summary],
      step: [...why, ...(stderr ? [make("pre", {}, stderr)] : [])],
      report: [grid, ...suspectCards(suspects)],
    });
  }
  onChoice(grid, (index) => attempt(grid, () => select(Number(index))).then(() => reveal(part("step"))));
  await select(first);
}

function showCommands() {
  const language = codeLanguage() ?? "java";
  const javaClass = board.puzzle.isFunction ? "Solution" : "Main";
  const file = `${language === "java" ? javaClass : "solution"}.${LANGUAGES[language].extension}`;
  const [forStress, forScript] = language === "other" ? ["-- COMMAND", "COMMAND"] : [file, file];
  part("stress-command").textContent = `gridjudge stress ${chosenVariant().number} ${forStress}`;
  part("script-command").textContent =
    `${navigator.userAgent.includes("Windows") ? "py" : "python3"} ${SCRIPT} ${forScript}`;
}

const scriptBox = find("script-box", HTMLDetailsElement);
const showScript = () => attempt(scriptBox, async () => void (part("script").textContent = await script()));
scriptBox.addEventListener("toggle", () => scriptBox.open && showScript());

/** @type {(id: string, action: () => Promise<void>) => void} */
const onClick = (id, action) =>
  part(id).addEventListener("click", () => attempt(part(id).parentElement ?? box, action));
onClick("script-download", async () => download(SCRIPT, await script()));
onClick("suite-download", async () => download(`${board.puzzle.name}-suite.${format.value}`, await suiteFile()));
onClick("suite-copy", async () => copy(await suiteFile()));

part("by-hand").addEventListener("submit", async (event) => {
  event.preventDefault();
  showFindings(board.puzzle, {});
  await attempt(part("test"), () => check(board.puzzle, chosenVariant(), answersField.value));
  reveal(part("verdict"));
});

/** A verdict on pasted answers goes once they, or the problem, are changed. */
function forgetVerdict() {
  if (currentFindings().isOfPastedAnswers) showFindings(board.puzzle, {});
}
answersField.addEventListener("input", forgetVerdict);
variantChoice.addEventListener("change", forgetVerdict);

codeField.addEventListener("input", showCommands);
for (const choice of [languageChoice, variantChoice]) choice.addEventListener("change", showCommands);
onBoard((before) => {
  showCommands();
  if (before?.puzzle === board.puzzle) return;
  if (before) answersFor.set(before.puzzle, answersField.value);
  answersField.value = answersFor.get(board.puzzle) ?? "";
  if (scriptBox.open) void showScript();
});
onView(() => (part("by-hand").hidden = view !== "test"));
