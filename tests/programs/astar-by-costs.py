import heapq

import eight


def heuristic(board):
    total = 0
    for cell, tile in enumerate(board):
        if tile != "x":
            home = eight.GOAL.index(tile)
            total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total


def search(start):
    frontier = [(heuristic(start), start, "")]
    best = {start: 0}
    while frontier:
        _, board, moves = heapq.heappop(frontier)
        if board == eight.GOAL:
            return moves
        g = len(moves) + 1
        for move, child in eight.successors(board):
            if child not in best or g < best[child]:
                best[child] = g
                heapq.heappush(frontier, (g + heuristic(child), child, moves + move))
    return None
