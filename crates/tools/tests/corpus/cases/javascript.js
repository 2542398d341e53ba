import { edited, right, withLocalFiles, withOwnTest } from "./parts.js";

const [CANDIES, BLOCK_MOVE] = [right("candies.js"), right("block_move.js")];
const READING = 'require("fs").readFileSync(0, "utf8")';
const reading = (text) => edited(CANDIES, READING, text);
const readingFile = (name) => reading(`require("fs").readFileSync(${name}).toString()`);

export default [
  ...["./dev/stdin", "dev/stdin", "/dev/fd/0"].map((path) => ({
    name: `${path} is stdin`,
    file: "a.js",
    source: readingFile(`"${path}"`),
  })),
  {
    name: "a choice of file by the platform",
    file: "a.js",
    source: readingFile('process.platform === "linux" ? "/dev/stdin" : "./input.txt"'),
  },
  {
    name: "readline",
    file: "a.js",
    source: `const all = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => all.push(line)).on("close", () => {\n${reading('all.join("\\n")')}});`,
  },
  {
    name: "the events of stdin",
    file: "a.js",
    source: `const chunks = [];
process.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => {
${reading("Buffer.concat(chunks).toString()")}});`,
  },
  {
    name: "an ES module that awaits its lines",
    file: "a.mjs",
    source: `import * as readline from "node:readline";
let text = "";
for await (const line of readline.createInterface({ input: process.stdin })) text += line + "\\n";
${reading("text")}`,
  },
  {
    name: "an ES module in a .js file",
    file: "a.js",
    source: `import fs, { readFileSync as read } from "fs";\n${reading('(fs.readFileSync && read(0, "utf8"))')}`,
  },
  { name: "a copy of fs", file: "a.cjs", source: reading('({ ...require("fs") }).readFileSync(0, "utf8")') },
  {
    name: "deep recursion",
    file: "a.js",
    source: `const deep = (n) => n && 1 + deep(n - 1);\ndeep(200000);\n${CANDIES}`,
    differs: { page: { verdict: "no_verdict", because: "a page cannot choose the size of its stack" } },
  },
  withLocalFiles(
    "local files",
    "a.js",
    `require("fs").writeFileSync("output.txt", "");\n${readingFile('__dirname + "/input.txt"')}`,
    "runtime_error",
  ),
  { name: "an exported function", file: "a.js", isFunction: true, source: `${BLOCK_MOVE}\nexport default solution;` },
  withOwnTest(
    "a top-level assertion that fails",
    "a.js",
    `${BLOCK_MOVE}\nrequire("assert").strictEqual(solution([[0, 0], [0, 0]]), 99);`,
  ),
  withOwnTest(
    "tests for Jest",
    "a.js",
    `${BLOCK_MOVE}\ntest("it", () => expect(solution([])).toBe(7));\nmodule.exports = solution;`,
  ),
  {
    name: "a function that crashes",
    file: "a.js",
    isFunction: true,
    source: "function solution(board) {\n  return board[999][0];\n}",
    verdict: "runtime_error",
    says: /TypeError/,
    neverSays: /\.mjs|blob:/,
  },
  {
    name: "a missing brace",
    file: "a.js",
    isFunction: true,
    source: "function solution(board) {\n  if (board) {\n  return 1;\n}",
    verdict: "compile_error",
    says: /SyntaxError: (Unexpected end of|missing \})/,
  },
  {
    name: "a misspelt module",
    file: "a.js",
    source: edited(CANDIES, '"fs"', '"fss"'),
    verdict: "runtime_error",
    says: /Cannot find module 'fss'/,
    differs: { grade: { verdict: "no_verdict", because: "the module may only be missing from this machine" } },
  },
  {
    name: "an exit code that is set and left",
    file: "a.js",
    source: `process.exitCode = 3;\n${CANDIES}`,
    verdict: "runtime_error",
  },
];
