from collections import deque

import eight


def search(start: str) -> str:
    """The moves of a shortest way from start to eight.GOAL."""
    # Side 0 searches from the start, and side 1 from the goal.
    frontiers = [deque([start]), deque([eight.GOAL])]
    # Each side keeps the moves from its own end to each board.
    paths = [{start: ""}, {eight.GOAL: ""}]
    side = 0
    while frontiers[side]:
        board = frontiers[side].popleft()
        for move, child in eight.successors(board):
            # 1. In place of this print, add the child to this
            #    side, unless this side has seen it before.
            print(side, "reaches", child, paths[side][board] + move)
            # 2. If the other side has seen the child, join the
            #    two paths into one that leads to the goal.
        side = 1 - side
    # 3. Deal with a start that is the goal already.
    return ""


if __name__ == "__main__":
    # This part runs on your own computer, and not on the page.
    print(search("23415x768"), eight.expansions)
