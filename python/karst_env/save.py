"""Writes a trained network as a bot that needs nothing but Python."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol, cast

import numpy as np

ACTIVATIONS = ("ReLU", "Tanh")
PASSIVE = ("Flatten", "FlattenExtractor", "Identity", "Dropout")
# Where stable-baselines3 keeps the layers that choose: for PPO and A2C, and for DQN.
LAYER_PATHS = (
    ("policy.pi_features_extractor", "policy.mlp_extractor.policy_net", "policy.action_net"),
    ("policy.q_net.features_extractor", "policy.q_net.q_net"),
)


class Tensor(Protocol):
    def tolist(self) -> object: ...


def save_bot(model: object, folder: str | os.PathLike[str]) -> Path:
    """Takes a stable-baselines3 model with an MlpPolicy, or a torch.nn.Sequential of Linear, ReLU and Tanh.

    The bot makes the unmasked choice that the network rates highest.
    """
    # stable-baselines3 keeps its last observations, also in a saved model.
    last = getattr(model, "_last_obs", None)
    if isinstance(last, np.ndarray) and (last.min() < 0 or last.max() > 1):
        raise ValueError("the model was trained on normalised observations, which the bot would not get")
    parts = next(
        ([_find(model, path) for path in paths] for paths in LAYER_PATHS if _find(model, paths[-1])), [model]
    )
    layers = [layer for part in parts for layer in _layers(part)]
    if not any("weights" in layer for layer in layers):
        raise ValueError("the model has no Linear layer")
    target = Path(folder)
    network = target / "network.json"
    if (target / "bot.py").exists() and not network.exists():
        raise FileExistsError(f"{target} holds a bot that save_bot did not write; choose another folder")
    target.mkdir(parents=True, exist_ok=True)
    network.write_text(json.dumps({"layers": layers}, allow_nan=False))
    shutil.copyfile(Path(__file__).with_name("network_bot.py"), target / "bot.py")
    return target


def _find(model: object, path: str) -> object:
    for name in path.split("."):
        model = getattr(model, name, None)
    return model


def _layers(module: object) -> Iterator[dict[str, object]]:
    kind = type(module).__name__
    if kind == "Sequential":
        for inner in cast(list[object], module):
            yield from _layers(inner)
    elif kind == "Linear":
        weights, biases = (cast(Tensor | None, _find(module, name)) for name in ("weight", "bias"))
        yield {
            "weights": cast(Tensor, weights).tolist(),
            "biases": None if biases is None else biases.tolist(),
        }
    elif kind in ACTIVATIONS:
        yield {"activation": kind}
    elif kind not in PASSIVE:
        raise ValueError(f"save_bot knows Linear, ReLU and Tanh layers, and not {kind}")
