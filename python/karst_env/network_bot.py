"""A Karst bot that plays by the network in network.json. karst_env.save_bot wrote both."""

from __future__ import annotations

import json
import math
import sys
from pathlib import Path
from typing import TypedDict

OBSERVATIONS = 1


class Layer(TypedDict, total=False):
    weights: list[list[float]]
    biases: list[float] | None
    activation: str


def forward(layers: list[Layer], values: list[float]) -> list[float]:
    for layer in layers:
        if "weights" not in layer:
            values = [
                math.tanh(value) if layer["activation"] == "Tanh" else max(value, 0) for value in values
            ]
            continue
        check_size("numbers in an observation", len(layer["weights"][0]), len(values))
        # Most of an observation is 0.
        inputs = [(index, value) for index, value in enumerate(values) if value]
        values = [sum([row[index] * value for index, value in inputs]) for row in layer["weights"]]
        for index, bias in enumerate(layer["biases"] or []):
            values[index] += bias
    return values


def check_size(what: str, trained: int, given: int) -> None:
    if trained != given:
        sys.exit(
            f"This network was trained with {trained} {what}, but this game and its options have {given}."
        )


def main() -> None:
    layers = json.loads(Path(__file__).with_name("network.json").read_text())["layers"]
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            print(json.dumps({"type": "ready", "reusable": True, "observations": OBSERVATIONS}), flush=True)
        elif message["type"] == "turn":
            ratings, mask = forward(layers, message["observation"]), message["mask"]
            check_size("choices", len(ratings), len(mask))
            choices = [choice for choice, is_allowed in enumerate(mask) if is_allowed]
            print(json.dumps({"choice": max(choices, key=ratings.__getitem__)}), flush=True)


if __name__ == "__main__":
    main()
