"""Learns to beat `easy` from rewards alone, and then has the arena rate it.

python learn.py              # train, save weights.npy, and rate it
python learn.py weights.npy  # be the bot
"""

import shlex
import subprocess
import sys

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import battleship_gym

PLANES = 4  # open, water, hit and wreck
REACH = 4  # how far from a cell the policy looks
WINDOW = 2 * REACH + 1
EXPLORATION = 0.1
LEARNING_RATE = 0.1

Weights = NDArray[np.float32]


def windows(observations: NDArray[np.int8]) -> NDArray[np.float32]:
    """What lies around each cell of each board, as (boards, cells, features)."""
    margins = ((0, 0), (0, 0), (REACH, REACH), (REACH, REACH))
    padded = np.pad(observations[:, :PLANES].astype(np.float32), margins)
    around = sliding_window_view(np.moveaxis(padded, 1, -1), (WINDOW, WINDOW), axis=(1, 2))
    return around.reshape(len(observations), -1, PLANES * WINDOW**2)


def best(scores: NDArray[np.floating], masks: NDArray[np.int8]) -> NDArray[np.intp]:
    return np.asarray(np.where(masks, scores, -np.inf).argmax(axis=-1))


def train(steps: int = 5000, num_envs: int = 64) -> Weights:
    """Fit the chance that a shot hits, by logistic regression on the policy's own shots."""
    rng = np.random.default_rng(0)
    weights = np.zeros(PLANES * WINDOW**2, np.float32)
    envs = gymnasium.make_vec("Battleship-v0", num_envs, reward="hit", autoreset_mode="SameStep")
    observations, infos = envs.reset(seed=0)
    for step in range(steps):
        features = windows(observations)
        scores = features @ weights
        actions = best(scores + EXPLORATION * rng.gumbel(size=scores.shape), infos["action_mask"])
        observations, rewards, _, _, infos = envs.step(actions)

        taken = np.arange(num_envs), actions
        errors = rewards - 1 / (1 + np.exp(-scores[taken]))
        weights += LEARNING_RATE * (1 - step / steps) * errors @ features[taken] / num_envs
    return weights


def play(weights: Weights) -> None:
    battleship_gym.run_bot(
        lambda observation, info: best(
            windows(observation[None])[0] @ weights, info["action_mask"]
        ),
        name="learner",
    )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        play(np.load(sys.argv[1]))
    else:
        np.save("weights.npy", train())
        bot = "cmd:" + shlex.join([sys.executable, __file__, "weights.npy"])
        arena = ["battleship", "arena", bot, "easy", "normal", "--games", "1000", "--seed", "1"]
        subprocess.run(arena, check=True)
