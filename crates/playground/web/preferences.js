// What this browser remembers: for good, or until its tab is closed. One that blocks storage throws, and just forgets.

/** @typedef {"browser" | "tab"} Span */

/** @param {Span} span */
const storage = (span) => (span === "tab" ? sessionStorage : localStorage);

/** @type {(name: string, span?: Span) => string | null} */
export function recall(name, span = "browser") {
  try {
    return storage(span).getItem(`gridjudge.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string, span?: Span) => void} */
export function remember(name, value, span = "browser") {
  try {
    storage(span).setItem(`gridjudge.${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}

/**
 * For work that each tab has its own of. A new tab starts from what any tab kept last, and keeps that from then on.
 * @param {string} name
 */
export function recallWork(name) {
  // Having none is kept too, or a reload would take up what another tab chose meanwhile.
  const value = recall(name, "tab") ?? recall(name) ?? "";
  remember(name, value, "tab");
  return value;
}

/** @type {(name: string, value: string) => void} */
export function rememberWork(name, value) {
  remember(name, value, "tab");
  remember(name, value);
}
