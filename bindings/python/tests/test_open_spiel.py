"""Random games, replayed under another's referee."""

import numpy as np
import pyspiel
import pytest

from battleship_gym.aec import BattleshipAECEnv
from support import OPPONENT_HITS, OPPONENT_SCORE, play_both

GAMES = 30


def placing(fleet, number):
    """OpenSpiel numbers the shots, then the placements across, and then those down."""
    rows, _ = np.nonzero(fleet == number)
    is_down = rows[0] != rows[-1]
    return (1 + is_down) * fleet.size + np.argmax(fleet == number)


def results_of(state, player):
    """A letter for each of the player's shots: W for water, H for a hit and S for a sinking."""
    events = state.information_state_string(player).split("/")
    return [event[-1] for event in events if event.startswith("shot_")]


def our_results(seen_by_victim):
    """The same, from what the opponent observed before each of those shots and after the last."""
    hits = np.diff([observation[OPPONENT_HITS].sum() for observation in seen_by_victim])
    sinkings = np.diff([observation[OPPONENT_SCORE, 0, 0] for observation in seen_by_victim])
    return ["WHS"[level] for level in hits + sinkings]


@pytest.mark.parametrize(
    ("width", "height", "sizes"), [(10, 10, [5, 4, 3, 3, 2]), (8, 5, [4, 3, 2, 1])]
)
def test_hits_sinkings_and_winner_agree(tmp_path, width, height, sizes):
    ships = ", ".join(
        f"{{ name = '{name}', size = {size} }}" for name, size in zip("ABCDE", sizes, strict=False)
    )
    rules = tmp_path / "rules.toml"
    rules.write_text(f"width = {width}\nheight = {height}\nships = [{ships}]")
    env = BattleshipAECEnv(rules="classic" if width == 10 else rules)
    theirs = pyspiel.load_game(
        "battleship",
        {
            "board_width": width,
            "board_height": height,
            "ship_sizes": str(sizes).replace(", ", ";"),
            "ship_values": str([1.0] * len(sizes)).replace(", ", ";"),
            "num_shots": width * height,
            "allow_repeated_shots": False,
        },
    )
    winners = set()
    for seed in range(GAMES):
        moves, infos = play_both(env, seed)
        first, second = agents = env.possible_agents
        state = theirs.new_initial_state()
        for number in range(1, len(sizes) + 1):
            for hunter in (second, first):
                state.apply_action_with_legality_check(placing(infos[hunter]["fleet"], number))
        for agent, _, action in moves:
            assert agents[state.current_player()] == agent
            state.apply_action_with_legality_check(action)

        assert state.is_terminal()
        assert [infos[agent]["result"] for agent in agents] == np.sign(state.returns()).tolist()
        winners.add(infos[first]["result"])
        for player, victim in enumerate((second, first)):
            seen = [observation for agent, observation, _ in moves if agent == victim]
            if victim == second:
                seen.insert(0, moves[0][1])
            if moves[-1][0] != victim:
                seen.append(env.observe(victim)["observation"])
            assert our_results(seen) == results_of(state, player)
    assert winners == {1, -1}
