import gymnasium
import numpy as np

from support import HOUSE, finish, make


def test_text_shows_what_was_told(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("width = 3\nheight = 2\nships = [{ name = 'Ark', size = 3 }]")
    env = make(rules=rules, render_mode="ansi")
    top_row = finish(env, env.reset(seed=0)[1])[-1][4]["fleet"][0].any()
    ship, water = (0, 3) if top_row else (3, 0)

    def lines_after(*actions):
        env.reset(seed=0)
        for action in actions:
            env.step(action)
        heading, *rows = env.render().splitlines()
        assert (heading, [row[:2] for row in rows]) == ("    A  B  C", [" 1", " 2"])
        return [row[2:] for row in (rows if top_row else rows[::-1])]

    assert lines_after(ship, water + 1) == ["  x  -  -", "  -  o  -"]
    assert lines_after(ship, ship + 1, ship + 2) == ["  #  #  #", "  -  -  -"]


def test_human_prints_the_text_at_every_step(capsys):
    shown, asked = (make(opponent="easy", render_mode=mode) for mode in ("human", "ansi"))
    frames = []
    for env in (shown, asked):
        env.reset(seed=0)
    frames.append(asked.render())
    for env in (shown, asked):
        env.step(0)
    frames.append(asked.render())
    assert capsys.readouterr().out == "\n".join([*frames, ""])
    assert frames[0].splitlines()[0].split() == [*"ABCDEFGHIJ"] * 2


def test_a_shot_changes_only_its_own_cell_of_the_picture():
    env = make(rules=HOUSE["silent"], render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step(1 * 12 + 9)
    assert before.shape == (6 * 16, 13 * 16, 3)
    changed = np.argwhere((env.render() != before).any(axis=2))
    assert np.unique((changed - 8) // 16, axis=0).tolist() == [[1, 9]]


def test_islands_are_drawn():
    text, picture = (make(rules=HOUSE["reefs"], render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset(seed=0)
    assert text.render().splitlines()[1].split() == ["1", "^", *"-" * 8]
    middles = picture.render()[16:-8:16, 16:-8:16]
    assert np.argwhere((middles != middles[0, 1]).any(axis=2)).tolist() == [[0, 0], [2, 8], [3, 4]]


def test_a_vector_gives_a_frame_for_each_game():
    envs = gymnasium.make_vec("Battleship-v0", 2, render_mode="ansi")
    envs.reset(seed=0)
    envs.step([0, 1])
    assert len(set(envs.render())) == 2
