"""Observations and actions, which are the same in every environment and in a bot."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from battleship_gym import _native

Observation: TypeAlias = NDArray[np.int8]
Info: TypeAlias = dict[str, Any]


def observation_space(setup: _native.Setup) -> spaces.Space[Observation]:
    return spaces.Box(0, setup.observation_high(), dtype=np.int8)


def action_space(setup: _native.Setup) -> spaces.Space[np.int64]:
    return spaces.Discrete(setup.action_count)


def observe(game: _native.Game) -> tuple[Observation, Info]:
    return game.observation(0), game.info(0)
