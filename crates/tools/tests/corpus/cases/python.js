import { edited, right, withLocalFiles, withOwnTest } from "./parts.js";

const [CANDIES, BLOCK_MOVE] = [right("candies.py"), right("block_move.py")];
const endingWith = (ending) => edited(CANDIES, "print(search())", ending);

export default [
  {
    name: "a function saved on Windows, under a Korean name, with a call of its own and an exit",
    file: "블록 이동.py",
    isFunction: true,
    source: `\ufeff${BLOCK_MOVE}\nprint("답", solution([[0] * 5] * 5))\nexit()`.replaceAll("\n", "\r\n"),
  },
  {
    name: "a function in a file that is named as a module, with a global named as a test framework, whose main block raises",
    file: "collections.py",
    isFunction: true,
    source: `# coding test\nnose = (0, 1)\n${BLOCK_MOVE}\nif __name__ == "__main__":\n    raise ValueError`,
  },
  withOwnTest("a top-level assertion that fails", "a.py", `${BLOCK_MOVE}\nassert solution([[0] * 5] * 5) == 99`),
  withOwnTest(
    "tests for pytest",
    "a.py",
    `import pytest\n${BLOCK_MOVE}\n@pytest.mark.parametrize("n", [5])\ndef test_it(n):\n    assert False`,
  ),
  {
    name: "tests for unittest, which exit",
    file: "a.py",
    isFunction: true,
    source: `import unittest\n${BLOCK_MOVE}\nclass T(unittest.TestCase):\n    def test(self): self.fail()\nunittest.main()`,
  },
  {
    name: "a function that crashes",
    file: "a.py",
    isFunction: true,
    source: "def solution(board):\n    return board[999]",
    verdict: "runtime_error",
    says: /IndexError/,
    neverSays: /driver|gridjudge_/,
  },
  { name: "no solution", file: "a.py", isFunction: true, source: "print(7)", verdict: "compile_error" },
  { name: "a syntax error", file: "a.py", source: "def f(:\n    pass", verdict: "compile_error", says: /SyntaxError/ },
  {
    name: "a misspelt import",
    file: "a.py",
    source: edited(CANDIES, "collections", "colections"),
    verdict: "runtime_error",
    says: /No module named 'colections'/,
    differs: { grade: { verdict: "no_verdict", because: "the module may only be missing from this machine" } },
  },
  {
    name: "stdin read whole and closed, and an exit that skips the interpreter's",
    file: "a.PY",
    source: `input = iter(open(0).read().splitlines()).__next__
${endingWith("import os, sys\nsys.stdin.close()\nprint(search(), flush=True)\nos._exit(0)")}`,
  },
  { name: "/dev/stdin", file: "a.py", source: `import sys\nsys.stdin = open("/dev/stdin")\n${CANDIES}` },
  {
    name: "state that only a new process forgets",
    file: "a.py",
    source: endingWith('import math\nmath.runs = getattr(math, "runs", -1) + 1\nprint(search() + math.runs)'),
  },
  {
    name: "deep recursion on a thread",
    file: "a.py",
    source: endingWith(`import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
deep = lambda n: n and 1 + deep(n - 1)
threading.Thread(target=lambda: print(search() + deep(20000) - 20000)).start()`),
  },
  {
    name: "an exit with an empty text, whose status is 1",
    file: "a.py",
    source: endingWith('import sys\nprint(search())\nsys.exit("")'),
    verdict: "runtime_error",
  },
  {
    name: "an exit that flushes nothing",
    file: "a.py",
    source: endingWith('import os\nout = open(1, "w")\nout.write(str(search()))\nos._exit(0)'),
    verdict: "wrong_answer",
    differs: { page: { verdict: "accepted", because: "a browser has no process, so `os._exit` is a plain exit" } },
  },
  withLocalFiles(
    "both streams sent to local files",
    "a.py",
    `import sys\nsys.stdin = open("input.txt")\nsys.stdout = open("output.txt", "w")\n${CANDIES}`,
    "runtime_error",
  ),
  withLocalFiles(
    "a local file read through pathlib",
    "a.py",
    `from pathlib import Path\ninput = iter(Path("input.txt").read_text().splitlines()).__next__\n${CANDIES}`,
    "runtime_error",
  ),
  { name: "a flood", file: "a.py", source: 'while True:\n    print("flood" * 99)', verdict: "output_limit_exceeded" },
];
