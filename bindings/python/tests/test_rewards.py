import pytest

from battleship_gym.aec import BattleshipAECEnv
from support import OPPONENT_SCORE, finish, make


def game(seed=0, **options):
    """The return, the number of steps, and the last step."""
    env = make(**options)
    steps = finish(env, env.reset(seed=seed)[1])
    return sum(step[1] for step in steps), len(steps), steps[-1]


@pytest.mark.parametrize("rules", ["classic", "salvo"])
def test_each_reward_counts_its_own_events(rules):
    misses, shots, _ = game(rules=rules)
    assert misses == 17 - shots
    assert game(rules=rules, reward="miss")[0] == misses
    assert game(rules=rules, reward="hit")[0] == 17
    assert game(rules=rules, reward="sink")[0] == 5
    assert game(rules=rules, reward={"hit": 2, "miss": 0.5, "win": 10})[0] == 44 + misses / 2


def test_against_an_opponent_the_reward_is_the_result():
    games = [game(seed, opponent="random") for seed in range(20)]
    assert all(total == last[1] == last[4]["result"] for total, _, last in games)
    assert {total for total, *_ in games} == {1, -1}


def test_a_shared_board_is_won_on_points_or_drawn():
    results = set()
    for seed in range(20):
        points, _, last = game(seed, rules="shared", opponent="random", reward="sink")
        assert points + last[0][OPPONENT_SCORE, 0, 0] == 6
        assert last[4]["result"] == (points > 3) - (points < 3)
        results.add(last[4]["result"])
    assert results == {1, 0, -1}


def test_each_of_two_agents_is_paid_for_its_own_shots_and_result():
    env = BattleshipAECEnv(rules="duel", reward={"hit": 1, "win": 100})
    env.reset(seed=0)
    returns, ends = dict.fromkeys(env.agents, 0), {}
    for agent in env.agent_iter():
        observation, reward, terminated, _, info = env.last()
        returns[agent] += reward
        if terminated:
            hits = (info["fleet"].ravel() > 0) & (observation["action_mask"] == 0)
            ends[agent] = hits.sum() + 100 * info["result"]
        env.step(None if terminated else observation["action_mask"].argmax())
    assert returns == ends
    assert max(returns.values()) == 114
