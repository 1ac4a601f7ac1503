"""Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away."""

import karst

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
GROUND = ".,\"'+"
SHUNNED = "#:p@"  # walls, chasms, poison and the hero


class Bot:
    def __init__(self, start):
        pass

    def turn(self, turn):
        view = turn["view"]
        hero = view["hero"]
        if hero["hp"] * 2 <= hero["maxHp"] and view["inventory"].get("h"):
            return {"type": "use", "item": "h"}
        if view["terrain"][hero["row"]][hero["col"]] == ">":
            return {"type": "descend"}
        direction = first_step(view["board"], hero)
        return {"type": "move", "dir": direction} if direction else {"type": "wait"}


def first_step(board, hero):
    """Searches breadth-first. Each place in the queue carries the direction that begins the way to it."""
    queue = [(hero["row"], hero["col"], None)]
    seen = set()
    for from_row, from_col, first in queue:
        for direction, (down, right) in STEPS.items():
            row, col = from_row + down, from_col + right
            on_board = 0 <= row < len(board) and 0 <= col < len(board[row])
            if not on_board or board[row][col] in SHUNNED or (row, col) in seen:
                continue
            if board[row][col] not in GROUND:
                return first or direction
            seen.add((row, col))
            queue.append((row, col, first or direction))
    return None


if __name__ == "__main__":
    karst.play(Bot)
