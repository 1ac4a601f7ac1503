"""Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least."""

import json
from collections import Counter
from pathlib import Path

import karst

# Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
KNOWN = json.loads(Path(__file__).with_name("actions.json").read_bytes())


class Bot:
    def __init__(self, start: dict) -> None:
        self.opening = list(KNOWN["openings"][start["seat"]])
        self.actions = KNOWN["actions"][start["seat"]]
        self.tries: Counter = Counter()

    def turn(self, turn: dict) -> dict:
        legal = turn["view"].get("legal") if KNOWN["useLegal"] else None
        if self.opening and not legal:
            return self.opening.pop(0)
        action = min(legal or self.actions, key=lambda choice: self.tries[json.dumps(choice)])
        self.tries[json.dumps(action)] += 1
        return action


if __name__ == "__main__":
    karst.play(Bot)
