"""The PettingZoo environment."""

from typing import Any, SupportsIndex, TypeAlias, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv

from battleship_gym import _games, _native, _render, _spaces
from battleship_gym._games import CopiedDeeply, begun, deal
from battleship_gym._options import Options, for_reset, make_setup

__all__ = ["BattleshipAECEnv"]

_MaskedObservation: TypeAlias = dict[str, _spaces.Observation]


class BattleshipAECEnv(CopiedDeeply, AECEnv[str, _MaskedObservation, SupportsIndex | None]):
    """Two agents, of which ``player_0`` fires first.

    The arguments are those of :class:`battleship_gym.BattleshipEnv`, without ``opponent``.
    """

    def __init__(self, *, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self._setup = make_setup(options, agents=2)
        self._rng = np.random.default_rng()
        self._game: _native.Game | None = None
        self.metadata = {**_render.METADATA, "name": "battleship_v0", "is_parallelizable": False}
        self.render_mode = _render.checked_mode(render_mode)
        self.possible_agents = ["player_0", "player_1"]
        self.observation_spaces = {agent: self._masked_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: _spaces.action_space(self._setup) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[_MaskedObservation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo's own check passes this, which asks for nothing.
        setup = for_reset(self._setup, None if options == {"options": 1} else options)
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        self._game = deal(setup, self._rng)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self._follow(self._game)

    def step(self, action: SupportsIndex | None) -> None:
        game = begun(self._game)
        if not self.agents:
            raise ResetNeeded("the game is over; call reset() first")
        if game.to_move is None:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is to move, so its action cannot be None")
        self.rewards = dict(zip(self.agents, game.step(action), strict=True))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self._follow(game)

    def observe(self, agent: str) -> _MaskedObservation:
        game, index = begun(self._game), self.possible_agents.index(agent)
        return {"observation": game.observation(index), "action_mask": game.action_mask(index)}

    def layouts(self, agent: str, count: int, seed: int | None = None) -> NDArray[np.int8]:
        """Draw fleets that fit all that ``agent`` was told, numbered as ``info["fleet"]`` is."""
        return _games.layouts(self._game, self.possible_agents.index(agent), count, seed)

    def render(self) -> _render.Frame | None:
        return _render.render(begun(self._game), self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""

    def _masked_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (self._setup.action_count,), np.int8)
        return spaces.Dict(observation=_spaces.observation_space(self._setup), action_mask=mask)

    def _follow(self, game: _native.Game) -> None:
        """Bring PettingZoo's attributes up to date."""
        if game.to_move is not None:
            self.agent_selection = self.agents[game.to_move]
        self.terminations = dict.fromkeys(self.agents, game.terminated)
        self.truncations = dict.fromkeys(self.agents, game.truncated)
        # Advice is costly, and of no use to an agent that waits.
        self.infos = {
            agent: game.info(index) if game.to_move in (index, None) else {}
            for index, agent in enumerate(self.agents)
        }
        if self.render_mode == "human":
            self.render()
