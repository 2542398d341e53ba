"""Floods on the routes that do most for a short request, with the default workers and with eight.

It needs the runtimes: npm ci --prefix runtimes
"""

import json
import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial

from crowds import P99_BOUND_MS, SECONDS, crowd
from harness import (
    HOST,
    MEMORY_BOUND_MB,
    ROOT,
    Request,
    Server,
    allow_many_sockets,
    check,
    finish,
    percentile,
    post,
    probe,
)
from hunts import fills_the_journal, forged, joins_its_key, requests_of
from workload import SMALL_SOLVE, maze

RUNTIMES = ROOT / "runtimes"
DOWNLOADS = 2000
TURN_BOUND_SECONDS = 1

# Gives the statuses of its replies, and the p99 of a small solve beside it.
Flood = Callable[[Server], tuple[Counter[int], float]]


def unread_downloads(server: Server) -> tuple[Counter[int], float]:
    sizes = json.loads((RUNTIMES / "index.json").read_text())
    request = f"GET /runtimes/{max(sizes, key=sizes.get)} HTTP/1.1\r\nHost: test\r\n\r\n".encode()
    with ProcessPoolExecutor(1) as prober, ExitStack() as clients:
        times = prober.submit(probe, server.port, SMALL_SOLVE, time.monotonic() + 2 * SECONDS)
        opened = []
        for _ in range(DOWNLOADS):
            opened.append(clients.enter_context(socket.create_connection((HOST, server.port), timeout=10)))
            opened[-1].sendall(request)
        p99 = percentile(times.result(), 0.99)
        return Counter(int(client.recv(len("HTTP/1.1 200"), socket.MSG_PEEK)[-3:]) for client in opened), p99


def of_hunts() -> dict[str, tuple[Request, int]]:
    """Honest turns and forged ones, each with the status that it gets from an idle server."""
    with Server() as server:
        hardest, fullest = (requests_of(server, program) for program in (joins_its_key, fills_the_journal()))
    for what, turns in ("a joined key", hardest), ("a full journal", fullest):
        dearest = max(seconds for _, seconds in turns)
        check(f"Dearest of {len(turns)} turns on {what}", f"{dearest:.2f} s", holds=dearest < TURN_BOUND_SECONDS)
    assert any(b"@push" in (turn.body or b"") for turn, _ in fullest), "the hunt must get as far as recording"
    last = hardest[-1][0]
    strings = forged(last, lambda story: story["rounds"][0]["tests"][0].update(boards=["a"] * 1_000_000))
    entries = forged(last, lambda story: story.update(entries=["Finish"] * 400_000))
    return {
        "the dearest turn of a hunt": (max(hardest, key=lambda turn: turn[1])[0], 200),
        "the last turn of a full journal": (fullest[-1][0], 200),
        "a state of a million strings": (strings, 422),
        "a state of 400,000 entries": (entries, 422),
    }


def main() -> None:
    allow_many_sockets()
    requests = of_hunts() | {
        "a batch to diagnose": (
            post("/block-move/judge/batch", cases=[{"board": maze(100), "answer": 1}] * 100, diagnose=True),
            200,
        ),
        "1,000 small wrong answers to diagnose": (
            post(
                "/candies/judge/batch",
                cases=[{"board": ["#####", "#BOR#", "#####"], "answer": -1}] * 1000,
                diagnose=True,
            ),
            200,
        ),
        "suites of ever new seeds": (post("/block-move/suite"), 200),
        "a level that 3x5 cannot reach": (post("/candies/generate", rows=3, cols=5, min_shortest=5), 422),
    }
    floods: dict[str, tuple[Flood, int]] = {
        what: (partial(crowd, request=request), status) for what, (request, status) in requests.items()
    }
    floods[f"{DOWNLOADS:,} downloads that are never read"] = (unread_downloads, 200)
    for what, (flood, status) in floods.items():
        for flags in [], ["--workers", "8"]:
            with Server("--runtimes", str(RUNTIMES), *flags) as server:
                statuses, p99 = flood(server)
                peak = server.megabytes()
            holds = set(statuses) - {503} == {status} and peak < MEMORY_BOUND_MB and p99 < P99_BOUND_MS
            check(" ".join(["Beside", what, *flags]), f"{peak:.0f} MB; p99 {p99:.1f} ms; {dict(statuses)}", holds=holds)
    finish()


if __name__ == "__main__":
    main()
