// A phone shows what a tap did, and nothing moves under a finger.

import assert from "node:assert/strict";
import { FIVE_TILTS, SEVEN_MOVES, flow } from "./browser.js";

const phone = (width, height) => ({ hasTouch: true, isMobile: true, viewport: { width, height } });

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
    const tap = [x + width / 2, y + 20];
    // The taps are given their times, so that they are one double tap however slow the reply is.
    const [devtools, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
    async function tapAt(timestamp) {
      const touchPoints = [{ x: tap[0], y: tap[1] }];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    await tapAt(now);
    await page.waitForFunction(([x, y]) => document.elementFromPoint(x, y).id === "stage", tap);
    await tapAt(now + 0.2);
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
    async (page, { click, load, shows, areInView }) => {
      await click("Block move");
      await load(SEVEN_MOVES);
      const held = new Promise((hold) => page.route("**/hint", hold, { times: 1 }));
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
