## Around every screen

page-name = Battleship
page-title = { $title } · { page-name }
page-site = Site
page-loading = Loading…
page-cancel = Cancel
page-try-again = Try again
page-start-new-game = Start a new game
page-cannot-open = This cannot be opened
page-outdated = The game has been updated
page-outdated-advice = Reload to go on. Your game is safe.
page-reload = Reload
page-unknown-error = something went wrong; try again, or reload the page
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

## The four places

page-play = Play
page-daily = Daily
page-learn = Learn
page-advisor = Advisor
page-history = History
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
page-done = Done
page-back = Back

## Settings

page-settings = Settings
page-settings-sound = Sound
page-settings-vibration = Vibration
page-settings-theme = Theme
page-settings-theme-name = { $theme ->
   *[auto] Automatic
    [light] Light
    [dark] Dark
}
page-coords = Coordinates
page-coords-usual = Usual
page-coords-usual-summary = Cells are named as each game’s rules say

## How to play

page-how-to-play = How to play
page-how-to-play-rules = How to play: { $rules }
page-how-hide = Hide your fleet
page-how-hide-words = { $count ->
    [one] Put your ship on your sea, across or down. The other player hides one too.
   *[other] Put your { $count } ships on your sea, across or down. The other player hides the same ships.
}
page-how-hidden = A fleet is hiding
page-how-hidden-words = { $count ->
    [one] One ship lies hidden in the sea, across or down.
   *[other] { $count } ships lie hidden in the sea, across or down.
}
page-how-apart = Ships never touch, not even at the corners.
page-how-fire = Take turns to fire
page-how-fire-alone = Fire
page-how-shots = { $count ->
    [1] Pick a cell to fire at it.
   *[other] Each turn, pick { $count } cells and fire at them all at once.
}
page-how-salvo = Each turn, pick one cell for each ship that you have left, and fire at them all at once.
page-how-results = A splash is a miss, and a fire is a hit.
page-how-named = You are told which ship you hit.
page-how-again = If you hit, you go again!
page-how-repeat = A shot at a cell that was fired at before is wasted.
page-how-sink = Sink a ship
page-how-sink-words = Hit every cell of a ship, and down it goes.
page-how-told = You are told which ship sank.
page-how-shown = You are shown where it lay.
page-how-untold = But nobody tells you when that happens!
page-how-water = The cells around it must be water, so they are marked for you.
page-how-win = Win
page-how-win-words = The first to sink the other’s whole fleet wins.
page-how-win-points = You both fire at the same sea. Whoever sinks a ship gets a point, and the most points win.
page-how-win-alone = Sink the whole fleet in as few shots as you can. Nobody fires back.
page-keys-board = With a keyboard, the arrows move on a board and Enter picks a cell.
page-keys-placing = R turns a ship, S shuffles and U undoes.
page-keys-fire = F fires.
page-keys-battle = O gives a hint, and M switches the sound.

## The first screen

page-home-motto = Find the fleet before it finds you.
page-home-opponent = Opponent
page-home-opponent-timed = { $time } a turn
page-home-game = Game
page-home-who = Who will you play?
page-home-computer = The computer
page-home-person = A person
page-home-which = Which game?
page-home-more-games = More games
page-home-friend = A friend
page-home-friend-summary = Send a link, and play on two devices.
page-home-partner = Two players
page-home-partner-summary = Take turns on this device.
page-home-second-player = Second player
page-home-clock = Time for each turn
page-home-no-clock = No clock
page-home-other-rules = Other house rules
page-home-make-rules = Make house rules
page-home-change-rules = Change or share the house rules
page-home-bad-rules = The house rules cannot be used.
page-home-bad-link = Their link is damaged. Check that all of it was copied.
page-home-waiting = ({ $count }) Your turn

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Continue
page-games-finished = Finished
page-games-yours = Your games
page-games-all = { $count ->
    [one] Your games: { $count } game
   *[other] Your games: { $count } games
}
page-games-none = No game is waiting.
page-games-progress = { $count ->
    [one] { $count } shot · { $when }
   *[other] { $count } shots · { $when }
}
page-games-remove = Remove
page-games-remove-one = Remove { $title }
page-games-remove-question = { $kept ->
   *[here] Remove “{ $title }” for good?
    [server] Remove “{ $title }” from your games?
}
page-games-keep = Keep
page-games-unsent = Your move is not sent yet. Open the game to send it.
page-game-daily = Daily game of { $day }
page-game-against = { $rules } against { $name }
page-game-against-level = { $rules } against { $level }
page-game-against-friend = { $rules } against a friend
page-game-between = { $rules } between { $first } and { $second }
page-games-locked = Locked from another device
page-games-deleted = This game was deleted

