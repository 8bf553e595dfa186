import heapq

import eight


def heuristic(board: str) -> int:
    """An estimate of the moves from board to eight.GOAL."""
    # 1. Put your heuristic from the last task here.
    return 0


def search(start: str) -> str:
    """The moves of a shortest way from start to eight.GOAL."""
    # Each frontier entry is (f, board, moves). heappop takes out
    # the entry with the lowest f, and heappush adds an entry.
    frontier = [(heuristic(start), start, "")]
    while frontier:
        _, board, moves = heapq.heappop(frontier)
        # 2. If this board is the goal, return its moves.
        for move, child in eight.successors(board):
            # 3. In place of this print, add the child with its f.
            #    Do so only if it is new, or if this path to it
            #    is shorter than the best one that you know.
            print(board, "goes by", moves + move, "to", child)
    return ""


if __name__ == "__main__":
    # This part runs on your own computer, and not on the page.
    print(search("23415x768"), eight.expansions)
