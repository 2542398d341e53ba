// A phone shows what a tap did, and nothing moves under a finger.

import assert from "node:assert/strict";
import { FIVE_TILTS, SEVEN_MOVES, flow, server } from "./browser.js";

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
