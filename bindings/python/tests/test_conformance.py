"""The checks that Gymnasium and PettingZoo give. Any warning of theirs is a failure."""

import functools

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from battleship_gym.aec import BattleshipAECEnv
from support import HOUSE, every_rules, make


def test_gymnasium_accepts_the_defaults():
    check_env(make().unwrapped)


@every_rules
@pytest.mark.parametrize("opponent", [None, "normal"])
def test_gymnasium_accepts_any_rules(rules, opponent):
    # The checker ignores the mask.
    check_env(make(rules=rules, opponent=opponent, illegal_penalty=1).unwrapped)


def test_gymnasium_accepts_the_defaults_in_text():
    check_env(gymnasium.make("BattleshipText-v0").unwrapped)


@every_rules
def test_gymnasium_accepts_any_rules_in_text(rules):
    env = gymnasium.make("BattleshipText-v0", rules=rules, opponent="easy", cost=False)
    check_env(env.unwrapped)


def test_both_accept_agents_that_place():
    check_env(make(opponent="easy", place=True, illegal_penalty=1).unwrapped)
    api_test(BattleshipAECEnv(place=True))


def test_gymnasium_accepts_advice():
    advice = {"odds": True, "teacher": "hard", "layouts": 3, "cost": True}
    check_env(make(rules=HOUSE["volleys"], illegal_penalty=1, **advice).unwrapped)


@every_rules
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once no cell is left
def test_pettingzoo_accepts_any_rules(rules):
    env = BattleshipAECEnv(rules=rules)
    api_test(env)
    seed_test(functools.partial(BattleshipAECEnv, rules=rules), num_cycles=100)


def test_pettingzoo_accepts_every_render_mode():
    render_test(BattleshipAECEnv)
