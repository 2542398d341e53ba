"""Checks or runs a submitted Python file: driver.py check|run program|function PATH."""

import os
import sys

NO_SOLUTION = 66


def run(step: str, mode: str, path: str) -> None:
    # Compiled from text, so that a coding line in the original no longer applies.
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    if step == "check":
        if mode == "function" and "solution" not in code.co_names:
            sys.exit(NO_SOLUTION)
        print(sys.executable)
        return

    module = type(sys)("__main__" if mode == "program" else "submission")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.argv = [path]
    if mode == "program":
        exec(code, vars(module))
        return

    with open(0, "rb", buffering=0, closefd=False) as stdin:
        board = [[int(cell) for cell in line.split()] for line in stdin.readall().splitlines()[1:]]
        # The file's own top-level test may read the board too.
        stdin.seek(0)
    try:
        exec(code, vars(module))
    except SystemExit:
        if "solution" not in vars(module):
            raise
    answer = module.solution(board)
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    with open(os.environ["GRIDJUDGE_ANSWER"], "w", encoding="utf-8") as file:
        print(answer, file=file)


def main() -> None:
    try:
        run(*sys.argv[1:])
    except Exception as error:
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


main()
