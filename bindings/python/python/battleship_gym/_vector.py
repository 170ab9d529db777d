"""The Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from battleship_gym import _native, _render, _spaces
from battleship_gym._games import CopiedDeeply, begun, deal
from battleship_gym._options import Options, for_reset, make_setup
from battleship_gym._spaces import Info, Observation


class BattleshipVectorEnv(CopiedDeeply, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games stepped in one native call, with the results of a ``SyncVectorEnv``.

    Args:
        num_envs: How many games.
        autoreset_mode: When a game that has ended is replaced.

    The other arguments are those of :class:`BattleshipEnv`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        opponent: str | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs is {num_envs}; use 1 or more")
        self._setup = make_setup(options, opponent=opponent)
        self._rngs = [np.random.default_rng() for _ in range(num_envs)]
        self._games: list[_native.Game] = []
        self._ended = np.zeros(num_envs, np.bool_)
        self._masks = np.zeros((0, 0), np.int8)
        self.num_envs = num_envs
        self.metadata = {**_render.METADATA, "autoreset_mode": AutoresetMode(autoreset_mode)}
        self.render_mode = _render.checked_mode(render_mode)
        self.single_observation_space = _spaces.observation_space(self._setup)
        self.single_action_space = _spaces.action_space(self._setup)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Begin every game, or those in ``options["reset_mask"]``. Game ``i`` gets ``seed + i``."""
        setup = for_reset(self._setup, options, "reset_mask")
        seeds = self._seeds(seed)
        chosen = np.ones(self.num_envs, np.bool_)
        if options is not None and "reset_mask" in options:
            self._check_begun()
            chosen = self._one_each("reset_mask", options["reset_mask"], np.bool_)
        for index in np.flatnonzero(chosen).tolist():
            if seeds[index] is not None:
                self._rngs[index], _ = seeding.np_random(seeds[index])
        if self._games:
            self._replace(chosen, setup)
        else:
            self._games = [deal(setup, rng) for rng in self._rngs]
        observations, masks = _native.observe_all(self._games)
        return observations, self._infos(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Take an action in each game. If any action is an error, none is taken."""
        self._check_begun()
        mode, was_ended = self.metadata["autoreset_mode"], self._ended
        if mode is AutoresetMode.DISABLED and was_ended.any():
            raise ResetNeeded(f"game {was_ended.argmax()} is over; reset it with a reset_mask")
        actions = self._one_each("actions", actions, np.int64)
        (observations, masks), (rewards, terminations, truncations) = _native.step_all(
            self._games, actions, self._masks
        )
        self._ended = terminations | truncations
        infos: Info = {}
        if mode is AutoresetMode.SAME_STEP:
            for index in np.flatnonzero(self._ended).tolist():
                observation, info = _spaces.observe(self._games[index])
                self._add_info(infos, {"final_obs": observation, "final_info": info}, index)
        # Where autoreset is disabled, none was ended.
        due = self._ended if mode is AutoresetMode.SAME_STEP else was_ended
        if games := self._replace(due, self._setup):
            observations[due], masks[due] = _native.observe_all(games)
        return observations, rewards, terminations, truncations, infos | self._infos(masks)

    def render(self) -> tuple[_render.Frame, ...] | None:
        self._check_begun()
        frames = [_render.render(game, self.render_mode) for game in self._games]
        return tuple(frame for frame in frames if frame is not None) or None

    def _check_begun(self) -> None:
        begun(self._games[0] if self._games else None)

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int):
            return range(seed, seed + self.num_envs)
        if not isinstance(seed, Sequence) or len(seed) != self.num_envs:
            raise ValueError(f"seed is {seed!r}; use an int, or a list of {self.num_envs}")
        return seed

    def _one_each(self, name: str, values: ArrayLike, dtype: type[np.generic]) -> NDArray[Any]:
        array = np.asarray(values).astype(dtype, casting="same_kind", copy=False)
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} has the shape {array.shape}; use ({self.num_envs},)")
        return array

    def _replace(self, chosen: NDArray[np.bool_], setup: _native.Setup) -> list[_native.Game]:
        indices = np.flatnonzero(chosen).tolist()
        for index in indices:
            self._games[index] = deal(setup, self._rngs[index])
        self._ended = self._ended & ~chosen
        return [self._games[index] for index in indices]

    def _infos(self, masks: NDArray[np.int8]) -> Info:
        self._masks = masks.copy()
        # Without advice, only a game that has ended has more to tell.
        told = np.flatnonzero(self._ended | self._setup.has_advice).tolist()
        infos = self._batched({index: self._games[index].advice(0) for index in told})
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_), **infos}

    def _batched(self, infos: dict[int, Info]) -> Info:
        """What ``_add_info`` would make of them, at a few NumPy calls for each key."""
        batch: Info = {}
        for key in dict.fromkeys(key for info in infos.values() for key in info):
            indices = [index for index, info in infos.items() if key in info]
            values = np.array([infos[index][key] for index in indices])
            batch[key] = np.zeros((self.num_envs, *values.shape[1:]), values.dtype)
            batch[f"_{key}"] = np.zeros(self.num_envs, np.bool_)
            batch[key][indices], batch[f"_{key}"][indices] = values, True
        return batch
