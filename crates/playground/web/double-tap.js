// A button may scroll the page, or give way to another. The second half of a double tap must not hit what came under it.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** @type {{ button: Element, x: number, y: number, time: number } | null} */
let first = null;
let isStray = false;

/** @param {PointerEvent} event */
function notePress({ target, clientX: x, clientY: y, timeStamp: time }) {
  isStray =
    first !== null &&
    time - first.time < DOUBLE_TAP_MS &&
    Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS &&
    !first.button.contains(document.elementFromPoint(first.x, first.y));
  const button = target instanceof Element && target.closest("button");
  if (!isStray) first = button ? { button, x, y, time } : null;
}

/** @param {Event} event */
function dropIfStray(event) {
  if (!isStray) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, true);
// Whatever else the user does comes between two taps, which are then no pair.
for (const type of ["keydown", "input", "wheel"])
  addEventListener(type, () => ([first, isStray] = [null, false]), true);
// A slider moves on the touch itself.
for (const type of ["pointerdown", "touchstart", "mousedown", "click"])
  addEventListener(type, dropIfStray, { capture: true, passive: false });
