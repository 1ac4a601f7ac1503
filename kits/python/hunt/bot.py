"""Explores the rooms that must be safe, and shoots whenever it smells the guard."""

from collections import Counter

import karst


class Bot:
    def __init__(self, start):
        self.safe = set()
        self.tries = Counter()

    def turn(self, turn):
        view = turn["view"]
        self.safe.add(view["room"])
        self.tries[view["room"]] += 1

        if "guard" in view["senses"]:
            room = self.least_tried(view["exits"])
            self.tries[room] += 1
            return {"type": "shoot", "room": room}
        if not view["senses"]:
            self.safe.update(view["exits"])
        safe_exits = [room for room in view["exits"] if room in self.safe]
        return {"type": "move", "room": self.least_tried(safe_exits or view["exits"])}

    def least_tried(self, rooms):
        return min(rooms, key=lambda room: self.tries[room])


if __name__ == "__main__":
    karst.play(Bot)
