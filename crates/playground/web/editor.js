// The field for a solution's code, with line numbers. Each puzzle's code is kept in this browser, and nowhere else.

import { Failure } from "./api.js";
import { find, make, part } from "./dom.js";
import { say } from "./language.js";
import { attempt } from "./notice.js";
import { recallWork, rememberWork } from "./preferences.js";
import { kitFor, languageOfFile } from "./running/kit.js";
import { LANGUAGES, NAMES, guessLanguage } from "./running/languages.js";
import { board, onBoard, view } from "./state.js";

const MAX_FILE_BYTES = 1 << 20;

export const codeField = find("code", HTMLTextAreaElement);
export const languageChoice = find("code-language", HTMLSelectElement);
const guessed = make("option", { value: "" });
const gutter = part("gutter");

export const currentCode = () => codeField.value;

export const codeLanguage = () => NAMES.find((name) => name === languageChoice.value) ?? guessLanguage(codeField.value);

/** @typedef {{ source: string, lines: number[] }} Marked */

/** @type {Marked | undefined} */
let marked;

/**
 * The marks show only while the code is as it was.
 * @param {Marked | undefined} next
 */
export function markLines(next) {
  marked = next;
  refresh();
}

function refresh() {
  const lines = marked?.source === codeField.value ? marked.lines : [];
  gutter.textContent = Array.from(codeField.value.split("\n"), (_, index) => index + 1).join("\n");
  // A field's text cannot be styled, so each marked line gets a stripe behind it.
  for (const { style } of [gutter, codeField]) {
    style.backgroundImage = lines.map(() => "var(--stripe)").join();
    style.backgroundPosition = lines.map((line) => `0 calc(var(--top) + ${line - 1} * var(--line-height))`).join();
  }
  gutter.scrollTop = codeField.scrollTop;
  const guess = guessLanguage(codeField.value);
  say(guessed, guess === "other" ? "guessedOther" : guess ? "guessedLanguage" : "guessLanguage", {
    name: guess ? LANGUAGES[guess].title : "",
  });
}

/** @type {(text: string) => void} */
function replaceCode(text) {
  codeField.value = text;
  codeField.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} line  From 1. */
export function selectLine(line) {
  const lines = codeField.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  codeField.focus();
  codeField.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const lineHeight = parseFloat(getComputedStyle(codeField).lineHeight);
  codeField.scrollTo(0, (line - 0.5) * lineHeight - codeField.clientHeight / 2);
}

/** @param {File | undefined} file */
function open(file) {
  return attempt(part("editor"), async () => {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) throw new Failure("fileTooLarge");
    const text = await file.text();
    languageChoice.value = "";
    replaceCode(text);
    const named = languageOfFile(await kitFor(board.puzzle.isFunction), file.name);
    if (named && named !== codeLanguage()) languageChoice.value = named;
    languageChoice.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/** @type {(value: (typeof NAMES)[number]) => HTMLElement} */
const optionFor = (value) =>
  value === "other" ? say(make("option", { value }), "otherCode") : make("option", { value }, LANGUAGES[value].title);

languageChoice.append(guessed, ...NAMES.map(optionFor));
languageChoice.addEventListener("change", () => rememberWork(`language.${board.puzzle.name}`, languageChoice.value));

codeField.addEventListener("input", () => {
  rememberWork(`code.${board.puzzle.name}`, codeField.value);
  refresh();
});
codeField.addEventListener("scroll", () => (gutter.scrollTop = codeField.scrollTop));

const filePicker = find("code-file", HTMLInputElement);
part("open-file").addEventListener("click", () => filePicker.click());
filePicker.addEventListener("change", () => open(filePicker.files?.[0]).then(() => (filePicker.value = "")));

const holdsAFile = (/** @type {DragEvent} */ event) => view === "test" && event.dataTransfer?.types.includes("Files");
document.addEventListener("dragover", (event) => holdsAFile(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!holdsAFile(event)) return;
  event.preventDefault();
  void open(event.dataTransfer?.files[0]);
});

onBoard((before) => {
  if (before?.puzzle === board.puzzle) return;
  codeField.value = recallWork(`code.${board.puzzle.name}`);
  languageChoice.value = NAMES.find((name) => name === recallWork(`language.${board.puzzle.name}`)) ?? "";
  say(part("code-help"), board.puzzle.isFunction ? "pasteFunction" : "pasteProgram");
  refresh();
});
