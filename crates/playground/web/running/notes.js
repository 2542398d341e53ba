// What the page knows of a program beyond the server's report: the drivers' marks and the compiler's warnings.
// The kit has their codes and their words.

/** @import { Kit } from "../workers/sealed.js" */
/** @import { Outcome } from "./hunt.js" */

/** @typedef {Kit["notes"][string] & { line: number }} Note  Its line is 0 if it has none. */

/** @type {(outcome: Outcome, warnings: string, kit: Kit) => Note[]} */
export function notesOn({ report, marks }, warnings, { notes }) {
  // Many right programs get such a warning, so it is told only after a crash.
  const warned = (report.verdict === "runtime_error" ? Object.keys(notes) : []).flatMap((flag) => {
    const own = warnings.split("\n").find((text) => text.startsWith("solution.") && text.includes(`[${flag}]`));
    const line = Number(own?.split(":")[1]);
    return line ? [{ kind: flag, line }] : [];
  });
  return [...warned, ...marks].map(({ kind, line }) => ({ ...notes[kind], line }));
}
