"""Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet."""

import heapq

import karst


class Bot:
    def __init__(self, start):
        self.seen = set()
        self.trail = []
        self.tiles = {}

    def turn(self, turn):
        # The map comes once, with the first turn of the scram.
        for event in turn["events"]:
            self.tiles = {tile["id"]: tile for tile in event["tiles"]}
        view = turn["view"]
        return self.find(view) if view["phase"] == "find" else self.scram(view)

    def find(self, view):
        self.seen.add(view["at"]["id"])
        fresh = [tile for tile in view["neighbors"] if tile["id"] not in self.seen]
        if not fresh:
            return {"type": "move", "to": self.trail.pop()}
        self.trail.append(view["at"]["id"])
        return {"type": "move", "to": fresh[0]["id"]}

    def scram(self, view):
        if view["at"] == view["exit"]:
            return {"type": "leave"}
        cost, path = self.ways_from(view["at"])
        return {"type": "walk", "path": path[view["exit"]]}

    def ways_from(self, source):
        """The cheapest way to each tile, by Dijkstra's method: its cost, and the tiles to step on."""
        cost, path = {}, {}
        queue = [(0, source, [])]
        while queue:
            spent, tile, steps = heapq.heappop(queue)
            if tile in cost:
                continue
            cost[tile], path[tile] = spent, steps
            for edge in self.tiles[tile]["edges"]:
                if edge["to"] not in cost:
                    heapq.heappush(queue, (spent + edge["weight"], edge["to"], steps + [edge["to"]]))
        return cost, path


if __name__ == "__main__":
    karst.play(Bot)
