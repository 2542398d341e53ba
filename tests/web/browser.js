// Headless Chromium on the playground. Any script error, policy violation or call to another host fails the test.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const server = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium") ?? onPath("google-chrome"),
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(() => Promise.all([browser.close(), server.stop()]));

export const FIVE_TILTS = ["#######", "#...RB#", "#.#####", "#.....#", "#####.#", "#O....#", "#######"];
export const SEVEN_MOVES = ["00011", "00010", "01011", "11001", "00000"];

/** A test with a fresh page. `options` are Playwright's, and `path` or `url` to open. */
export function flow(name, body, { path = "/", url = server.url, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    try {
      await page.goto(url + path);
      await body(page, helpers(page));
      assert.deepEqual(faults, []);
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
    centre,
    shows: (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor(),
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
