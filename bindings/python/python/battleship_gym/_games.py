"""How every environment begins, guards and copies its games."""

import copy
import secrets
from typing import Self

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from battleship_gym import _native


def deal(setup: _native.Setup, rng: np.random.Generator) -> _native.Game:
    return _native.Game(setup, rng.bit_generator.random_raw())


def begun(game: _native.Game | None) -> _native.Game:
    if game is None:
        raise ResetNeeded("no game has begun; call reset() first")
    return game


def in_play(game: _native.Game | None) -> _native.Game:
    if game is None or game.to_move is None:
        begun(game)
        raise ResetNeeded("the game is over; call reset() first")
    return game


def layouts(
    game: _native.Game | None, agent: int, count: int, seed: int | None
) -> NDArray[np.int8]:
    """They take nothing from the environment's generator, so later games stay as they were."""
    if count < 0:
        raise ValueError(f"count is {count}; use 0 or more")
    return begun(game).layouts(agent, count, secrets.randbits(64) if seed is None else seed)


class CopiedDeeply:
    """A shallow copy would go on playing the game of its original."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
