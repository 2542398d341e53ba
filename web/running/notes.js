// What the page knows of a program beyond the server's report: the drivers' marks and the compiler's warnings.

/** @import { Outcome } from "./hunt.js" */

/**
 * @typedef {object} Note
 * @property {string} code  That of the command's observation.
 * @property {"readsFile" | "writesFile" | "ownTest" | "missingReturn" | "voidMain"} key  That of its label.
 * @property {number} line  Or 0.
 */

/** @type {Record<string, Omit<Note, "line">>} */
const MARKS = {
  reads: { code: "reads_file", key: "readsFile" },
  writes: { code: "writes_file", key: "writesFile" },
  tests: { code: "own_test", key: "ownTest" },
};

/** @type {[Note["key"], RegExp][]} */
const WARNINGS = [
  ["missingReturn", /^solution\.\w+:(\d+).*\[-Wreturn-type\]/m],
  ["voidMain", /^solution\.\w+:(\d+).*\[-Wmain-return-type\]/m],
];

/** @type {(outcome: Outcome, warnings: string) => Note[]} */
export function notesOn({ report, marks }, warnings) {
  // Many right programs get such a warning, so it is told only after a crash.
  const warned = (report.verdict === "runtime_error" ? WARNINGS : []).flatMap(([key, sign]) => {
    const line = Number(sign.exec(warnings)?.[1]);
    return line ? [{ code: "compiler_warning", key, line }] : [];
  });
  return [...warned, ...marks.map(({ kind, line }) => ({ ...MARKS[kind], line }))];
}
