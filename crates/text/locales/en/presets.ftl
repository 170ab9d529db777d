## Rules and levels on offer

preset-title = { $name ->
    [classic] Classic
    [duel] Duel
    [german] German
    [hasbro] Hasbro
    [milton-bradley] Milton Bradley
    [russian] Russian
    [salvo] Salvo
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Shared
    [shared-pairs] Shared Pairs
   *[house] House rules
}
preset-summary = { $name ->
   *[classic] The game most people know: five ships, one shot a turn.
    [duel] Four ships each, and a hit earns another shot.
    [german] Ten ships of two to five cells that never touch.
    [hasbro] As in the modern box: every hit names the ship.
    [milton-bradley] The older box: letters are rows, and hits name the ship.
    [russian] Ten ships that never touch, and a hit earns another shot.
    [salvo] A volley each turn: one shot for each ship you have afloat.
    [sea-battle-8] A quick 8x8 game with seven ships that never touch.
    [sea-battle-9] A crowded 9x9 game with eight long ships that never touch.
    [sea-battle-10] The 10x10 game of the Sea Battle apps, with wrecks shown.
    [shared] Both fire at one hidden board; each sinking scores a point.
    [shared-pairs] One hidden board for points, with five ships of two cells.
}
