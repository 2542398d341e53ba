// Errors, a server that is down, busy or guarded, languages, themes and small screens.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { after } from "node:test";
import { FIVE_TILTS, flow, server } from "./browser.js";
import { serve } from "./server.js";

const [doomed, hurried, guarded] = await Promise.all([serve(), serve("--deadline", "0"), serve("--token", "sesame")]);
after(() => Promise.all([doomed, hurried, guarded].map((each) => each.stop())));

const proxy = createServer((request, response) => {
  const [, path] = request.url.match(/^\/judge\b\/?(.*)/) ?? [];
  if (path === undefined) return response.writeHead(404).end();
  const pass = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  request.pipe(forward(`${server.url}/${path}`, { method: request.method, headers: request.headers }, pass));
});
await once(proxy.unref().listen(0, "127.0.0.1"), "listening");

flow(
  "behind a proxy that strips a prefix, a link without the last slash opens its board",
  async (page, { click, shows }) => {
    await page.waitForURL(/\/judge\/\?from=class#p=block-move&size=5x5/);
    await click("Solve this board");
    await shows("#solution", "Answer: 9");
  },
  {
    url: `http://127.0.0.1:${proxy.address().port}`,
    path: "/judge?from=class#p=block-move&size=5x5&walls=AgAwA&v=1",
    // Firefox reports the first, failed load of the script.
    expectsViolations: true,
    inFirefoxToo: true,
  },
);

flow("an error shows the server's words and marks the cell", async (page, { click, shows, centre, colourAt }) => {
  await click("Block move");
  await page.mouse.click(...(await centre(0, 1)));
  await click("Solve this board");
  await shows("#notice", /a wall is under the robot's start.*\(row 0, col 1\)/);
  assert.equal(await colourAt(await centre(0, 1)), "mark");
});

flow(
  "a bad paste is selected where it is wrong, as text, and the board is kept",
  async (page, { load, shows, rows }) => {
    const selected = () => page.$eval("#pasted", (box) => box.value.slice(box.selectionStart, box.selectionEnd));
    await load(FIVE_TILTS);
    await load("3 5\n# # # # #\n# R 0 B #\n# # # # #");
    await shows("#notice", /the exit is the letter O.*line 3: row 1, col 2/);
    assert.equal(await selected(), "0");
    const wide = JSON.stringify(Array(10).fill(Array(10).fill(0))).replace(/0]]$/, "2]]");
    for (const [text, cause, before] of [
      ["🍬\n3 6\n######\n#ROBB#\n######", "a second blue", "🍬\n3 6\n######\n#ROB"],
      ["0.0;1.0;0.0\n0.0;0.0;0.0", "under the robot", "0.0;"],
      ["0.0;0.0;0.0\n0.0;0.0;2.0", "unknown cell", "0.0;0.0;0.0\n0.0;0.0;"],
      [`${"\n".repeat(30)}${wide}`, "row 9, col 9", `${"\n".repeat(30)}${wide.slice(0, -3)}`],
    ]) {
      await load(text);
      await shows("#notice", cause);
      assert.equal(await page.$eval("#pasted", (box) => box.value.slice(0, box.selectionStart)), before);
    }
    // The last fault is at the very end of its text.
    const hidden = await page.$eval("#pasted", (box) => [
      box.scrollWidth - box.clientWidth - box.scrollLeft,
      box.scrollHeight - box.clientHeight - box.scrollTop,
    ]);
    assert.ok(Math.max(...hidden) < 2, `${hidden}`);
    await load('[[0, "<img>"]]');
    await shows("#notice", "<img");
    assert.deepEqual([await page.locator("#notice img").count(), await rows()], [0, FIVE_TILTS]);
  },
);

flow(
  "a server that is down is said so",
  async (page, { click, load, shows, rows }) => {
    await load(FIVE_TILTS);
    await doomed.stop();
    for (const action of ["Solve this board", "Generate", "Play"]) {
      await click(action);
      await shows("#notice", "cannot be reached");
    }
    assert.deepEqual(await rows(), FIVE_TILTS);
  },
  { url: doomed.url },
);

flow(
  "a server that runs out of time is said so",
  async (page, { click, shows }) => {
    await click("Solve this board");
    await shows("#notice", "takes this server too long");
  },
  { url: hurried.url },
);

flow(
  "a guarded server is asked for its token, which is never copied",
  async (page, { shows, copied }) => {
    assert.match(await copied("curl"), /Bearer \$GRIDJUDGE_TOKEN/);
    await page.click("#solve");
    for (const [prompt, token] of [
      ["needs a token", "wrong"],
      ["refused that token", " sesame "],
    ]) {
      await shows("#token-dialog[open]", prompt);
      await page.fill("#token", token);
      await page.press("#token", "Enter");
    }
    await shows("#solution", "Answer");
    assert.match(await copied("curl"), /Bearer \$GRIDJUDGE_TOKEN/);
    assert.doesNotMatch(await copied("Link"), /sesame/);
  },
  { url: guarded.url },
);

flow("a late reply is not shown beside another board", async (page, { click, hold }) => {
  const { held } = await hold("**/solve");
  await page.click("#solve");
  const route = await held;
  await click("Block move");
  await route.continue();
  await click("Clear");
  assert.equal(await page.textContent("#solution"), "");
});

flow("inline script does not run", async (page) => {
  const blocked = await page.context().newPage();
  await blocked.goto(server.url);
  await assert.rejects(blocked.addScriptTag({ content: "window.ran = true" }), /Content.Security.Policy/);
});

flow(
  "a Korean browser gets Korean, and a switch rewrites results and is remembered",
  async (page, { click, shows }) => {
    await click("이 보드 풀기");
    await shows("html[lang=ko] #solution", "정답: ");
    await click("English");
    await shows("#solution", "Answer: ");
    await page.reload();
    await shows("html[lang=en] #solve", "Solve this board");
  },
  { locale: "ko-KR" },
);

flow("the server's reasons, leads and errors follow the page's language", async (page, { click, load, shows }) => {
  await load(FIVE_TILTS);
  await click("Judge");
  await page.fill("#answer", "4");
  await click("Judge it");
  await shows("#judgement", /4 is too low.*Leaves the winning tilt out/);
  await page.click("#language");
  await shows("#judgement", /최소 횟수는 5번인데 제출한 답은 4입니다.*마지막 기울임을 세지 않습니다/);
  await page.fill("#moves", "LX");
  await click("채점하기");
  await shows("#notice", "알 수 없는 이동 'LX'");
});

flow(
  "the theme follows the system until it is switched, and the board follows it",
  async (page, { click, centre, colourAt }) => {
    const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    const dark = await background();
    await click("Switch between light and dark");
    assert.equal(await colourAt(await centre(1, 1)), "floor");
    await page.reload();
    assert.deepEqual([dark, await background()], ["rgb(18, 21, 29)", "rgb(245, 242, 234)"]);
  },
  { colorScheme: "dark" },
);

flow(
  "every view fits 375 px and names its controls, in both languages",
  async (page) => {
    for (const group of ["#language", "#puzzles button >> nth=1", "#language", "#puzzles button >> nth=0"]) {
      await page.click(group);
      for (const view of await page.locator("#views button").all()) {
        await view.click();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
        assert.doesNotMatch(
          await page.locator("body").ariaSnapshot(),
          /- (button|textbox|spinbutton|combobox|checkbox)(:|$| \[)/m,
        );
      }
    }
  },
  { viewport: { width: 375, height: 700 } },
);

flow(
  "the API's docs work offline and make a call",
  async (page, { shows }) => {
    await page.locator('[data-path="/candies/solve"]').click();
    await page.locator("select.content-type").first().selectOption("text/plain");
    assert.match(await page.inputValue("textarea"), /^5 6\n######\n/);
    await page.getByRole("button", { name: "Execute" }).click();
    await shows(".live-responses-table", '"outcome": "solved"');
    // Colouring this reply would take a tab many seconds, and make an element of each of its cells.
    const suite = page.locator(".opblock-get", { has: page.locator('[data-path="/block-move/suite"]') });
    await suite.locator(".opblock-summary-control").click();
    await suite.getByRole("button", { name: "Execute" }).click();
    await shows(".live-responses-table", "001-");
    assert((await suite.locator(".live-responses-table *").count()) < 100);
  },
  { path: "/docs" },
);
