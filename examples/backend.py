"""A practice site's back end, which scores a candies program in two calls.

python3 backend.py http://127.0.0.1:8080 13460 python3 solution.py

It runs the program as it is. Your site must run it in a sandbox, such as Judge0 or go-judge.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SECONDS = 8
# A right output has a few bytes. JSON may write one byte as six, so 100 of these still fit the body's limit of 4 MiB.
OUTPUT_BYTES = 4096


def call(url: str, request: dict[str, Any], retries: int = 5) -> Any:
    headers = {"Authorization": f"Bearer {os.environ.get('GRIDJUDGE_TOKEN', '')}"}
    try:
        with urlopen(Request(url, json.dumps(request).encode(), headers), timeout=30) as reply:
            return json.load(reply)
    except HTTPError as error:
        if json.load(error)["code"] != "overloaded" or not retries:
            raise
        time.sleep(int(error.headers["Retry-After"]))
        return call(url, request, retries - 1)


def run(command: list[str], board: str) -> dict[str, str]:
    with tempfile.TemporaryFile() as output:
        try:
            status = subprocess.run(command, input=board.encode(), stdout=output, timeout=SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return {"ending": "timed_out"}
        output.seek(0)
        printed = output.read(OUTPUT_BYTES + 1)
    if len(printed) > OUTPUT_BYTES:
        return {"ending": "flooded"}
    return {"output": printed.decode(errors="replace"), "ending": "crashed" if status.returncode else "exited"}


def score(server: str, problem: str, command: list[str]) -> Any:
    """The reply is safe to show the learner. A site keeps one suite for all submissions, and shows it to nobody."""
    suite = call(f"{server}/candies/suite", {"variant": problem})
    runs = [run(command, case["text"]) for case in suite["cases"]]
    return call(f"{server}/candies/score", {"key": suite["key"], "runs": runs})


if __name__ == "__main__":
    print(json.dumps(score(sys.argv[1], sys.argv[2], sys.argv[3:])))
