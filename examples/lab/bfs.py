from collections import deque

import eight


def search(start: str) -> str:
    """The moves of a shortest way from start to eight.GOAL."""
    # Each frontier entry is a board and the moves that led to it.
    frontier = deque([(start, "")])
    while frontier:
        board, moves = frontier.popleft()
        # 1. If this board is the goal, return its moves.
        for move, child in eight.successors(board):
            # 2. In place of this print, add the child to the
            #    frontier, unless you have seen it before.
            print(board, "goes by", moves + move, "to", child)
    return ""


if __name__ == "__main__":
    # This part runs on your own computer, and not on the page.
    print(search("23415x768"), eight.expansions)
