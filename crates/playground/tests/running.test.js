// Test my solution, on programs that run in the browser.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after } from "node:test";
import { FIVE_TILTS, flow, server } from "./browser.js";
import { RUNTIMES, serve } from "./server.js";
import { ACCEPTS_ELEVEN, OTHERS, RIGHT, SWEEPS_A_WALL, edited, lineOf } from "./solutions.js";

const full = await serve("--runtimes", RUNTIMES, "--deadline", "120");
after(() => full.stop());
const WITH_RUNTIMES = { url: full.url, reducedMotion: "reduce", inFirefoxToo: true };

const selected = (page) => page.$eval("#code", (box) => box.value.slice(box.selectionStart, box.selectionEnd));

const BAD = {
  Python: {
    crash: ["import sys\nrows = [1]\nprint(rows[5])", "print(rows[5])"],
    syntax: ["import sys\ndef f(:\n    pass", "def f(:"],
    flood: "import sys\nwhile True:\n    print('flood' * 99)",
    hang: "import sys\nwhile True:\n    pass",
    limit: ["import numpy\nprint(1)", "lacks: numpy"],
  },
  JavaScript: {
    crash: ["const rows = [];\nconsole.log(rows[5].length);", "console.log(rows[5].length);"],
    syntax: ["const rows = [];\nlet a = ;\nconsole.log(1);", "let a = ;"],
    flood: "for (;;) console.log('flood'.repeat(99));",
    hang: "const rows = [];\nfor (;;);",
    limit: ["const deep = (n) => n && 1 + deep(n - 1);\nconsole.log(deep(5e5));", "recursed deeper"],
  },
  "C++": {
    crash: ["#include <cassert>\nint main() {\n  assert(1 == 2);\n}", "assert(1 == 2);"],
    syntax: ["#include <cstdio>\nint main() {\n  int a = ;\n}", "int a = ;"],
    flood: '#include <cstdio>\nint main() { for (;;) puts("flood flood flood flood"); }',
    hang: "#include <cstdio>\nint main() { for (volatile int i = 0;;) i = 1; }",
    limit: ['#include <cstdio>\nint main() { try { throw 1; } catch (int) { puts("1"); } }', "compiler lacks"],
  },
};

for (const language of ["JavaScript", "Python", "C++"]) {
  flow(
    `${language}: a wrong step is drawn with its line, and the board passes after an edit`,
    async (page, { click, shows, testCode }) => {
      const [wrong, blamed] = SWEEPS_A_WALL[language];
      const sent = [];
      page.on("request", (request) => sent.push(request.url() + request.postData()));
      await click("Block move");
      await testCode(wrong, /Wrong answer.*too low/);
      await shows("#verdict", `${language} · Programmers 60063`);
      await shows("#step", new RegExp(`rules forbid.*line ${lineOf(wrong, blamed)}.*sweep through the wall`));
      await shows("#report", /not the corner that it sweeps/);
      await shows("#progress", /\d+ \/ \d+/);
      await click("to here");
      await shows("#scene", /A: row \d+, col \d+; B: row (?!0, col 1$)/);
      await page.click("#step button.line");
      assert((await selected(page)).includes(blamed));
      assert(!sent.some((request) => request.includes("solution(") || request.includes("queue")));

      await page.fill("#code", RIGHT["Block move"][language]);
      await shows("#stale", "before your last change");
      await testCode(undefined, "Right on this board", "#retry");
      await testCode(undefined, /No failure found.*Right on [\d,]{3,} boards/);
    },
    WITH_RUNTIMES,
  );

  flow(
    `${language}: a candies program is tested as the problem that is chosen`,
    async (page, { shows, testCode }) => {
      await testCode(ACCEPTS_ELEVEN[language], /Wrong answer.*Baekjoon 13460/);
      await shows("#failure", /answer here is -1Yours: 11It takes 11 tilts/);
      await shows("#report", "11");
      await testCode(RIGHT["Two candies"][language], /No failure found/);
      await page.selectOption("#variant", "15653");
      await testCode(undefined, /Wrong answer.*Baekjoon 15653/);
      await shows("#report", "right for problem 13460");
    },
    { ...WITH_RUNTIMES, inFirefoxToo: false },
  );

  flow(
    `${language}: a crash, a typo, a flood, a hang and a limit of the browser each leave the page alive`,
    async (page, { click, shows, testCode }) => {
      const { crash, syntax, flood, hang, limit } = BAD[language];
      for (const [[source, line], verdict] of [
        [crash, "Runtime error"],
        [syntax, "Does not build"],
      ]) {
        await testCode(source, verdict);
        await page.click("#verdict .quote button");
        assert.equal((await selected(page)).trim(), line);
      }
      await testCode(flood, "Too much output");
      await shows("#report", /start of its output.*flood/);
      await testCode(limit[0], new RegExp(`cannot be judged here.*${limit[1]}`));
      await testCode(hang, /Too slow, or never ends/);
      await page.click("#run");
      await shows("#run-status", "Testing");
      await click("Stop");
      await shows("#verdict", "Stopped, with no verdict");
      await testCode(syntax[0], "Does not build");
    },
    WITH_RUNTIMES,
  );
}

flow(
  "a search with no queue is shown where it contradicts itself, or else how to show its queue",
  async (page, { click, shows, testCode }) => {
    const miscounts = "const log = console.log;\nconsole.log = (count) => log(count > 1 ? count + 2 : count);\n";
    const unrecorded = (source) =>
      source.replace("queue.shift()", "queue.splice(0, 1)[0]").replace(/queue\.push\(/g, "queue.splice(1e9, 0, ");
    const source = miscounts + unrecorded(RIGHT["Two candies"].JavaScript);
    await testCode(source, "Wrong answer");
    await shows("#step", /contradicts itself.*itself says 1.*imply 2 here, but it says 4/);
    await shows("#report", /console\.error\("@push"/);
    await testCode(source.replaceAll("queue", "stack"), "Wrong answer");
    assert.doesNotMatch(await page.innerText("#report"), /@push|No step|No known/);

    await click("Block move");
    await testCode(
      "function solution(board) { const bfs = board.flat(); return bfs.filter(Boolean).length + 1; }",
      "Wrong answer",
    );
    await shows("#report", /no queue was seen.*console\.error\("@push"/);
  },
  { url: full.url },
);

flow(
  "a double click on a slow network starts one run, and does not stop it",
  async (page, { click, shows, delay }) => {
    await click("Test my solution");
    await page.fill("#code", RIGHT["Two candies"].Python);
    let hunts = 0;
    page.on("request", (request) => (hunts += Number(Boolean(request.postData()?.startsWith('{"variant"')))));
    await delay("**/*.json", 150);
    const { width } = await page.locator("#run").boundingBox();
    await page.dblclick("#run", { position: { x: width - 20, y: 20 } });
    await page.locator("body:not([aria-busy=true])").waitFor({ timeout: 240_000 });
    await shows("#verdict", "No failure found");
    assert.equal(hunts, 1);
  },
  { url: full.url },
);

flow("the right answer is shown as its problem wants it printed", async (page, { click, shows, testCode }) => {
  await click("Test my solution");
  await page.selectOption("#variant", "15644");
  await testCode(RIGHT["Two candies"].JavaScript, "Wrong answer");
  await shows("#failure", /The answer here is 1 [UDLR]Yours: 1/);
  await page.selectOption("#variant", "13459");
  await testCode(undefined, "Wrong answer");
  await shows("#failure", /The answer here is [01]Yours/);
});

flow(
  "a Python list is read as a queue",
  async (page, { shows, testCode }) => {
    const inAList = edited(RIGHT["Two candies"].Python, "deque([", "list([").replace("popleft()", "pop(0)");
    const wrong = edited(inAList, "* right > 0", "* right < 0");
    await testCode(wrong, "Wrong answer");
    await shows("#step", new RegExp(`rules forbid.*line ${lineOf(wrong, "queue.append")}`));
  },
  { url: full.url },
);

/** The lines that have a stripe behind them in the editor. */
const striped = (page) =>
  page.$eval("#code", (box) => {
    const { backgroundImage, backgroundPositionY, lineHeight } = getComputedStyle(box);
    const tops = backgroundImage === "none" ? [] : backgroundPositionY.split(",");
    return tops.map((top) => Math.floor(parseFloat(top) / parseFloat(lineHeight)) + 1);
  });

flow(
  "the line of a slip and a slow line are marked in the editor until the code changes",
  async (page, { click, shows, testCode }) => {
    const meeting = "            if new_red == new_blue";
    const slip = `${meeting} and down > 0:\n                return 1 + count\n${meeting}`;
    const wrong = edited(RIGHT["Two candies"].Python, meeting, slip);
    await testCode(wrong, "Wrong answer");
    await shows("#report", new RegExp(`Look first at line ${lineOf(wrong, "return 1 + count")}.*return 1`));
    assert.equal((await striped(page))[0], lineOf(wrong, "return 1 + count"));
    await page.fill("#code", `\n${wrong}`);
    assert.deepEqual(await striped(page), []);

    await testCode(edited(RIGHT["Two candies"]["C++"], "> 0 ?", "< 0 ?"), "Wrong answer");
    await shows("#report", "The command gridjudge stress can");

    await click("Block move");
    await testCode("def solution(board):\n    seen = [0] * 100000\n    while 1 not in seen:\n        pass", "Too slow");
    await shows("#report", /of its time went to line 3.*searches a long list/);
    assert.deepEqual(await striped(page), [3]);
  },
  { url: full.url },
);

const onFiveTilts = (page, language, source) =>
  page.evaluate(
    async ([language, source, text]) => {
      const { prepare } = await import("/playground/running/programs.js");
      const kit = await (await import("/playground/running/kit.js")).kitFor(false);
      const signal = new AbortController().signal;
      const program = await prepare({ language, source, isFunction: false, kit, seconds: 60, signal, tell() {} });
      const runs = [];
      for (const fresh of [false, true]) runs.push(await program.run({ text, fresh }));
      return (program.end(), runs);
    },
    [language, source, `7 7\n${FIVE_TILTS.join("\n")}\n`],
  );

flow(
  "the habits of real solutions are run as their judges run them",
  async (page) => {
    const lines = `const rl = require("readline").createInterface({ input: process.stdin }); let n = 0;`;
    for (const [language, source, output, files = []] of [
      [
        "javascript",
        `${lines} rl.on("line", () => n++).on("close", () => { console.log(n); process.exit(); });`,
        "8\n",
      ],
      ["javascript", `${lines} rl.on("line", () => ++n === 3 && rl.close()).on("close", () => console.log(n));`, "3\n"],
      ["javascript", `${lines} (async () => { for await (const line of rl) n++; console.log("%d", n); })();`, "8\n"],
      [
        "javascript",
        `let s = ""; process.stdin.on("data", (d) => (s += d)).on("end", () => console.log(s[0]));`,
        "7\n",
      ],
      ["javascript", `\nn = require("fs").readFileSync("in.txt").toString(); console.log(n[0])`, "7\n", ["reads 2"]],
      [
        "cpp",
        `#include <cstdio>\nbool seen[100000000];\nint main() { printf("%d", (seen[getchar()] = 1) + seen[getchar()]); }`,
        "1",
      ],
      ["python", `import sys\nsys.stdin = open("in.txt")\nprint(input()[0])\nexit()`, "7\n", ["reads 2"]],
      [
        "python",
        `import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(1)).start()`,
        "1\n",
      ],
      [
        "python",
        `import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(10**5))`,
        "100000\n",
      ],
      [
        "python",
        `import math\nmath.seen = getattr(math, "seen", 0) + 1\nprint(math.seen, len(open(0).read()))`,
        "1 60\n",
      ],
      ["cpp", `#include <cstdio>\nint main() { freopen("in.txt", "r", stdin); putchar(getchar()); }`, "7", ["reads 2"]],
      [
        "cpp",
        `#include <cstdio>\nint main() { long a = 1L << 40; int big[3000000] = {}; printf("%ld", a + big[getchar()]); }`,
        "1099511627776",
      ],
      [
        "cpp",
        `#include <bits/stdc++.h>\nint main() { std::stringstream s; s << std::setw(2) << std::__gcd(4, 6); std::cout << s.str(); }`,
        " 2",
      ],
    ]) {
      for (const run of await onFiveTilts(page, language, source)) {
        const opened = run.marks.map(({ kind, line }) => `${kind} ${line}`);
        assert.deepEqual(
          [run.ending, run.output, run.limit, opened],
          ["exited", output, undefined, files],
          source + run.stderr,
        );
      }
    }
  },
  { url: full.url },
);

flow(
  "C, and C++ whose names clash with the browser's library, are not accused",
  async (page, { click, testCode }) => {
    await click("Block move");
    await testCode(OTHERS.cpp, /No failure found.*C\+\+ ·/);
    await testCode(OTHERS.c, /No failure found.*C ·/);
    const noReturn = edited(OTHERS.cpp, "int solution(", "int note(int) {\n}\nint solution(").replace(
      "link[0][0][0] = 1;",
      "$& note(1);",
    );
    await testCode(noReturn, "Runtime error");
    assert.match(await page.innerText("#report"), /can end at line \d+ with no return/);
  },
  { url: full.url },
);

flow(
  "C++ with a name that C++17 has taken passes, and is told that it needs C++14",
  async (page, { shows, testCode }) => {
    const older = "#include <bits/stdc++.h>\nint visit[9];\nint first() { using namespace std; return visit[0]; }\n";
    await testCode(older + RIGHT["Two candies"]["C++"], "No failure found");
    await shows("#report", "As C++17, line 3 does not compile");
  },
  { url: full.url },
);

flow(
  "a runtime that cannot start says so",
  async (page, { intercept, testCode }) => {
    const broken = (route) => route.fulfill({ contentType: "application/wasm", body: "not WebAssembly" });
    await intercept("**/runtimes/**/*.wasm", broken);
    await testCode(RIGHT["Two candies"].Python, "Python could not be started");
    await testCode(RIGHT["Two candies"]["C++"], "C\\+\\+ could not be started");
  },
  { url: full.url },
);

flow("a queue that never stops growing does not take the page with it", async (page, { testCode }) => {
  await testCode("const queue = [];\nfor (;;) queue.push([1, 2, { time: 3 }]);", /cannot be judged here.*more memory/);
});

flow(
  "a program reaches no server, and nothing that the page or its origin holds",
  async (page) => {
    const calls = [];
    const bystander = createServer((request, response) => (calls.push(request.url), response.end())).unref();
    await new Promise((listening) => bystander.listen(0, "127.0.0.1", listening));
    const source = `
      const tries = ["http://127.0.0.1:${bystander.address().port}/", "${full.url}/healthz", "${full.url}/playground/token.js"].flatMap((url) => [
        () => fetch(url, { mode: "no-cors" }),
        () => import(url),
        () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      ]);
      tries.push(() => indexedDB, () => caches, () => localStorage, () => document, () => new BroadcastChannel("a"));
      tries.push(() => navigator.storage.getDirectory(), () => new Worker(URL.createObjectURL(new Blob([""]))));
      const outcomes = [];
      (async () => { for (const attempt of tries) await (async () => attempt())().then(() => outcomes.push("open"), () => outcomes.push("shut")); })();
      const wait = () => outcomes.length < tries.length ? setTimeout(wait) : console.log([...new Set(outcomes)].join(), outcomes.length);
      wait();`;
    for (const { output } of await onFiveTilts(page, "javascript", source)) assert.equal(output, "shut 16\n");
    assert.deepEqual(calls, []);
  },
  { url: full.url, expectsViolations: true, inFirefoxToo: true },
);

flow(
  "runtimes are loaded only on use, compressed and cacheable, and only listed files are served",
  async (page, { testCode }) => {
    const loaded = [];
    page.on("response", (response) => response.url().includes("/runtimes/packed") && loaded.push(response));
    await testCode(ACCEPTS_ELEVEN.JavaScript, "Wrong answer");
    assert.equal(loaded.length, 0);
    await testCode("print(1)", "Wrong answer");
    const wasm = loaded.find((response) => response.url().endsWith(".wasm")).headers();
    assert.deepEqual([wasm["content-encoding"], /immutable/.test(wasm["cache-control"])], ["gzip", true]);
    assert(!loaded.some((response) => response.url().includes("clang")));
    for (const path of ["package.json", "packed/..%2fpackage.json", "packed"]) {
      assert.equal((await fetch(`${full.url}/runtimes/${path}`)).status, 404);
    }
  },
  { url: full.url },
);

flow(
  "code is kept for each puzzle across a reload, is in no link, and comes from a dropped file",
  async (page, { click, shows, testCode }) => {
    await click("Test my solution");
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "풀이.js"));
        return transfer;
      },
      `\ufeff${ACCEPTS_ELEVEN.JavaScript.replaceAll("\n", "\r\n")}`,
    );
    await page.dispatchEvent("#code", "drop", { dataTransfer });
    await shows("#code-language option:checked", "JavaScript (guessed)", "attached");
    await click("Block move");
    await page.fill("#code", "the other puzzle");
    await page.reload();
    assert.equal(await page.inputValue("#code"), "the other puzzle");
    await click("Two candies");
    assert.equal(await page.inputValue("#code"), ACCEPTS_ELEVEN.JavaScript);
    assert.match(page.url(), /#p=candies&size=8x8&walls=[\w-]+&R=\d+&B=\d+&O=\d+&v=1$/);

    await testCode(undefined, "Wrong answer");
    await click("Open this board");
    await click("Solve this board");
    await shows("#solution", "It takes 11 tilts");
    await click("Test my solution");
    await shows("#failure", "Yours: 11");
    await page.click("#language");
    await shows("#report", /고치는 법/);
    assert.doesNotMatch(
      (await page.innerText("#verdict")) + (await page.innerText("#report")),
      /[a-z]{3,} [a-z]{3,} [a-z]{3,}/,
    );
  },
  { url: server.url },
);

flow("the language of each solution is guessed", async (page) => {
  const sources = [...Object.values(RIGHT).flatMap(Object.values), ...Object.values(OTHERS), "5 5"];
  const guesses = await page.evaluate(
    async (sources) => sources.map((await import("/playground/running/languages.js")).guessLanguage).join(),
    sources,
  );
  assert.equal(guesses, "python,javascript,cpp,python,javascript,cpp,c,cpp,java,java,");
});
