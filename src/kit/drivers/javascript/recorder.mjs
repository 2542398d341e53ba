// Watches every array, and tells what entered and left the one that was used as a queue. It runs in Node and in browsers.

const MAX_WATCHED = 50_000;
// A longer part of an item is a path or a copy of the board.
const MAX_PART = 8;

/** @type {(value: unknown, depth?: number) => number[]} */
function numbers(value, depth = 0) {
  if (typeof value === "number" || typeof value === "boolean") return [Number(value)];
  if (typeof value === "string") return value.match(/-?\d+/g)?.map(Number) ?? [value.charCodeAt(0) || 0];
  if (typeof value !== "object" || !value || depth > 3) return [];
  const parts = (value instanceof Set ? Array.from(value) : Object.values(value)).map((part) =>
    numbers(part, depth + 1),
  );
  return parts.filter((part) => part.length <= MAX_PART).flat();
}

/** What happened to one array. */
class History {
  text = "";
  events = 0;
  /** Items that entered after one had left: only a queue or a stack has many. */
  refills = 0;
  wasRead = false;
  /** Once it is shifted, reading an item by its index is only a look. */
  isShifted = false;

  /** @param {number} most  How many events it keeps. */
  constructor(most) {
    this.most = most;
  }

  /** @type {(head: string, item: unknown) => void} */
  note(head, item) {
    if (head === "pop") this.wasRead = true;
    else if (this.wasRead) this.refills++;
    if (this.events++ < this.most) this.text += `@${head} ${numbers(item).join(" ")}\n`;
  }
}

/**
 * Starts watching the arrays that the file at `path` pushes to.
 * @param {string} path
 * @param {number} mostEvents
 */
export function record(path, mostEvents) {
  const { push, shift } = Array.prototype;
  /** @type {WeakMap<unknown[], History>} */
  const histories = new WeakMap();
  let [queue, watched] = [new History(mostEvents), 0];

  /** @param {unknown[]} array */
  function historyOf(array) {
    const known = histories.get(array);
    if (known) return known;
    const history = new History(mostEvents);
    histories.set(array, history);
    array.forEach((item) => history.note("push", item));
    return history;
  }

  /**
   * A queue that is walked with an index or by `for...of` is never shifted, so the first read takes an item up.
   * @type {(array: unknown[], history: History, item: unknown) => void}
   */
  function pushWatched(array, history, item) {
    const at = array.length;
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(array, at, { value, writable: true });
    const get = () => {
      if (!history.isShifted) history.note("pop", item);
      set(item);
      return item;
    };
    Object.defineProperty(array, at, { get, set, enumerable: true, configurable: true });
  }

  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    // V8 starts a stack with a line that is no frame.
    const frames = watched++ < MAX_WATCHED ? new Error().stack?.replace(/^Error\n/, "") : "";
    const caller = frames?.split("\n")[1] ?? "";
    if (!caller.includes(`${path}:`)) return push.apply(this, items);
    const hasUnseenStart = !histories.has(this) && this.length === 1;
    const history = historyOf(this);
    if (hasUnseenStart) history.note("pop", this[0]);
    for (const item of items) {
      history.note(`push:${Number.parseInt(caller.split(`${path}:`)[1])}`, item);
      if (history.isShifted) push.call(this, item);
      else pushWatched(this, history, item);
    }
    if (history.refills > queue.refills) queue = history;
    return this.length;
  };

  Array.prototype.shift = function () {
    const history = historyOf(this);
    const wasLookedAt = history.wasRead && !history.isShifted;
    history.isShifted = true;
    if (this.length && !wasLookedAt) history.note("pop", this[0]);
    if (!queue.events) queue = history;
    return shift.call(this);
  };

  return {
    forget: () => void ([queue, watched] = [new History(mostEvents), 0]),
    lines: () => `\n${queue.text}${queue.events > mostEvents || watched > MAX_WATCHED ? "@cut\n" : ""}`,
  };
}
