// Nothing changes unseen, and no work vanishes.

import assert from "node:assert/strict";
import { ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

flow("the limit of 10 tilts never changes unseen", async (page, { click, load, shows, copied }) => {
  await page.selectOption("#difficulty", { label: "Very hard" });
  await click("Generate");
  await shows("#generated", /takes 1[1-7] tilts, so its answer is -1/);
  assert(await page.isChecked("#cap"));

  await page.uncheck("#cap");
  await click("Solve this board");
  await shows("#solution", "In the original problem the answer is -1");
  await copied("Input file");
  await shows("#toast", "cannot say that the limit");
  await click("Example");
  await shows("#uncapped", "No limit");
  await click("Test my solution");
  assert.equal(await page.inputValue("#variant"), "13460");

  await click("Solve");
  await load(ELEVEN_TILTS);
  await shows("#toast", "on again");
  await click("Solve this board");
  await shows("#solution", "Answer: -1");
  await page.goBack();
  await shows("#toast", "is lifted");
  await load(JSON.stringify({ board: FIVE_TILTS, max_moves: 3 }));
  await shows("#toast", "limit of 3 tilts was not kept");
});

flow(
  "a paste opens the puzzle or the link that it is, and replaces a failed one",
  async (page, { shows, rows, paste }) => {
    await paste(JSON.stringify(SEVEN_MOVES.map((row) => [...row].map(Number))));
    await shows("#toast", "Block move");
    assert.deepEqual(await rows(), SEVEN_MOVES);
    await paste("look: https://example.com/judge/#p=candies&size=7x7&walls=_wb8H7B_g&R=11&B=12&O=36&v=1");
    await shows("#scene", "Red: row 1, col 4");
    await paste("#####\n#R0B#\n#####");
    await shows("#notice", "the letter O");
    await page.keyboard.press("x");
    await paste("#####\n#BOR#\n#####");
    await shows("#scene", "Red: row 1, col 3");
    assert.equal(await page.inputValue("#pasted"), "#####\n#BOR#\n#####");
  },
);

flow("each view keeps its work, until what it is about changes", async (page, { click, load, shows, rows }) => {
  await load(FIVE_TILTS);
  await click("Solve this board");
  await click("Play");
  await page.keyboard.press("l");
  await shows("#game", "Moves: 1");
  await click("Judge");
  await page.fill("#answer", "5");
  await click("Judge it");
  for (const [view, result, text] of [
    ["Judge", "#judgement", "Accepted"],
    ["Two candies", "#judgement", "Accepted"],
    ["Solve", "#progress", "/ 5"],
    ["Play", "#scene", "Red: row 1, col 1"],
    ["Play", "#game", "Moves: 1"],
    ["Judge", "#judgement", "Accepted"],
  ]) {
    await click(view);
    await shows(result, text);
  }
  await page.fill("#answer", "6");
  assert.equal(await page.textContent("#judgement"), "");

  await click("Block move");
  await load(SEVEN_MOVES);
  await page.reload();
  await click("Two candies");
  assert.deepEqual(await rows(), FIVE_TILTS);
});

flow("a game comes back with its board, and with the limit that it was played under", async (page, tools) => {
  const { click, shows } = tools;
  await page.uncheck("#cap");
  await click("Play");
  for (let move = 0; move < 13; move++) await page.keyboard.press("ArrowUp");
  await shows("#game", "Moves: 13");
  await click("Generate");
  await shows("#game", "Moves: 0");
  await page.keyboard.press("ArrowUp");
  await shows("#game", /Moves: 1|Blue/);
  await page.goBack();
  await shows("#game", "Moves: 13");
  await page.check("#cap");
  await shows("#game", "No moves left");
  await page.uncheck("#cap");
  await shows("#game", "Moves: 13");
});

flow("each tab keeps its own code, and each puzzle its own pasted answers", async (page, { click }) => {
  await click("Test my solution");
  await page.fill("#code", "print(1)");
  const other = await page.context().newPage();
  await other.goto(server.url);
  await other.click("#views [value=test]");
  assert.equal(await other.inputValue("#code"), "print(1)");
  await page.fill("#code", "print(2)");
  await other.fill("#code", "print(3)");
  await page.reload();
  assert.equal(await page.inputValue("#code"), "print(2)");

  await page.click("#other-ways > summary");
  await page.fill("#answers", "1 2 3");
  await click("Block move");
  assert.equal(await page.inputValue("#answers"), "");
  await click("Two candies");
  assert.equal(await page.inputValue("#answers"), "1 2 3");
});

flow("resizing loses no piece, and gives back what it cut off", async (page, { load, rows, shows }) => {
  const resize = async (field, side) => (await page.fill(field, side), page.press(field, "Enter"));
  const walled = ["#######", "#######", "#######", "#.RBO.#", "#######"];
  await load(walled);
  await resize("#rows", "3");
  assert.equal((await rows())[1], "##RBO##");
  await resize("#cols", "4");
  await shows("#notice", "no room for all the pieces");
  await resize("#rows", "5");
  assert.deepEqual(await rows(), walled);
  await load(["RB", "O."]);
  await resize("#rows", "5");
  assert.deepEqual(await rows(), ["RB", "O.", "..", "..", ".."]);
});

flow("every difficulty gives a small board, and says when it is easier than asked", async (page, tools) => {
  const { click, load, shows, rows } = tools;
  await click("Block move");
  await load(["000", "000", "000"]);
  await page.selectOption("#difficulty", { label: "Extreme" });
  await click("Generate");
  const { shortest } = await server.call("/block-move/solve", { board: await rows() });
  await shows("#generated", `No 3x3 board that hard was found. This one takes ${shortest};`);
});

flow("a replay's speed can be changed while it plays", async (page, { click, load, shows }) => {
  await load(FIVE_TILTS);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await click("Solve this board");
  await page.selectOption("#speed", "0.5");
  await page.clock.runFor(900);
  await shows("#progress", "1 / 5");
  await page.selectOption("#speed", "16");
  await page.clock.runFor(200);
  await shows("#progress", "5 / 5");
});

flow(
  "in Korean no reason or error is English",
  async (page, { click, shows }) => {
    const isKorean = async (selector) => {
      await shows(selector, /[가-힣]/);
      assert.doesNotMatch(await page.innerText(selector), /[a-z]{3,}/);
    };
    await page.fill("#rows", "99");
    await page.press("#rows", "Enter");
    await isKorean("#notice");
    await click("채점");
    await click("채점하기");
    await isKorean("#notice");
    await page.click("#paste-box summary");
    await page.fill("#pasted", "9 9\n#####\n#BOR#\n#####");
    await click("불러오기");
    await isKorean("#notice");
    await click("English");
    await shows("#notice", "the size line says");
    await page.click("#language");
    await click("블록 이동하기");
    await click("플레이");
    await page.keyboard.press("d");
    await isKorean("#advice");
  },
  { locale: "ko-KR" },
);

flow("a tab that made no choice does not take up another tab's language or problem", async (page, { click }) => {
  await click("Test my solution");
  const other = await page.context().newPage();
  await other.goto(server.url);
  await other.click("#views [value=test]");
  await other.selectOption("#variant", "13459");
  await other.selectOption("#code-language", "java");
  await page.reload();
  assert.deepEqual([await page.inputValue("#variant"), await page.inputValue("#code-language")], ["13460", ""]);
});

flow("each puzzle keeps its own history", async (page, { click, load, rows }) => {
  await load(FIVE_TILTS);
  await load(SEVEN_MOVES);
  await click("Clear");
  await click("Two candies");
  await click("Undo the last change to the board");
  await click("Block move");
  await click("Undo the last change to the board");
  assert.deepEqual(await rows(), SEVEN_MOVES);
});
