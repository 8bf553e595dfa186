import eight

BACK = {"u": "d", "d": "u", "l": "r", "r": "l"}


class Side:
    def __init__(self, root):
        self.layer = [root]
        self.parents = {root: None}

    def grow(self):
        boards, self.layer = self.layer, []
        for board in sorted(boards):
            for move, child in eight.successors(board):
                if child not in self.parents:
                    self.parents[child] = (board, move)
                    self.layer.append(child)

    def moves_back_from(self, board):
        while self.parents[board]:
            board, move = self.parents[board]
            yield move


def search(start):
    forward, backward = Side(start), Side(eight.GOAL)
    while not (shared := forward.parents.keys() & backward.parents.keys()):
        min(backward, forward, key=lambda side: len(side.layer)).grow()
    meeting = min(shared)
    first = list(forward.moves_back_from(meeting))[::-1]
    return first + [BACK[move] for move in backward.moves_back_from(meeting)]
