"""The environment for language models. Functions stand in for those."""

import copy
import pickle
import runpy
from pathlib import Path

import gymnasium
import pytest
from gymnasium.error import ResetNeeded

from support import HOUSE, every_rules, finish, keys_of, make, teachers_choice

EXAMPLE = Path(__file__).parents[1] / "examples" / "score_model.py"
ROWS = "Carrier A1 H\nBattleship A2 H\nCruiser A3 H\nSubmarine A4 H\nDestroyer A5 H\n"


def make_text(**options):
    return gymnasium.make("BattleshipText-v0", **options)


def read(reply, before, **options):
    """The cells that `reply` fires at after the turn `before`, and its `info`."""
    env = make_text(cost=False, **options)
    env.reset(seed=0)
    earlier = env.step(before)[0].count("You fire at")
    prompt, *_, info = env.step(reply)
    assert prompt in env.observation_space
    assert info["fault"] in prompt
    shots = [line for line in prompt.splitlines() if line.startswith("You fire at")]
    return [line[len("You fire at ") : line.index(":")] for line in shots[earlier:]], info


def test_a_prompt_has_all_that_the_agent_may_know():
    env = make_text(fleet=ROWS)
    env.reset()
    for reply in ("A5", "B5", "C5", "A1"):
        env.step(reply)
    expected = Path(__file__).with_name("prompt.txt").read_text()
    assert env.step("a5")[0] + "\n" == expected


@pytest.mark.parametrize(
    "reply",
    [
        "B7",
        " b 7\n",
        "B-7.",
        "(B, 7)",
        "**B7**",
        "I'll fire at B7!",
        "我选择B7。",
        "A 5-cell ship fits this 10x10 board in a 2 ways, so: b7",
        "B6 was fired at, so I try B7.",
        "I try B7, next to B6. Yes, B7.",
        "C7 or B7? Let me think.\n\nB7\n",
        "B7\n\nIf that misses, C7 is next.",
        "C7 or D7?\nAnswer: B7\nThen C7.",
        "Answer: C7\nNo, wait.\n**Final answer:** `B7`",
        "Answer: B7 (then C7 if it misses)",
        "The answer is B7, and not C7.",
        "Answer:\n```\nB7\n```",
        "Answer: I choose B7",
        "B7 it is. I hope that the answer is right",
        "<think>Answer: C7</think>B7",
        "C7? <answer>B7</answer> Or D7.",
        r"C7? $\boxed{\text{B7}}$",
        '{"thought": "not C7", "answer": "B7"}',
        "\ud83d B7",
    ],
    ids=ascii,
)
def test_the_shot_is_found_in_a_chatty_reply(reply):
    cells, info = read(reply, before="B6")
    assert (cells, info) == (["B7"], {"shots": 1, "wasted": 0, "fault": ""})


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("", "No cell was found"),
        ("I give up.", "No cell was found"),
        ("<think>Perhaps B7, but", "No cell was found"),
        ("B7 or C7", "not clear"),
        ("B7 C7", "not clear"),
        ("Answer: B7, or C7", "not clear"),
        ("I won't fire at A1, as E5 is better.", "not clear"),
        ("I fire at K11, near J10.", "not clear"),
        ("B6", "B6 was already fired at"),
        ("I fire at B6.", "B6 was already fired at"),
        ("Answer: B6 (next to B7)", "B6 was already fired at"),
        ("Answer: K11", "K11 is off the board"),
        ("Стреляю в Б7.", "Cyrillic"),
        ("A0", "A0 is off the board"),
    ],
)
def test_a_shot_that_is_unclear_or_illegal_is_wasted(reply, words):
    cells, info = read(reply, before="B6")
    assert (cells, info["shots"], info["wasted"]) == ([], 1, 1)
    assert words in info["fault"]


@pytest.mark.parametrize("part", ["B7 C7 ", "answer ", "Answer: B7, ", "K11\n", "(", "é9"])
def test_a_huge_reply_is_wasted(part):
    assert read(part * 50_000 + "or C7 or D7", before="B6")[1]["wasted"] == 1


@pytest.mark.parametrize(
    ("rules", "before", "reply", "cell"),
    [
        ("duel", "0 0", "3,4", "3 4"),
        ("duel", "0 0", "With a 0.5 chance and 4 ships left, I fire at (3, 4).", "3 4"),
        ("duel", "0 0", "After (0, 0) I try 3 4", "3 4"),
        ("duel", "0 0", "Answer: (3, 4), not (5, 6)", "3 4"),
        (HOUSE["silent"], "К1", "Стреляю в б4.", "Б4"),  # noqa: RUF001
    ],
)
def test_cells_are_read_in_the_notation_of_the_rules(rules, before, reply, cell):
    assert read(reply, before, rules=rules)[0] == [cell]


@pytest.mark.parametrize(
    ("reply", "cells"),
    [
        ("A2 B2, C2; D2 and E2", "A2 B2 C2 D2 E2"),
        ("Answer:\n1. A2\n2. B2\n3. C2\n4. D2\n5. E2\nF2 is next.", "A2 B2 C2 D2 E2"),
        ("Not F2.\n- A2 B2\n- C2\n- D2\n- E2", "A2 B2 C2 D2 E2"),
        ("After A1, I try A2, B2, C2, D2 and E2.", "A2 B2 C2 D2 E2"),
        ("A2 A2 A1 K11 E2", "A2 E2"),
        ("A2 B2", "A2 B2"),
        ("A2 B2 C2 D2 E2 F2", ""),
    ],
)
def test_a_volley_is_one_reply_and_wastes_only_its_bad_shots(reply, cells):
    fired, info = read(reply, before="A1 B1 C1 D1 E1", rules="salvo")
    assert (fired, info["shots"], info["wasted"]) == (cells.split(), 5, 5 - len(fired))
    assert bool(info["fault"]) == bool(info["wasted"])


def read_armed(reply):
    """What `reply` fires once every weapon is ready, and its `info`."""
    env = make_text(rules="arsenal", cost=False, fleet=ROWS)
    env.reset()
    for row in range(1, 1 + keys_of("arsenal")["charge"]):
        before = env.step(f"J{row}")[0]
    assert "or a weapon" in before
    assert before.count("Bomb, Missile (2), Torpedo") == 1
    prompt, *_, info = env.step(reply)
    fired = [
        line for line in prompt.splitlines() if line.startswith("You fire") and line not in before
    ]
    return "".join(line[len("You fire ") : line.index(":")] for line in fired), info


@pytest.mark.parametrize(
    ("reply", "fired"),
    [
        ("bomb e5", "the Bomb at E5"),
        ("Missile or Bomb?\nAnswer: **Bomb at J1**.", "the Bomb at J1"),
        ("J1 missed, so I will use the Missile at E5 now.", "the Missile at E5"),
        ("Answer: Torpedo A1 down (then B2)", "the Torpedo down from A1"),
        ("Answer: Torpedo A1, down", "the Torpedo down from A1"),
        ("I fire the Torpedo from A1 to the right.", "the Torpedo from A1 to the right"),
        ("I will save the Bomb.\nAnswer: E5", "at E5"),
        ("I fire at E5.", "at E5"),
    ],
)
def test_a_weapon_is_read_as_it_is_typed(reply, fired):
    assert read_armed(reply) == (fired, {"shots": 1, "wasted": 0, "fault": ""})


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("I hit E5 with the Bomb.", "not clear whether"),
        ("Answer: E5 (Bomb)", "not clear whether"),
        ("The Bomb at E5 can wait, so C7.", "not clear whether"),
        ("Bomb E5 or Missile E5", "not clear whether"),
        ("Bomb E5\nC7", "not clear whether"),
        ("Torpedo E5", "must start on an edge"),
        ("Torpedo A1", "two ways"),
        ("Bomb K11", "off the board"),
    ],
)
def test_a_weapon_that_is_unclear_or_illegal_wastes_the_turn(reply, words):
    fired, info = read_armed(reply)
    assert (fired, info["wasted"]) == ("", 1)
    assert words in info["fault"]


def test_a_weapon_that_is_not_ready_is_talk_or_a_wasted_shot():
    assert read("With no Bomb yet, I try B7.", "B6", rules="arsenal")[0] == ["B7"]
    assert "not ready" in read("Bomb B7", "B6", rules="arsenal")[1]["fault"]


def test_a_shot_at_an_island_is_wasted():
    env = make_text(rules="islands")
    env.reset(seed=0)
    *_, info = env.step(keys_of("islands")["islands"][0])
    assert (info["wasted"], info["cost"]) == (1, 1)
    assert "is an island" in info["fault"]


def test_a_wasted_shot_is_a_miss_that_costs_a_whole_shot():
    env = make_text(fleet=ROWS, illegal_penalty=0.5)
    env.reset()
    steps = [env.step(reply) for reply in ("pass", "A1", "A1")]
    assert [step[1] for step in steps] == [-1.5, 0, -1.5]
    assert [step[4]["cost"] for step in steps[::2]] == [1, 1]


def test_a_wasted_shot_loses_the_turn():
    env = make_text(opponent="hard")
    *_, last = steps = finish(env, env.reset(seed=0)[1], lambda _: "pass")
    assert (last[1], last[4]["result"]) == (-1, -1)
    assert 17 <= len(steps) < 100
    with pytest.raises(ResetNeeded):
        env.step("A1")


def test_a_model_that_is_stuck_is_cut_short():
    env = make_text(cost=False)
    env.reset(seed=0)
    assert [env.step("A1")[3] for _ in range(101)] == [False] * 100 + [True]


def test_what_is_no_text_is_an_error():
    env = make_text()
    env.reset(seed=0)
    with pytest.raises(TypeError, match="str"):
        env.step(None)


@every_rules
def test_it_is_the_same_game_as_with_numbers(rules):
    options = {"rules": rules, "opponent": "easy", "teacher": "normal", "cost": False}
    envs = make(**options), make_text(**options)
    numbers, words = (finish(env, env.reset(seed=0)[1], teachers_choice) for env in envs)
    assert not any(info["fault"] for *_, info in words)
    assert all(prompt in envs[1].observation_space for prompt, *_ in words)
    assert (numbers[-1][1], numbers[-1][4]["fleet"].tolist()) == (
        words[-1][1],
        words[-1][4]["fleet"].tolist(),
    )
    assert sum(info["shots"] for *_, info in words) == len(numbers)


def test_a_prompt_tells_nothing_of_the_fleet():
    env, prompts = make_text(opponent="easy"), []
    for fleet in (ROWS, ROWS.replace("A", "C")):
        env.reset(seed=0, options={"fleet": fleet})
        prompts.append(env.step("J10")[0])
    assert prompts[0] == prompts[1]


def test_a_fleet_is_placed_in_one_reply_or_asked_for_again():
    env = make_text(opponent="expert", place=True, cost=False)
    assert "hide your own fleet" in env.reset(seed=0)[0]
    for reply, words in [
        ("No.", "lacks: Carrier, Battleship"),
        (ROWS.replace("A5", "A4"), "Destroyer crosses the Submarine"),
        (ROWS.replace("A5 H", "A5"), "Orientation"),
        (ROWS.replace("A5", "五5"), "is not a cell"),
        ("Carrier J1 V\n" + ROWS, "already placed"),
    ]:
        prompt, *_, info = env.step(reply)
        assert words in info["fault"]
        assert "hide your own fleet" in prompt
        assert prompt in env.observation_space
    chatty = "Carrier J1 V? No.\n**Answer:**\n" + ROWS.replace("\n", "\n- ").replace(" A", ": A")
    prompt, *_, info = env.step(chatty + "Good luck!")
    assert (info["fault"], info["shots"]) == ("", 0)
    assert "Choose your next shot" in prompt


@every_rules
def test_a_teacher_places_in_words(rules):
    if keys_of(rules).get("boards") == "shared":
        pytest.skip("nobody places")
    env = make_text(rules=rules, opponent="random", place=True, teacher="easy")
    assert env.step(env.reset(seed=0)[1]["teacher_action"])[4]["fault"] == ""


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_as_its_original_would(duplicate):
    env = make_text(opponent="easy", place=True)
    env.reset(seed=0)
    for reply in ("No.", ROWS, "B7", "pass"):
        env.step(reply)
    assert duplicate(env).step("C7") == env.step("C7")


def test_the_example_scores_a_function():
    cells = [f"{column}{row}" for row in range(1, 6) for column in "ABCDE"]

    def model(prompt):
        # It repeats its first shot once, and otherwise goes along the rows.
        if "fire at A1" in prompt and "fire at B1" not in prompt and "fault" not in prompt:
            return "A1"
        return next(cell for cell in cells if f"fire at {cell}" not in prompt)

    score = runpy.run_path(str(EXAMPLE))["score"](model, games=2, fleet=ROWS)
    assert score.startswith("23.0 shots a game, 4.3% wasted, ")
    assert score.endswith("± 0.0 lost to mistakes, 0 of 2 stuck")
