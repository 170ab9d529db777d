"""A game of two agents as the lines of the bot protocol, written from its manual alone."""

import numpy as np

from support import OPEN, SHOTS_LEFT, keys_of, ships_of, sizes_of

WAYS = ["H", "V", "R180", "R270", "M0", "M90", "M180", "M270"]


def told_to(bot, rules, moves, fleets):
    """All that `bot` hears of the `moves` of `play_both`. `fleets` has what each fired at."""
    fired = {agent: np.zeros_like(fleet, bool) for agent, fleet in fleets.items()}
    if keys_of(rules).get("boards") == "shared":
        fired = dict.fromkeys(fired, fired[bot])
    lines, volley = [game_line(rules)], []
    for agent, observation, action in moves:
        layer, *cell = np.unravel_index(action, (99, *fleets[agent].shape))
        if agent == bot and not volley:
            lines.append(fire_line(rules, observation))
        volley.append(tuple(cell))
        if layer:
            weapon, way, blast = weapon_layers(rules)[layer - 1]
            by = "you" if agent == bot else "opponent"
            lines.append(f"strike {name_of(weapon)}:{cell[1]},{cell[0]},{way} by={by}")
            volley = struck(rules, cell, way, blast, observation[OPEN], fleets[agent])
        if layer or observation[SHOTS_LEFT, 0, 0] == 1:
            word = "result" if agent == bot else "incoming"
            for shot in volley:
                lines += announce(rules, word, fleets[agent], shot, fired[agent])
            volley = []
    return lines


def name_of(entry):
    return entry["name"].replace(" ", "")


def islands_of(rules):
    return [
        (int(cell[1:]) - 1, ord(cell[0]) - ord("A")) for cell in keys_of(rules).get("islands", [])
    ]


def game_line(rules):
    keys, ships = keys_of(rules), keys_of(rules)["ships"]
    names, words = {"again_on_hit": "again", "show_wrecks": "wrecks"}, {True: "yes", False: "no"}
    sizes = zip(ships_of(rules), sizes_of(rules), strict=True)
    lists = {
        "ships": [f"{name_of(ship)}:{size}" for ship, size in sizes],
        "shapes": [f"{name_of(it)}:{'/'.join(it['shape'])}" for it in ships if "shape" in it],
        "points": [f"{name_of(it)}:{it['points']}" for it in ships if "points" in it],
        "weapons": [
            f"{name_of(it)}:{it.get('count', 1)}:{'/'.join(it.get('shape', ['runs']))}"
            for it in keys.get("weapons", [])
        ],
    }
    keys = {**keys, **{key: ",".join(items) for key, items in lists.items()}}
    keys["islands"] = ";".join(f"{x},{y}" for y, x in islands_of(rules))
    pairs = (f"{names.get(key, key)}={words.get(it, it)}" for key, it in keys.items() if it != "")
    return " ".join(["game", *pairs])


def fire_line(rules, observation):
    line, weapons = f"fire {observation[SHOTS_LEFT, 0, 0]}", keys_of(rules).get("weapons")
    if not weapons:
        return line
    wait, *left = observation[-len(weapon_layers(rules)) - 2 * len(weapons) - 1 :, 0, 0]
    counts = (f"{name_of(weapon)}:{count}" for weapon, count in zip(weapons, left, strict=False))
    return f"{line} left={','.join(counts)} wait={wait}"


def turns(rows):
    """Each different way that a drawing can lie, by its name."""
    drawn, ways = np.array([[mark == "#" for mark in row] for row in rows]), {}
    for index, way in enumerate(WAYS):
        turned = np.rot90(drawn[:, ::-1] if index > 3 else drawn, -index)
        if not any(np.array_equal(turned, earlier) for earlier in ways.values()):
            ways[way] = turned
    return ways


def weapon_layers(rules):
    layers = []
    for weapon in keys_of(rules)["weapons"]:
        ways = turns(weapon["shape"]) if "shape" in weapon else {"H": None, "V": None}
        layers += [(weapon, way, blast) for way, blast in ways.items()]
    return layers


def struck(rules, cell, way, blast, is_open, fleet):
    """The cells that a weapon fires at, in order."""
    if blast is not None:
        cells = map(tuple, np.argwhere(blast) + cell - (np.array(blast.shape) - 1) // 2)
        return [it for it in cells if it in set(np.ndindex(fleet.shape)) and is_open[it]]
    axis, cells = int(way == "H"), []
    line = [it for it in np.ndindex(fleet.shape) if it[1 - axis] == cell[1 - axis]]
    for it in line[:: -1 if cell[axis] else 1]:
        if it in islands_of(rules) or (cells and fleet[cells[-1]]):
            break
        cells += [it] * is_open[it]
    return cells


def announce(rules, word, fleet, cell, fired):
    """The lines for one shot at `fleet`, which is added to those `fired` at it."""
    keys, (y, x) = keys_of(rules), cell
    fired[y, x] = True
    if not fleet[y, x]:
        return [f"{word} {x},{y} miss"]
    ship, hull = ships_of(rules)[fleet[y, x] - 1], fleet == fleet[y, x]
    if keys.get("announce") == "none" or not fired[hull].all():
        return [f"{word} {x},{y} hit {name_of(ship) if keys.get('announce') == 'hit' else ''}"]
    box, (top, left) = hull[hull.any(axis=1)][:, hull.any(axis=0)], np.argwhere(hull)[0]
    ways = turns(ship.get("shape") or ["#" * ship["size"]])
    way = next(way for way, turned in ways.items() if np.array_equal(turned, box))
    wreck = f"wreck {name_of(ship)}:{left},{top},{way}"
    return [f"{word} {x},{y} sunk {name_of(ship)}", *[wreck] * keys.get("show_wrecks", False)]
