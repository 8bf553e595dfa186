import eight


def heuristic(board):
    total = 0
    for cell, tile in enumerate(board):
        if tile != "x":
            home = eight.GOAL.index(tile)
            total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total
