"""A Battleship bot to start from. Improve `aim`, and rate it:

battleship arena "cmd:python3 bot.py" easy normal
"""

import random
import sys

Cell = tuple[int, int]

# Each is a quarter turn from the one before. The last four are mirrored first.
WAYS = ["H", "V", "R180", "R270", "M0", "M90", "M180", "M270"]


def around(cell: Cell) -> set[Cell]:
    """The cell, and the eight that share a side or a corner with it."""
    x, y = cell
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


class Game:
    def __init__(self, keys: dict[str, str]) -> None:
        self.width, self.height = int(keys["width"]), int(keys["height"])
        self.shared = keys["boards"] == "shared"
        self.touching = keys["touching"] == "yes"
        self.ships = [ship.split(":") for ship in keys["ships"].split(",")]
        shapes = keys.get("shapes", "").split(",")
        self.shapes = dict(shape.split(":") for shape in shapes if shape)
        self.islands = keys.get("islands", "").split(";")
        self.dice = random.Random(keys["seed"])
        self.open = self.board()
        self.hits: set[Cell] = set()

    def board(self) -> set[Cell]:
        cells = {(x, y) for x in range(self.width) for y in range(self.height)}
        return {(x, y) for x, y in cells if f"{x},{y}" not in self.islands}

    def cells(self, name: str, x: int, y: int, way: str) -> set[Cell]:
        """Where a ship lies that is turned that way, with its first cell at x,y."""
        rows = self.shapes.get(name, "#" * int(dict(self.ships)[name])).split("/")
        if way.startswith("M"):
            rows = [row[::-1] for row in rows]
        for _ in range(WAYS.index(way) % 4):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        left = x - rows[0].index("#")
        box = [(i, j) for j, row in enumerate(rows) for i in range(len(row))]
        return {(left + i, y + j) for i, j in box if rows[j][i] == "#"}

    def aim(self, count: int) -> list[Cell]:
        """Fires next to a hit if it can, and otherwise anywhere."""
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        beside_hits = {(x + dx, y + dy) for x, y in self.hits for dx, dy in steps}
        cells = sorted(self.open)
        self.dice.shuffle(cells)
        cells.sort(key=lambda cell: cell not in beside_hits)
        return cells[:count]

    def note(self, cell: Cell, outcome: str) -> None:
        self.open.discard(cell)
        if outcome in ("hit", "sunk"):
            self.hits.add(cell)
        if outcome == "sunk" and not self.touching:
            self.rule_out_around(cell)

    def note_wreck(self, wreck: str) -> None:
        """The hits on a sunk ship need no following up."""
        name, x, y, way = wreck.replace(":", ",").split(",")
        self.hits -= self.cells(name, int(x), int(y), way)

    def rule_out_around(self, wreck: Cell) -> None:
        """Where ships may not touch, a shot beside a wreck is a repeat."""
        self.hits.discard(wreck)
        self.open -= around(wreck)
        for cell in around(wreck) & self.hits:
            self.rule_out_around(cell)

    def place(self) -> list[str]:
        """Drops ships at random, and starts again if the rest will not fit."""
        while True:
            free = self.board()
            fleet: list[str] = []
            for _ in range(50 * len(self.ships)):
                name = self.ships[len(fleet)][0]
                x, y = self.dice.randrange(self.width), self.dice.randrange(self.height)
                way = self.dice.choice(WAYS if name in self.shapes else WAYS[:2])
                cells = self.cells(name, x, y, way)
                if cells <= free:
                    for cell in cells:
                        free -= {cell} if self.touching else around(cell)
                    fleet.append(f"{name}:{x},{y},{way}")
                if len(fleet) == len(self.ships):
                    return fleet


def main() -> None:
    # Standard output is for answers alone. Debug with print(..., file=sys.stderr).
    for line in sys.stdin:
        order, *words = line.split() or [""]
        if order == "hello":
            # It is legal to ignore points, and never to fire a weapon.
            understood = "shapes,islands,points,weapons"
            print(f"hello 1 python-starter understands={understood}", flush=True)
        elif order == "game":
            game = Game(dict(word.split("=", 1) for word in words if "=" in word))
        elif order == "place":
            print("fleet", *game.place(), flush=True)
        elif order == "fire":
            cells = game.aim(int(words[0]))
            print("shots", *(f"{x},{y}" for x, y in cells), flush=True)
        elif order == "result" or (order == "incoming" and game.shared):
            x, y = map(int, words[0].split(","))
            game.note((x, y), words[1])
        elif order == "wreck":
            game.note_wreck(words[0])
        elif order == "quit":
            break


if __name__ == "__main__":
    main()
