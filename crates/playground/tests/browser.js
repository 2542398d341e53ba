// Headless browsers on the playground. Any script error, policy violation or call to another host fails the test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LAUNCHERS } from "./launch.js";
import { serve } from "./server.js";

// A debug build on a busy machine may pass the usual deadline.
export const server = await serve("--deadline", "120");
const browsers = {};
after(() => Promise.all([server.stop(), ...Object.values(browsers).map((browser) => browser.close())]));

export const FIVE_TILTS = ["#######", "#...RB#", "#.#####", "#.....#", "#####.#", "#O....#", "#######"];
export const ELEVEN_TILTS = "8 8\n########\n#BR.#.O#\n###.#..#\n#...#..#\n#.###..#\n#..#..##\n##...#.#\n########";
export const SEVEN_MOVES = ["00011", "00010", "01011", "11001", "00000"];

/** A test with a fresh page, in Chromium. `options` are Playwright's, and `path` or `url` to open. */
export function flow(name, body, { inFirefoxToo = false, ...options } = {}) {
  flowIn("Chromium", name, body, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  if (inFirefoxToo) flowIn("Firefox", `in Firefox, ${name}`, body, options);
}

function flowIn(browser, name, body, { path = "/", url = server.url, expectsViolations = false, ...options }) {
  test(name, async (thisTest) => {
    const context = await (browsers[browser] ??= await LAUNCHERS[browser]()).newContext(options);
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    try {
      await page.goto(url + path);
      await body(page, { ...helpers(page), subtest: thisTest.test.bind(thisTest) });
      assert.deepEqual(expectsViolations ? [] : faults, []);
    } finally {
      await context.close();
    }
  });
}

function helpers(page) {
  const idle = () => page.locator("body:not([aria-busy=true])").waitFor();
  const click = async (name) => {
    await page.getByRole("button", { name, exact: true }).click();
    await idle();
  };
  const copied = async (name) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await click(name);
    for (;;) {
      const text = await page.evaluate(() => navigator.clipboard.readText());
      if (text) return text;
    }
  };
  /** Playwright's `route`, but in force by the time it returns. */
  const intercept = async (address, handler, options) => {
    // Chromium starts to intercept a moment after it says so, and a request in that moment would slip through.
    let isIntercepting = false;
    await page.context().route("**/probe", (route) => {
      isIntercepting = true;
      return route.fulfill();
    });
    while (!isIntercepting) await page.evaluate(() => fetch("/probe").then(() => {}));
    await page.context().route(address, handler, options);
  };
  /** Where a cell's centre is on the page, found by asking the page which cell is under each pixel. */
  const centre = async (row, col) => {
    await page.locator("#stage").scrollIntoViewIfNeeded();
    return page.evaluate(
      async ([row, col]) => {
        const { canvas, cellAt } = await import("/playground/stage.js");
        const box = canvas.getBoundingClientRect();
        const middle = (start, length, isIt) => {
          const hits = Array.from({ length }, (_, offset) => start + offset).filter(isIt);
          return hits[hits.length >> 1];
        };
        return [
          middle(box.left, box.width, (clientX) => cellAt({ clientX, clientY: 0 }).col === col),
          middle(box.top, box.height, (clientY) => cellAt({ clientX: 0, clientY }).row === row),
        ];
      },
      [row, col],
    );
  };
  return {
    click,
    copied,
    intercept,
    /** Holds the next request to that address. `held` gives its route, to go on with or to answer. */
    async hold(address) {
      let take;
      const held = new Promise((resolve) => (take = resolve));
      await intercept(address, take, { times: 1 });
      return { held };
    },
    /** Holds back each reply whose address matches. */
    delay: (address, ms) => intercept(address, (route) => setTimeout(() => route.continue().catch(() => {}), ms)),
    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+v");
    },
    areInView: (...selectors) =>
      page.waitForFunction(
        (all) =>
          all
            .map((selector) => document.querySelector(selector).getBoundingClientRect())
            .every(({ top, bottom, height }) => height && top > -1 && bottom < innerHeight + 1),
        selectors,
      ),
    centre,
    shows: (selector, text, state) => page.locator(selector).filter({ hasText: text }).waitFor({ state }),
    /** Without `source`, tests the code that is there. */
    async testCode(source, verdict, button = "#run") {
      await click("Test my solution");
      if (source) await page.fill("#code", source);
      await page.click(button);
      await page.locator("body:not([aria-busy=true])").waitFor({ timeout: 240_000 });
      const said = (await page.textContent("#verdict")) || (await page.textContent("#notice"));
      assert.match(said, new RegExp(verdict, "s"), `${said}\n${await page.textContent("#report")}`);
    },
    rows: async () =>
      (await copied("Input file"))
        .trim()
        .split("\n")
        .slice(1)
        .map((row) => row.replaceAll(" ", "")),
    async load(board) {
      await page.locator("#paste-box").evaluate((box) => (box.open = true));
      await page.fill("#pasted", Array.isArray(board) ? board.join("\n") : board);
      await click("Load");
    },
    /** The name of the theme's colour that the canvas has at a point of the page. */
    colourAt: ([x, y]) =>
      page.evaluate(
        ([x, y]) => {
          const canvas = document.getElementById("stage");
          const box = canvas.getBoundingClientRect();
          const scale = canvas.width / box.width;
          const [r, g, b] = canvas
            .getContext("2d")
            .getImageData((x - box.left) * scale, (y - box.top) * scale, 1, 1).data;
          return ["floor", "wall", "red", "blue", "accent", "mark", "hole"].find((name) => {
            canvas.style.color = `var(--${name})`;
            return getComputedStyle(canvas).color === `rgb(${r}, ${g}, ${b})`;
          });
        },
        [x, y],
      ),
  };
}
