"""Islands, points and weapons."""

import numpy as np
import pytest

from battleship_gym import BattleshipEnv
from battleship_gym.aec import BattleshipAECEnv
from support import (
    HIT,
    HOUSE,
    OPEN,
    WATER,
    WRECK,
    any_legal,
    finish,
    first_extra_plane,
    keys_of,
    make,
    play_both,
    ships_of,
    teachers_choice,
)

ROWS = "Carrier A1 H\nBattleship A2 H\nCruiser A3 H\nSubmarine A4 H\nDestroyer A5 H\n"
BOMB, MISSILE, TORPEDO_ACROSS, TORPEDO_DOWN = 100, 200, 300, 400
CHARGE = keys_of("arsenal")["charge"]


def charged(**options):
    """A game of `arsenal` after misses along the bottom row, and its last step."""
    env = make(rules="arsenal", fleet=ROWS, **options)
    env.reset(seed=0)
    return env, [env.step(99 - turn) for turn in range(CHARGE)][-1]


def known(observation):
    return np.flatnonzero(observation[WATER : WRECK + 1].any(axis=0)[:9]).tolist()


@pytest.mark.parametrize(
    ("rules", "planes", "actions"),
    [("classic", 0, 100), ("islands", 1, 100), ("shared-bounty", 2, 100), ("arsenal", 11, 500)],
)
def test_the_spaces_grow_only_by_what_the_rules_have(rules, planes, actions):
    env = make(rules=rules)
    assert env.observation_space.shape == (first_extra_plane(rules) + planes, 10, 10)
    assert env.action_space.n == actions


def test_an_island_is_seen_and_takes_no_shot():
    env = make(rules=HOUSE["reefs"])
    observation, info = env.reset(seed=0)
    islands = [0, 2 * 9 + 8, 3 * 9 + 4]
    assert np.flatnonzero(observation[first_extra_plane(HOUSE["reefs"])]).tolist() == islands
    assert np.flatnonzero(info["action_mask"][:63] == 0).tolist() == islands
    with pytest.raises(ValueError, match="A1 is an island"):
        env.step(0)


@pytest.mark.parametrize("rules", ["shared-bounty", HOUSE["treasure"]])
def test_points_are_paid_seen_and_decide_the_game(rules):
    env, plane = make(rules=rules, opponent="random", reward="sink"), first_extra_plane(rules)
    total = sum(ship.get("points", 1) for ship in ships_of(rules))
    places = [1] if total < 128 else [100, 1]
    for seed in range(20):
        paid = 0
        for observation, reward, *_ in (steps := finish(env, env.reset(seed=seed)[1])):
            paid += reward
            own, other = observation[plane:, 0, 0][: 2 * len(places)].reshape(2, -1) @ places
            assert own == paid
        assert (own + other, steps[-1][4]["result"]) == (total, np.sign(own - other))


def test_weapons_are_on_offer_only_once_they_are_charged():
    env = make(rules="arsenal")
    observation, info = env.reset(seed=0)
    for wait in range(CHARGE, 0, -1):
        assert observation[18:22, 0, 0].tolist() == [wait, 1, 2, 1]
        assert not info["action_mask"][100:].any()
        with pytest.raises(ValueError, match="the Bomb is ready after"):
            env.step(BOMB + 44)
        observation, *_, info = env.step(10 + wait)
    assert info["action_mask"].reshape(5, -1).sum(axis=1).tolist()[1:] == [100, 100, 20, 20]
    observation, *_, info = env.step(MISSILE + 44)
    assert observation[18:22, 0, 0].tolist() == [CHARGE, 1, 1, 1]
    assert not info["action_mask"][100:].any()


@pytest.mark.parametrize(
    ("action", "cells", "hits"),
    [
        (BOMB + 41, [30, 31, 32, 40, 41, 42, 50, 51, 52], 5),
        (BOMB + 9, [8, 9, 18, 19], 0),
        (MISSILE + 15, [5, 14, 15, 16, 25], 0),
        (TORPEDO_ACROSS + 9, [4, 5, 6, 7, 8, 9], 1),
        (TORPEDO_DOWN + 0, [0], 1),
    ],
)
def test_a_weapon_fires_at_its_cells_and_is_paid_as_one_shot(action, cells, hits):
    observation, reward, *_ = charged()[0].step(action)
    assert (known(observation), reward) == (cells, hits - 1)
    assert charged(reward="hit")[0].step(action)[1] == hits


def test_a_game_with_weapons_adds_up_to_its_hits_less_its_shots():
    env = make(rules="arsenal", teacher="hard")
    steps = finish(env, env.reset(seed=0)[1], teachers_choice)
    assert sum(step[1] for step in steps) == 17 - len(steps)
    assert (steps[-1][0][OPEN] == 0).sum() > len(steps)


def test_a_weapon_costs_less_where_it_is_well_aimed():
    def cost(choose):
        env, (*_, info) = charged(cost=True, teacher="hard")
        return env.step(choose(info))[4]["cost"]

    assert 4 * cost(teachers_choice) < cost(lambda _: BOMB + 9)


def test_each_agent_sees_the_weapons_of_the_other():
    env = BattleshipAECEnv(rules="arsenal")
    play_both(env, seed=0)
    first, second = (env.observe(agent)["observation"][19:25, 0, 0] for agent in env.agents)
    assert first.tolist() == np.roll(second, 3).tolist()
    assert first[:3].sum() < 4


def test_a_level_fires_its_weapons():
    env = make(rules="arsenal", opponent="hard")
    last = finish(env, env.reset(seed=0)[1], lambda info: info["action_mask"].argmax())[-1][0]
    assert (last[19:22, 0, 0].tolist(), last[22:25, 0, 0].tolist()) == ([1, 2, 1], [0, 0, 0])


def test_a_weapon_takes_the_place_of_a_whole_volley():
    env = make(rules=HOUSE["reefs"])
    env.reset(seed=0)
    assert not env.step(1)[4]["action_mask"][63:].any()
    with pytest.raises(ValueError, match="takes a whole turn"):
        env.step(63 + 20)
    assert env.step(2)[4]["action_mask"][63:].any()
    assert env.step(63 + 42)[0][WATER : WRECK + 1].sum() >= 5


@pytest.mark.parametrize("rules", [HOUSE["reefs"], HOUSE["treasure"]])
def test_the_mask_has_just_the_actions_that_are_taken(rules):
    env, rng = BattleshipEnv(rules=rules), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    while "result" not in info:
        for action in np.flatnonzero(info["action_mask"] == 0):
            with pytest.raises(ValueError, match="not in the action mask"):
                env.step(action)
        observation, *_, info = env.step(any_legal(info["action_mask"], rng))
    assert np.array_equal(observation[HIT] | observation[WRECK], info["fleet"] > 0)
