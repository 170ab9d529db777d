"""Battleship for Gymnasium and PettingZoo.

Importing this registers ``Battleship-v0`` and ``BattleshipText-v0``.
"""

import gymnasium

from battleship_gym._bot import run_bot
from battleship_gym._env import BattleshipEnv
from battleship_gym._text import BattleshipTextEnv
from battleship_gym._vector import BattleshipVectorEnv

__all__ = ["BattleshipEnv", "BattleshipTextEnv", "BattleshipVectorEnv", "run_bot"]

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship_gym:BattleshipEnv",
    vector_entry_point="battleship_gym:BattleshipVectorEnv",
)
gymnasium.register("BattleshipText-v0", entry_point="battleship_gym:BattleshipTextEnv")
