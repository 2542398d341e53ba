// Where a fault that the server placed by line, row and column is in the text that was sent.

/** @import { Problem } from "./api.js" */

/** A row of a literal: a string of several cells, or a list that holds neither such a string nor a list. */
const ROW = /"[^"\n]{2,}"(?!\s*:)|'[^'\n]{2,}'|[[{(](?:\s*(?:"[^"]"|'[^']'|[^\s"'[\]{}(),]+)\s*,)+[^[\]{}()]*[\]})]/g;
const CELL_OF_A_STRING = /[^\s,;"']/gu;
const CELL_OF_A_LIST = /[^\s,"'[\]{}()]+/gu;

/** @type {(start: number, match: RegExpExecArray) => [number, number]} */
const span = (start, match) => [start + match.index, start + match.index + match[0].length];

/**
 * The cell at fault, or else its row. One line may hold a whole literal, so in that only the line's start is given.
 * @type {(text: string, problem: Problem) => [number, number] | undefined}
 */
export function placeInText(text, { line, row, col }) {
  const lines = text.split("\n");
  const own = line ? lines[line - 1] : undefined;
  if (!line || own === undefined) return undefined;
  const start = lines.slice(0, line - 1).join("").length + line - 1;
  if (!/[[{(]|["'],/.test(own)) {
    const cell = col === undefined ? undefined : [...own.matchAll(CELL_OF_A_STRING)][col];
    return cell ? span(start, cell) : [start, start + own.length];
  }
  const found = row === undefined ? undefined : [...text.matchAll(ROW)][row];
  if (!found || found.index < start || found.index > start + own.length) return [start, start];
  const cells = [...found[0].matchAll(/^["']/.test(found[0]) ? CELL_OF_A_STRING : CELL_OF_A_LIST)];
  return col !== undefined && cells[col] ? span(found.index, cells[col]) : span(0, found);
}
