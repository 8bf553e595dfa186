import eight


def heuristic(board: str) -> int:
    """An estimate of the moves from board to eight.GOAL."""
    estimate = 0
    for cell, tile in enumerate(board):
        home = eight.GOAL.index(tile)
        # The cells are numbered from 0 to 8, so a cell is in row
        # cell // 3 and in column cell % 3.
        if cell != home:
            # Add the moves that this tile needs at the least.
            estimate += 0
    return estimate


if __name__ == "__main__":
    # This part runs on your own computer, and not on the page.
    print(heuristic("23415x768"))
