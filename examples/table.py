"""HDU 1043 by one backward search, which tables every answer.

Try: echo 2 3 4 1 5 x 7 6 8 | python3 table.py
"""

import sys
from collections import deque
from collections.abc import Iterator

GOAL = "12345678x"
MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def neighbours(board: str) -> Iterator[tuple[str, str]]:
    row, column = divmod(board.index("x"), 3)
    for move, (down, right) in MOVES.items():
        if 0 <= row + down < 3 and 0 <= column + right < 3:
            tile = board[3 * (row + down) + column + right]
            swap = str.maketrans(tile + "x", "x" + tile)
            yield move, board.translate(swap)


def make_table() -> dict[str, int]:
    distance = {GOAL: 0}
    frontier = deque([GOAL])
    while frontier:
        board = frontier.popleft()
        for _, child in neighbours(board):
            if child not in distance:
                distance[child] = distance[board] + 1
                frontier.append(child)
    return distance


def look_up(board: str, distance: dict[str, int]) -> str:
    if board not in distance:
        return "unsolvable"
    moves = ""
    while board != GOAL:
        for move, child in neighbours(board):
            if distance[child] < distance[board]:
                moves, board = moves + move, child
                break
    return moves


table = make_table()
cells = "".join(sys.stdin.read().split())
for first in range(0, len(cells), 9):
    print(look_up(cells[first : first + 9], table))
