"""Stands in for the local files that a submission opens: the board is read in their place, and nothing is written.

When it is run as on the judge, local files are real, and only the names of the standard streams are stood in for.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))
DEVICES = {"dev/stdin": 0, "dev/fd/0": 0, "dev/stdout": 1, "dev/stderr": 2}
# These open a file for their caller. Any other module opens files of its own, which are left alone.
GO_BETWEENS = ("codecs", "fileinput", "pathlib")
IS_STRICT = "GRIDJUDGE_STRICT" in os.environ

real_open, real_os_open = open, os.open


def mark(kind: str, line: int) -> None:
    """Leaves the empty file that tells what the program did, and on which line."""
    if not IS_STRICT:
        real_open(os.path.join(FOLDER, f"{kind}-{line}"), "w").close()


class Unwritten(io.TextIOWrapper):
    """A local file that keeps nothing. It holds the answer only if the program makes it its `sys.stdout`."""

    def write(self, text: str) -> int:
        if sys.stdout is self:
            os.write(1, text.encode())
        return len(text)


class StandIns:
    """What takes the place of `open` and `os.open`, for the submission at `path` and the modules beside it."""

    def __init__(self, path: str) -> None:
        self.path = path

    def install(self) -> None:
        for module in builtins, io:
            vars(module)["open"] = self.open
        vars(os)["open"] = self.os_open

    def calling_line(self) -> int | None:
        frame: Any = sys._getframe()
        while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in (__name__, *GO_BETWEENS):
            frame = frame.f_back
        if os.path.dirname(frame.f_code.co_filename) != os.path.dirname(self.path):
            return None
        while frame.f_back and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        return int(frame.f_lineno)

    def source_for(self, file: Any, reads: bool) -> Any:
        """A standard descriptor, `os.devnull`, or else the file itself."""
        name, line = os.fsdecode(file).replace("\\", "/"), self.calling_line()
        if line is None or name == os.devnull:
            return file
        source = next((number for ending, number in DEVICES.items() if name.endswith(ending)), None)
        if source is None:
            if IS_STRICT:
                return file
            mark("reads" if reads else "writes", line)
            source = 0 if reads else None
        if source == 0:
            os.lseek(0, 0, os.SEEK_SET)
        return os.devnull if source is None else source

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        source = file if isinstance(file, int) else self.source_for(file, "r" in mode)
        if isinstance(source, int) and source <= 2:
            # The driver needs the descriptors again, and a file object may be collected long after its board.
            return real_open(source, mode, *args, **{**options, "closefd": False})
        if source is file:
            return real_open(file, mode, *args, **options)
        nowhere = real_open(os.devnull, "wb")
        return nowhere if "b" in mode else Unwritten(nowhere, "utf-8")

    def os_open(self, file: Any, flags: int, *args: Any, **options: Any) -> int:
        source = self.source_for(file, not flags & (os.O_WRONLY | os.O_CREAT))
        return os.dup(source) if isinstance(source, int) else real_os_open(source, flags, *args, **options)
