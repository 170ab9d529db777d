"""The render modes."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from battleship_gym import _native

Frame: TypeAlias = str | NDArray[np.uint8]

MODES = ("human", "ansi", "rgb_array")
METADATA = {"render_modes": list(MODES), "render_fps": 4}

# Open, water, hit, wreck and island. They differ in lightness as well as in hue.
_PALETTE = np.array(
    [(58, 110, 165), (222, 235, 245), (245, 150, 50), (50, 30, 35), (150, 215, 130)], np.uint8
)
_CELL_PIXELS = 16
_BACKGROUND = 255


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is {mode!r}; the modes are {', '.join(MODES)}")
    return mode


def render(game: _native.Game, mode: str | None) -> Frame | None:
    match mode:
        case "human":
            print(game.text())
        case "ansi":
            return game.text()
        case "rgb_array":
            return np.hstack([_picture(colours) for colours in game.colours()])
    return None


def _picture(colours: NDArray[np.uint8]) -> NDArray[np.uint8]:
    pixels = _PALETTE[colours].repeat(_CELL_PIXELS, axis=0).repeat(_CELL_PIXELS, axis=1)
    pixels[::_CELL_PIXELS] = pixels[:, ::_CELL_PIXELS] = _BACKGROUND
    margin = (_CELL_PIXELS // 2,) * 2
    return np.pad(pixels, (margin, margin, (0, 0)), constant_values=_BACKGROUND)
