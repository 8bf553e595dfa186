"""HDU 1043 by A* with Manhattan distance.

Try: echo 2 3 4 1 5 x 7 6 8 | python3 astar.py
"""

import sys
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations, count

GOAL = "12345678x"
MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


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


def manhattan(board: str) -> int:
    ways = ((board.index(t), GOAL.index(t)) for t in "12345678")
    return sum(
        abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
        for cell, home in ways
    )


def search(start: str) -> str:
    paths, age, h = {start: ""}, count(), manhattan(start)
    frontier = [(h, h, next(age), start)]
    while True:
        # The lowest f, then the lowest h, then the oldest.
        f, h, _, board = heappop(frontier)
        if board == GOAL:
            return paths[board]
        if f - h > len(paths[board]):
            continue  # a shorter path has replaced it
        for move, child in neighbours(board):
            g, h = len(paths[board]) + 1, manhattan(child)
            if child not in paths or g < len(paths[child]):
                paths[child] = paths[board] + move
                entry = (g + h, h, next(age), child)
                heappush(frontier, entry)


cells = "".join(sys.stdin.read().split())
for first in range(0, len(cells), 9):
    start = cells[first : first + 9]
    print(search(start) if is_solvable(start) else "unsolvable")
