"""As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge."""

import karst


class Bot:
    def __init__(self, start):
        self.n = start["options"]["n"]
        self.rounds = start["options"]["p"]
        self.column = start["botSeed"] % (self.n + 1)

    def turn(self, turn):
        view = turn["view"]
        if view["role"] == "tunneler":
            x = self.column
            return {"type": "dig", "edges": [[[x, y], [x, y + 1]] for y in range(self.n)]}
        if view["round"] > self.rounds:
            return {"type": "guess", "edges": view["found"]}

        # A repeated probe is free. A better bot would let each round's findings guide the next.
        side = range(self.n + 1)
        return {"type": "probe", "vertices": [[x, y] for x in side for y in side if (x + y) % 2 == 1]}


if __name__ == "__main__":
    karst.play(Bot)
