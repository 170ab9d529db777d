"""What the tests share. They need the `battleship` command on the path."""

import functools
import itertools
import subprocess
import tomllib
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import battleship_gym  # noqa: F401  (registers the environment)

OPEN, WATER, HIT, WRECK, AIMED, SHOTS_LEFT, OPPONENT_HITS, OPPONENT_SCORE, SHIPS = range(9)


def battleship(*args):
    """What the command prints, if it succeeds."""
    done = subprocess.run(["battleship", *map(str, args)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


PRESETS = [line.split()[0] for line in itertools.takewhile(bool, battleship("rules").splitlines())]
HOUSE = {path.stem: path for path in sorted(Path(__file__).with_name("rules").glob("*.toml"))}

every_rules = pytest.mark.parametrize("rules", [*PRESETS, *HOUSE.values()], ids=[*PRESETS, *HOUSE])


@functools.cache
def keys_of(rules):
    """The keys of the rules' file."""
    return tomllib.loads(battleship("rules", rules) if rules in PRESETS else rules.read_text())


def ships_of(rules):
    """The entry of each ship, so that of a class comes once for each of its count."""
    return [ship for ship in keys_of(rules)["ships"] for _ in range(ship.get("count", 1))]


def sizes_of(rules):
    return [ship.get("size") or "".join(ship["shape"]).count("#") for ship in ships_of(rules)]


def first_extra_plane(rules):
    return SHIPS + 2 * len(keys_of(rules)["ships"])


def make(**options):
    return gymnasium.make("Battleship-v0", **options)


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def teachers_choice(info):
    return info["teacher_action"]


def finish(env, info, choose=None):
    """Play on to the end, at random unless told how, and give what each step returned."""
    rng, steps = np.random.default_rng(0), []
    while not steps or not steps[-1][2]:
        steps.append(env.step(choose(info) if choose else any_legal(info["action_mask"], rng)))
        info = steps[-1][4]
    return steps


def play_both(env, seed):
    """Play a random game of two. Give each (agent, observation, action), and each last info."""
    rng, moves = np.random.default_rng(seed), []
    env.reset(seed=seed)
    while not (last := env.last())[2]:
        action = any_legal(last[0]["action_mask"], rng)
        moves.append((env.agent_selection, last[0]["observation"], action))
        env.step(action)
    return moves, env.infos
