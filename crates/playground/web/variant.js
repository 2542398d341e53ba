// Which problem a solution is tested as. It is chosen in Test my solution, apart from the board's own limit.

import { find, make, part } from "./dom.js";
import { say } from "./language.js";
import { recallWork, rememberWork } from "./preferences.js";
import { board, onBoard } from "./state.js";

export const variantChoice = find("variant", HTMLSelectElement);

export const chosenVariant = () =>
  board.puzzle.variants.find(({ number }) => number === variantChoice.value) ?? board.puzzle.variants[0];

variantChoice.addEventListener("change", () => rememberWork(`variant.${board.puzzle.name}`, variantChoice.value));

onBoard((before) => {
  const { variants, name } = board.puzzle;
  if (before?.puzzle === board.puzzle) return;
  const remembered = recallWork(`variant.${name}`);
  const option = (/** @type {(typeof variants)[0]} */ { number }) =>
    say(make("option", { value: number, selected: number === remembered }), `p${number}`);
  variantChoice.replaceChildren(...variants.map(option));
  part("variant-row").hidden = variants.length === 1;
});
