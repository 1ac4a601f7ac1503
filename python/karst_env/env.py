"""One game at a time."""

import operator
from collections.abc import Mapping
from typing import SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from karst_env.games import METADATA, Games, Mask, Observation, check_render_mode

Info = dict[str, object]


class KarstEnv(gymnasium.Env[Observation, np.int64]):
    """The keywords are `seat`, `vs`, `map` and the game's options, as for `karst env`."""

    metadata = METADATA

    def __init__(self, game: str, render_mode: str | None = None, **settings: object) -> None:
        self.render_mode = check_render_mode(render_mode)
        self.games = Games(game, settings)
        self.observation_space = self.games.observation_space
        self.action_space = self.games.action_space
        self.action_names = self.games.action_names
        self._mask: Mask = np.ones(len(self.action_names), np.int8)
        self._has_seed = False
        self._is_over = True

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, Info]:
        """With no seed it plays the next one, so the games are those of `karst run -s SEED -n COUNT`."""
        if options:
            raise ValueError("a game's options are keywords of gymnasium.make, and cannot change at a reset")
        # Karst's seeds may be negative, and NumPy's may not.
        super().reset(seed=None if seed is None else operator.index(seed) % 2**64)
        if seed is None and not self._has_seed:
            seed = int(self.np_random.integers(2**63))
        steps = self.games.choose([None if seed is None else str(seed)])
        self._has_seed, self._is_over = True, False
        return steps.observations[0], self._show(steps.masks[0])

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """A masked action changes nothing, earns 0 and sets info["masked"]."""
        if self._is_over:
            raise gymnasium.error.ResetNeeded("no game is going on: call reset")
        steps = self.games.choose([operator.index(action)])
        info = self._show(steps.masks[0]) | {"masked": bool(steps.masked)}
        truncated = False
        for end in steps.ended:
            self._is_over, truncated = True, end["truncated"]
            info |= {"ending": end["ending"], "score": end["score"], "seed": int(end["seed"])}
        terminated = self._is_over and not truncated
        return steps.observations[0], float(steps.rewards[0]), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib's MaskablePPO looks for."""
        return self._mask.astype(np.bool_)

    def split(self, observation: Observation) -> dict[str, Observation]:
        """An observation's parts by name, each in its own shape."""
        return self.games.split(observation)

    def render(self) -> str | None:  # type: ignore[override, unused-ignore]
        if self.render_mode == "human":
            print(self.games.draw(0), end="\n\n")
        return self.games.draw(0) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.games.process.close()

    def _show(self, mask: Mask) -> Info:
        self._mask = mask
        if self.render_mode == "human":
            self.render()
        return {"action_mask": mask}
