## Around every screen

page-name = Battleship
page-title = { $title } · { page-name }
page-site = Site
page-loading = Loading…
page-cancel = Cancel
page-try-again = Try again
page-start-new-game = Start a new game
page-cannot-open = This cannot be opened
page-outdated = The server has been updated
page-outdated-advice = Reload to go on. Your game is safe.
page-reload = Reload
page-share = Share
page-copy = { $what ->
   *[link] Copy link
    [result] Copy result
}
page-copied = { $what ->
   *[link] The link is copied.
    [result] The result is copied.
}
page-copy-by-hand = { $what ->
   *[link] Copy the selected link.
    [result] Copy the selected result.
}

## A board, as a screen reader tells it

page-board-row = Row
page-cell-mark = { $mark ->
   *[miss] miss
    [hit] hit
    [wreck] sunk
    [water] known water
}
page-cell-best = best shot
page-cell-aimed = aimed
page-cell-last = last shot
page-ships-afloat = { $ship }, { $size } long: { $left } of { $count } afloat

## The top bar

page-new-game = New game
page-daily = Daily
page-advisor = Advisor
page-history = History
page-coords = Coordinates
page-coords-question = How are cells written?
page-coords-usual = Usual
page-coords-usual-summary = As each game’s rules say
page-coords-keep = Keep
page-not-kept = This browser’s storage is blocked or full, so what you do here is lost when the page closes.
page-not-found = No such page
page-not-found-advice = Check the link that you were given.

## On several screens

page-rules = Rules
page-house-rules = House rules
page-your-name = Your name
page-clear = Clear
page-undo = Undo
page-close = Close

## The first screen

page-home-motto = Find the fleet before it finds you.
page-home-opponent = Opponent
page-home-friend = A friend, by link
page-home-friend-summary = Send a link or show a QR code. No account needed.
page-home-partner = Two players
page-home-partner-summary = Take turns on this device.
page-home-second-player = Second player
page-home-clock = Time a turn
page-home-no-clock = No clock
page-home-other-rules = Other house rules
page-home-make-rules = Make house rules
page-home-change-rules = Change or share the house rules
page-home-bad-rules = The house rules cannot be used.
# Any other opponent is the name of a level, such as easy.
page-home-play = { $opponent ->
    [partner] Play { $rules } on this device
    [friend] Play { $rules } against a friend
   *[level] Play { $rules } against { $opponent }
}
page-home-waiting = ({ $count }) Your turn

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Continue
page-games-finished = Finished
page-games-unsent = Your move is not sent yet. Open the game to send it.
page-game-daily = Daily game of { $day }
page-game-against = { $rules } against { $name }
page-game-against-level = { $rules } against { $level }
page-game-against-friend = { $rules } against a friend
page-game-between = { $rules } between { $first } and { $second }
page-games-locked = Locked from another device
page-games-deleted = This game was deleted

