"""Seeds, copies and pickles."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from battleship_gym import BattleshipEnv
from battleship_gym.aec import BattleshipAECEnv
from support import HOUSE, finish, make, teachers_choice


def pickled(env):
    return pickle.loads(pickle.dumps(env))


every_way = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])


def test_a_seed_decides_this_game_and_those_after_it():
    def fleets(seed):
        env = make(opponent="easy")
        games = [finish(env, env.reset(seed=each)[1]) for each in (seed, None, None)]
        return [steps[-1][4]["fleet"].tobytes() for steps in games]

    assert fleets(1) == fleets(1)
    assert len({*fleets(1), *fleets(2), *fleets(None), *fleets(None)}) == 12


@every_way
@pytest.mark.parametrize("rules", ["classic", "salvo", "shared", "russian", "arsenal"])
def test_a_copy_goes_on_as_its_original_would(duplicate, rules):
    env = BattleshipEnv(rules=rules, opponent="expert", teacher="hard", illegal_penalty=1)
    _, info = env.reset(seed=3)
    for _ in range(7):
        *_, info = env.step(action := info["teacher_action"])
    env.step(action)
    futures = [
        (finish(each, info, teachers_choice), finish(each, each.reset()[1]))
        for each in (duplicate(env), env)
    ]
    assert data_equivalence(*futures, exact=True)


@every_way
def test_a_vector_is_copied(duplicate):
    envs = gymnasium.make_vec("Battleship-v0", 3, opponent="easy")
    envs.reset(seed=0)
    envs.step([0, 0, 0])
    futures = [
        [each.step(np.full(3, action)) for action in range(1, 100)]
        for each in (duplicate(envs), envs)
    ]
    assert data_equivalence(*futures, exact=True)


@every_way
def test_a_game_of_two_is_copied(duplicate):
    env = BattleshipAECEnv(rules="salvo")
    env.reset(seed=0)
    env.step(0)
    twin = duplicate(env)
    for each in (twin, env):
        for action in range(1, 5):
            each.step(action)
    assert twin.agent_selection == "player_1"
    assert data_equivalence(twin.observe("player_0"), env.observe("player_0"), exact=True)


def test_a_pickle_needs_no_rules_file(tmp_path):
    path = tmp_path / "house.toml"
    path.write_bytes(HOUSE["volleys"].read_bytes())
    env = make(rules=path)
    _, info = env.reset(seed=0)
    path.unlink()
    assert data_equivalence(finish(pickled(env), info), finish(env, info), exact=True)
