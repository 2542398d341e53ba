// Copying the board, or any text, out of the page.

import { address, isGuarded } from "./api.js";
import { find, onChoice, part } from "./dom.js";
import { toFragment } from "./link.js";
import { attempt } from "./notice.js";
import { board, boardFields } from "./state.js";
import { toast } from "./toast.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("copied");
  } catch {
    // Browsers give no clipboard to a page on plain HTTP, other than on localhost.
    const field = find("copy-text", HTMLTextAreaElement);
    field.value = text;
    find("copy-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

/** The body is a here-document, since a large board is more than one argument may hold. */
async function curlCommand() {
  const url = address(board.puzzle, "solve").replaceAll("'", "%27");
  const bearer = (await isGuarded(board.puzzle)) ? ' -H "Authorization: Bearer $GRIDJUDGE_TOKEN"' : "";
  return `curl '${url}'${bearer} --data-binary @- <<'JSON'\n${JSON.stringify(boardFields())}\nJSON\n`;
}

/** @type {Record<string, () => string | Promise<string>>} */
const FORMS = {
  file: () => board.puzzle.inputFile(board.rows),
  literal: () => board.puzzle.literal(board.rows),
  curl: curlCommand,
  link: () => new URL(toFragment(board), location.href).href,
};

/** @param {string} form */
async function copyAs(form) {
  await copy(await FORMS[form]());
  if (board.unlimited && (form === "file" || form === "literal")) toast("copiedWithoutCap");
}

onChoice(part("exports"), (form) => attempt(part("exports"), () => copyAs(form)));
