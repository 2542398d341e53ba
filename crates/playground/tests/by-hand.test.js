// Test my solution, for programs that do not run in the browser.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { flow, server } from "./browser.js";
import { BINARY } from "./server.js";
import { OTHERS, RIGHT, edited } from "./solutions.js";

const CALM = { reducedMotion: "reduce" };
const cwd = mkdtempSync(join(tmpdir(), "gridjudge-script-"));
after(() => rmSync(cwd, { recursive: true }));

async function downloadScript(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click("Download run_suite.py")]);
  await download.saveAs(join(cwd, download.suggestedFilename()));
}

/** Saves the code under the name that the page shows, runs the command that it shows, and pastes the output. */
async function runAsShown(page, click, source) {
  await page.fill("#code", source);
  const command = await page.innerText("#script-command");
  writeFileSync(join(cwd, command.split(" ").pop()), source);
  await page.fill("#answers", execSync(command, { cwd, encoding: "utf8" }));
  await click("Check my answers");
}

for (const [puzzle, number, others] of [
  ["Two candies", "13460", [OTHERS.candiesJava]],
  ["Block move", "60063", [OTHERS.java, OTHERS.c]],
]) {
  flow(
    `${puzzle}: the script works as shown, in every language`,
    async (page, { click, shows, testCode }) => {
      await click(puzzle);
      await testCode(others[0], /cannot be judged here.*and JavaScript run in a browser/);
      await shows("#stress-command", new RegExp(`^gridjudge stress ${number} \\w+.java$`));
      await testCode(RIGHT[puzzle].Python, "no Python runtime");
      await downloadScript(page, click);
      await page.click("#script-box summary");
      await shows("#script", "BOARDS = [");
      assert.equal(await page.textContent("#script"), readFileSync(join(cwd, "run_suite.py"), "utf8"));
      for (const source of [...Object.values(RIGHT[puzzle]), ...others]) {
        await runAsShown(page, click, source);
        await shows("#verdict", "AcceptedRight on 100 of 100 boards.");
      }
      await page.fill("#answers", "");
      assert.equal(await page.textContent("#verdict"), "");
    },
    CALM,
  );
}

flow(
  "a crash or a hang on one board gets that board drawn, and a command may print moves",
  async (page, { click, shows }) => {
    await click("Test my solution");
    await page.click("#other-ways > summary");
    await downloadScript(page, click);
    const right = RIGHT["Two candies"].JavaScript;
    const onFirst = (slip) =>
      edited(right, "const hole", `if (lines.length === 3 && cells.length === 15) ${slip};\nconst hole`);
    await runAsShown(page, click, onFirst("null.oops"));
    await shows("#verdict", /Runtime errorRight on 9\d of 100/);
    await shows("#step", /001-smallest.*crashed/);
    await shows("#progress", "0 / 1");
    await runAsShown(page, click, onFirst("for (;;)"));
    await shows("#verdict", "Too slow, or never ends");

    await page.selectOption("#variant", "15644");
    await page.fill("#answers", execSync(`python3 run_suite.py '${BINARY}' solve 15644`, { cwd, encoding: "utf8" }));
    await click("Check my answers");
    await shows("#verdict", /Accepted.*15644/);
  },
  CALM,
);

async function pasteAnswersOf(puzzle, page, click) {
  await click("Test my solution");
  await page.click("#other-ways > summary");
  await page.fill("#answers", (await server.call(`/${puzzle}/suite`)).cases.map(({ answer }) => answer).join("\n"));
}

flow("answers that are changed while they are judged get no verdict", async (page, { click, hold }) => {
  await pasteAnswersOf("candies", page, click);
  const { held } = await hold("**/judge/batch");
  await page.click("#test");
  const request = await held;
  await page.fill("#answers", "1");
  await request.continue();
  await page.locator("body:not([aria-busy=true])").waitFor();
  assert.equal(await page.textContent("#verdict"), "");
});

flow("answers or code for the other puzzle get a hint to switch", async (page, { click, shows, testCode }) => {
  await pasteAnswersOf("block-move", page, click);
  await click("Check my answers");
  await shows("#verdict", "100 of these answers are right for Block move");
  await testCode(RIGHT["Block move"].JavaScript, "looks like a solution to Block move");
  await click("Block move");
  await testCode(RIGHT["Two candies"].JavaScript, "looks like a solution to Two candies");
});

flow("a failure's replay ends on the failing board", async (page, { click, shows }) => {
  await pasteAnswersOf("candies", page, click);
  await page.fill("#answers", (await page.inputValue("#answers")).replace(/^1/, "2"));
  await click("Check my answers");
  await shows("#progress", "1 / 1");
  await shows("#progress", "0 / 1");
  assert.doesNotMatch(await page.textContent("#scene"), /out/);
});
