"""A back end that has gridjudge test a program which it runs itself: stress_backend.py SERVER PUZZLE COMMAND...

A real site puts the command in its own sandbox.
"""

import json
import subprocess
import sys
import time
from typing import Any
from urllib.request import urlopen

TIME_LIMIT_SECONDS, BRIEF_SECONDS = 10, 2
OUTPUT_LIMIT_BYTES = 1 << 20
# The server keeps no more of a run than this. So the state and the runs stay within a request's 4 MiB.
OUTPUT_BYTES, STDERR_BYTES, RUNS_BYTES = 4 << 10, 256 << 10, 256 << 10


def abridged(printed: bytes, limit: int) -> str:
    if len(printed) > limit:
        # It may be a right answer with much space round it.
        printed = b"\n".join(b" ".join(line.split()) for line in printed.splitlines() if line.strip())
    if len(printed) > limit:
        printed = printed[: limit // 2] + b"...\n[...]\n..." + printed[-limit // 2 :]
    return printed.decode(errors="replace")


def run(command: list[str], board: str, seconds: int) -> dict[str, str]:
    try:
        done = subprocess.run(command, input=board.encode(), capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return {"ending": "timed_out"}
    if len(done.stdout) > OUTPUT_LIMIT_BYTES:
        return {"ending": "flooded", "output": done.stdout[:OUTPUT_BYTES].decode(errors="replace")}
    output, stderr = abridged(done.stdout, OUTPUT_BYTES), abridged(done.stderr, STDERR_BYTES)
    return {"ending": "crashed" if done.returncode else "exited", "output": output, "stderr": stderr}


def stress(route: str, command: list[str]) -> Any:
    request: dict[str, Any] = {"cases": 200}
    while True:
        with urlopen(route, json.dumps(request).encode(), timeout=30) as response:
            reply = json.load(response)
        if reply["report"]:
            return reply["report"]
        request, sent = {"state": reply["state"], "runs": []}, 0
        # Each board gets a new process here, so `fresh` always holds. Those that get no run are asked again.
        for board in reply["boards"]:
            began = time.monotonic()
            last = run(command, board["text"], BRIEF_SECONDS if reply["brief"] else TIME_LIMIT_SECONDS)
            request["runs"].append({**last, "ms": round(1000 * (time.monotonic() - began))})
            sent += len(json.dumps(last))
            if last["ending"] == "timed_out" or sent > RUNS_BYTES:
                break


if __name__ == "__main__":
    server, puzzle, *program = sys.argv[1:]
    print(json.dumps(stress(f"{server}/{puzzle}/stress", program), indent=2, ensure_ascii=False))
