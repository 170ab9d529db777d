import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from battleship_gym.aec import BattleshipAECEnv
from support import (
    AIMED,
    HIT,
    HOUSE,
    OPEN,
    OPPONENT_HITS,
    OPPONENT_SCORE,
    SHIPS,
    SHOTS_LEFT,
    WATER,
    WRECK,
    every_rules,
    finish,
    first_extra_plane,
    keys_of,
    make,
    play_both,
    sizes_of,
)


@every_rules
@pytest.mark.parametrize("opponent", [None, "easy"])
def test_every_observation_is_true_of_the_fleet(rules, opponent):
    env = make(rules=rules, opponent=opponent)
    steps = finish(env, env.reset(seed=1)[1])
    fleet = steps[-1][4]["fleet"]
    assert fleet.shape == (keys_of(rules)["height"], keys_of(rules)["width"])
    assert np.bincount(fleet.ravel())[1:].tolist() == sizes_of(rules)
    islands = steps[0][0][first_extra_plane(rules)] if "islands" in keys_of(rules) else 0
    assert not (fleet * islands).any()
    for observation, *_, info in steps:
        assert observation in env.observation_space
        assert (observation[OPEN : AIMED + 1].sum(axis=0) + islands == 1).all()
        masks = info["action_mask"].reshape(-1, *fleet.shape)
        assert np.array_equal(masks[0], observation[OPEN])
        assert np.array_equal(masks[1:], observation[len(observation) + 1 - len(masks) :])
        assert not fleet[observation[WATER] == 1].any()
        assert fleet[observation[HIT] | observation[WRECK] == 1].all()
        for number in np.unique(fleet[observation[WRECK] == 1]):
            assert (observation[HIT] | observation[WRECK])[fleet == number].all()


@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_nothing_tells_two_fleets_apart_until_a_shot_does(render_mode):
    env = make(odds=True, render_mode=render_mode)
    by_results = {}
    for seed in range(40):
        env.reset(seed=seed)
        steps = [env.step(action) for action in (44, 45, 55)]
        results = tuple(step[1] for step in steps), steps[-1][0][WRECK].sum()
        by_results.setdefault(results, []).append((steps, env.render()))
    first, *others = by_results[(-1, -1, -1), 0]
    assert len(others) > 5
    assert all(data_equivalence(first, other, exact=True) for other in others)
    assert len(by_results) > 1


@every_rules
def test_the_fleet_is_told_only_at_the_end(rules):
    env = make(rules=rules, opponent="random")
    *earlier, last = [step[4].keys() for step in finish(env, env.reset(seed=2)[1])]
    assert all(keys == {"action_mask"} for keys in earlier)
    assert last == {"action_mask", "result", "fleet"}


def test_an_action_counts_along_the_rows():
    env = make(rules=HOUSE["silent"])
    env.reset(seed=0)
    observation, *_ = env.step(2 * 12 + 7)
    assert np.argwhere(observation[OPEN] == 0).tolist() == [[2, 7]]


def test_a_volley_tells_nothing_until_it_is_full():
    env = make(rules="salvo", reward={"hit": 1, "miss": -1})
    env.reset(seed=0)
    for aimed in range(1, 5):
        observation, reward, *_ = env.step(aimed)
        assert (reward, observation[WATER : WRECK + 1].sum()) == (0, 0)
        assert (observation[AIMED].sum(), observation[SHOTS_LEFT, 0, 0]) == (aimed, 5 - aimed)
    observation, reward, *_ = env.step(5)
    assert (reward, observation[WATER : WRECK + 1].sum()) == (5, 5)
    assert (observation[AIMED].sum(), observation[SHOTS_LEFT, 0, 0]) == (0, 5)


def test_a_salvo_shrinks_with_the_fleet():
    moves, _ = play_both(BattleshipAECEnv(rules="salvo"), seed=0)
    turns = [seen for _, seen, _ in moves if not seen[AIMED].any()]
    for seen in turns:
        assert seen[SHOTS_LEFT, 0, 0] == min(5 - seen[OPPONENT_SCORE, 0, 0], seen[OPEN].sum())
    assert any(seen[OPPONENT_SCORE].any() for seen in turns)


@pytest.mark.parametrize(("rules", "named"), [("classic", 1), ("hasbro", 5)])
def test_a_class_is_counted_and_marked_as_it_is_announced(rules, named):
    env = make(rules=rules)
    first, info = env.reset(seed=0)
    last, *_, info = finish(env, info)[-1]
    assert (first[SHIPS::2] == 1).all()
    assert not last[SHIPS::2].any()
    assert info["fleet"][last[SHIPS + 1] == 1].tolist() == [1] * named


def test_a_sinking_that_is_not_announced_does_not_show():
    env = make(rules=HOUSE["silent"], opponent="hard", reward="sink")
    first, info = env.reset(seed=0)
    for observation, reward, *_ in finish(env, info):
        assert np.array_equal(observation[OPPONENT_SCORE:], first[OPPONENT_SCORE:])
        assert (reward, observation[WRECK].sum()) == (0, 0)


def test_each_agent_sees_the_hits_of_the_other():
    env = BattleshipAECEnv()
    play_both(env, seed=0)
    first, second = (env.observe(agent)["observation"] for agent in env.agents)
    assert np.array_equal(first[OPPONENT_HITS], second[HIT] | second[WRECK])
    assert np.array_equal(second[OPPONENT_HITS], first[HIT] | first[WRECK])


def test_action_masks_is_the_mask_as_booleans():
    env = make()
    env.reset(seed=0)
    info = env.step(3)[4]
    assert data_equivalence(env.get_wrapper_attr("action_masks")(), info["action_mask"] == 1)
