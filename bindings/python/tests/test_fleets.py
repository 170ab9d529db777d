"""Choosing the hidden fleet, placing one's own, and layouts that fit."""

import collections
import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from battleship_gym import BattleshipEnv
from battleship_gym.aec import BattleshipAECEnv
from support import (
    HIT,
    HOUSE,
    OPEN,
    OPPONENT_HITS,
    SHIPS,
    WRECK,
    any_legal,
    battleship,
    every_rules,
    finish,
    keys_of,
    make,
    play_both,
    sizes_of,
    teachers_choice,
)

ROWS = "Carrier A1 H\nBattleship A2 H\nCruiser A3 H\nSubmarine A4 H\nDestroyer A5 H\n"
NUMBERED = np.zeros((10, 10), np.int8)
for row, size in enumerate([5, 4, 3, 3, 2]):
    NUMBERED[row, :size] = row + 1
OWN_SHIPS, NEXT_SHIP = SHIPS + 10, SHIPS + 11


def fleet_of(env, **reset):
    return finish(env, env.reset(**reset)[1])[-1][4]["fleet"]


def test_a_fleet_is_text_a_file_or_an_array(tmp_path):
    path = tmp_path / "my fleet.csv"
    path.write_text("ship;start;direction\n" + ROWS.replace(" ", ";"), "utf-16", newline="\r\n")
    for fleet in (ROWS, path, str(path), NUMBERED, NUMBERED.tolist()):
        env = make(fleet=fleet)
        assert np.array_equal([fleet_of(env), fleet_of(env)], [NUMBERED] * 2)
    path.unlink()
    assert np.array_equal(fleet_of(pickle.loads(pickle.dumps(env))), NUMBERED)


def test_a_fleet_given_to_reset_is_for_that_game_alone():
    env = make(placement="rim", opponent="expert")
    assert np.array_equal(fleet_of(env, options={"fleet": ROWS}), NUMBERED)
    assert not np.array_equal(fleet_of(env), NUMBERED)

    envs = gymnasium.make_vec("Battleship-v0", 2, reward="hit")
    envs.reset(options={"fleet": ROWS})
    assert [envs.step([action, 10 + action])[1].tolist() for action in (3, 4)] == [[1, 1], [1, 0]]

    _, infos = play_both(BattleshipAECEnv(fleet=ROWS), seed=0)
    assert np.array_equal([info["fleet"] for info in infos.values()], [NUMBERED] * 2)


@every_rules
def test_the_fleet_of_one_game_can_be_given_to_the_next(rules):
    env = make(rules=rules)
    fleet = fleet_of(env, seed=0)
    assert np.array_equal(fleet_of(env, seed=1, options={"fleet": fleet}), fleet)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"fleet": ROWS.replace("A5", "A4")}, ValueError, "line 5: the Destroyer crosses"),
        ({"fleet": "gone.txt"}, FileNotFoundError, r"gone\.txt"),
        ({"fleet": NUMBERED[1:]}, ValueError, r"the shape \(10, 10\)"),
        ({"fleet": NUMBERED * 2}, ValueError, "1 to 5 on its ships"),
        ({"fleet": NUMBERED.clip(0, 1)}, ValueError, "marked 1 do not make the Carrier"),
        ({"fleet": NUMBERED * (np.arange(10) % 4 == 0)}, ValueError, "do not make the Carrier"),
        ({"fleet": NUMBERED / 1}, TypeError, "rows of integers"),
        ({"fleet": ROWS, "placement": "rim"}, ValueError, "give one of them"),
        ({"placement": "corners"}, ValueError, "the placements are uniform, people"),
        ({"place": True}, ValueError, "needs an opponent"),
        ({"place": True, "rules": "shared", "opponent": "easy"}, ValueError, "a shared board"),
        ({"layouts": -1}, ValueError, "0 or more"),
        ({"layouts": 10**9}, ValueError, "up to 100000"),
    ],
)
def test_what_makes_no_fleet_is_refused_at_once(options, error, words):
    with pytest.raises(error, match=words):
        BattleshipEnv(**options)


def test_two_agents_that_place_take_no_other_fleet():
    with pytest.raises(ValueError, match="leave none"):
        BattleshipAECEnv(place=True, placement="rim")


def test_a_placement_hides_as_on_the_bench():
    arguments = ["--placement", "rim", "--games", 1000, "--seed", 1, "--json"]
    mean = json.loads(battleship("bench", "easy", *arguments))["bots"][0]["mean"]
    env = make(placement="rim", teacher="easy")
    games = [finish(env, env.reset(seed=seed)[1], teachers_choice) for seed in range(100)]
    shots = [len(steps) for steps in games]
    assert np.mean(shots) == pytest.approx(mean, abs=4 * np.std(shots) / 10)
    # A fleet that is dealt at random has over 12 of its 17 cells there.
    assert np.mean([np.count_nonzero(steps[-1][4]["fleet"][1:-1, 1:-1]) for steps in games]) < 5


def test_an_agent_places_the_fleet_that_is_then_fired_at():
    env = make(opponent="hard", place=True)
    observation, info = env.reset(seed=0)
    assert info["action_mask"].reshape(3, -1).sum(axis=1).tolist() == [0, 60, 60]
    for ship in range(5):
        assert (observation[NEXT_SHIP] == ship + 1).all()
        with pytest.raises(ValueError, match="is still to be placed"):
            env.step(99)
        observation, *_, info = env.step(100 + 10 * ship)
    assert np.array_equal(observation[OWN_SHIPS], NUMBERED)
    assert info["action_mask"].reshape(3, -1).sum(axis=1).tolist() == [100, 0, 0]
    with pytest.raises(ValueError, match="placed already"):
        env.step(190)
    last, reward, *_ = finish(env, info)[-1]
    assert reward == -1
    assert np.array_equal(last[OPPONENT_HITS], NUMBERED > 0)


@every_rules
def test_two_agents_fire_at_what_the_other_placed(rules):
    if keys_of(rules).get("boards") == "shared":
        pytest.skip("nobody places")
    env = BattleshipAECEnv(rules=rules, place=True)
    moves, infos = play_both(env, seed=0)
    assert all(seen in env.observation_space(agent)["observation"] for agent, seen, _ in moves)
    layers = env.action_space("player_0").n // infos["player_0"]["fleet"].size
    own_ships = -layers - 1
    for agent, other in (env.agents, env.agents[::-1]):
        own = env.observe(agent)["observation"][own_ships]
        assert np.array_equal(own > 0, infos[other]["fleet"] > 0)


@pytest.mark.parametrize("rules", ["russian", "islands", HOUSE["silent"], HOUSE["reefs"]])
def test_the_mask_has_just_the_places_that_are_taken(rules):
    env, rng = BattleshipEnv(rules=rules, opponent="random", place=True), np.random.default_rng(0)
    _, info = env.reset(seed=0)
    for _ in sizes_of(rules):
        for action in np.flatnonzero(info["action_mask"] == 0):
            with pytest.raises(ValueError, match="not in the action mask"):
                env.step(action)
        *_, info = env.step(any_legal(info["action_mask"], rng))


def test_a_shaped_ship_is_laid_in_each_of_its_ways_once():
    env, ways = make(rules=HOUSE["reefs"], opponent="random", place=True), set()
    mask = env.reset(seed=0)[1]["action_mask"].reshape(-1, 7, 9)
    for layer in np.flatnonzero(mask[:, 0, 4]):
        env.reset(seed=0)
        cells = np.argwhere(env.step(layer * 63 + 4)[0][-len(mask) - 1])
        assert (cells[0].tolist(), len(cells)) == ([0, 4], 4)
        ways.add(cells.tobytes())
    assert len(ways) == mask[:, 0, 4].sum() == 8


def test_a_ship_that_leaves_no_room_is_dealt_with_the_rest(tmp_path):
    rules = tmp_path / "rules.toml"
    ships = "[{ name = 'Ark', size = 3, count = 2 }]"
    rules.write_text(f"width = 3\nheight = 3\ntouching = false\nships = {ships}")
    env = make(rules=rules, opponent="random", place=True)
    env.reset(seed=0)
    observation, *_ = env.step(9 + 3)
    assert observation[OPEN].all()
    assert (observation[SHIPS + 2].sum(), observation[SHIPS + 2, 1, 1]) == (6, 0)


@pytest.mark.parametrize("first", [teachers_choice, lambda info: info["action_mask"].argmax()])
def test_a_teacher_places_too(first):
    env = make(rules="russian", opponent="easy", place=True, teacher="expert")
    *_, info = env.step(first(env.reset(seed=0)[1]))
    assert finish(env, info, teachers_choice)[-1][4]["result"] == 1


def test_each_layout_that_fits_is_as_likely_as_any_other(tmp_path):
    rules = tmp_path / "rules.toml"
    ships = "[{ name = 'Ark', size = 2 }, { name = 'Buoy', size = 1 }]"
    rules.write_text(f"width = 4\nheight = 2\ntouching = false\nships = {ships}")
    env = BattleshipEnv(rules=rules)
    env.reset(seed=0)
    # The Ark lies across at an end, in 4 ways that leave 2 cells, or down, leaving 4, 2, 2 or 4.
    times = collections.Counter(layout.tobytes() for layout in env.layouts(20_000, seed=0))
    assert list(times.values()) == pytest.approx([1000] * 20, abs=130)


@every_rules
def test_a_layout_gives_the_same_game_so_far(rules):
    env, twin = BattleshipEnv(rules=rules, teacher="normal"), BattleshipEnv(rules=rules)
    observation, info = env.reset(seed=0)
    actions = []
    while observation[HIT : WRECK + 1].sum() < sum(sizes_of(rules)) // 2:
        actions.append(info["teacher_action"])
        observation, *_, info = env.step(actions[-1])
    for layout in env.layouts(5, seed=0):
        twin.reset(options={"fleet": layout})
        assert np.array_equal([twin.step(action)[0] for action in actions][-1], observation)


def test_layouts_in_info_add_up_to_the_odds_and_tell_nothing_of_the_fleet():
    env, infos = make(odds=True, layouts=2000), []
    for fleet in (NUMBERED, NUMBERED[:, ::-1]):
        env.reset(seed=0, options={"fleet": fleet})
        infos.append(env.step(77)[4])
    assert data_equivalence(*infos, exact=True)
    assert (infos[0]["layouts"] > 0).mean(axis=0) == pytest.approx(infos[0]["odds"], abs=0.04)


def test_each_of_two_agents_has_its_own_layouts():
    env = BattleshipAECEnv(fleet=ROWS)
    env.reset()
    env.step(0)
    assert [env.layouts(agent, 50, seed=0)[:, 0, 0].all() for agent in env.agents] == [True, False]
