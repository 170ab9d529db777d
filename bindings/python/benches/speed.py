"""Steps a second of CPU time, against OpenSpiel's `battleship`.

Every contender plays random `classic` games, resets included, and builds the observation and
the legal actions at every step. Their rounds are interleaved, and each reports its median.
"""

import os
import statistics
import time
from collections.abc import Iterator

import gymnasium
import numpy as np
import pyspiel

import battleship_gym  # noqa: F401  (registers the environment)
from battleship_gym.aec import BattleshipAECEnv

CELLS = 100
NUM_ENVS = 1024
ROUNDS = 7
ROUND_SECONDS = 1.0

# Plays for ever, and says now and then how many steps it has just taken.
Contender = Iterator[int]

rng = np.random.default_rng(0)


def open_spiel() -> Contender:
    game = pyspiel.load_game("battleship", {"num_shots": CELLS, "allow_repeated_shots": False})
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.information_state_tensor()
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
        yield state.move_number()


def single(opponent: str | None) -> Contender:
    env = gymnasium.make("Battleship-v0", opponent=opponent)
    env.reset(seed=0)
    while True:
        for steps, action in enumerate(rng.permutation(CELLS).tolist(), 1):
            if env.step(action)[2]:
                env.reset()
                yield steps
                break


def two_agents() -> Contender:
    env = BattleshipAECEnv()
    while True:
        env.reset()
        shots = {agent: rng.permutation(CELLS).tolist() for agent in env.agents}
        while not env.last()[2]:
            env.step(shots[env.agent_selection].pop())
        yield sum(CELLS - len(left) for left in shots.values())


def vector(opponent: str | None) -> Contender:
    envs = gymnasium.make_vec("Battleship-v0", NUM_ENVS, opponent=opponent)
    envs.reset(seed=0)
    # Each goes round and round its own order of the cells, so no game of its repeats a shot.
    orders = rng.permuted(np.tile(np.arange(CELLS), (NUM_ENVS, 1)), axis=1).T.copy()
    while True:
        for actions in orders:
            terminations = envs.step(actions)[2]
            # A game that has ended spends its next step on a reset, which is not counted.
            yield NUM_ENVS - int(np.count_nonzero(terminations))


def steps_per_second(contender: Contender) -> float:
    steps, start = 0, time.process_time()
    while (seconds := time.process_time() - start) < ROUND_SECONDS:
        steps += next(contender)
    return steps / seconds


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    contenders = {
        "OpenSpiel": open_spiel(),
        "one environment": single(None),
        "one environment, against random": single("random"),
        "PettingZoo": two_agents(),
        f"vector of {NUM_ENVS}": vector(None),
        f"vector of {NUM_ENVS}, against random": vector("random"),
    }
    rounds = [[steps_per_second(each) for each in contenders.values()] for _ in range(ROUNDS)]
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for name, rate in zip(contenders, rates, strict=True):
        print(f"{name:32}{rate:>12,.0f} steps/s{rate / rates[0]:>8.1f}x")


if __name__ == "__main__":
    main()
