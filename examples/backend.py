"""A practice site's back end grading moves through gridjudge: python3 backend.py http://127.0.0.1:8080"""

import json
import os
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

BOARD = ["#######", "#...RB#", "#.#####", "#.....#", "#####.#", "#O....#", "#######"]


def grade(server: str, moves: str, retries: int = 3) -> str:
    """What to show the learner."""
    body = json.dumps({"board": BOARD, "moves": moves}).encode()
    headers = {"Authorization": f"Bearer {os.environ.get('GRIDJUDGE_TOKEN', '')}"}
    try:
        with urlopen(Request(f"{server}/candies/judge", body, headers), timeout=10) as reply:
            judged = json.load(reply)
    except HTTPError as error:
        problem = json.load(error)
        if problem["code"] == "overloaded" and retries:
            time.sleep(int(error.headers["Retry-After"]))
            return grade(server, moves, retries - 1)
        if problem["code"] == "unknown_move":
            return str(problem["detail"])
        raise
    return "accepted" if judged["verdict"] == "accepted" else str(judged["message"])


if __name__ == "__main__":
    for attempt in "LDRDL", "ULDRDL", "LEFT":
        print(f"{attempt}: {grade(sys.argv[1], attempt)}")
