"""Karst's five games for Gymnasium. Importing this registers karst/Hunt-v0 and the other four."""

import gymnasium

from karst_env.env import KarstEnv
from karst_env.process import KarstError
from karst_env.save import save_bot
from karst_env.vector import KarstVectorEnv
from karst_env.version import VERSION

__version__ = VERSION
__all__ = ["KarstEnv", "KarstError", "KarstVectorEnv", "save_bot"]

for _title in ("Hunt", "Race", "Rogue", "Cavern", "Dig"):
    gymnasium.register(
        f"karst/{_title}-v0",
        entry_point="karst_env:KarstEnv",
        vector_entry_point="karst_env:KarstVectorEnv",
        kwargs={"game": _title.lower()},
    )
