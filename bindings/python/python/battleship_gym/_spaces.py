"""Observations, actions and masks, which are the same in every environment and in a bot."""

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
    return spaces.Discrete(setup.observation_high()[0].size)


def action_mask(observation: Observation) -> NDArray[np.int8]:
    """The first plane, flattened, of one observation or of each in a batch."""
    return observation[..., 0, :, :].reshape(*observation.shape[:-3], -1).copy()


def with_mask(observation: Observation, info: Info) -> tuple[Observation, Info]:
    return observation, {"action_mask": action_mask(observation), **info}


def observe(game: _native.Game, agent: int = 0) -> tuple[Observation, Info]:
    return with_mask(game.observation(agent), game.info(agent))
