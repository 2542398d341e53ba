"""A back end that has gridjudge test a program which it runs itself: stress_backend.py SERVER PUZZLE COMMAND...

A real site puts the command in its own sandbox.
"""

import json
import subprocess
import sys
from typing import Any
from urllib.request import urlopen

TIME_LIMIT_SECONDS = 10


def run(command: list[str], board: str) -> dict[str, str]:
    try:
        done = subprocess.run(
            command, input=board, capture_output=True, text=True, errors="replace", timeout=TIME_LIMIT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return {"ending": "timed_out"}
    return {"ending": "crashed" if done.returncode else "exited", "output": done.stdout, "stderr": done.stderr}


def stress(route: str, command: list[str]) -> Any:
    request: dict[str, Any] = {"cases": 200}
    while True:
        with urlopen(route, json.dumps(request).encode(), timeout=30) as response:
            reply = json.load(response)
        if reply["report"]:
            return reply["report"]
        request = {"state": reply["state"], "runs": []}
        # Each board gets a new process here, so `fresh` always holds.
        for board in reply["boards"]:
            request["runs"].append(run(command, board["text"]))
            if request["runs"][-1]["ending"] == "timed_out":
                break


if __name__ == "__main__":
    server, puzzle, *program = sys.argv[1:]
    print(json.dumps(stress(f"{server}/{puzzle}/stress", program), indent=2, ensure_ascii=False))
