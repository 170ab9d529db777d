"""The Gymnasium environment for language models."""

from typing import Any, Unpack

from gymnasium import spaces

from battleship_gym._env import OneAgent
from battleship_gym._games import in_play
from battleship_gym._options import Options, make_setup
from battleship_gym._spaces import Info

# Above any prompt's length. A reply is read whatever its length and its characters.
_LONGEST = 100_000


class BattleshipTextEnv(OneAgent[str, str]):
    """One agent, which is given a prompt and answers each with a whole turn in text.

    A shot that is illegal, repeated or not given is wasted, and ``info`` counts those. The
    arguments are those of :class:`BattleshipEnv`, but ``cost`` is true unless you say otherwise.
    """

    def __init__(
        self,
        *,
        opponent: str | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        options.setdefault("cost", True)
        super().__init__(make_setup(options, opponent=opponent, text=True), render_mode)
        characters = self._setup.characters()
        self.observation_space = spaces.Text(_LONGEST, charset=characters)
        self.action_space = spaces.Text(_LONGEST, min_length=0, charset=characters)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, Info]:
        game = self._begin(seed, options)
        return game.prompt(), game.text_info()

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        game = in_play(self._game)
        reward = game.reply(action)
        if self.render_mode == "human":
            self.render()
        return game.prompt(), reward, game.terminated, game.truncated, game.text_info()
