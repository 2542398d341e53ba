// A slip of the hand, and a server that fails for a moment.

import assert from "node:assert/strict";
import { FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

const CALM = { reducedMotion: "reduce" };

flow("a broken board gets its own puzzle's error, and typing mends its bad cell", async (page, tools) => {
  const { click, load, shows, rows } = tools;
  for (const [text, words, right, mended] of [
    ["[[0,0,0,1,1],[0,0,0,1,0],[0,1,2,1,1],[1,1,0,0,1],[0,0,0,0,0]]", "'2'", "0", SEVEN_MOVES],
    ['board = ["#####", "#R0B#", "#####"]', "the letter O", "O", ["#####", "#ROB#", "#####"]],
    ["int[][] b = {{0, 0, 1},\n  {0, 12, 0}};", "'12'", "1", ["001", "010"]],
    ["[['#', 'R', 'B'], ['#', 'x', 'O']]", "'x'", ".", ["#RB", "#.O"]],
  ]) {
    await load(text);
    await shows("#notice", words);
    await page.keyboard.type(right);
    assert(await page.isHidden("#notice"));
    await click("Load");
    assert.deepEqual(await rows(), mended);
  }
  await load([...FIVE_TILTS, "", ...FIVE_TILTS]);
  await shows("#notice", "one board at a time");
  assert.doesNotMatch(await page.innerText("#notice"), /--each/);
});

flow("a paste loads its board whichever control has the focus", async (page, { click, load, shows, copied, paste }) => {
  await load(FIVE_TILTS);
  const curl = await copied("curl");
  for (const control of ["#timeline", "#difficulty", "#rows"]) {
    await click("Example");
    await click("Solve this board");
    await page.focus(control);
    await paste(curl);
    await shows("#scene", "Red: row 1, col 4; Blue: row 1, col 5");
    assert.equal(await page.inputValue("#rows"), "7");
  }
});

flow(
  "a candy is dragged from where a replay left it, and Undo goes on from Back",
  async (page, { click, load, rows, centre }) => {
    await load(FIVE_TILTS);
    await click("Solve this board");
    await page.fill("#timeline", "2");
    const [from, to] = [await centre(3, 1), await centre(3, 3)];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    assert.deepEqual((await rows()).slice(1, 4), ["#....B#", "#.#####", "#..R..#"]);
    await page.mouse.click(...(await centre(5, 3)));
    await page.goBack();
    await click("Undo the last change to the board");
    assert.deepEqual(await rows(), FIVE_TILTS);
  },
  CALM,
);

flow(
  "a paused replay stays where it is when the language is switched",
  async (page, { click, load, shows }) => {
    await load(FIVE_TILTS);
    await click("Solve this board");
    await page.fill("#timeline", "2");
    await click("한국어");
    assert.equal(await page.innerText("#progress"), "2 / 5");
    await click("채점");
    await page.fill("#moves", "LDRDL");
    await click("채점하기");
    assert.equal((await page.innerText("#judgement")).match(/맞았습니다/g).length, 1);
    await page.fill("#timeline", "3");
    await click("English");
    await shows("#judgement", "the answer is 5");
    assert.equal(await page.innerText("#progress"), "3 / 5");
  },
  CALM,
);

flow("keys behind a failed move are dropped, and the notice lasts until a move is made", async (page, tools) => {
  const { click, load, shows, intercept, hold } = tools;
  await load(FIVE_TILTS);
  await intercept("**/hint", (route) => route.abort(), { times: 1 });
  await click("Play");
  await shows("#notice", "cannot be reached");
  await page.keyboard.press("l");
  await shows("#game", "Moves: 1");
  assert(await page.isHidden("#notice"));

  const { held } = await hold("**/hint");
  for (const key of "drd") await page.keyboard.press(key);
  await (await held).fulfill({ status: 503 });
  await shows("#notice", "busy");
  await click("Hint");
  await shows("#advice", "Play D");
  await shows("#game", "Moves: 1");
});

flow("a game outlasts a reload and a change of the limit, and a mark does not outlast a hint", async (page, tools) => {
  const { click, load, shows } = tools;
  await load(FIVE_TILTS);
  await click("Play");
  for (const key of "ld") await page.keyboard.press(key);
  await shows("#game", "Moves: 2Moves left: 8");
  await page.uncheck("#cap");
  await shows("#game", /Moves: 2$/);
  await page.reload();
  await shows("#scene", "Red: row 3, col 1");
  await click("Undo");
  await shows("#game", "Moves: 1");

  await click("Block move");
  await shows("#game", "Moves: 0");
  await page.keyboard.press("d");
  await shows("#scene", "Marked");
  await click("Hint");
  assert.doesNotMatch(await page.textContent("#scene"), /Marked/);
});

flow("Judge takes moves as programs print them, explains turns, and gives at most three leads", async (page, tools) => {
  const { click, load, shows } = tools;
  await click("Block move");
  await load(SEVEN_MOVES);
  await click("Solve this board");
  await shows("#player .legend", "CCW is counter-clockwise");
  await click("Judge");
  await shows("#judge-view .legend", "B is the other");
  for (const quote of `"'`) {
    await page.fill("#moves", `["B-CCW", "R", "D", "D", "D", "B-CW", "R"]`.replaceAll('"', quote));
    await click("Judge it");
    await shows("#judgement", "Accepted");
  }
  await page.fill("#moves", "D right");
  await click("Judge it");
  await shows("#notice", /These moves cannot be read.*'right'/);
  await page.fill("#moves", "");
  assert(await page.isHidden("#notice"));

  const request = { board: SEVEN_MOVES, answer: -1, diagnose: true };
  assert((await server.call("/block-move/judge", request)).suspects.length > 3);
  await page.fill("#answer", "-1");
  await click("Judge it");
  assert.equal(await page.locator(".suspect").count(), 3);
});

flow("Kotlin is another language, a choice of language is kept, and so is older code", async (page, tools) => {
  const { click, shows, testCode } = tools;
  const kotlin = "fun main() {\n    var (n, m) = readln().split(' ')\n    var count = 0\n    println(count)\n}";
  // As storage format 1 has it.
  await page.evaluate((code) => localStorage.setItem("gridjudge.code.candies", code), kotlin);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await testCode(undefined, "cannot be judged here");
  await shows("#stress-command", "-- COMMAND");
  await page.selectOption("#code-language", "javascript");
  await shows("#stale", "before your last change");
  await page.reload();
  await click("Test my solution");
  assert.deepEqual([await page.inputValue("#code"), await page.inputValue("#code-language")], [kotlin, "javascript"]);
});

const selectionIn = (page, field) => page.$eval(field, (box) => box.value.slice(box.selectionStart, box.selectionEnd));

flow("the click that ends the typing of a size acts, on the board of that size", async (page, { click, rows }) => {
  await click("Solve this board");
  await page.fill("#rows", "5");
  const { x, y } = await page.locator("#clear").boundingBox();
  await page.mouse.click(x + 9, y + 9, { delay: 100 });
  const cleared = await rows();
  assert.deepEqual([cleared.length, cleared.slice(1, -1).some((row) => row.slice(1, -1).includes("#"))], [5, false]);
});

flow("a misspelt move is numbered and selected as one word", async (page, { click, load, shows }) => {
  await load(SEVEN_MOVES);
  await click("Judge");
  for (const [moves, place, word] of [
    ["R B-CWW D", "(move 2)", "B-CWW"],
    ["Down R", "(move 1)", "Down"],
    ["RDDXRR", "(move 4)", "X"],
  ]) {
    await page.fill("#moves", moves);
    await click("Judge it");
    await shows("#notice", place);
    assert.equal(await selectionIn(page, "#moves"), word);
  }
});

flow("what is pasted into the wrong field of Judge goes where it belongs", async (page, tools) => {
  const { click, shows, paste, rows } = tools;
  await click("Judge");
  await page.focus("#moves");
  await paste(FIVE_TILTS.join("\n"));
  await shows("#toast", "That is a board");
  assert.deepEqual([await rows(), await page.inputValue("#moves")], [FIVE_TILTS, ""]);
  await page.focus("#answer");
  await paste("5\nLDRDL\n");
  await shows("#judgement", "Accepted");
  assert.deepEqual([await page.inputValue("#answer"), await page.inputValue("#moves")], ["5", "LDRDL"]);
});

flow("the bad cell of a JSON request is selected", async (page, { load, shows }) => {
  for (const [request, cell] of [
    ['{"max_moves": 10, "board": ["#####", "#RxB#", "#O###"]}', "x"],
    ['curl -d \'{"board": "#####\\n#RxB#\\n#O###", "trace": true}\'', "x"],
    ['{\n  "board": [[0, 0],\n    [7, 0]]\n}', "7"],
  ]) {
    await load(request);
    await shows("#notice", `'${cell}'`);
    assert.equal(await selectionIn(page, "#pasted"), cell);
  }
});

flow("the reason for a blocked move is given again in the other language", async (page, { click, load, shows }) => {
  await load(SEVEN_MOVES);
  await click("Play");
  await page.keyboard.press("1");
  await shows("#advice", "would leave the grid");
  await page.click("#language");
  await shows("#advice", /[가-힣]/);
});
