// Watches every array, and tells what entered and left those that were used as queues. It runs in Node and in browsers.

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

/** How one array was used. */
class History {
  wasRead = false;
  /** An item entered after one had left, as in a queue or a stack. */
  wasRefilled = false;
  /** Once it is shifted, reading an item by its index is only a look. */
  isShifted = false;
  /**
   * Those on which items entered it.
   * @type {Set<number>}
   */
  lines = new Set();

  /** @param {number} number */
  constructor(number) {
    this.number = number;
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
  /** @type {{ history: History, text: string }[]} */
  let events = [];
  let [arrays, watched] = [0, 0];

  /** @type {(history: History, kind: "push" | "pop", line: number, item: unknown) => void} */
  function note(history, kind, line, item) {
    if (kind === "pop") history.wasRead = true;
    else history.wasRefilled ||= history.wasRead;
    if (kind === "push" && line) history.lines.add(line);
    if (watched <= MAX_WATCHED) {
      push.call(events, { history, text: `@${kind}:${line}/${history.number} ${numbers(item).join(" ")}\n` });
    }
  }

  /** The line of the file that called the method which calls this. It is 0 if no line did. */
  function callingLine() {
    // V8 starts a stack with a line that is no frame.
    const frames = watched++ < MAX_WATCHED ? new Error().stack?.replace(/^Error\n/, "") : "";
    return Number.parseInt(frames?.split("\n")[2]?.split(`${path}:`)[1] ?? "0");
  }

  /** @param {unknown[]} array */
  function historyOf(array) {
    const known = histories.get(array);
    if (known) return known;
    const history = new History(++arrays);
    histories.set(array, history);
    array.forEach((item) => note(history, "push", 0, item));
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
      if (!history.isShifted) note(history, "pop", 0, item);
      set(item);
      return item;
    };
    Object.defineProperty(array, at, { get, set, enumerable: true, configurable: true });
  }

  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    const line = callingLine();
    if (!line) return push.apply(this, items);
    const hasUnseenStart = !histories.has(this) && this.length === 1;
    const history = historyOf(this);
    if (hasUnseenStart) note(history, "pop", 0, this[0]);
    for (const item of items) {
      note(history, "push", line, item);
      if (history.isShifted) push.call(this, item);
      else pushWatched(this, history, item);
    }
    return this.length;
  };

  Array.prototype.shift = function () {
    const line = callingLine();
    if (!line) return shift.call(this);
    const history = historyOf(this);
    const wasLookedAt = history.wasRead && !history.isShifted;
    history.isShifted = true;
    if (this.length && !wasLookedAt) note(history, "pop", line, this[0]);
    return shift.call(this);
  };

  function lines() {
    const used = new Set(events.map(({ history }) => history));
    const isQueue = (/** @type {History} */ history) => history.isShifted || history.wasRefilled;
    // The last level of a search is filled on the same line as the others, but nothing leaves it.
    const queuing = new Set([...used].filter(isQueue).flatMap((history) => [...history.lines]));
    const kept = events.filter(
      ({ history }) => isQueue(history) || [...history.lines].some((line) => queuing.has(line)),
    );
    const texts = kept.slice(0, mostEvents).map(({ text }) => text);
    return `\n${texts.join("")}${kept.length > mostEvents || watched > MAX_WATCHED ? "@cut\n" : ""}`;
  }

  return { forget: () => void ([events, watched] = [[], 0]), lines };
}
