level-title = { $name ->
    [random] Random
    [easy] Easy
   *[normal] Normal
    [hard] Hard
    [expert] Expert
}
level-summary = { $name ->
    [random] Fires anywhere, whatever it hits.
    [easy] Fires at random, then tries next to a hit.
   *[normal] Hunts in a pattern and follows lines, as a careful person does.
    [hard] Works out the odds for every cell.
    [expert] Plans ahead, hides well, and learns your habits.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = { $touching ->
   *[yes] { $ships ->
        [one] { $ships } ship each on { $width }x{ $height }.
       *[other] { $ships } ships each on { $width }x{ $height }.
    }
    [no] { $ships ->
        [one] { $ships } ship each on { $width }x{ $height }, never touching.
       *[other] { $ships } ships each on { $width }x{ $height }, never touching.
    }
}
rules-shared-board = { $touching ->
   *[yes] { $ships ->
        [one] One hidden { $width }x{ $height } board for points, with { $ships } ship.
       *[other] One hidden { $width }x{ $height } board for points, with { $ships } ships.
    }
    [no] { $ships ->
        [one] One hidden { $width }x{ $height } board for points, with { $ships } ship, never touching.
       *[other] One hidden { $width }x{ $height } board for points, with { $ships } ships, never touching.
    }
}
rules-salvo = { $again ->
    [yes] A shot for each of your ships afloat, and a hit earns another turn.
   *[no] A shot for each of your ships afloat.
}
rules-volley = { $again ->
    [yes] { $shots ->
        [one] { $shots } shot a turn, and a hit earns another turn.
       *[other] { $shots } shots a turn, and a hit earns another turn.
    }
   *[no] { $shots ->
        [one] { $shots } shot a turn.
       *[other] { $shots } shots a turn.
    }
}
rules-hits-named = Every hit names the ship.
rules-sinkings-untold = Sinkings are not told.
rules-wrecks-shown = Wrecks are shown.
rules-repeat-lost = A repeated shot is lost.

