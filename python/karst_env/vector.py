"""Many games in one Karst process, all stepped in one exchange."""

import operator
from collections.abc import Mapping, Sequence

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from karst_env.games import METADATA, Games, Observation, Steps, check_render_mode

Info = dict[str, object]
Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | NDArray[np.int64] | None


class KarstVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[np.generic]]):
    """As is usual in Gymnasium, the step after a game's last one starts the next and ignores its action."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, game: str, num_envs: int = 1, render_mode: str | None = None, **settings: object
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        self.num_envs = num_envs
        self.render_mode = check_render_mode(render_mode)
        self.games = Games(game, settings)
        self.single_observation_space = self.games.observation_space
        self.single_action_space = self.games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.action_names = self.games.action_names
        self._ended: list[int] | None = None

    def reset(
        self, *, seed: Seeds = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, Info]:
        """One seed S starts the games from S, S + 1 and so on. Each goes on as `karst run -s` would."""
        if options:
            raise ValueError("reset takes no options, not even reset_mask; a game's are keywords of make_vec")
        given = seed.tolist() if isinstance(seed, np.ndarray) else seed
        seeds = given if isinstance(given, Sequence) else self._seeds_from(given)
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {self.num_envs} games, but {len(seeds)} seeds")
        steps = self.games.choose([None if each is None else str(each) for each in seeds])
        self._ended = []
        return steps.observations, self._info(steps)

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("no games are going on: call reset")
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"the actions must be {self.num_envs} whole numbers, not {given.dtype}{given.shape}"
            )
        choices = given.tolist()
        for index in self._ended:
            choices[index] = None
        steps = self.games.choose(choices)
        self._ended = [end["index"] for end in steps.ended]
        is_over = self._flags(self._ended)
        truncated = self._flags([end["index"] for end in steps.ended if end["truncated"]])
        info = self._info(steps) | {"masked": self._flags(steps.masked), "_masked": ~self._flags([])}
        if self._ended:
            info |= self._of_ended("ending", [end["ending"] for end in steps.ended], np.object_)
            info |= self._of_ended("score", [end["score"] for end in steps.ended], np.float64)
            info |= self._of_ended("seed", [int(end["seed"]) for end in steps.ended], np.int64)
        return steps.observations, np.array(steps.rewards, np.float64), is_over & ~truncated, truncated, info

    def split(self, observations: Observation) -> dict[str, Observation]:
        """The observations' parts by name, each in its own shape."""
        return self.games.split(observations)

    def render(self) -> tuple[str, ...] | None:  # type: ignore[override, unused-ignore]
        pictures = tuple(self.games.draw(index) for index in range(self.num_envs if self.render_mode else 0))
        if self.render_mode == "human":
            print(*pictures, sep="\n\n", end="\n\n")
        return pictures if self.render_mode == "ansi" else None

    def close_extras(self, **_: object) -> None:
        # Gymnasium also calls this on one whose start failed.
        if hasattr(self, "games"):
            self.games.process.close()

    def _seeds_from(self, seed: int | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        first = operator.index(seed)
        super().reset(seed=first % 2**64)
        return range(first, first + self.num_envs)

    def _info(self, steps: Steps) -> Info:
        if self.render_mode == "human":
            self.render()
        return {"action_mask": steps.masks, "_action_mask": ~self._flags([])}

    def _flags(self, indices: list[int]) -> Flags:
        flags = np.zeros(self.num_envs, np.bool_)
        if indices:
            flags[indices] = True
        return flags

    def _of_ended(self, key: str, values: Sequence[object], kind: type[np.generic]) -> Info:
        """Gymnasium's form for what only some games have: the values, and under "_KEY" who has them."""
        ended = self._ended or []
        array = np.zeros(self.num_envs, kind)
        array[ended] = values
        return {key: array, f"_{key}": self._flags(ended)}
