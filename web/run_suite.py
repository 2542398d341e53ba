"""Runs a solution on gridjudge's suite, and prints one line for each board to paste back into the page.

python3 run_suite.py FILE          a .py, .java, .cpp, .c or .js file, as you would submit it
python3 run_suite.py COMMAND ...   anything that reads a board on stdin and prints the answer
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS_PER_BOARD = 10
# After so many, the other boards are skipped.
MOST_TIMEOUTS = 2

# Each follows a file that defines `solution(board)`, and prints its answer after the file's own prints.
CALLERS = {
    ".py": """
import sys
print("\\nANSWER", solution([list(map(int, row.split())) for row in sys.stdin.read().splitlines()[1:]]))
""",
    ".js": """
console.log("\\nANSWER", solution(require("fs").readFileSync(0, "utf8").trim().split(/\\r?\\n/).slice(1)
  .map((row) => row.split(" ").map(Number))));
""",
    ".java": """
class Caller { public static void main(String[] none) throws Exception {
  java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(); int[][] board = new int[n][n];
  for (int i = 0; i < n * n; i++) board[i / n][i % n] = in.nextInt();
  System.out.println("\\nANSWER " + new CLASS().solution(board)); } }
""",
    ".cpp": """
#undef main
#include <cstdio>
#include <vector>
signed main() { short n, cell; scanf("%hd", &n); std::vector<std::vector<int>> board(n);
  for (auto &row : board) while ((short)row.size() < n && scanf("%hd", &cell) == 1) row.push_back(cell);
  printf("\\nANSWER %lld\\n", (long long)solution(board)); }
""",
    ".c": """
#undef main
#include <stdio.h>
int main(void) { static int n, cells[100][100], *board[100]; scanf("%d", &n);
  for (int i = 0; i < n * n; i++) scanf("%d", &(board[i / n] = cells[i / n])[i % n]);
  printf("\\nANSWER %d\\n", solution(board, n, n)); }
""",
}


def build(file: Path, folder: Path) -> list[str]:
    """The command that runs the file."""
    kind = ".cpp" if file.suffix in (".cc", ".cxx") else file.suffix
    # Latin-1 keeps every byte, whatever the file's encoding is.
    source = file.read_bytes().replace(b"\xef\xbb\xbf", b"").decode("latin-1")
    name = main_class = "solution"
    if kind == ".java":
        source = re.sub(r"(?m)^\s*package [\w.]+;", "", source)
        before = source.split(" solution(" if IS_FUNCTION else " main(")[0]
        classes = re.findall(r"(?m)^\s*public\s+class\s+(\w+)", before)[:1] or re.findall(r"(?m)^class\s+(\w+)", before)
        name = classes[-1] if classes else "Main"
        main_class = "Caller" if IS_FUNCTION else name
    if IS_FUNCTION:
        source = source.replace("__name__", '"solution"') + "\n" + CALLERS[kind].replace("CLASS", name)
    copy, binary = folder / (name + kind), str(folder / "solution.exe")
    copy.write_bytes((("#define main own_main\n" if IS_FUNCTION and ".c" in kind else "") + source).encode("latin-1"))
    compiler, command = {
        ".py": ([], [sys.executable, str(copy)]),
        ".js": ([], ["node", str(copy)]),
        ".java": (["javac", "-encoding", "ISO-8859-1"], ["java", "-Xss512m", "-cp", str(folder), main_class]),
        ".cpp": (["g++", "-O2", "-w", "-std=gnu++17", "-DONLINE_JUDGE", "-o", binary], [binary]),
        ".c": (["gcc", "-O2", "-w", "-DONLINE_JUDGE", "-o", binary], [binary]),
    }[kind]
    if compiler and subprocess.call([*compiler, str(copy)]):
        sys.exit(f"{file} does not build")
    return command


def answer(command: list[str], board: str) -> str:
    with tempfile.TemporaryFile() as output:
        try:
            done = subprocess.run(
                command, input=board.encode(), stdout=output, stderr=subprocess.PIPE, timeout=SECONDS_PER_BOARD
            )
        except subprocess.TimeoutExpired:
            return "!timed_out"
        # The end of a long output holds its answer.
        output.seek(max(0, output.seek(0, 2) - 4096))
        printed = output.read().decode("ascii", "ignore").split("\nANSWER")[-1]
    if done.returncode:
        return "!crashed " + " ".join(done.stderr.decode("ascii", "ignore").split())[-200:]
    return " ".join(printed.split())[:200] or "!nothing"


def main(words: list[str]) -> None:
    if not words:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        is_file = len(words) == 1 and Path(words[0]).suffix in (*CALLERS, ".cc", ".cxx")
        command = build(Path(words[0]), Path(folder)) if is_file else words
        timeouts = 0
        for board in BOARDS:
            line = answer(command, board) if timeouts < MOST_TIMEOUTS else "!skipped"
            timeouts += line == "!timed_out"
            print(line, flush=True)


IS_FUNCTION = False
BOARDS: list[str] = []

if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(str(error))
