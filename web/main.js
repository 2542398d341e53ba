// Starts the page, and switches between puzzles, views, languages and themes.

import "./copying.js";
import "./judge-view.js";
import "./painting.js";
import "./play-view.js";
import "./solve-view.js";
import "./test-view.js";
import "./tools.js";
import { Failure, cancelCalls } from "./api.js";
import { onChoice, part, press } from "./dom.js";
import { switchLanguage, translatePage } from "./language.js";
import { fromFragment } from "./link.js";
import { askAgain, clearNotice, showFailure } from "./notice.js";
import { endReplay } from "./player.js";
import { recall, remember } from "./preferences.js";
import { PUZZLES } from "./puzzles.js";
import { repaint, showBoard } from "./stage.js";
import { board, change, exampleOf, onChange, preview, view } from "./state.js";

const lastBoards = new Map(PUZZLES.map((puzzle) => [String(puzzle.name), exampleOf(puzzle)]));
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const rootStyle = document.documentElement.style;

onChange(() => {
  cancelCalls();
  clearNotice();
  endReplay();
  lastBoards.set(board.puzzle.name, board);
  press(part("puzzles"), board.puzzle.name);
  press(part("views"), view);
  for (const { value } of part("views").querySelectorAll("button")) part(`${value}-view`).hidden = value !== view;
  showBoard(board.puzzle, board.rows);
});

function openLink() {
  try {
    preview(location.hash ? fromFragment(location.hash) : exampleOf(PUZZLES[0]));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    preview({});
    showFailure(error, part("masthead"));
  }
}

onChoice(part("puzzles"), (name) => change(lastBoards.get(name) ?? board));
onChoice(part("views"), (name) => preview({}, name));

part("language").addEventListener("click", () => {
  switchLanguage();
  askAgain();
  repaint();
});

part("theme").addEventListener("click", () => {
  const isDark = rootStyle.colorScheme ? rootStyle.colorScheme === "dark" : systemIsDark.matches;
  remember("theme", (rootStyle.colorScheme = isDark ? "light" : "dark"));
  repaint();
});

systemIsDark.addEventListener("change", repaint);
addEventListener("hashchange", openLink);

rootStyle.colorScheme = recall("theme") ?? "";
translatePage();
openLink();
