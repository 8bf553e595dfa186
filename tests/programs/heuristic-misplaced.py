from eight import GOAL


def heuristic(board):
    return sum(tile not in ("x", wanted) for tile, wanted in zip(board, GOAL))
