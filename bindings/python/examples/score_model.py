"""Scores any function from a prompt to a reply. Put a call to your model in place of `ask`."""

import random
import statistics
from collections.abc import Callable
from typing import Any

import gymnasium

import battleship_gym  # noqa: F401  (registers the environment)


def ask(prompt: str) -> str:
    """Stands in for a model, and a poor one: it does not even look at the board."""
    return f"Let me think.\nAnswer: {random.choice('ABCDEFGHIJ')}{random.randint(1, 10)}"


def score(model: Callable[[str], str], games: int = 10, **options: Any) -> str:  # noqa: ANN401
    """Every model gets the same fleets. `options` are the environment's."""
    env = gymnasium.make("BattleshipText-v0", **options)
    shots, wasted, lost, stuck = 0, 0, [], 0
    for seed in range(games):
        prompt, _ = env.reset(seed=seed)
        lost.append(0.0)
        terminated = truncated = False
        while not (terminated or truncated):
            prompt, _, terminated, truncated, info = env.step(model(prompt))
            shots += info["shots"]
            wasted += info["wasted"]
            lost[-1] += info["cost"]
        stuck += truncated
    error = statistics.stdev(lost) / games**0.5
    return (
        f"{shots / games:.1f} shots a game, {wasted / max(shots, 1):.1%} wasted, "
        f"{statistics.mean(lost):.1f} ± {error:.1f} lost to mistakes, {stuck} of {games} stuck"
    )


if __name__ == "__main__":
    print(score(ask))
