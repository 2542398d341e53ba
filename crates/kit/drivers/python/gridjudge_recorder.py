"""Writes to stderr what enters and leaves a `deque`, a `queue.Queue`, or a list that is popped."""

from __future__ import annotations

import collections
import itertools
import os
import queue
import sys
import threading
from typing import Any, Iterable

# A longer part of an item is a path or a copy of the board.
MAX_PART = 8

Plain: Any = collections.deque
path = ""
events = most_events = 0
queue_numbers = itertools.count(1)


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


def write(kind: str, line: int, number: int, item: Any) -> None:
    global events
    events += 1
    if events <= most_events:
        os.write(2, f"\n@{kind}:{line}/{number} {' '.join(map(str, numbers(item)))}\n".encode())
    elif events == most_events + 1:
        os.write(2, b"\n@cut\n")
        sys.setprofile(None)


class Recorded(Plain):  # type: ignore[misc]
    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        super().__init__((), maxlen)
        self.number = next(queue_numbers)
        # Some programs pop only after they have handled the front, so the first look at it is what takes it up.
        self.is_front_taken = False
        self.extend(iterable)

    def record(self, kind: str, item: Any) -> Any:
        frame: Any = sys._getframe(1)
        while frame.f_code.co_filename in (__file__, queue.__file__):
            frame = frame.f_back
        if frame.f_code.co_filename == path:
            write(kind, frame.f_lineno, self.number, item)
        return item

    def append(self, item: Any) -> None:
        super().append(self.record("push", item))

    def appendleft(self, item: Any) -> None:
        self.is_front_taken = False
        super().appendleft(self.record("push", item))

    def extend(self, items: Iterable[Any]) -> None:
        for item in items:
            self.append(item)

    def __iadd__(self, items: Iterable[Any]) -> Recorded:
        self.extend(items)
        return self

    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        if index == 0 and not self.is_front_taken:
            self.is_front_taken = True
            self.record("pop", item)
        return item

    def popleft(self) -> Any:
        item, was_taken, self.is_front_taken = super().popleft(), self.is_front_taken, False
        return item if was_taken else self.record("pop", item)

    def pop(self) -> Any:
        return self.record("pop", super().pop())


class PoppedList:
    """A list that the program has popped from. The type cannot be changed, so the profiler tells of its calls."""

    def __init__(self, items: list[Any]) -> None:
        self.items, self.number = items, next(queue_numbers)
        # What it held at the last look.
        self.known: list[Any] = []

    def catch_up(self, line: int) -> None:
        """Writes what has entered it since the last look. `+=` is no call, so that is seen only at the next."""
        for item in self.items[len(self.known) :]:
            write("push", line, self.number, item)
            self.known.append(item)

    def note_pop(self, line: int) -> None:
        """The profiler is not told the index."""
        is_first = not self.items or (self.items[0] is self.known[1] and self.items[-1] is self.known[-1])
        write("pop", line, self.number, self.known.pop(0 if is_first else -1))


popped_lists: dict[int, PoppedList] = {}


def watch_lists(frame: Any, event: str, called: Any) -> None:
    items = getattr(called, "__self__", None) if event in ("c_call", "c_return") else None
    if type(items) is not list or frame.f_code.co_filename != path:
        return
    if called.__name__ == "pop" and id(items) not in popped_lists:
        popped_lists[id(items)] = PoppedList(items)
    popped = popped_lists.get(id(items))
    if popped and event == "c_return" and len(items) < len(popped.known):
        popped.note_pop(frame.f_lineno)
    elif popped:
        popped.catch_up(frame.f_lineno if event == "c_return" else 0)


def install(own_path: str, source: bytes, most: int) -> None:
    global path, most_events
    path, most_events = own_path, most
    for module in collections, queue:
        vars(module)["deque"] = Recorded
    # It slows every call, so it is set only for a file that may need it.
    if b".pop(" in source:
        threading.setprofile(watch_lists)
        sys.setprofile(watch_lists)
