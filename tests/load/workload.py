"""The requests that the load scripts send."""

from harness import Request, post

BODY_LIMIT = 4 << 20
MOVE_LIMIT = 500_000

SMALL_BOARD = [
    "##########",
    "#R.#....B#",
    "#..#.##..#",
    "#....#...#",
    "##.#...#.#",
    "#..#.#...#",
    "#.##...#.#",
    "#....#.O.#",
    "#.#....#.#",
    "##########",
]
SMALL_SOLVE = post("/candies/solve", board=SMALL_BOARD)


def maze(side: int) -> list[str]:
    """Corridors one cell wide, from side to side."""
    wall = "1" * (side - 2)
    rows = ["0" * side, wall + "00", "0" * side, "00" + wall]
    return [rows[row % 4] for row in range(side - 1)] + ["0" * side]


def diagonals() -> list[str]:
    """A 32x32 candies board with its exit walled in, on which the candies reach a great many positions."""
    cells = [["#" if (2 * row + col) % 7 == 0 else "." for col in range(32)] for row in range(32)]
    cells[0][1], cells[20][12] = "R", "B"
    cells[31][31], cells[31][30], cells[30][31] = "O", "#", "#"
    return ["".join(row) for row in cells]


def padded(request: Request) -> Request:
    """The same request at the body's limit."""
    return Request(request.path, (request.body or b"").ljust(BODY_LIMIT))


def filled(path: str, before: str, item: str, after: str) -> Request:
    """`item` as many times as the body's limit allows."""
    count = (BODY_LIMIT - len(before) - len(after)) // len(item)
    return Request(path, (before + item * count + after).encode())


LONGEST_TRACE = post("/block-move/judge", board=["0" * 500] * 500, moves="D" * 400 + "RL" * 249_800, trace=True)

COSTLIEST = [
    post("/candies/solve/batch", cases=[{"board": diagonals(), "max_moves": "unlimited"}] * 1000),
    padded(post("/block-move/solve", board=maze(500), trace=True, echo=True)),
    LONGEST_TRACE,
    post("/block-move/solve/batch", cases=[{"board": maze(500)}] * 16),
    post("/block-move/judge/batch", cases=[{"board": maze(100), "answer": 1}] * 400, diagnose=True),
    post("/block-move/generate", seed=1, count=4, rows=500, min_shortest=100_000),
    post("/candies/generate", seed=1, min_shortest=200),
    post("/block-move/stress", seed=1),
    post("/block-move/suite", seed=1),
]
