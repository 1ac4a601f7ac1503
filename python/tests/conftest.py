import json
import os
import subprocess
from pathlib import Path

import pytest

KARST = str(Path(__file__).parents[2] / "dist/karst.js")


@pytest.fixture(autouse=True)
def built_karst(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("KARST", KARST)
    monkeypatch.setenv("KARST_CACHE_DIR", os.fspath(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture
def karst_run():
    def run(*words):
        printed = subprocess.run(
            ["node", KARST, "run", *map(str, words), "-j1", "--json"], capture_output=True
        )
        assert printed.returncode == 0, printed.stderr
        return json.loads(printed.stdout)["games"]

    return run
