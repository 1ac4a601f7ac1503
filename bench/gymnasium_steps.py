"""Prints the steps a second of each game under make_vec, with FrozenLake's from the same run."""

import statistics
import time

import gymnasium
import numpy as np

import karst_env  # noqa: F401

GAMES = 256
ROUNDS = 5
SECONDS = 2
ROWS: dict[str, tuple[str, dict[str, str]]] = {
    "FrozenLake": ("FrozenLake-v1", {}),
    "Hunt": ("karst/Hunt-v0", {}),
    "Race against `random`": ("karst/Race-v0", {"vs": "random"}),
    "Race against `champion`": ("karst/Race-v0", {}),
    "Cavern": ("karst/Cavern-v0", {}),
    "Rogue": ("karst/Rogue-v0", {}),
    "Dig, as the Detector": ("karst/Dig-v0", {}),
}


def steps_a_second(name: str, settings: dict[str, str]) -> float:
    """By random legal actions. Only the time in `step` counts, and a step that starts a game is one."""
    envs = gymnasium.make_vec(name, GAMES, None, None, None, **settings)
    random = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    for seconds in (SECONDS / 2, SECONDS):
        steps, spent = 0, 0.0
        while spent < seconds:
            mask = info.get("action_mask", np.ones((GAMES, 4)))
            actions = (random.random(mask.shape) * mask).argmax(axis=1)
            began = time.perf_counter()
            *_, info = envs.step(actions)
            spent += time.perf_counter() - began
            steps += GAMES
    envs.close()
    return steps / spent


rounds = [{title: steps_a_second(*row) for title, row in ROWS.items()} for _ in range(ROUNDS)]
print(f"| {GAMES} games | Steps a second | Against FrozenLake | Lowest and highest |\n|---|---|---|---|")
for title in ROWS:
    rate = statistics.median(each[title] for each in rounds)
    ratios = [each[title] / each["FrozenLake"] for each in rounds]
    spread = f"{min(ratios):.3g} to {max(ratios):.3g}"
    print(f"| {title} | {rate:,.0f} | {statistics.median(ratios):.3g} | {spread} |")
