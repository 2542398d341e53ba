// Solve, Play, Judge and Test my solution.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

const FIREFOX_TOO = { inFirefoxToo: true };
const CALM = { reducedMotion: "reduce" };

flow(
  "a solution plays to its end, and can be stepped, scrubbed and paused",
  async (page, { click, load, shows }) => {
    await load(FIVE_TILTS);
    await click("Solve this board");
    await shows("#solution", /Answer: 5Search time [\d.]+ [µm]s/);
    await shows("#scene", "Red: out");
    await click("One move back");
    await shows("#progress", "4 / 5");
    await page.fill("#timeline", "1");
    await shows("#scene", "Red: row 1, col 1; Blue: row 1, col 2");
    await click("One move on");
    await shows("#scene", "Red: row 3, col 1");
    await click("Play the moves");
    await click("Pause");
    assert(await page.getByRole("button", { name: "Play the moves" }).isVisible());
  },
  FIREFOX_TOO,
);

flow("the robot swings about its pivot, through the corner", async (page, { click, load, centre, colourAt }) => {
  await click("Block move");
  await load(["00", "00"]);
  await click("Judge");
  await page.fill("#moves", "A-CW");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await click("Judge it");
  await page.clock.runFor(250);
  const [[x, y], [cornerX, cornerY]] = [await centre(0, 0), await centre(1, 1)];
  const along = (part) => colourAt([x + (cornerX - x) * part, y + (cornerY - y) * part]);
  assert.deepEqual(
    [await along(-0.22), await along(0.92), await colourAt(await centre(0, 1))],
    ["accent", "accent", "floor"],
  );
});

flow(
  "with reduced motion nothing moves by itself",
  async (page, { click, load, shows }) => {
    await load(FIVE_TILTS);
    await click("Solve this board");
    await shows("#progress", "0 / 5");
    assert(await page.getByRole("button", { name: "Play the moves" }).isVisible());
  },
  CALM,
);

flow("over the limit and impossible are told apart", async (page, { click, load, shows }) => {
  await load(ELEVEN_TILTS);
  await click("Solve this board");
  await shows("#solution", "Answer: -1It takes 11 tilts");
  await click("Judge");
  await page.fill("#answer", "5");
  await click("Judge it");
  await shows("#judgement", "There is no way within 10 tilts");
  await click("Solve");
  await page.uncheck("#cap");
  await click("Solve this board");
  await shows("#solution", "Answer: 11");
  await load("#####\n#ORB#\n#####");
  await click("Solve this board");
  await shows("#solution", "no way to win");
});

flow("a long 100x100 solution draws no wall again while it plays", async (page, { click, load, shows }) => {
  const [{ text, answer }] = (await server.call("/block-move/generate", { seed: 1, rows: 100, min_shortest: 2000 }))
    .cases;
  await click("Block move");
  await load(text);
  await click("Solve this board");
  await shows("#solution", `Answer: ${answer}`);
  await page.evaluate(() => (CanvasRenderingContext2D.prototype.fillRect = () => (window.drewWalls = true)));
  await shows("#progress", /^\d{3,} /);
  assert.equal(await page.evaluate(() => window.drewWalls), undefined);
  assert((await page.locator("#chips span").count()) < 50);
});

flow("candies is played by keys, with undo, moves left and a hint", async (page, { click, load, shows }) => {
  await load(FIVE_TILTS);
  await click("Play");
  await shows("#game", "Moves left: 10");
  for (const key of ["ArrowUp", "ArrowLeft", "z", "z", "h"]) await page.keyboard.press(key);
  await shows("#advice", "Play L (left). Fewest moves from here: 5.");
  for (const way of ["Left", "Down", "Right", "Down", "Left"]) await page.keyboard.press(`Arrow${way}`);
  await shows("#game", "You won! Moves: 5No way is shorter.");
  await click("Restart");
  for (let move = 0; move < 11; move++) await page.keyboard.press("ArrowUp");
  await shows("#game", "No moves left");
  await page.keyboard.press("h");
  await shows("#advice", "The game is over");
  assert.equal(await page.locator("#pad .hinted").count(), 0);
  await load("#####\n#ORB#\n#####");
  await click("L (left)");
  await shows("#game", "Blue fell out");
});

flow(
  "block move is played by buttons, and a blocked move is not made",
  async (page, { click, load, shows }) => {
    await click("Block move");
    await load(SEVEN_MOVES);
    await click("Play");
    await shows("#play-rules", "corner that it sweeps");
    for (const key of ["d", "2"]) await page.keyboard.press(key);
    await shows("#advice", "(A-CW) would sweep through the wall at (row 2, col 1)");
    await shows("#scene", "Marked: row 2, col 1");
    await click("Restart");
    await page.keyboard.press("r");
    await shows("#scene", "A: row 0, col 1; B: row 0, col 2");
    await click("Restart");
    for (let move = 1; move <= 7; move++) {
      await click("Hint");
      await page.click("#pad .hinted");
      await shows("#game", `Moves: ${move}`);
    }
    await shows("#game", "You won!");
    await click("Undo");
    await shows("#game", "Moves: 6");
  },
  FIREFOX_TOO,
);

flow(
  "a replay stops at the failing move and marks the cell",
  async (page, { click, load, shows, centre, colourAt }) => {
    await click("Block move");
    await load(SEVEN_MOVES);
    await click("Judge");
    await page.fill("#moves", "d, a-cw r");
    await click("Judge it");
    await shows("#judgement", /Wrong answerA move is blocked.*\(row 2, col 1\)/);
    await shows("#scene", "A: row 1, col 0; B: row 1, col 1; Marked: row 2, col 1");
    await shows("#chips .failed", "A-CW");
    assert.equal(await colourAt(await centre(2, 1)), "mark");
  },
);

flow("a typo in a long list of moves is selected and brought into view", async (page, { click, shows }) => {
  await click("Judge");
  await page.fill("#moves", `[${'"L", "r", '.repeat(40)}"X", "L"]`);
  await click("Judge it");
  await shows("#notice", "(move 81)");
  const selected = (field) => [field.value.slice(field.selectionStart, field.selectionEnd), field.scrollLeft > 1000];
  assert.deepEqual(await page.$eval("#moves", selected), ["X", true]);
});

flow(
  "an answer is judged and diagnosed",
  async (page, { click, load, shows }) => {
    await click("Block move");
    await load(["00000", "00000", "01000", "00011", "00000"]);
    await click("Judge");
    await page.fill("#answer", "7");
    await click("Judge it");
    await shows("#judgement", /too low.*Leads, not proof.*time per cell/);
    await page.press("#answer", "Backspace");
    await page.fill("#answer", "8");
    await click("Judge it");
    await shows("#judgement", "Accepted");
  },
  FIREFOX_TOO,
);

flow(
  "the suite goes out without answers, and wrong answers name the mistake",
  async (page, tools) => {
    const { click, copied, shows, rows } = tools;
    const { cases } = await server.call("/candies/suite");
    await click("Test my solution");
    for (const box of ["#other-ways", "#suite-box"]) await page.click(`${box} > summary`);
    const [download] = await Promise.all([page.waitForEvent("download"), click("Download")]);
    assert.equal(download.suggestedFilename(), "candies-suite.json");
    assert.deepEqual(
      JSON.parse(await readFile(await download.path())),
      cases.map(({ name, board, text }) => ({ name, board, text })),
    );
    await page.selectOption("#suite-format", "txt");
    assert.equal(await copied("Copy"), `${cases.length}\n${cases.map(({ text }) => text).join("")}`);

    const check = async (answers) => (await page.fill("#answers", answers), click("Check my answers"));
    await check("1 2 3");
    await shows("#notice", `Boards in the suite: ${cases.length}. Answers pasted: 3.`);
    await check("1 <b>x</b>");
    await shows("#notice", "Answer 2 is not a whole number: <b>x</b>");
    await check(JSON.stringify(cases.map(({ answer }) => answer)));
    await shows("#verdict", "Accepted");

    await check(cases.map(({ answer }) => (answer === 10 ? -1 : answer)).join("\r\n"));
    const failing = cases.filter(({ answer }) => answer === 10);
    await shows("#verdict", `Wrong answerRight on ${cases.length - failing.length} of`);
    assert.match(await page.locator(".suspect").first().innerText(), /Gives up after 9 tilts/);
    await shows("#step", failing[0].name);
    await shows("#failure", "The answer here is 10Yours: -1");
    await shows("#progress", "0 / 10");
    await page.locator("#cases button").nth(1).click();
    await shows("#step", failing[1].name);
    await click("Open this board");
    assert.deepEqual(await rows(), failing[1].board);
  },
  CALM,
);
