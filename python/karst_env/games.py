"""Games in one Karst process, as arrays."""

import binascii
import json
import math
import warnings
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from karst_env.process import KarstError, Process

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

METADATA = {"render_modes": ["ansi", "human"], "render_fps": 4}
USUAL_SEATS = {"dig": "detector"}


class Spaces(TypedDict):
    version: str
    observations: int
    seat: int
    options: dict[str, object]
    parts: dict[str, list[int]]
    choices: list[str]


class Forfeit(TypedDict):
    seat: int
    status: str
    error: str


class End(TypedDict, total=False):
    index: int
    seed: str
    ending: str
    score: float
    truncated: bool
    forfeit: Forfeit


class Answer(TypedDict):
    observations: str
    masks: str
    rewards: list[float]
    masked: list[int]
    ended: list[End]


class Steps(NamedTuple):
    observations: Observation
    masks: Mask
    rewards: list[float]
    masked: list[int]
    ended: list[End]


class Games:
    def __init__(self, game: str, settings: Mapping[str, object]) -> None:
        self.process = Process([game, *_flags({"seat": USUAL_SEATS.get(game), **settings})])
        try:
            told = cast(Spaces, self.process.ask({"type": "spaces"}))
        except (KarstError, ValueError):
            # A Karst that is too old has no such command.
            self.process.check_version()
            self.process.close()
            raise
        self.process.check_version(told["version"])
        self.seat = told["seat"]
        self.options = told["options"]
        self.parts = {name: tuple(shape) for name, shape in told["parts"].items()}
        self.action_names = told["choices"]
        size = sum(math.prod(shape) for shape in self.parts.values())
        self.observation_space = spaces.Box(0, 1, (size,), np.float32)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.action_names))

    def choose(self, choices: Sequence[int | str | None]) -> Steps:
        """For each game an action, a seed to start from, or None to start from the next seed."""
        answer = cast(Answer, self.process.ask({"type": "choose", "choices": choices}))
        for end in answer["ended"]:
            if "forfeit" in end and end["forfeit"]["seat"] != self.seat:
                warnings.warn(f"the opponent forfeited: {end['forfeit']['error']}", stacklevel=1)
        observations = np.frombuffer(binascii.a2b_base64(answer["observations"]), np.uint8)
        masks = np.frombuffer(binascii.a2b_base64(answer["masks"]), np.int8)
        return Steps(
            np.divide(observations.reshape(len(choices), -1), np.float32(255), dtype=np.float32),
            masks.reshape(len(choices), -1).copy(),
            answer["rewards"],
            answer["masked"],
            answer["ended"],
        )

    def draw(self, index: int) -> str:
        return cast(dict[str, str], self.process.ask({"type": "render", "env": index}))["text"]

    def split(self, observation: Observation) -> dict[str, Observation]:
        bounds = np.cumsum([math.prod(shape) for shape in self.parts.values()])
        pieces = np.split(observation, bounds[:-1], axis=-1)
        return {
            name: piece.reshape(*observation.shape[:-1], *shape)
            for (name, shape), piece in zip(self.parts.items(), pieces, strict=True)
        }


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "human"):
        # stable-baselines3 first asks for "rgb_array", and does without it after a TypeError.
        raise TypeError(f'render_mode is "ansi", "human" or None, not {mode!r}')
    return mode


def _flags(settings: Mapping[str, object]) -> list[str]:
    flags = []
    for key, value in settings.items():
        if key in ("seat", "vs", "opponent", "map", "salt", "time_limit", "memory_limit", "rules_version"):
            name = "vs" if key == "opponent" else key.replace("_", "-")
            values = value if isinstance(value, list | tuple) else [value]
            flags += [f"--{name}={item}" for item in values if item is not None]
        elif key == "sandbox":
            flags += ["--sandbox"] if value else []
        else:
            text = value if isinstance(value, str) else json.dumps(value, default=lambda item: item.tolist())
            flags.append(f"--set={key}={text}")
    return flags
