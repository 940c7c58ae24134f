"""Gymnasium and PettingZoo environments for the games in Mindcade.

Importing this registers `mindcade/SCENE-v0` for each scene that takes programs. The rounds are
played by the `mindcade` program, which is found by the variable MINDCADE, or else on the PATH.
"""

import gymnasium

from .env import Env
from .parallel import ParallelEnv
from .server import MindcadeError, State
from .vector import VectorEnv

__all__ = ["SCENES", "Env", "MindcadeError", "ParallelEnv", "State", "VectorEnv", "parallel_env"]

SCENES = ("agar", "dogfight", "zombies", "cycles", "maze", "racers", "forager")

# PettingZoo's usual name for it.
parallel_env = ParallelEnv

for _scene in SCENES:
    gymnasium.register(
        f"mindcade/{_scene}-v0",
        entry_point="mindcade:Env",
        vector_entry_point="mindcade:VectorEnv",
        kwargs={"scene": _scene},
    )
