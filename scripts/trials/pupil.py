"""The starter bot with the tricks that its arguments name. It needs `bot.py` beside it.

forget   stops following the hits on a ship that has sunk
line     keeps to a line of hits
parity   hunts on every other cell
slip=N   fires anywhere, N times in 100
moody    slips half the time or never, as its first game decides, for as long as it runs
slow     takes 50 ms over each move
crash    fails at its tenth shot
"""

import sys
import time

import bot
from bot import Cell

TRICKS = dict((word + "=").split("=")[:2] for word in sys.argv[1:])
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Game(bot.Game):
    def aim(self, count: int) -> list[Cell]:
        if "slow" in TRICKS:
            time.sleep(0.05)
        if "crash" in TRICKS and len(self.board() - self.open) == 9:
            raise IndexError("list index out of range")
        if "moody" in TRICKS:
            TRICKS.setdefault("slip", self.dice.choice(["0", "50"]))
        cells = sorted(self.open)
        if self.dice.randrange(100) >= int(TRICKS.get("slip", 0)):
            cells = self.targets() or cells
        return [self.dice.choice(cells)]

    def targets(self) -> list[Cell]:
        ways = [(x, y, dx, dy) for x, y in sorted(self.hits) for dx, dy in STEPS]
        ways = [(x, y, dx, dy) for x, y, dx, dy in ways if (x + dx, y + dy) in self.open]
        lines = [(x, y, dx, dy) for x, y, dx, dy in ways if (x - dx, y - dy) in self.hits]
        if ways:
            return [(x + dx, y + dy) for x, y, dx, dy in "line" in TRICKS and lines or ways]
        return [cell for cell in sorted(self.open) if "parity" in TRICKS and sum(cell) % 2]

    def note(self, cell: Cell, outcome: str) -> None:
        super().note(cell, outcome)
        if outcome == "sunk" and "forget" in TRICKS:
            for dx, dy in STEPS:
                x, y = cell[0] + dx, cell[1] + dy
                while (x, y) in self.hits:
                    self.hits.remove((x, y))
                    x, y = x + dx, y + dy
            self.hits.discard(cell)


if __name__ == "__main__":
    vars(bot)["Game"] = Game
    bot.main()
