import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import pytest

import karst_env
from karst_env import KarstError
from karst_env.process import _find_karst, _split_command

PARENT = """
import os, time, gymnasium, karst_env
env = gymnasium.make("karst/Hunt-v0")
env.reset(seed=1)
child = os.fork()
if child:
    print(env.unwrapped.games.process.pid, child, flush=True)
time.sleep(60)
"""


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_has_the_version_of_the_npm_package():
    assert (
        karst_env.__version__
        == json.loads((Path(__file__).parents[2] / "package.json").read_text())["version"]
    )


def test_karst_ends_with_a_parent_that_is_killed_although_its_fork_lives():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        karst, fork = map(int, parent.stdout.readline().split())
        assert is_running(karst)
        parent.kill()
    deadline = time.monotonic() + 30
    while is_running(karst) and time.monotonic() < deadline:
        time.sleep(0.05)
    os.kill(fork, signal.SIGKILL)
    assert not is_running(karst)


def test_says_that_karst_has_died_or_was_closed():
    env = gymnasium.make("karst/Hunt-v0")
    env.reset(seed=1)
    os.kill(env.unwrapped.games.process.pid, signal.SIGKILL)
    with pytest.raises(KarstError, match="killed by signal 9"):
        env.step(0)
    env.close()
    with pytest.raises(KarstError, match="closed"):
        env.reset()


def test_goes_on_after_ctrl_c_in_a_step(monkeypatch):
    with gymnasium.make("karst/Hunt-v0") as env:
        expected, _ = env.reset(seed=1)
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(env.unwrapped.games.process, "_read", lambda: signal.raise_signal(signal.SIGINT))
            env.step(0)
        assert (env.reset(seed=1)[0] == expected).all()


@pytest.mark.parametrize(
    ("variable", "cause"), [("", "no program karst on the PATH"), ("/no/karst", "KARST is '/no/karst'")]
)
def test_says_that_karst_is_missing(variable, cause, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("KARST", variable)
    with pytest.raises(KarstError, match=cause):
        gymnasium.make("karst/Hunt-v0")


@pytest.mark.parametrize(
    ("script", "version"),
    [
        ('[ "$1" = --version ] && echo 0.1.0 || exit 2', "0.1.0"),
        ("""read line; echo '{"version": "9.0.0"}'""", "9.0.0"),
    ],
)
def test_says_that_karst_has_another_version(script, version, monkeypatch, tmp_path):
    program = tmp_path / "my karst"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setenv("KARST", str(program))
    with pytest.raises(KarstError, match=f"my karst is version '{version}'"):
        gymnasium.make("karst/Hunt-v0")


def test_reads_a_windows_command_with_quoted_paths():
    command = r'"C:\Program Files\node.exe" C:\Users\O' + "'" + r"Neil\karst.js"
    assert _split_command(command, True) == [r"C:\Program Files\node.exe", r"C:\Users\O'Neil\karst.js"]


def test_a_damaged_variable_gives_a_program_or_is_named(monkeypatch):
    dice = random.Random(1)
    whole = f"'{sys.executable}' \"my karst.js\""
    for _ in range(200):
        at = dice.randrange(1, len(whole))
        rest = dice.choice(["", whole[at:], whole[at + 1 :]])
        monkeypatch.setenv("KARST", whole[:at] + dice.choice(["", " ", "'", '"', "\\"]) + rest)
        try:
            assert os.path.isfile(_find_karst()[0])
        except KarstError as error:
            assert "the variable KARST is" in str(error)


def test_names_a_wrong_option():
    with pytest.raises(KarstError, match='unknown hunt option "arows"'):
        gymnasium.make_vec("karst/Hunt-v0", 2, arows=3)
