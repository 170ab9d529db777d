"""The Gymnasium environment, and what the one in text shares with it."""

from typing import Any, Generic, SupportsIndex, TypeVar, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from battleship_gym import _games, _native, _render, _spaces
from battleship_gym._games import CopiedDeeply, begun, deal, in_play
from battleship_gym._options import Options, for_reset, make_setup
from battleship_gym._spaces import Info, Observation

Seen = TypeVar("Seen")
Action = TypeVar("Action")


class OneAgent(CopiedDeeply, gymnasium.Env[Seen, Action], Generic[Seen, Action]):
    """All but what the agent sees and how it acts."""

    metadata = _render.METADATA

    def __init__(self, setup: _native.Setup, render_mode: str | None) -> None:
        self._setup = setup
        self._game: _native.Game | None = None
        self.render_mode = _render.checked_mode(render_mode)

    def render(self) -> _render.Frame | None:
        return _render.render(begun(self._game), self.render_mode)

    def layouts(self, count: int, seed: int | None = None) -> NDArray[np.int8]:
        """Draw fleets that fit all that the agent was told, numbered as ``info["fleet"]`` is."""
        return _games.layouts(self._game, 0, count, seed)

    def _begin(self, seed: int | None, options: dict[str, Any] | None) -> _native.Game:
        setup = for_reset(self._setup, options)
        super().reset(seed=seed)
        self._game = deal(setup, self.np_random)
        if self.render_mode == "human":
            self.render()
        return self._game


class BattleshipEnv(OneAgent[Observation, SupportsIndex]):
    """One agent, which fires at the cell ``y * width + x`` with each action.

    Args:
        opponent: The level that fires back. Without one, the agent hunts a fleet alone.
        render_mode: ``"human"``, ``"ansi"`` or ``"rgb_array"``.
        **options: ``rules``, ``reward`` and the others of :class:`Options`.
    """

    def __init__(
        self,
        *,
        opponent: str | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(make_setup(options, opponent=opponent), render_mode)
        self.observation_space = _spaces.observation_space(self._setup)
        self.action_space = _spaces.action_space(self._setup)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        return _spaces.observe(self._begin(seed, options))

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        game = in_play(self._game)
        reward, _ = game.step(action)
        if self.render_mode == "human":
            self.render()
        return game.observation(0), reward, game.terminated, game.truncated, game.info(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, under the name that sb3-contrib's ``MaskablePPO`` calls."""
        return begun(self._game).action_mask(0).astype(np.bool_)
