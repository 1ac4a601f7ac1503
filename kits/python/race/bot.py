"""Steps towards the treasure, and shies from where it has been. It makes no special moves yet."""

import math
from collections import Counter

import karst

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Bot:
    def __init__(self, start):
        self.visits = Counter()

    def turn(self, turn):
        view = turn["view"]
        board, you, treasure = view["board"], view["you"], view["treasure"]
        self.visits[you["row"], you["col"]] += 1

        def cost(direction):
            down, right = STEPS[direction]
            row, col = you["row"] + down, you["col"] + right
            on_board = 0 <= row < len(board) and 0 <= col < len(board[row])
            if not on_board or board[row][col] not in "?*O":  # unknown, empty or the treasure
                return math.inf
            return abs(treasure["row"] - row) + abs(treasure["col"] - col) + 3 * self.visits[row, col]

        return {"type": "move", "dir": min(STEPS, key=cost)}


if __name__ == "__main__":
    karst.play(Bot)
