import math

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

from battleship_gym import BattleshipEnv, BattleshipTextEnv, BattleshipVectorEnv
from battleship_gym.aec import BattleshipAECEnv
from support import WATER, finish, play_both

every_kind = pytest.mark.parametrize(
    "kind", [BattleshipEnv, BattleshipTextEnv, BattleshipVectorEnv, BattleshipAECEnv]
)


@every_kind
@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"rule": "classic"}, TypeError, "unexpected keyword argument 'rule'"),
        ({"rules": 7}, TypeError, "not int"),
        ({"teacher": "admiral"}, ValueError, "the levels are random, easy"),
        ({"reward": "shots"}, ValueError, "the rewards are hit, miss, sink, win"),
        ({"reward": {"hit": math.nan}}, ValueError, "finite"),
        ({"reward": 1}, TypeError, "a mapping of names to weights"),
        ({"illegal_penalty": -1}, ValueError, "0 or more"),
        ({"render_mode": "svg"}, ValueError, "the modes are human"),
    ],
)
def test_a_bad_option_is_refused_at_once(kind, options, error, words):
    with pytest.raises(error, match=words):
        kind(**options)


@every_kind
@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"ships": "Carrier A1 H"}, ValueError, "reset has no option 'ships'$"),
        ({"fleet": "Carrier A1 H"}, ValueError, "lacks"),
        ({"rules": "salvo"}, ValueError, "no option 'rules'; give it when you make the env"),
        ({"options": {"rules": "salvo"}}, ValueError, "reset has no option 'options'"),
        ("salvo", TypeError, "use a mapping"),
    ],
)
def test_reset_refuses_an_option_that_it_would_pass_over(kind, options, error, words):
    env = kind()
    with pytest.raises(error, match=words):
        env.reset(seed=0, options=options)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(options={})


@every_kind
def test_nothing_is_played_or_drawn_before_a_reset(kind):
    with pytest.raises(ResetNeeded):
        kind().step(0)
    with pytest.raises(ResetNeeded):
        kind(render_mode="ansi").render()


def test_nothing_is_played_after_the_end():
    env = BattleshipEnv()
    finish(env, env.reset(seed=0)[1])
    with pytest.raises(ResetNeeded, match="the game is over"):
        env.step(0)

    env = BattleshipAECEnv()
    play_both(env, seed=0)
    env.step(None)
    env.step(None)
    with pytest.raises(ResetNeeded, match="the game is over"):
        env.step(None)


@pytest.mark.parametrize(
    ("rules", "action", "error", "words"),
    [
        ("classic", 12, ValueError, "action 12 is not in the action mask: C2 was already fired at"),
        ("shared", 12, ValueError, "already fired at"),
        ("salvo", 12, ValueError, "C2 is in the volley twice"),
        ("classic", 100, ValueError, "action 100 is off the board; use 0 to 99"),
        ("classic", -1, ValueError, "off the board"),
        ("classic", -10, ValueError, "off the board"),
        ("classic", 2560, ValueError, "off the board"),
        ("classic", 2**70, OverflowError, "too"),
        ("classic", 1.0, TypeError, "integer"),
        ("classic", (1, 2), TypeError, "integer"),
    ],
)
def test_a_bad_action_raises_and_changes_nothing(rules, action, error, words):
    env, untouched = BattleshipEnv(rules=rules), BattleshipEnv(rules=rules)
    for each in (env, untouched):
        each.reset(seed=0)
        each.step(12)
    with pytest.raises(error, match=words):
        env.step(action)
    assert data_equivalence(env.step(13), untouched.step(13), exact=True)


def test_water_beside_a_wreck_is_not_a_legal_action():
    env = BattleshipEnv(rules="russian", teacher="normal")
    observation, info = env.reset(seed=0)
    fired = set()
    while not (marked := set(np.flatnonzero(observation[WATER])) - fired):
        fired.add(info["teacher_action"])
        observation, *_, info = env.step(info["teacher_action"])
    with pytest.raises(ValueError, match="beside a wreck"):
        env.step(min(marked))


@pytest.mark.parametrize("action", [np.int8(7), np.uint64(7), np.array(7)])
def test_numpy_integers_are_actions(action):
    env = BattleshipEnv()
    env.reset(seed=0)
    assert env.step(action)[4]["action_mask"].argmin() == 7


def test_a_penalty_replaces_the_error_until_the_policy_is_stuck():
    env = BattleshipEnv(opponent="easy", illegal_penalty=2.5)
    env.reset(seed=0)
    for action, is_stuck in ((0, False), (1, True)):
        before = env.step(action)[0]
        for count in range(1, 100 + is_stuck):
            observation, *step, info = env.step(action)
            assert step == [-2.5, False, count == 100]
            assert np.array_equal(observation, before)
    assert "fleet" not in info
    with pytest.raises(ResetNeeded):
        env.step(2)


def test_a_penalty_does_not_cover_what_is_no_action():
    env = BattleshipEnv(illegal_penalty=1)
    env.reset(seed=0)
    with pytest.raises(ValueError, match="off the board"):
        env.step(100)


def test_a_penalised_agent_keeps_the_turn():
    env = BattleshipAECEnv(illegal_penalty=1)
    env.reset(seed=0)
    for _ in range(3):
        env.step(0)
    assert (env.agent_selection, env.rewards) == ("player_0", {"player_0": -1, "player_1": 0})
    with pytest.raises(ValueError, match="cannot be None"):
        env.step(None)
