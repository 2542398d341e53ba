"""Checks or runs a submitted Python file: driver.py check|run program|function PATH."""

from __future__ import annotations

import os
import sys

from gridjudge_files import FOLDER, StandIns, mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import IO, Any, Callable

STEP, MODE, PATH = sys.argv[1:]
# A thread would otherwise take a stack as large as the main one, and a dozen of those pass the memory limit.
THREAD_STACK_BYTES = 64 << 20
# The most that Windows allows.
LARGE_STACK_BYTES = 255 << 20
TEST_FRAMEWORKS = ("hypothesis", "nose", "parameterized", "pytest")

start_tracing: Callable[[], None] | None = None


class Inert:
    """Stands in for a test framework: it has every attribute and takes every call, so no test is run."""

    def __getattr__(self, name: str) -> Inert:
        # An `import` asks for this.
        if name == "__spec__":
            mark("tests", 0)
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: Any, **__: Any) -> Inert:
        return self


def read_source() -> bytes:
    with open(os.path.join(FOLDER, "source.txt"), "rb") as source:
        return source.read()


def new_module() -> ModuleType:
    module = type(sys)("__main__" if MODE == "program" else "submission")
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    sys.argv = [PATH]
    return module


def define_solution(code: CodeType, module: ModuleType) -> Exception | None:
    """Runs the file. What fails after `solution` is defined is a test of it, so that error is only returned."""
    for name in set(code.co_names).intersection(TEST_FRAMEWORKS):
        sys.modules[name] = Inert()  # type: ignore[assignment]
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        if "solution" not in vars(module):
            raise
        if isinstance(error, Exception):
            mark("tests", 0)
            return error
    return None


def execute(code: CodeType, module: ModuleType) -> str | None:
    """Runs the file on the board at descriptor 0, and returns what `solution` does, if it is a function."""
    if start_tracing:
        start_tracing()
    if MODE == "program":
        exec(code, vars(module))
        return None
    text = os.read(0, os.fstat(0).st_size)
    board = [list(map(int, line.split())) for line in text.splitlines()[1:]]
    # The file's own top-level test may read the board too.
    os.lseek(0, 0, os.SEEK_SET)
    failure = define_solution(code, module)
    # The file's own top-level test searched another board.
    if "gridjudge_recorder" in sys.modules:
        sys.modules["gridjudge_recorder"].begin()
    try:
        answer = module.solution(board)
    except Exception:
        # What it needs may have been left undefined by that failure.
        if failure:
            print_traceback(failure)
        raise
    return f"{int(answer) if isinstance(answer, float) and answer.is_integer() else answer}\n"


def print_traceback(error: BaseException) -> None:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    sys.stderr.write("".join(line for line in lines if not line.startswith(f'  File "{FOLDER}{os.sep}gridjudge_')))


def run_once(code: CodeType) -> None:
    answer = execute(code, new_module())
    if answer is not None:
        with open(os.environ["GRIDJUDGE_ANSWER"], "w", encoding="utf-8") as file:
            file.write(answer)


def run_as_a_process_would(code: CodeType, output: int) -> bool:
    """Runs the file, and then what the interpreter does at its exit. Returns whether the ending was clean."""
    import atexit

    streams = [open(number, "w" if number else "r", encoding="utf-8", closefd=False) for number in range(3)]  # noqa: SIM115
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        vars(sys).update({name: stream, f"__{name}__": stream})
    module, modules, recursion_limit = new_module(), len(sys.modules), sys.getrecursionlimit()
    try:
        os.write(output, (execute(code, module) or "").encode())
        is_clean = True
    except BaseException as error:
        status = error.code if isinstance(error, SystemExit) else 1
        # Any other value, even an empty text, is printed, and the status is 1.
        is_clean = status is None or (isinstance(status, int) and status == 0)
        if not isinstance(error, SystemExit):
            print_traceback(error)
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if thread not in (threading.current_thread(), threading.main_thread()) and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    for written in sys.stdout, streams[1], streams[2]:
        try:
            written.flush()
        except ValueError:
            pass
        except OSError:
            is_clean = False
    vars(module).clear()
    sys.setrecursionlimit(recursion_limit)
    # The user's other modules have globals too.
    for name, imported in list(sys.modules.items())[modules:]:
        if os.path.dirname(getattr(imported, "__file__", None) or "").startswith(os.path.dirname(PATH)):
            del sys.modules[name]
    return is_clean


def run_in_a_fork(code: CodeType, output: int) -> bool:
    child = os.fork()
    if child == 0:
        os._exit(0 if run_as_a_process_would(code, output) else 1)
    return os.waitpid(child, 0)[1] == 0


def scratch_file() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("gridjudge"), "w+b", buffering=0)
    import tempfile

    return tempfile.TemporaryFile(buffering=0)


def refill(file: IO[bytes], content: bytes) -> None:
    file.seek(0)
    file.write(content)
    file.truncate()
    file.seek(0)


def serve(code: CodeType, way: str) -> None:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    board, output, nowhere = scratch_file(), scratch_file(), os.open(os.devnull, os.O_WRONLY)
    output_bytes = int(os.environ["GRIDJUDGE_OUTPUT_BYTES"])
    run = run_in_a_fork if way == "fork" else run_as_a_process_would
    for length in requests:
        refill(board, requests.read(int(length)))
        refill(output, b"")
        os.dup2(board.fileno(), 0)
        os.dup2(output.fileno() if MODE == "program" else nowhere, 1)
        is_clean = run(code, output.fileno())
        output.seek(0)
        printed = output.read(output_bytes + 1)
        replies.write(b"%d %d\n%s" % (not is_clean, len(printed), printed))
        replies.flush()


def compile_source(source: bytes | str) -> CodeType:
    """Bytes are read in the encoding that they name."""
    return compile(source, PATH, "exec", dont_inherit=True)


def lacks_solution(code: CodeType) -> bool:
    return MODE == "function" and "solution" not in code.co_names


def start_recording(source: bytes) -> None:
    """Of whatever the environment asks for."""
    global start_tracing
    if "GRIDJUDGE_RECORD" in os.environ:
        import gridjudge_recorder

        gridjudge_recorder.install(PATH, source, int(os.environ["GRIDJUDGE_RECORD"]))
    if "GRIDJUDGE_LINES" in os.environ or "GRIDJUDGE_TIME" in os.environ:
        import gridjudge_lines

        start_tracing = gridjudge_lines.tracing(PATH, source, is_timed="GRIDJUDGE_TIME" in os.environ)


def run() -> None:
    source = read_source()
    code = compile_source(source)
    if STEP == "check":
        if lacks_solution(code):
            sys.exit("gridjudge: no solution")
        return
    if b"threading" in source or b"concurrent" in source:
        import threading

        threading.stack_size(THREAD_STACK_BYTES)
    start_recording(source)
    StandIns(PATH).install()
    # Last, since the judge has none of the user's other files, and one named `queue.py` must not hide the real one.
    sys.path.append(os.path.dirname(PATH))
    if "GRIDJUDGE_WARM" in os.environ:
        serve(code, os.environ["GRIDJUDGE_WARM"])
    else:
        run_once(code)


def run_on_a_large_stack() -> None:
    """On a thread, which can have a larger stack than the system gives the first."""
    import threading

    raised: list[BaseException] = []

    def run_and_keep_its_end() -> None:
        threading.stack_size(THREAD_STACK_BYTES)
        try:
            run()
        except BaseException as error:
            raised.append(error)

    threading.stack_size(LARGE_STACK_BYTES)
    thread = threading.Thread(target=run_and_keep_its_end)
    thread.start()
    thread.join()
    if raised:
        raise raised[0]


def main() -> None:
    try:
        (run_on_a_large_stack if "GRIDJUDGE_SMALL_STACK" in os.environ else run)()
    except Exception as error:
        print_traceback(error)
        sys.exit(1)


# The playground imports this file.
if __name__ == "__main__":
    main()
