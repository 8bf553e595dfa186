from collections import deque

import eight

OPPOSITE = str.maketrans("udlr", "durl")


def search(start):
    if start == eight.GOAL:
        return ""
    frontiers = [deque([start]), deque([eight.GOAL])]
    paths = [{start: ""}, {eight.GOAL: ""}]
    side = 0
    while True:
        board = frontiers[side].popleft()
        for move, child in eight.successors(board):
            if child not in paths[side]:
                paths[side][child] = paths[side][board] + move
                frontiers[side].append(child)
            if child in paths[1 - side]:
                return paths[0][child] + paths[1][child][::-1].translate(OPPOSITE)
        side = 1 - side
