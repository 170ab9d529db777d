import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from battleship_gym import BattleshipVectorEnv
from support import HOUSE, any_legal

NUM_ENVS = 4


def make_vec(**options):
    return gymnasium.make_vec("Battleship-v0", NUM_ENVS, **options)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "shared", "opponent": "normal", "reward": "sink"},
        {"rules": HOUSE["volleys"], "opponent": "easy", "odds": True, "teacher": "normal"},
        {"rules": HOUSE["smallest"], "illegal_penalty": 3},
        {"rules": HOUSE["volleys"], "opponent": "easy", "place": True, "cost": True, "layouts": 2},
        {"rules": HOUSE["reefs"], "opponent": "hard", "teacher": "easy"},
    ],
    ids=["defaults", "shared", "advice", "penalty", "placing", "weapons"],
)
def test_it_gives_what_gymnasiums_own_vector_gives(mode, options):
    ours = make_vec(autoreset_mode=mode, **options)
    theirs = make_vec(vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, BattleshipVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    observations, infos = ours.reset(seed=5)
    assert data_equivalence((observations, infos), theirs.reset(seed=5), exact=True)
    rng, endings = np.random.default_rng(0), np.zeros(2)
    for _ in range(210):
        if "illegal_penalty" in options:
            actions = rng.integers(4, size=NUM_ENVS)
        else:
            actions = [any_legal(mask, rng) if mask.any() else 0 for mask in infos["action_mask"]]
        _, _, terminations, truncations, infos = step = ours.step(actions)
        assert data_equivalence(step, theirs.step(np.array(actions)), exact=True)
        endings += terminations.sum(), truncations.sum()
        if mode is AutoresetMode.DISABLED and (ended := terminations | truncations).any():
            observations, infos = ours.reset(options={"reset_mask": ended})
            assert np.array_equal(observations, theirs.reset(options={"reset_mask": ended})[0])
    assert endings[0] >= 2 * NUM_ENVS
    assert (endings[1] > 0) == ("illegal_penalty" in options)


def test_subprocesses_play_the_same_games():
    ours = make_vec(opponent="easy")
    theirs = make_vec(
        opponent="easy", vectorization_mode="async", vector_kwargs={"context": "spawn"}
    )
    seeds = [3, 1, 4, 1]
    assert data_equivalence(ours.reset(seed=seeds), theirs.reset(seed=seeds), exact=True)
    for action in range(100):
        actions = np.full(NUM_ENVS, action)
        assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)
    theirs.close()


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([1, 1, 0, 1], ValueError, "in environment 2: action 0 is not in the action mask"),
        ([1, 1, 1, 100], ValueError, "in environment 3: action 100 is off the board"),
        ([1, 1, 1], ValueError, r"actions has the shape \(3,\); use \(4,\)"),
        (1, ValueError, "shape"),
        (np.ones(4), TypeError, "float64"),
    ],
)
def test_one_bad_action_stops_them_all(actions, error, words):
    envs = make_vec()
    envs.reset(seed=0)
    envs.step(np.zeros(NUM_ENVS, np.uint8))
    with pytest.raises(error, match=words):
        envs.step(actions)
    infos = envs.step(np.full((NUM_ENVS, 2), 2)[:, 0])[4]
    assert infos["action_mask"].sum(axis=1).tolist() == [98] * NUM_ENVS


def test_without_autoreset_a_game_that_ended_must_be_reset():
    envs = make_vec(autoreset_mode=AutoresetMode.DISABLED)
    envs.reset(seed=0)
    actions = iter(range(100))
    while not envs.step([next(actions)] * NUM_ENVS)[2].any():
        pass
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([99] * NUM_ENVS)


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make_vec(reward="hit"))
    envs.reset(seed=0)
    for action in range(100):
        envs.step([action] * NUM_ENVS)
    assert list(envs.return_queue) == [17] * NUM_ENVS
