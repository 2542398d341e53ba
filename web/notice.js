// Runs what the user asked for, and says so if it fails.

import { Failure } from "./api.js";
import { part } from "./dom.js";
import { phrase, say } from "./language.js";
import { showMark } from "./stage.js";

const notice = part("notice");

let running = 0;

/** @type {(() => void) | undefined} */
let resubmit;

/** Asks again for the reply on show, which is in the language that the page had then. */
export const askAgain = () => resubmit?.();

export function clearNotice() {
  notice.hidden = true;
  resubmit = undefined;
}

/**
 * @param {Failure} failure
 * @param {HTMLElement} beside  The notice goes just below this, where the user is looking.
 */
export function showFailure({ key, problem: { detail = "", line, row, col }, values }, beside) {
  beside.after(notice);
  say(part("notice-title"), key, values);
  part("notice-detail").textContent = detail;
  const cell = row === undefined || col === undefined ? undefined : { row, col };
  const place = line ? phrase(cell ? "lineAndCell" : "line", { line, ...cell }) : cell && phrase("cell", cell);
  part("notice-place").textContent = place ? `(${place})` : "";
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {Failure} failure */
function markOnBoard({ problem: { row, col } }) {
  if (row !== undefined && col !== undefined) showMark({ row, col });
}

/**
 * @param {HTMLElement} beside
 * @param {() => Promise<void>} action
 * @param {(failure: Failure) => void} pointOut
 */
export async function attempt(beside, action, pointOut = markOnBoard) {
  clearNotice();
  document.body.setAttribute("aria-busy", String(++running > 0));
  try {
    await action();
  } catch (error) {
    if (error instanceof Failure) {
      showFailure(error, beside);
      pointOut(error);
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
 * @param {() => Promise<void>} action
 */
export function onSubmit(formId, buttonId, action) {
  function submit() {
    void attempt(part(buttonId), action);
    resubmit = submit;
  }
  part(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}
