"""Writes to stderr which lines of the file run, or on which of them its time goes."""

from __future__ import annotations

import ast
import collections
import os
import sys
import threading
import time
from types import FrameType
from typing import Any, Callable

Tracer = Callable[[FrameType, str, Any], Any]

TICK_SECONDS = 0.01
# A browser keeps nothing of a run that has to be stopped, so a timed one ends itself.
MOST_TICKS = 200
# A list that is shorter is quick to search, so the time went to something else on its line.
LONG_LIST = 100


def note_lines() -> Tracer:
    """Each is written when it first runs, so a crash loses none."""
    seen: set[int] = set()

    def on_event(frame: FrameType, event: str, _: Any) -> Tracer:
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            os.write(2, b"\n@lines %d\n" % frame.f_lineno)
        return on_event

    return on_event


def searched_names(source: bytes) -> dict[int, list[str]]:
    """By line, the names that follow an `in` or a `not in`."""
    names: dict[int, list[str]] = collections.defaultdict(list)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            for operator, right in zip(node.ops, node.comparators):
                if isinstance(operator, (ast.In, ast.NotIn)) and isinstance(right, ast.Name):
                    names[node.lineno].append(right.id)
    return names


def note_time(source: bytes) -> Tracer:
    """Writes the line that was running at each tick of the clock, and ends the program after the last.

    A signal or a thread would blame the wrong line, for Python lets neither in until the next call or loop.
    """
    searched, line, ticks_left, due = searched_names(source), 0, MOST_TICKS, time.perf_counter() + TICK_SECONDS

    def searches_a_list(frame: FrameType) -> bool:
        values = (frame.f_locals.get(name, frame.f_globals.get(name)) for name in searched[line])
        return any(isinstance(value, (list, collections.deque)) and len(value) >= LONG_LIST for value in values)

    def on_event(frame: FrameType, event: str, _: Any) -> Tracer:
        nonlocal line, ticks_left, due
        while time.perf_counter() >= due:
            os.write(2, b"\n@time %d%s\n" % (line, b" list" if searches_a_list(frame) else b""))
            due, ticks_left = due + TICK_SECONDS, ticks_left - 1
            if ticks_left <= 0:
                os._exit(0)
        caller = frame.f_back
        goes_back = event == "return" and caller and caller.f_code.co_filename == frame.f_code.co_filename
        line = (caller if caller and goes_back else frame).f_lineno
        return on_event

    return on_event


def tracing(path: str, source: bytes, is_timed: bool) -> Callable[[], None]:
    """What starts the record of one board."""

    def start() -> None:
        tracer = note_time(source) if is_timed else note_lines()

        def on_call(frame: FrameType, _: str, __: Any) -> Tracer | None:
            return tracer if frame.f_code.co_filename == path else None

        threading.settrace(on_call)
        sys.settrace(on_call)

    return start
