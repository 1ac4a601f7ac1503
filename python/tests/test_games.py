import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import karst_env

# It plays by a hash of the observation, so one number that differed would give another game.
HASHING_BOT = """
import json, struct, sys, zlib
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        step = 0
        print(json.dumps({"type": "ready", "reusable": True, "observations": 1}), flush=True)
    elif message["type"] == "turn":
        numbers, step = message["observation"], step + 1
        allowed = [choice for choice, is_allowed in enumerate(message["mask"]) if is_allowed]
        dice = zlib.crc32(struct.pack(f"{len(numbers)}f", *numbers), step)
        print(json.dumps({"choice": allowed[dice % len(allowed)]}), flush=True)
"""
SMALL_CAVERN = "1:4,trgt:2\n0,0,0,40,ENTRANCE=1-1\n1,0,1,30,FLOOR=0-1,2-1\n2,0,2,9,ORB=1-1\n"


def play(env, seed):
    observation, info = env.reset(seed=seed)
    rewards = []
    while "ending" not in info:
        allowed = np.flatnonzero(info["action_mask"])
        dice = zlib.crc32(observation.tobytes(), len(rewards) + 1)
        observation, reward, terminated, truncated, info = env.step(allowed[dice % len(allowed)])
        assert observation in env.observation_space
        assert terminated + truncated == ("ending" in info)
        rewards.append(reward)
    return {**info, "rewards": rewards, "truncated": truncated}


@pytest.mark.parametrize("title", ["Hunt", "Race", "Rogue", "Cavern", "Dig"])
def test_passes_gymnasiums_check_and_renders(title):
    with gymnasium.make(f"karst/{title}-v0", render_mode="ansi") as env:
        check_env(env.unwrapped, skip_render_check=title != "Hunt")
        observation, _ = env.reset(seed=7)
        assert len(env.render().splitlines()) > 5
        assert sum(part.size for part in env.unwrapped.split(observation).values()) == observation.size


@pytest.mark.parametrize(
    ("title", "settings", "flags"),
    [
        ("Hunt", {"arrows": 3, "maxTurns": 4}, "--set arrows=3 --set maxTurns=4"),
        (
            "Race",
            {"seat": 1, "vs": "random", "width": 5, "height": 6},
            "--seat 1 --vs random --set width=5 --set height=6",
        ),
        ("Rogue", {"maxTurns": 40}, "--set maxTurns=40"),
        ("Cavern", {"map": ["cavern.txt", "cavern.txt"]}, "--map cavern.txt --map cavern.txt"),
        ("Dig", {"n": 1, "k": 3, "p": 1}, "--seat detector --set n=1 --set k=3 --set p=1"),
        ("Dig", {"seat": "tunneler"}, ""),
    ],
)
def test_a_policy_sees_and_scores_the_same_as_under_karst_run(
    title, settings, flags, karst_run, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(HASHING_BOT)
    (tmp_path / "cavern.txt").write_text(SMALL_CAVERN)
    games = karst_run(title, "--bot", "bot.py", "-s", -7, "-n", 6, *flags.split())
    with gymnasium.make(f"karst/{title}-v0", **settings).unwrapped as env:
        ends = [play(env, None if index else -7) for index in range(6)]
        seat = env.games.seat
    for game, end in zip(games, ends, strict=True):
        assert game["seats"][seat]["status"] == "ok"
        assert (int(game["seed"]), game["ending"], game["seats"][seat]["score"]) == (
            end["seed"],
            end["ending"],
            end["score"],
        )
        assert sum(end["rewards"]) == end["score"] * (-1 if (title, seat) == ("Dig", 1) else 1)
        assert end["truncated"] == (end["ending"] in ("out-of-turns", "draw"))
        if title != "Dig":
            assert len(end["rewards"]) == max(1, len(range(seat, game["turns"], len(game["seats"]))))


def test_a_masked_action_changes_nothing():
    with gymnasium.make("karst/Cavern-v0") as env:
        before, _ = env.reset(seed=1)
        after, *rest, info = env.step(env.unwrapped.action_names.index("leave"))
        assert (rest, info["masked"]) == ([0, False, False], True)
        assert (before == after).all()
        with pytest.raises(ValueError, match="from 0 to 4"):
            env.step(5)


def test_hunt_remembers_what_was_ruled_out(tmp_path):
    (tmp_path / "cave.json").write_text('{"start": 1, "guard": 16, "pits": [3], "bats": []}')
    with gymnasium.make("karst/Hunt-v0", map=tmp_path / "cave.json") as env:
        env.reset(seed=1)
        env.step(0)
        rooms = env.unwrapped.split(env.step(0)[0])["rooms"]
    here, draught, no_pit = (list(np.flatnonzero(rooms[:, column]) + 1) for column in (0, 5, 8))
    assert (here, draught, no_pit) == ([1], [2], [1, 2, 5, 8])


def test_make_vec_gives_what_single_games_give():
    both = [gymnasium.make_vec("karst/Hunt-v0", 3, mode, maxTurns=5) for mode in (None, "sync")]
    assert isinstance(both[0], karst_env.KarstVectorEnv)
    np.testing.assert_equal(*(envs.reset(seed=11) for envs in both))
    endings = set()
    for actions in np.random.default_rng(1).integers(6, size=(150, 3)):
        (*own, info), (*plain, plain_info) = (envs.step(actions) for envs in both)
        np.testing.assert_equal(own, plain)
        assert ("ending" in info) == ("ending" in plain_info)
        for key in ("action_mask", "score", "_score"):
            np.testing.assert_equal(info.get(key), plain_info.get(key))
        endings |= set(info["ending"][info["_ending"]] if "ending" in info else [])
    assert {"won", "out-of-turns"} <= endings
    for envs in both:
        envs.close()


def test_an_opponent_that_crashes_is_reported(tmp_path):
    (tmp_path / "rival.py").write_text("raise SystemExit(3)")
    with gymnasium.make("karst/Race-v0", vs=tmp_path / "rival.py") as env:
        env.reset(seed=1)
        with pytest.warns(UserWarning, match="the opponent forfeited"):
            assert env.step(0)[1:3] == (1, True)


class Linear:
    def __init__(self, weight, bias):
        self.weight, self.bias = weight, bias


class Tanh:
    pass


class Sequential(list):
    pass


def test_a_saved_network_plays_in_the_sandbox_as_it_does_here(karst_run, tmp_path):
    random = np.random.default_rng(3)
    with gymnasium.make("karst/Hunt-v0", maxTurns=20) as env:
        first, second = (
            Linear(random.normal(size=shape), random.normal(size=shape[0]))
            for shape in ((8, env.observation_space.shape[0]), (6, 8))
        )
        bot = karst_env.save_bot(Sequential([first, Tanh(), second]), tmp_path / "bot")
        for game in karst_run("hunt", "--bot", bot, "--seeds", "1..8", "--set", "maxTurns=20", "--sandbox"):
            observation, info = env.reset(seed=int(game["seed"]))
            turns = 0
            while "ending" not in info:
                ratings = second.weight @ np.tanh(first.weight @ observation + first.bias) + second.bias
                observation, *_, info = env.step(ratings.argmax())
                turns += 1
            assert (info["ending"], turns) == (game["ending"], game["turns"])
    [game] = karst_run("race", "--bot", bot, "-s", 1)
    assert "was trained with 212 numbers" in game["seats"][0]["error"] + game["seats"][0].get("stderr", "")
    normalised = Sequential([first, second])
    normalised._last_obs = np.array([[-0.5, 1]])
    with pytest.raises(ValueError, match="normalised"):
        karst_env.save_bot(normalised, tmp_path / "other")
    with pytest.raises(ValueError, match="not object"):
        karst_env.save_bot(object(), tmp_path / "other")
