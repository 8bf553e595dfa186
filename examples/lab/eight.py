"""The puzzle, for the programs of the lab.

Keep this file in the folder of your program. Eight's page has the
same module, so your program runs in both places without a change.

A board is a string such as "23415x768". It lists the three rows
from the top, with x for the blank.
"""

GOAL = "12345678x"

# How often successors has been called.
expansions = 0

_STEPS = {"u": -3, "d": 3, "l": -1, "r": 1}
_CELLS = sorted(GOAL)


def successors(board: str) -> list[tuple[str, str]]:
    """Each move that the blank can make, with the board after it.

    >>> successors("12345678x")
    [('u', '12345x786'), ('l', '1234567x8')]
    """
    global expansions
    if not isinstance(board, str) or sorted(board) != _CELLS:
        raise ValueError(
            "eight.successors needs a board such as '23415x768', "
            f"but it was given {board!r}"
        )
    expansions += 1
    blank = board.index("x")
    found = []
    for move, step in _STEPS.items():
        cell = blank + step
        stays_in_line = move in "ud" or cell // 3 == blank // 3
        if 0 <= cell < 9 and stays_in_line:
            cells = list(board)
            cells[blank], cells[cell] = cells[cell], "x"
            found.append((move, "".join(cells)))
    return found
