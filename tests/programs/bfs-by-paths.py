from collections import deque

import eight


def search(start):
    frontier = deque([(start, "")])
    seen = {start}
    while frontier:
        board, moves = frontier.popleft()
        if board == eight.GOAL:
            return moves
        for move, child in eight.successors(board):
            if child not in seen:
                seen.add(child)
                frontier.append((child, moves + move))
    return None
