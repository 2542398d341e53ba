"""A block-move solution that passes the official sample and is wrong: gridjudge stress block-move THIS_FILE"""

from collections import deque


def solution(board: list[list[int]]) -> int:
    side = len(board)

    def free(row: int, col: int) -> bool:
        return 0 <= row < side and 0 <= col < side and board[row][col] == 0

    queue = deque([((0, 0), (0, 1), 0)])
    seen = {((0, 0), (0, 1))}
    while queue:
        a, b, time = queue.popleft()
        if b == (side - 1, side - 1):
            return time
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            places = [(next_a, next_b)]
            if next_a != b and next_b != a:
                places += [(a, next_a), (b, next_b)]
            for one, other in places:
                place = min(one, other), max(one, other)
                if free(*one) and free(*other) and place not in seen:
                    seen.add(place)
                    queue.append((*place, time + 1))
    return -1
