// A phone shows what a tap did, and nothing moves under a finger.

import assert from "node:assert/strict";
import { FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

const phone = (width, height) => ({ hasTouch: true, isMobile: true, viewport: { width, height } });

/** The second tap comes once `id` is under it. The taps are given their times, so they are a pair however slow that is. */
async function doubleTap(page, [x, y], id, between = async () => {}) {
  const [devtools, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  async function tapAt(timestamp) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await tapAt(now);
  await between();
  await page.waitForFunction(([x, y, id]) => document.elementFromPoint(x, y).id === id, [x, y, id]);
  await tapAt(now + 0.2);
}

flow(
  "on a phone a tap shows its result with the board, and a swipe scrolls",
  async (page, { click, load, shows, rows, centre, areInView }) => {
    await click("Block move");
    await load(SEVEN_MOVES);
    await click("Solve this board");
    await areInView("#stage", "#player", "#solution");

    const [x, y] = await centre(4, 2);
    const [devtools, before] = [await page.context().newCDPSession(page), await page.evaluate(() => scrollY)];
    const moves = [20, 50, 90, 120].map((up) => ["touchMove", { x, y: y - up }]);
    for (const [type, ...touchPoints] of [["touchStart", { x, y }], ...moves, ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForFunction((before) => scrollY > before, before);
    await shows("#solution", "Answer: 7");
    assert.deepEqual(await rows(), SEVEN_MOVES);
    await page.touchscreen.tap(...(await centre(4, 2)));
    assert.equal((await rows())[4], "00100");
    await click("Undo the last change to the board");
    assert.deepEqual(await rows(), SEVEN_MOVES);

    await click("Judge");
    await page.fill("#moves", "D A-CW");
    await click("Judge it");
    await areInView("#stage", "#player", "#judgement");
    await click("Play");
    await page.locator('#pad [value="A-CCW"]').tap({ force: true });
    await areInView("#stage", "#pad", "#advice");
  },
  phone(375, 667),
);

flow(
  "the second half of a double tap does not paint the board that has scrolled under it",
  async (page, { click, load, shows, rows }) => {
    await load(FIVE_TILTS);
    await click("Judge");
    await page.fill("#answer", "5");
    await page.$eval("#judge", (button) => scrollBy(0, button.getBoundingClientRect().top - 100));
    const { x, y, width } = await page.locator("#judge").boundingBox();
    await doubleTap(page, [x + width / 2, y + 20], "stage");
    await shows("#judgement", "Accepted");
    assert.deepEqual(await rows(), FIVE_TILTS);
  },
  phone(667, 375),
);

for (const [width, height] of [
  [375, 667],
  [375, 553],
  [667, 375],
]) {
  flow(
    `at ${width}x${height}, Play is in view at once and stays still, and a wait is shown`,
    async (page, { click, load, shows, areInView, hold }) => {
      await click("Block move");
      await load(SEVEN_MOVES);
      const { held } = await hold("**/hint");
      await page.tap("#views [value=play]");
      await page.waitForFunction(() => getComputedStyle(document.body, "::before").height === "4px");
      const pad = await page.locator("#pad").boundingBox();
      await (await held).continue();
      await shows("#game", "Moves: 0");
      assert.deepEqual(await page.locator("#pad").boundingBox(), pad);
      for (const blocked of ["would leave the grid", /[가-힣]/]) {
        await page.keyboard.press("1");
        await shows("#advice", blocked);
        await areInView("#stage", "#pad", "#game", "#advice");
        await page.tap("#language");
      }
    },
    phone(width, height),
  );
}

flow(
  "a finger paints",
  async (page, { load, rows, centre }) => {
    await load(FIVE_TILTS);
    const [[x, y], [endX]] = [await centre(3, 1), await centre(3, 4)];
    const devtools = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [["touchStart", { x, y }], ["touchMove", { x: endX, y }], ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.equal((await rows())[3], "#####.#");
  },
  phone(375, 700),
);

flow(
  "on a phone a finger drags a candy down, and a new board comes into view",
  async (page, { click, load, rows, centre, areInView }) => {
    await load(FIVE_TILTS);
    const [[x, y], [, endY]] = [await centre(1, 4), await centre(3, 4)];
    const devtools = await page.context().newCDPSession(page);
    const moves = [0.3, 0.6, 1].map((part) => ["touchMove", { x, y: y + (endY - y) * part }]);
    for (const [type, ...touchPoints] of [["touchStart", { x, y }], ...moves, ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.equal((await rows())[3], "#...R.#");
    for (const button of ["Generate", "Clear", "Example"]) {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await click(button);
      await areInView("#stage");
    }
  },
  phone(375, 667),
);

for (const [width, height] of [
  [375, 667],
  [667, 375],
  [1280, 720],
]) {
  flow(
    `at ${width}x${height} the board and the pad fit together, and no move shifts them`,
    async (page, { click, load, shows, areInView }) => {
      await click("Block move");
      await load(SEVEN_MOVES);
      await click("Play");
      await areInView("#stage", "#pad");
      const before = await page.locator("#pad").boundingBox();
      for (const move of ["U", "B-CCW", "R", "D", "D", "D", "B-CW", "R"]) {
        const { x, y } = await page.locator(`#pad [value="${move}"]`).boundingBox();
        await page.touchscreen.tap(x + 9, y + 9);
        await page.locator("body:not([aria-busy=true])").waitFor();
        assert.deepEqual(await page.locator("#pad").boundingBox(), before);
      }
      await shows("#game", "You won!");
    },
    phone(width, height),
  );
}

flow(
  "the API's docs fit a phone, and their judge examples are accepted",
  async (page) => {
    assert.deepEqual([await page.title(), await page.evaluate(() => screen.width)], ["gridjudge API", 375]);
    assert.match(await page.getAttribute("meta[name=viewport]", "content"), /device-width/);
    const { paths } = await server.call("/openapi.json");
    for (const route of ["/candies/judge", "/block-move/judge"]) {
      const { example } = paths[route].post.requestBody.content["application/json"];
      assert.equal((await server.call(route, example)).verdict, "accepted");
    }
  },
  { ...phone(375, 667), path: "/docs/" },
);

flow(
  "the second half of a double tap does not move the slider that has come under it",
  async (page, { load, shows }) => {
    await load(FIVE_TILTS);
    await page.$eval("#solve", (button) => scrollBy(0, button.getBoundingClientRect().top - 200));
    const { x, width } = await page.locator("#solve").boundingBox();
    await doubleTap(page, [x + width / 2, 220], "timeline", async () => {
      await shows("#solution", "Answer: 5");
      await page.$eval("#timeline", (slider) => scrollBy(0, slider.getBoundingClientRect().top - 200));
    });
    assert.equal(await page.textContent("#progress"), "0 / 5");
  },
  { ...phone(667, 375), reducedMotion: "reduce" },
);

flow(
  "a tap on Play after typing a size opens the game, in view",
  async (page, { shows, areInView }) => {
    await page.tap("#solve");
    await shows("#solution", "Answer");
    await page.tap("#rows");
    await page.fill("#rows", "9");
    await page.tap("#views [value=play]");
    await shows("#game", "Moves: 0");
    await areInView("#stage", "#pad");
    assert.equal(await page.inputValue("#rows"), "9");
  },
  phone(375, 667),
);

flow(
  "a note on a hard board takes none of the board's room",
  async (page, { click, shows, areInView }) => {
    await click("Play");
    await page.selectOption("#difficulty", "3");
    await click("Generate");
    await shows("#generated", "tilts");
    assert((await page.locator("#stage").boundingBox()).height > 220);
    await areInView("#stage", "#pad");
  },
  phone(375, 553),
);

for (const locale of ["en", "ko"]) {
  flow(
    `at 320 pixels, in ${locale}, nothing is wider than its place`,
    async (page) => {
      for (const puzzle of ["candies", "block-move"]) {
        for (const view of ["solve", "play", "judge", "test"]) {
          await page.click(`#puzzles [value=${puzzle}]`);
          await page.click(`#views [value=${view}]`);
          const tooWide = await page.$$eval("html, nav, button", (all) =>
            all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 60)),
          );
          assert.deepEqual(tooWide, []);
        }
      }
    },
    { ...phone(320, 568), locale },
  );
}
