"""It keeps a global table, leaves the start out of it, and finds the moves afterwards."""

from eight import GOAL, successors

parents = {}


def move_between(board, child):
    return next(move for move, other in successors(board) if other == child)


def search(start):
    layer = {start}
    while GOAL not in layer:
        following = set()
        for board in layer:
            for _, child in reversed(successors(board)):
                if child not in parents:
                    parents[child] = board
                    following.add(child)
        layer = following
    moves, board = [], GOAL
    while board != start:
        moves.append(move_between(parents[board], board))
        board = parents[board]
    return moves[::-1]


if __name__ == "__main__":
    print(search(input()))
