page-place-fleet = Place your fleet
page-place-fleet-named = { $name }’s fleet
page-placing-dealt = Drag a ship to move it. Tap it to turn it.
page-placing-pick = { $orientation ->
   *[H] Tap where the { $ship } starts. It will lie across.
    [V] Tap where the { $ship } starts. It will point down.
}
page-placing-move = { $orientation ->
   *[H] The { $ship } lies across. Drag it, or tap the water to move it.
    [V] The { $ship } points down. Drag it, or tap the water to move it.
}
page-placing-placed = { $ship } at { $cell }.
page-placing-undone = Undone.
page-placing-no-room = There is no room to turn the { $ship }. Move another ship first.
page-placing-move-one = { $cause }. Move one.
page-placing-turn = Turn
page-placing-shuffle = Shuffle
page-placing-fill = Fill in
page-placing-last = Last fleet
page-placing-ready = Start
page-placing-start-rest = Place the rest and start
page-placing-dock = Ships
page-placing-ship = { $ship }, { $size } long
page-placing-ship-placed = { $ship }, { $size } long, placed

## Two at one device

page-hand-over = Pass the device to { $name }
page-hand-over-to-place = No peeking! { $name } hides a fleet next.
page-hand-over-to-fire = No peeking! The next screen shows { $name }’s ships.
page-hand-over-ready = I am { $name }
page-pass-to = Pass to { $name }
page-pass-first = Your turn is over. Pass the device to { $name }.
page-turn-over = Turn done
page-resign-question-for = Does { $name } give up this game?

## A battle

page-home = Home
page-menu = Menu
page-your-turn = Your turn
page-turn-of = { $name }’s turn
page-is-away = { $name } is away
page-daily-game = Daily game
page-you = You
page-score-shots = Shots
page-score-left = Ships left
# It follows the number.
page-score-points = { $count ->
    [one] point
   *[other] points
}
page-your-fleet = Your fleet
page-hidden-fleet = The hidden fleet
page-your-sea = Your sea
page-sea-of = { $name }’s sea
page-pick-cells = { $count ->
    [1] Pick a cell to fire at.
   *[other] Pick { $count } cells, then press Fire.
}
page-fires-first = { $name } fires first.
# $what is "many" for several such shots, "some" for a ship that is not named, and else "the" or "your".
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] You missed { $count } times
       *[other] You missed
    }
    [hit] { $what ->
        [many] You hit { $count } times!
        [some] You hit a ship!
       *[the] You hit the { $ship }!
    }
    [sunk] { $what ->
        [many] You sank { $count } ships!
        [some] You sank a ship!
       *[the] You sank the { $ship }!
    }
    [repeat] You wasted a shot
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name } missed { $count } times
       *[other] { $name } missed
    }
    [hit] { $what ->
        [many] { $name } hit { $count } times
        [some] { $name } hit a ship
        [your] { $name } hit your { $ship }
       *[the] { $name } hit the { $ship }
    }
    [sunk] { $what ->
        [many] { $name } sank { $count } ships
        [some] { $name } sank a ship
        [your] { $name } sank your { $ship }
       *[the] { $name } sank the { $ship }
    }
    [repeat] { $name } wasted a shot
}
page-not-your-turn = It is not your turn yet.
page-aimed = { $count } of { $due } aimed.
page-fire = Fire!
page-aim-more = Pick { $count } more
page-hint = Hint
page-hint-try = Try { $cells }.
page-hint-odds = Show the odds
page-hint-why = Why?
page-resign = Give up
page-resign-question = Give up this game?
page-claim = Claim the game
page-you-may-claim = { $name } has not moved for a long time, so you may claim the game.
page-they-may-claim = You have not moved for a long time, so { $name } may claim the game.
page-you-may-claim-in = With no move, you may claim the game in { $time }.
page-log = Shots so far
page-log-shots = Shots, latest first
page-log-empty = No shot has been fired.

## Its ending

page-verdict = { $result ->
    [win] Victory!
    [loss] Defeat
   *[draw] A draw
}
page-wins = { $name } wins!
# $who is "you" or "other", and $name is that player's.
page-story-sank = { $who ->
    [you] You sank every ship in { page-story-shots }.
   *[other] { $name } sank every ship in { page-story-shots }.
}
page-story-shots = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
page-story-par = Expert needs { $shots } on average.
page-story-afloat = { $count ->
    [one] Just one of your ships is still afloat.
   *[other] { $count } of your ships are still afloat.
}
page-story-to-go = { $count ->
    [one] You needed just one more hit.
   *[other] You needed { $count } more hits.
}
page-story-points = The points are { $high } to { $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] You gave up.
        [out-of-time] You ran out of time.
        [abandoned] You were away for too long.
    }
   *[other] { $how ->
       *[resigned] { $name } gave up.
        [out-of-time] { $name } ran out of time.
        [abandoned] { $name } was away for too long.
        [forfeit] { $name } broke the rules.
    }
}
page-new-game = New game
page-review = Review
page-download-record = Save as a file
page-not-filed = This game is not in your history yet: { $cause }
page-fair-play = Fair play
page-sealed = No hidden ship can be moved in secret. At the end, this page checks that none was.
page-seal-intact = Checked: no ship moved.
page-seal-broken = This game was not fair: the ships shown are not the ones that were hidden at the start.
page-seal-hash = The hidden fleet’s salted SHA-256, as this browser was first given it:
page-seal-command = To work it out yourself:

