// Drawing, pasting, generating, copying and sharing a board.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

flow("each puzzle opens on a drawn example that can be won", async (page, { click, shows, centre, colourAt }) => {
  assert.equal(await colourAt(await centre(0, 0)), "wall");
  assert.equal(await colourAt(await centre(1, 1)), "floor");
  assert.equal(await colourAt(await centre(5, 4)), "hole");
  await click("Solve this board");
  await shows("#solution", /Answer: \d/);
  await click("Block move");
  await click("Solve this board");
  await shows("#solution", "Answer: 21");
});

flow("click and drag paint, a piece moves, and Back undoes", async (page, { click, load, rows, centre }) => {
  const drag = async (from, to) => {
    await page.mouse.move(...(await centre(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await centre(...to)));
    await page.mouse.up();
  };
  await load(FIVE_TILTS);
  await drag([1, 1], [1, 5]);
  await drag([2, 2], [2, 4]);
  assert.deepEqual((await rows()).slice(1, 3), ["####RB#", "#....##"]);
  await drag([1, 4], [3, 3]);
  await click("Exit");
  await page.mouse.click(...(await centre(5, 5)));
  assert.deepEqual((await rows()).slice(1, 6), ["####.B#", "#....##", "#..R..#", "#####.#", "#....O#"]);
  await page.goBack();
  assert.equal((await rows())[5], "#O....#");
});

flow("after a replay, a stroke from where a candy started does not move it unseen", async (page, tools) => {
  const { click, load, shows, rows, centre } = tools;
  await load(FIVE_TILTS);
  await click("Solve this board");
  await page.fill("#timeline", "5");
  await page.mouse.move(...(await centre(1, 4)));
  await page.mouse.down();
  await shows("#scene", "Red: row 1, col 4");
  await page.mouse.move(...(await centre(1, 2)));
  await page.mouse.up();
  assert.equal((await rows())[1], "#.##RB#");
});

flow("the keyboard alone draws and solves", async (page, { shows, rows }) => {
  const tabTo = async (id) => {
    for (let tabs = 0; (await page.evaluate(() => document.activeElement.id)) !== id; tabs++) {
      assert(tabs < 40);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("stage");
  for (const key of "ArrowDown ArrowRight r ArrowRight o ArrowRight Space".split(" ")) await page.keyboard.press(key);
  await shows("#cursor", "row 1, col 3: Wall");
  await tabTo("solve");
  await page.keyboard.press("Enter");
  await shows("#solution", "Answer: 1");
  assert.equal((await rows())[1], "#RO##.B#");
});

flow(
  "resizing keeps the frame and the pieces, and refuses a side past the limit",
  async (page, { load, rows, click }) => {
    await load(FIVE_TILTS);
    for (const [field, side] of [
      ["#cols", "8"],
      ["#rows", "4"],
      ["#rows", "33"],
    ]) {
      await page.fill(field, side);
      await page.press(field, "Enter");
    }
    assert.deepEqual(await rows(), ["########", "#...RB.#", "#O####.#", "########"]);
    await click("Clear");
    assert.equal((await rows())[2], "#O.....#");
  },
);

flow("any form of board is pasted, and each copy reads back the same", async (page, { click, load, rows, copied }) => {
  await click("Block move");
  for (const text of [
    "예제 입력 1\r\n2 3\r\n0, 0, 1\r\n1, 0, 0\r\n답: 2",
    "int[][] board = new int[][]{{0, 0, 1}, {1, 0, 0}};",
    '{"board": [[0, 0, 1], [1, 0, 0]]}',
  ]) {
    await click("Example");
    await load(text);
    assert.deepEqual(await rows(), ["001", "100"]);
  }
  for (const [name, path, board, answer] of [
    ["Block move", "block-move", SEVEN_MOVES, 7],
    ["Two candies", "candies", FIVE_TILTS, 5],
  ]) {
    await click(name);
    await load(board);
    const echoed = await server.call(`/${path}/solve`, { board, echo: true });
    assert.equal(await copied("Input file"), echoed.text);
    assert.deepEqual(JSON.parse(await copied("Array")), echoed.board);
    assert.equal(JSON.parse(execSync(await copied("curl"), { stdio: "pipe" })).answer, answer);
  }
});

flow("without a clipboard the text is shown to be copied by hand", async (page, { click }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await click("Input file");
  assert.match(await page.inputValue("#copy-dialog[open] textarea"), /^8 8\n#{8}\n/);
});

flow("each difficulty gives a harder board", async (page, { click, rows }) => {
  for (const [name, path] of [
    ["Two candies", "candies"],
    ["Block move", "block-move"],
  ]) {
    await click(name);
    const lengths = [];
    for (const label of ["Easy", "Hard", "Extreme"]) {
      await page.selectOption("#difficulty", { label });
      await click("Generate");
      assert(await page.isHidden("#notice"));
      lengths.push((await server.call(`/${path}/solve`, { board: await rows() })).shortest);
    }
    assert(lengths[0] < lengths[1] && lengths[1] < lengths[2], `${lengths}`);
  }
});

flow("a link holds the board and the cap", async (page, { load, rows, copied }) => {
  await load(FIVE_TILTS);
  await page.uncheck("#cap");
  assert.equal(await copied("Link"), page.url());
  await page.reload();
  assert.deepEqual([await rows(), await page.isChecked("#cap")], [FIVE_TILTS, false]);
});

flow("links of format 1 still open", async (page, { rows }) => {
  for (const [fragment, board] of [
    ["p=candies&size=7x7&walls=_wb8H7B_g&R=11&B=12&O=36&v=1", FIVE_TILTS],
    ["p=block-move&size=5x5&walls=GJeQA&v=1", SEVEN_MOVES],
  ]) {
    await page.goto(`${server.url}/#${fragment}`);
    assert.deepEqual(await rows(), board);
  }
});

flow("a link that is cut short, damaged or newer says so", async (page, { shows }) => {
  for (const [fragment, words] of [
    ["p=candies&size=7x7&walls=_wb8H7B_g&R=11&B=12&O=3", "cut short"],
    ["p=candies&size=7x7&walls=_wb8H7B_g&R=0&v=1", "damaged"],
    ["p=candies&size=99999x99999&walls=A&v=1", "damaged"],
    ["p=<img src=x>&v=1", "damaged"],
    ["p=candies&v=2", "later gridjudge"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}/#${fragment}`);
    await shows("#notice", words);
  }
});
