"""How every environment begins, guards and copies its games."""

import copy
from typing import Self

import numpy as np
from gymnasium.error import ResetNeeded

from battleship_gym import _native


def deal(setup: _native.Setup, rng: np.random.Generator) -> _native.Game:
    return _native.Game(setup, rng.bit_generator.random_raw())


def begun(game: _native.Game | None) -> _native.Game:
    if game is None:
        raise ResetNeeded("no game has begun; call reset() first")
    return game


class CopiedDeeply:
    """A shallow copy would go on playing the game of its original."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
