// Runs what the user asked for, and says so if it fails.

import { Failure } from "./api.js";
import { part } from "./dom.js";
import { onLanguage, phrase, say } from "./language.js";
import { reveal } from "./scenes.js";
import { showMark } from "./stage.js";

const notice = part("notice");

let running = 0;

/**
 * Fails again, for the server's words in another language.
 * @type {(() => void) | undefined}
 */
let failAgain;

export function clearNotice() {
  notice.hidden = true;
  failAgain = undefined;
}

/**
 * @param {Failure} failure
 * @param {HTMLElement} beside  The notice goes just below this, where the user is looking.
 */
export function showFailure({ key, problem: { detail = "", line, row, col, failed_move: move }, values }, beside) {
  beside.after(notice);
  say(part("notice-title"), key, values);
  part("notice-detail").textContent = detail;
  const cell = row === undefined || col === undefined ? undefined : { row, col };
  const inText = line && phrase(cell ? "lineAndCell" : "line", { line, ...cell });
  const place =
    inText || (cell && phrase("cell", cell)) || (move !== undefined && phrase("nthMove", { number: move + 1 }));
  part("notice-place").textContent = place ? `(${place})` : "";
  notice.hidden = false;
  if (cell && !line) reveal(notice);
  else notice.scrollIntoView({ block: "nearest" });
}

/** @param {Failure} failure */
export function markOnBoard({ problem: { row, col } }) {
  if (row !== undefined && col !== undefined) showMark({ row, col });
}

/**
 * @param {HTMLElement} beside
 * @param {() => Promise<void>} action
 * @param {(failure: Failure) => void} pointOut
 */
export async function attempt(beside, action, pointOut = markOnBoard) {
  if (beside.offsetParent) clearNotice();
  document.body.setAttribute("aria-busy", String(++running > 0));
  try {
    await action();
  } catch (error) {
    if (error instanceof Failure) {
      showFailure(error, beside);
      pointOut(error);
      if (error.problem.detail) failAgain = () => void attempt(beside, action, pointOut);
    } else if (!(error instanceof DOMException && error.name === "AbortError")) {
      throw error;
    }
  } finally {
    document.body.setAttribute("aria-busy", String(--running > 0));
  }
}

/**
 * @param {string} formId
 * @param {string} buttonId
 * @param {HTMLElement} result
 * @param {(isRewording: boolean) => Promise<void>} action  It is run again for the server's words in another language.
 * @param {(failure: Failure) => void} [pointOut]
 */
export function onSubmit(formId, buttonId, result, action, pointOut) {
  part(formId).addEventListener("submit", async (event) => {
    event.preventDefault();
    await attempt(part(buttonId), () => action(false), pointOut);
    reveal(result);
  });
  onLanguage(() => result.hasChildNodes() && void attempt(part(buttonId), () => action(true)));
}

onLanguage(() => failAgain?.());
// What was refused is being corrected.
document.addEventListener("input", ({ target }) => {
  if (target instanceof Node && notice.parentElement?.contains(target)) clearNotice();
});
