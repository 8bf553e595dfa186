"""HDU 1043 by breadth-first search from both ends.

Try: echo 2 3 4 1 5 x 7 6 8 | python3 bidirectional.py
"""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import combinations

GOAL = "12345678x"
MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
INVERT = str.maketrans("udlr", "durl")


def neighbours(board: str) -> Iterator[tuple[str, str]]:
    row, column = divmod(board.index("x"), 3)
    for move, (down, right) in MOVES.items():
        if 0 <= row + down < 3 and 0 <= column + right < 3:
            tile = board[3 * (row + down) + column + right]
            swap = str.maketrans(tile + "x", "x" + tile)
            yield move, board.translate(swap)


def is_solvable(board: str) -> bool:
    pairs = combinations(board.replace("x", ""), 2)
    return sum(one > other for one, other in pairs) % 2 == 0


def search(start: str) -> str:
    # By side: the moves from its end to each board seen.
    paths = [{start: ""}, {GOAL: ""}]
    queues = [deque([start]), deque([GOAL])]
    while not any(b in paths[1] for b in queues[0]):
        side = 1 if len(queues[1]) < len(queues[0]) else 0
        frontier, seen = queues[side], paths[side]
        for _ in range(len(frontier)):  # a whole layer
            board = frontier.popleft()
            for move, child in neighbours(board):
                if child not in seen:
                    seen[child] = seen[board] + move
                    frontier.append(child)
    met = next(b for b in queues[0] if b in paths[1])
    forward, backward = paths[0][met], paths[1][met]
    return forward + backward[::-1].translate(INVERT)


cells = "".join(sys.stdin.read().split())
for first in range(0, len(cells), 9):
    start = cells[first : first + 9]
    print(search(start) if is_solvable(start) else "unsolvable")
