"""The options that every environment takes."""

import math
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from battleship_gym import _native

REWARD_TERMS = ("hit", "miss", "sink", "win")

Fleet: TypeAlias = str | os.PathLike[str] | ArrayLike


class Options(TypedDict, total=False):
    """Keyword arguments of every environment.

    Attributes:
        rules: A preset or the path of a rules file. The default is ``"classic"``.
        fleet: The fleet to fire at: a fleet file, its text, or an array like ``info["fleet"]``.
        placement: How that fleet is hidden instead, as for ``battleship bench``.
        place: Whether an agent's first actions place its own fleet.
        reward: ``"hit"``, ``"miss"``, ``"sink"`` or ``"win"``, or the weights of several.
        illegal_penalty: What an action outside the mask costs. Without it, one is an error.
        odds: Whether ``info`` has ``"odds"`` and ``"odds_exact"``.
        teacher: The level whose choice is ``info["teacher_action"]``.
        layouts: How many fleets that fit the position are in ``info["layouts"]``.
        cost: Whether ``info["cost"]`` has what a review would charge for the last action.
    """

    rules: str | os.PathLike[str]
    fleet: Fleet | None
    placement: str | None
    place: bool
    reward: str | Mapping[str, float] | None
    illegal_penalty: float | None
    odds: bool
    teacher: str | None
    layouts: int
    cost: bool


_FILE_NAME = re.compile(r".*\.[A-Za-z]+")
_MADE_WITH = Options.__optional_keys__ | {"opponent", "render_mode"}


def make_setup(
    options: Options, *, agents: int = 1, opponent: str | None = None, text: bool = False
) -> _native.Setup:
    """Check the options, and fill in the defaults."""
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    reward = options.get("reward")
    if reward is None:
        reward = "miss" if agents == 1 and opponent is None else "win"
    penalty = options.get("illegal_penalty")
    if penalty is not None and not 0 <= penalty < math.inf:
        raise ValueError(f"illegal_penalty is {penalty}; it is a cost, so use 0 or more")
    if (layouts := options.get("layouts", 0)) < 0:
        raise ValueError(f"layouts is {layouts}; use 0 or more")
    fleet, placement = options.get("fleet"), options.get("placement")
    if fleet is not None and placement is not None:
        raise ValueError("fleet and placement both choose the fleet; give one of them")
    setup = _native.Setup(
        {
            "rules": _native.load_rules(options.get("rules", "classic")),
            "agents": agents,
            "opponent": opponent,
            "placement": placement,
            "fleet": None,
            "place": options.get("place", False),
            "text": text,
            "reward": _weights(reward),
            "illegal_penalty": penalty,
            "cost": options.get("cost", False),
            "odds": options.get("odds", False),
            "teacher": options.get("teacher"),
            "layouts": layouts,
        }
    )
    return _with_fleet(setup, fleet)


def for_reset(
    setup: _native.Setup, options: Mapping[str, Any] | None, *known: str
) -> _native.Setup:
    """The setup of the games that ``reset`` begins. Refuse what it would otherwise pass over."""
    if options is None:
        return setup
    if not isinstance(options, Mapping):
        raise TypeError(f"options is {options!r}; use a mapping, or None")
    for name in options:
        if name not in ("fleet", *known):
            when = "; give it when you make the environment" if name in _MADE_WITH else ""
            raise ValueError(f"reset has no option {name!r}{when}")
    return _with_fleet(setup, options.get("fleet"))


def _with_fleet(setup: _native.Setup, fleet: Fleet | None) -> _native.Setup:
    if fleet is None:
        return setup
    # A string is a fleet's text, unless it is the name of a file or ends as one does.
    if isinstance(fleet, str) and not (os.path.exists(fleet) or _FILE_NAME.fullmatch(fleet)):  # noqa: PTH110
        return setup.with_fleet(fleet)
    if isinstance(fleet, str | os.PathLike):
        return setup.with_fleet(Path(fleet))
    numbers = np.asarray(fleet)
    if numbers.ndim != 2 or not np.issubdtype(numbers.dtype, np.integer):
        raise TypeError("a fleet is a file, its text, or rows of integers like info['fleet']")
    return setup.with_fleet(numbers.tolist())


def _weights(reward: str | Mapping[str, float]) -> dict[str, float]:
    weights = {reward: 1.0} if isinstance(reward, str) else reward
    if not isinstance(weights, Mapping):
        raise TypeError(f"reward is {reward!r}; use a name, or a mapping of names to weights")
    for term, weight in weights.items():
        if term not in REWARD_TERMS:
            terms = ", ".join(REWARD_TERMS)
            raise ValueError(f"there is no reward {term!r}; the rewards are {terms}")
        if not math.isfinite(weight):
            raise ValueError(f"the weight of {term!r} is {weight}; use a finite number")
    return {term: weights.get(term, 0.0) for term in REWARD_TERMS}
