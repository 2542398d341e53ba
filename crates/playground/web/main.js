// Starts the page, and switches between puzzles, views, languages and themes.

// Each of these hears of a new board in this order, so the first drops the calls before any other makes one.
import "./resetting.js";
import "./cap.js";
import "./copying.js";
import "./double-tap.js";
import "./judge-view.js";
import "./painting.js";
import "./pasting.js";
import "./play-view.js";
import "./solve-view.js";
import "./test-view.js";
import "./tools.js";
import { Failure } from "./api.js";
import { onChoice, part, press } from "./dom.js";
import { switchLanguage, translatePage } from "./language.js";
import { fromFragment } from "./link.js";
import { showFailure } from "./notice.js";
import { recall, remember } from "./preferences.js";
import { PUZZLES } from "./puzzles.js";
import { repaint } from "./stage.js";
import { board, change, exampleOf, keepFromAddress, onBoard, onView, openView, preview, view } from "./state.js";

/** @import { Puzzle } from "./puzzles.js" */

/** @param {Puzzle} puzzle */
function boardBeforeReload(puzzle) {
  try {
    return fromFragment(recall(`board.${puzzle.name}`, "tab") ?? "");
  } catch {
    return exampleOf(puzzle);
  }
}

const lastBoards = new Map(PUZZLES.map((puzzle) => [String(puzzle.name), boardBeforeReload(puzzle)]));
const viewNames = Array.from(part("views").querySelectorAll("button"), ({ value }) => value);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const rootStyle = document.documentElement.style;

onBoard(() => {
  lastBoards.set(board.puzzle.name, board);
  press(part("puzzles"), board.puzzle.name);
  document.body.dataset.puzzle = board.puzzle.name;
});

onView(() => {
  press(part("views"), view);
  document.body.dataset.view = view;
  for (const name of viewNames) part(`${name}-view`).hidden = name !== view;
});

function openLink() {
  try {
    preview(location.hash ? fromFragment(location.hash) : exampleOf(PUZZLES[0]));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    preview({});
    showFailure(error, part("masthead"));
  }
  keepFromAddress();
}

onChoice(part("puzzles"), (name) => change(lastBoards.get(name) ?? board));
onChoice(part("views"), openView);

part("language").addEventListener("click", () => {
  switchLanguage();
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
openView(viewNames.find((name) => name === recall("view", "tab")) ?? view);
openLink();
