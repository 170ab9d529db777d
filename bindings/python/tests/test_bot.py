import io
import json
import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from battleship_gym import _native
from battleship_gym.aec import BattleshipAECEnv
from referee import told_to
from support import battleship, every_rules, play_both

# The limits only guard against a hang, however busy the machine is.
LIMITS = ["--seed", 1, "--start-time", "60s", "--move-time", "30s"]
EXAMPLE = Path(__file__).parents[1] / "examples" / "learn.py"


def command(*args):
    return "cmd:" + shlex.join([sys.executable, *map(str, args)])


def converse(body, orders, options='odds=True, teacher="hard"'):
    """Run a bot whose policy has this `body`."""
    script = f"""
import os, battleship_gym
print("loading")
def policy(observation, info):
    {body}
battleship_gym.run_bot(policy, name="Ada's\\n bot", {options})
print("done")
"""
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
    arguments = [sys.executable, "-c", script]
    return subprocess.run(arguments, input=orders, capture_output=True, text=True, env=buffered)


def test_the_example_learns_passes_the_check_and_beats_easy(tmp_path):
    weights = tmp_path / "weights.npy"
    np.save(weights, runpy.run_path(str(EXAMPLE))["train"](steps=1000, num_envs=16))
    bot = command(EXAMPLE, weights)
    assert "checks passed" in battleship("arena", "--check", bot, *LIMITS)
    report = json.loads(battleship("arena", bot, "easy", "--games", 100, "--json", *LIMITS))
    assert report["bots"][0]["forfeits"] == 0
    assert report["bots"][0]["wins"] >= 65


def test_prints_do_not_reach_the_referee():
    body = (
        "print('python'); os.write(1, b'native\\n'); "
        "assert info['odds_exact'] and info['action_mask'].all(); return info['teacher_action']"
    )
    done = converse(body, "hello 1\ngame width=3 height=3 ships=Ark:3\nfire 1\nquit\n")
    hello, shots = done.stdout.splitlines()
    assert (hello.split(" understands")[0], shots[:6]) == ("hello 1 Ada's bot", "shots ")
    assert done.stderr.split() == ["loading", "python", "native", "done"]


@pytest.mark.parametrize(
    ("body", "orders", "last_words"),
    [
        ("return 1 / 0", "fire 1", "ZeroDivisionError: division by zero"),
        ("return 0", "fire 2", "action 0 is not in the action mask"),
        ("return 0.5", "fire 1", "TypeError: 'float' object cannot be interpreted as an integer"),
        ("return 0", "fire many", "ValueError: line 2 from the referee, `fire many`"),
    ],
)
def test_a_fault_ends_the_bot_and_is_its_last_line(body, orders, last_words):
    done = converse(body, f"game ships=Ark:3\n{orders}\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert last_words in done.stderr.splitlines()[-1]


def test_the_referee_quotes_what_a_policy_raised(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text("import battleship_gym\nbattleship_gym.run_bot(lambda *_: 1 / 0)\n")
    assert "ZeroDivisionError" in battleship("bench", command(script), "--games", 1, *LIMITS)


def test_a_policy_places_its_fleet_if_it_is_asked_to():
    body = "assert len(info['layouts']) == 2; return info['action_mask'].argmax()"
    orders = "game width=3 height=3 ships=Ark:3,Tug:2\nplace\nfire 1\n"
    done = converse(body, orders, "place=True, layouts=2")
    assert done.stdout.splitlines() == ["fleet Ark:0,0,H Tug:0,1,H", "shots 0,0"]


@pytest.mark.parametrize(
    ("options", "understood"),
    [("", "shapes,islands,points"), ("weapons=True", "shapes,islands,points,weapons")],
)
def test_a_policy_is_given_weapons_only_if_it_asks(options, understood):
    assert converse("pass", "hello 1\n", options).stdout.split()[-1] == f"understands={understood}"


def test_a_policy_that_follows_its_mask_passes_the_check(tmp_path):
    script = tmp_path / "bot.py"
    policy = "lambda _, info: info['action_mask'].nonzero()[0][-1]"
    script.write_text(f"import battleship_gym as b\nb.run_bot({policy}, place=True, weapons=True)")
    assert "plays arsenal" in battleship("arena", "--check", command(script), *LIMITS)


@every_rules
def test_a_bot_sees_what_an_agent_sees(rules):
    env = BattleshipAECEnv(rules=rules)
    orders, expected, actions = [], [], []
    for seed, bot in enumerate(env.possible_agents):
        moves, infos = play_both(env, seed)
        orders += told_to(bot, rules, moves, {agent: infos[agent]["fleet"] for agent in infos})
        expected += [observation for agent, observation, _ in moves if agent == bot]
        actions += [action for agent, _, action in moves if agent == bot]

    seen = []

    def policy(observation, _):
        seen.append(observation)
        return actions[len(seen) - 1]

    lines = io.BytesIO("\n".join(orders).encode())
    options = {"name": "bot", "place": False, "weapons": True, "odds": False, "layouts": 0}
    _native.serve(policy, {**options, "teacher": None}, 0, lines, io.BytesIO())
    assert np.array_equal(seen, expected)
