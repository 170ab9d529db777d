"""The odds, and the levels as teachers and opponents."""

import json

import numpy as np
import pytest

from support import HOUSE, battleship, every_rules, finish, make, teachers_choice


def test_the_odds_are_those_of_the_layouts_that_are_left(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("width = 4\nheight = 2\nships = [{ name = 'Ark', size = 3 }]")
    env = make(rules=rules, odds=True)
    assert env.reset(seed=0)[1]["odds"].tolist() == [[0.25, 0.5, 0.5, 0.25]] * 2
    after = {}
    for seed in range(20):
        env.reset(seed=seed)
        _, reward, *_, info = env.step(1)
        after["miss" if reward else "hit"] = info["odds"].tolist()
    assert after == {"hit": [[0.5, 1, 1, 0.5], [0] * 4], "miss": [[0] * 4, [0.5, 1, 1, 0.5]]}


def test_the_odds_stay_exact_and_end_as_the_fleet():
    env = make(odds=True)
    steps = finish(
        env, env.reset(seed=0)[1], lambda i: (i["odds"].flat * i["action_mask"]).argmax()
    )
    for *_, info in steps:
        assert info["odds_exact"]
        assert info["odds"].sum() == pytest.approx(17)
    assert np.array_equal(info["odds"], info["fleet"] > 0)


def test_odds_that_are_sampled_say_so():
    _, info = make(rules=HOUSE["largest"], odds=True).reset(seed=0)
    assert info["odds_exact"] is False


@every_rules
def test_a_teacher_plays_any_rules_to_the_end(rules):
    level = "hard" if rules == HOUSE["largest"] else "expert"
    env = make(rules=rules, teacher=level, opponent="easy")
    *earlier, last = finish(env, env.reset(seed=0)[1], teachers_choice)
    assert all(info["action_mask"][info["teacher_action"]] for *_, info in earlier)
    assert last[4]["teacher_action"] == -1


@pytest.mark.parametrize(("rules", "level"), [("classic", "easy"), ("salvo", "normal")])
def test_a_teacher_needs_as_many_shots_as_on_the_bench(rules, level):
    report = battleship("bench", level, "--rules", rules, "--games", 1000, "--seed", 1, "--json")
    env = make(rules=rules, teacher=level)
    shots = [len(finish(env, env.reset(seed=seed)[1], teachers_choice)) for seed in range(100)]
    error = np.std(shots) / np.sqrt(len(shots))
    assert np.mean(shots) == pytest.approx(json.loads(report)["bots"][0]["mean"], abs=4 * error)


@pytest.mark.parametrize(("opponent", "least", "most"), [("random", 27, 30), ("expert", 0, 8)])
def test_the_opponent_is_of_the_level_asked_for(opponent, least, most):
    env = make(opponent=opponent, teacher="easy")
    games = [finish(env, env.reset(seed=seed)[1], teachers_choice) for seed in range(30)]
    assert least <= sum(steps[-1][4]["result"] == 1 for steps in games) <= most


def test_either_side_may_fire_first():
    env = make(rules="shared", opponent="easy")
    assert {env.reset(seed=seed)[1]["action_mask"].sum() for seed in range(20)} == {99, 100}


def test_no_episode_ends_before_the_agents_first_action():
    env = make(rules=HOUSE["smallest"], opponent="expert")
    assert not any("result" in env.reset(seed=seed)[1] for seed in range(50))


def test_a_shot_costs_what_a_review_charges():
    env = make(cost=True, teacher="expert")
    _, info = env.reset(seed=0)
    assert info["cost"] == 0
    assert env.step(info["teacher_action"])[4]["cost"] < 0.02
    # Once two misses have shut a corner off, a shot there is wholly lost.
    fleet = "Carrier A6 H\nBattleship A7 H\nCruiser A8 H\nSubmarine A9 H\nDestroyer A10 H"
    env.reset(options={"fleet": fleet})
    first, _, last = [env.step(action)[4]["cost"] for action in (1, 10, 0)]
    assert 0.1 < first < last == 1


@pytest.mark.parametrize(
    "rules", ["classic", "salvo", "shared", "islands", "arsenal", "shared-bounty"]
)
def test_a_better_player_loses_less(rules):
    def lost(level):
        env = make(rules=rules, cost=True, teacher=level, opponent="normal")
        return sum(step[4]["cost"] for step in finish(env, env.reset(seed=0)[1], teachers_choice))

    assert 0 <= 4 * lost("expert") < lost("random")


def test_a_volley_is_charged_as_it_is_fired():
    env = make(rules="salvo", cost=True, illegal_penalty=1)
    env.reset(seed=0)
    costs = [env.step(action)[4]["cost"] for action in (0, 1, 2, 3, 4, 4, 5)]
    assert [cost > 0 for cost in costs] == [False] * 4 + [True, False, False]
