"""Uniform-cost search for the 8-puzzle, to be made into A*.

README.md has the tasks. A board is a string such as 23415x768.
"""

import sys
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

GOAL = "12345678x"
STEPS = {"u": -3, "d": 3, "l": -1, "r": 1}


def heuristic(board: str) -> int:
    """Task 1: estimate the moves from this board to GOAL."""
    return 0


def priority(g: int, board: str) -> int:
    """Task 2: the board with the lowest value is expanded next."""
    return g


def successors(board: str) -> Iterator[tuple[str, str]]:
    """Each move of the blank, and the board that it makes."""
    blank = board.index("x")
    for move, step in STEPS.items():
        cell = blank + step
        stays_in_line = move in "ud" or cell // 3 == blank // 3
        if 0 <= cell < 9 and stays_in_line:
            cells = list(board)
            cells[blank], cells[cell] = cells[cell], "x"
            yield move, "".join(cells)


def search(start: str, expanded: list[str]) -> str:
    """The moves to GOAL. Each board expanded joins the list."""
    paths, age = {start: ""}, count()
    frontier = [(priority(0, start), next(age), 0, start)]
    while frontier:
        _, _, g, board = heappop(frontier)
        if board == GOAL:
            return paths[board]
        if g > len(paths[board]):
            continue  # a shorter path has replaced it
        expanded.append(board)
        for move, child in successors(board):
            if child not in paths or g + 1 < len(paths[child]):
                paths[child] = paths[board] + move
                value = priority(g + 1, child)
                heappush(frontier, (value, next(age), g + 1, child))
    return "unsolvable"


def main(job: str) -> None:
    for line in filter(str.strip, sys.stdin):
        board = "".join(line.split()).replace("0", "x")
        if job == "estimate":
            print(heuristic(board))
            continue
        expanded: list[str] = []
        moves = search(board, expanded)
        print("\n".join(expanded) if job == "trace" else moves)


if sys.argv[1:] in (["solve"], ["trace"], ["estimate"]):
    main(sys.argv[1])
else:
    sys.exit("usage: starter.py solve|trace|estimate < boards.txt")
