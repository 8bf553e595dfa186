"""It has a closed set, the newest of any tie goes first, and its estimates are not whole."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import count
from queue import PriorityQueue

import eight

HOMES = {tile: divmod(cell, 3) for cell, tile in enumerate(eight.GOAL) if tile != "x"}


@dataclass
class Node:
    board: str
    moves: tuple[str, ...] = ()


def heuristic(board):
    return sum(math.dist(divmod(board.index(tile), 3), HOMES[tile]) for tile in HOMES)


def search(start):
    frontier, closed, age = PriorityQueue(), set(), count()
    frontier.put((0, 0, Node(start)))
    while (node := frontier.get()[2]).board != eight.GOAL:
        closed.add(node.board)
        for move, board in eight.successors(node.board):
            if board not in closed:
                child = Node(board, (*node.moves, move))
                frontier.put((len(child.moves) + heuristic(board), -next(age), child))
    return node.moves
