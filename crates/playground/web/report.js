// A hunt's report, or the reason why there is none, in words.

import { make } from "./dom.js";
import { selectLine } from "./editor.js";
import { failingBoard } from "./findings.js";
import { inOwnLanguage, fromServer, isKey, paragraph, say } from "./language.js";
import { hold } from "./player.js";
import { PUZZLES } from "./puzzles.js";
import { LANGUAGES } from "./running/languages.js";
import { kitFor } from "./running/kit.js";
import { notesOn } from "./running/notes.js";
import { headline } from "./verdicts.js";

/** @import { Paragraph, Position } from "./api.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Puzzle, Variant } from "./puzzles.js" */
/** @import { Outcome } from "./running/hunt.js" */
/** @import { LanguageName } from "./running/languages.js" */
/** @import { Note } from "./running/notes.js" */
/** @import { Refused } from "./running/programs.js" */

/**
 * What is to be tested.
 * @typedef {object} Asked
 * @property {Puzzle} puzzle
 * @property {Variant} variant
 * @property {LanguageName} language
 * @property {string} source
 * @property {string} [board]  The only one tried.
 */

/**
 * With its language's terms: the seconds for one board, and the lines with which a program shows its search.
 * @typedef {Asked & { seconds: number, recordingLines: string[] }} Trial
 */

/** How each language's messages name a line of the file. */
const PLACE = /((?:solution\.py", line |solution\.(?:js|cpp|c):(?: \w+: )?)\d+)/;
const SHOWN_CHARS = 4000;

/** @type {(line: number, ...children: (Node | string)[]) => HTMLElement} */
const lineButton = (line, ...children) =>
  make("button", { type: "button", className: "line", onclick: () => selectLine(line) }, ...children);

/** @type {(source: string, line: number) => HTMLElement} */
function quotedLine(source, line) {
  const code = make("code", {}, source.split("\n")[line - 1]?.trim() ?? "");
  return make("div", { className: "quote" }, lineButton(line, say(make("span"), "line", { line })), code);
}

/** @param {string} place */
const lineIn = (place) => Number(/\d+$/.exec(place));

/**
 * A compiler's or an interpreter's words, each mention of a line a way to it.
 * @param {string} text
 */
function toolOutput(text) {
  const parts = text.trimEnd().slice(0, SHOWN_CHARS).split(PLACE);
  return make(
    "pre",
    { tabIndex: 0 },
    ...parts.map((part, index) => (index % 2 ? lineButton(lineIn(part), part) : part)),
  );
}

/**
 * The line that a message blames: Python names it last, and the others first.
 * @type {(trial: Asked, text: string) => HTMLElement[]}
 */
function blamedLine({ language, source }, text) {
  const errors = text.split("\n").filter((line) => / error: /.test(line) && PLACE.test(line));
  const places = (errors[0] ?? text).split(PLACE).filter((_, index) => index % 2);
  const place = language === "python" ? places.at(-1) : places[0];
  return place ? [quotedLine(source, lineIn(place))] : [];
}

/** @param {Asked} trial */
const isCompiled = ({ language }) => language === "cpp" || language === "c";

/** @param {Asked} trial */
const testedAs = ({ variant, language }) =>
  make("p", { className: "note" }, `${LANGUAGES[language].title} · `, say(make("span"), `p${variant.number}`));

/** @param {Asked} trial */
function hintToSwitch({ puzzle, source }) {
  const likeliest = PUZZLES.find(({ sign }) => sign.test(source)) ?? puzzle;
  return likeliest === puzzle ? [] : [paragraph(`codeFor-${likeliest.name}`, {}, "strong")];
}

/** @type {(trial: Asked, refused: Refused) => Findings} */
export function refusalFindings(trial, { kind, message }) {
  if (kind === "no-solution")
    return {
      verdict: [paragraph("noSolution", {}, "headline bad"), ...hintToSwitch(trial), paragraph("pasteFunction")],
    };
  const top =
    kind === "unsupported"
      ? [paragraph("notHere", {}, "headline"), paragraph("cannotBuildHere")]
      : [
          paragraph("compile_error", {}, "headline bad"),
          ...(isCompiled(trial) ? [paragraph("builtByClang", {}, "note")] : []),
        ];
  return {
    verdict: [...top, ...hintToSwitch(trial), ...blamedLine(trial, message), toolOutput(message), testedAs(trial)],
  };
}

/** @type {(trial: Trial, outcome: Outcome) => Node[]} */
function verdictOf(trial, { report: { verdict, cases_run: run, passed, message }, limit }) {
  if (!verdict) {
    const words = trial.board
      ? paragraph("rightOnBoard")
      : paragraph("rightOnAll", { boards: run.toLocaleString("en") });
    return [paragraph(trial.board ? "rightNow" : "noFailure", {}, "headline good"), words];
  }
  const before = passed > 0 ? [paragraph("rightOnOthers", { boards: passed.toLocaleString("en") })] : [];
  if (limit) {
    return [
      paragraph("notHere", {}, "headline"),
      paragraph(`limit-${limit.kind}`, { name: limit.name ?? "" }),
      ...before,
    ];
  }
  if (verdict === "time_limit_exceeded") {
    return [headline(verdict), paragraph("stoppedAfter", { seconds: trial.seconds }), ...before];
  }
  return [headline(verdict), ...(message ? [fromServer(message, "sentence")] : [])];
}

/** @type {(key: "stepFrom" | "stepTo", position: Position) => HTMLElement} */
const positionButton = (key, position) =>
  say(make("button", { type: "button", className: key, onclick: () => hold(position) }), key);

/** @type {(trial: Trial, paragraph: Paragraph) => Node[]} */
function laidOut({ source, recordingLines }, { topic, text, lines, positions }) {
  // The server breaks its lines for a terminal. Only a break after a sentence is kept.
  const broken = text.replace(/([^.):])\n/g, "$1 ").split("\n");
  const quoted = lines.map((line) => quotedLine(source, line));
  const sentences = broken.map((sentence) => fromServer(sentence.trim(), topic === "note" ? "note" : ""));
  if (topic === "mistake") return [make("div", { className: "suspect" }, ...sentences)];
  if (topic === "recording") return [...sentences, make("pre", { tabIndex: 0 }, recordingLines.join("\n"))];
  if (!positions) return [...sentences, ...quoted];
  return [
    ...(isKey(topic) ? [say(make("h2"), topic)] : []),
    ...quoted,
    make("div", { className: "row" }, positionButton("stepFrom", positions[0]), positionButton("stepTo", positions[1])),
    ...sentences,
  ];
}

/** @type {(trial: Trial, note: Note) => Node[]} */
const noteOn = ({ source }, { sentences, line }) => [
  make("p", { textContent: inOwnLanguage(sentences, { line }).replaceAll("`", "") }),
  ...(line ? [quotedLine(source, line)] : []),
];

/** @type {(trial: Trial, outcome: Outcome, warnings: string, signal?: AbortSignal) => Promise<Findings>} */
export async function reportFindings(trial, outcome, warnings, signal) {
  const { report } = outcome;
  const { input: text, expected, stderr, verdict } = report;
  const kit = await kitFor(trial.puzzle.isFunction, signal);
  const mayHaveAQueue = kit.queue_signs.some((sign) => trial.source.toLowerCase().includes(sign));
  const account = report.account.filter(({ topic }) => topic !== "recording" || mayHaveAQueue);
  const drawn = account.find(({ positions }) => positions);
  const step = drawn?.positions && { from: drawn.positions[0], to: drawn.positions[1] };
  const printed = verdict === "wrong_answer" ? report.actual : null;
  const pointing = account.filter(({ topic }) => topic === "lines" || topic === "slow_line");
  const isSlow = verdict === "time_limit_exceeded";
  // Lines are ranked only for the puzzle that is a program, and only the command's compilers can record them.
  const isRanked = !trial.puzzle.isFunction && (verdict === "wrong_answer" || verdict === "runtime_error");
  const needsTheCommand = isCompiled(trial) && (isRanked || isSlow) && !outcome.limit;
  return {
    ...(text &&
      (await failingBoard({ ...trial, text, expected: expected ?? "", printed, step, showsMoves: !isSlow }, signal))),
    marked: { source: trial.source, lines: pointing.flatMap(({ lines }) => lines) },
    verdict: [
      ...verdictOf(trial, outcome),
      ...(verdict ? hintToSwitch(trial) : []),
      ...(verdict === "runtime_error" ? blamedLine(trial, stderr ?? "") : []),
      testedAs(trial),
    ],
    step: drawn ? laidOut(trial, drawn) : [],
    report: [
      ...account.filter((told) => told !== drawn).flatMap((told) => laidOut(trial, told)),
      ...(needsTheCommand ? [paragraph("linesByCommand", {}, "note")] : []),
      ...notesOn(outcome, warnings, kit).flatMap((note) => noteOn(trial, note)),
      ...(verdict === "output_limit_exceeded" ? [say(make("h2"), "firstLines"), toolOutput(report.actual ?? "")] : []),
      ...(stderr?.trim() ? [say(make("h2"), "stderr"), toolOutput(stderr)] : []),
    ],
  };
}
