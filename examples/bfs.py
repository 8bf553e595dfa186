"""HDU 1043 by breadth-first search.

Try: echo 2 3 4 1 5 x 7 6 8 | python3 bfs.py
"""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import combinations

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


def search(start: str) -> str:
    # Each board seen, with its parent and its move.
    parents = {start: ("", "")}
    frontier = deque([start])
    while GOAL not in parents:
        board = frontier.popleft()
        for move, child in neighbours(board):
            if child not in parents:
                parents[child] = (board, move)
                frontier.append(child)

    moves, board = "", GOAL
    while board != start:
        board, move = parents[board]
        moves = move + moves
    return moves


cells = "".join(sys.stdin.read().split())
for first in range(0, len(cells), 9):
    start = cells[first : first + 9]
    print(search(start) if is_solvable(start) else "unsolvable")
