"""Makes `deque`, and so `queue.Queue`, write what enters and leaves it to stderr."""

from __future__ import annotations

import collections
import os
import queue
import sys
from typing import Any, Iterable

# A longer part of an item is a path or a copy of the board.
MAX_PART = 8

Plain: Any = collections.deque
events = 0


def numbers(value: Any, depth: int = 0) -> list[int]:
    if isinstance(value, int):
        return [int(value)]
    if isinstance(value, str):
        return [ord(value[:1] or "\0")]
    if isinstance(value, dict):
        value = list(value.values())
    elif not isinstance(value, (tuple, list, set, frozenset)):
        value = [
            getattr(value, name, 0) for name in getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
        ]
    if depth > 3 or len(value) > 2 * MAX_PART:
        return []
    parts = [part for part in (numbers(each, depth + 1) for each in value) if len(part) <= MAX_PART]
    return [number for part in (sorted(parts) if isinstance(value, (set, frozenset)) else parts) for number in part]


def begin() -> None:
    """Disowns what was recorded so far."""
    global events
    events = 0
    os.write(2, b"\n@begin\n")


def install(path: str, most_events: int) -> None:
    def record(kind: str, item: Any) -> Any:
        global events
        frame: Any = sys._getframe(2)
        while frame.f_code.co_filename == queue.__file__:
            frame = frame.f_back
        if frame.f_code.co_filename == path and events <= most_events:
            events += 1
            line = f"@{kind}:{frame.f_lineno} {' '.join(map(str, numbers(item)))}" if events <= most_events else "@cut"
            os.write(2, f"\n{line}\n".encode())
        return item

    class Recorded(Plain):  # type: ignore[misc]
        def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
            super().__init__((), maxlen)
            for item in iterable:
                super().append(record("push", item))

        def append(self, item: Any) -> None:
            super().append(record("push", item))

        def appendleft(self, item: Any) -> None:
            super().appendleft(record("push", item))

        def extend(self, items: Iterable[Any]) -> None:
            for item in items:
                super().append(record("push", item))

        def __iadd__(self, items: Iterable[Any]) -> Recorded:
            for item in items:
                super().append(record("push", item))
            return self

        def popleft(self) -> Any:
            return record("pop", super().popleft())

        def pop(self) -> Any:
            return record("pop", super().pop())

    for module in collections, queue:
        vars(module)["deque"] = Recorded
