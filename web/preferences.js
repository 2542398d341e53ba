// What this browser remembers. A browser that blocks storage throws, and then just forgets.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`gridjudge.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`gridjudge.${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
