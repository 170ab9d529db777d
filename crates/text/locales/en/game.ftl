### All that players are told, in Fluent: https://projectfluent.org/fluent/guide/
###
### An entry that starts in lower case is a clause. It may follow a file's name, or stand alone
### with a capital and a full stop, which are then added.

## Lists and figures

list-separator = {", "}
list-and = { $most } and { $last }
percent = { $figure }%
duration = { $unit ->
    [day] { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
    [hour] { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
    [minute] { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
   *[second] { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
}
# The cause is in the words of the system, or of a library.
other-error = { $cause }

## Cells

cell-range = columns run from { $left } to { $right } and rows from { $top } to { $bottom }
cell-form = { $notation ->
   *[letters] a column letter and a row number
    [xy] x y: the column, then the row
    [row-col] x y: the row, then the column
    [row-letters] a row letter and a column number
    [cyrillic] a Cyrillic column letter and a row number
}
cell-missing = No cell was given. Type { $form }, like { $example }.
cell-unreadable = "{ $text }" is not a cell. Type { $form }, like { $example }.
cell-off-board = { $text } is off the board: { $range }. Type a cell like { $example }.
cell-latin-letter = "{ $letter }" is a Latin letter, and the coordinates are Cyrillic. Type { $form }, like { $example }.
cell-cyrillic-letter = "{ $letter }" is a Cyrillic letter, which only cyrillic coordinates take (--coords cyrillic). Type { $form }, like { $example }.

## A move that is refused

move-game-over = the game is over
move-out-of-turn = it is the other player's turn
move-wrong-count = { $due ->
    [one] this turn takes { $due } shot, not { $given }
   *[other] this turn takes { $due } shots, not { $given }
}
move-off-board = that cell is off the board: { $range }
move-already-fired = { $cell } was already fired at
move-known-water = { $cell } is already known to be water, since it is beside a wreck
move-twice-in-volley = { $cell } is in the volley twice

## A ship or a fleet that is refused

fleet-misspelt-ship = there is no ship called "{ $name }"; did you mean { $nearest }?
fleet-unknown-ship = there is no ship called "{ $name }"; the ships are { $ships }
fleet-too-many = the fleet has only { $count } { $ship }, already placed
fleet-off-board = the { $ship } would run off the board: it is { $size } long, and { $range }
fleet-overlap = the { $ship } crosses the { $other } at { $cell }
fleet-touch = the { $ship } touches the { $other } at { $cell }, and ships may not touch, even at corners
fleet-missing = the fleet lacks: { $ships }
fleet-dead-end = the ships placed so far leave no room for the rest

## Refusals

refusal-unreadable = the server cannot read that message: { $cause }
refusal-too-large = a message may be at most { $kibibytes } KiB
refusal-other-version = this page and the server are of different versions; reload the page
refusal-wrong-token = you are not a player in this game
refusal-withdrawn-token = this game was locked from another device; to play here, get a new link from that one
refusal-seat-taken = this game already has two players
refusal-stale = the game has moved on since that was sent
refusal-unfinished = that comes only after a finished game
refusal-called-off = this game was called off
refusal-not-begun = the game has not begun
refusal-begun = the game has begun, so it cannot be called off
refusal-bad-token = a new token is 64 hexadecimal digits, not used before
refusal-clock = only a game with a distant friend has a clock
refusal-claim = you can claim only when the other has not moved for a long time
refusal-rematch-agreed = the rematch has been agreed already
refusal-daily-rematch = a daily game has no rematch
refusal-hint-between-friends = hints are not given in a game with a distant friend
refusal-hint-out-of-turn = hints are given only on your turn
refusal-shared-fleet = nobody places ships on a shared board
refusal-placed = your fleet is placed already
refusal-resume-finished = that game is over
refusal-resume-program = a bot's game goes on only at a terminal

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Battleship, { $rules } rules.
event-opened-with-friend = { $present ->
   *[yes] You are playing { $name }.
    [no] You are playing { $name }, who is away.
}
event-joined = { $name } has joined.
event-away = { $name } is away.
event-back = { $name } is here.
event-placed = { $who ->
    [you] Your fleet is placed.
   *[other] { $name } is ready.
}
event-begun = The game begins.
event-said = { $who ->
    [you] You say: { $phrase }
   *[other] { $name } says: { $phrase }
}
event-rematch-offered = { $who ->
    [you] You offer a rematch.
   *[other] { $name } offers a rematch.
}
event-rematch-withdrawn = { $who ->
    [you] You have taken the offer back.
   *[other] { $name } has taken the offer back.
}
event-rematch-declined = { $who ->
    [you] You said no to a rematch.
   *[other] { $name } said no to a rematch.
}
event-rematch-begun = The rematch is on.
event-called-off = The game was called off before its first shot.
event-left = { $who ->
    [you] You called the game off.
   *[other] { $name } left before the first shot.
}
event-placed-late = { $who ->
    [you] You did not place your ships in time, so the game is off.
   *[other] { $name } did not place their ships in time, so the game is off.
}
event-both-placed-late = Nobody placed their ships in time, so the game is off.

## Phrases

phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-shot = Good shot!
phrase-close = That was close!
phrase-back-soon = Back in a moment.
phrase-must-go = I have to go.
phrase-good-game = Good game!
phrase-thanks = Thanks!

## Shots

shot-yours = You fire at { $cell }: { $result }.
shot-theirs = { $name } fires at { $cell }: { $result }.
shot-and-wreck = { $shot } It lay from { $start } to { $end }.
shot-result-miss = miss
shot-result-hit = hit
shot-result-hit-ship = { $yours ->
    [yes] hit on your { $ship }
   *[no] hit on the { $ship }
}
shot-result-sunk = hit, and a ship is sunk
shot-result-sunk-ship = { $yours ->
    [yes] hit, and your { $ship } is sunk
   *[no] hit, and the { $ship } is sunk
}
shot-result-repeat = { $volleys ->
    [yes] already fired at, so the shot is lost
   *[no] already fired at, so the turn is lost
}
terminal-volley = { $who ->
    [you] You: { $results }.
   *[other] { $name }: { $results }.
}
terminal-volley-result = { $outcome ->
    [sunk] { $cell } sunk
    [repeat] { $cell } repeat
   *[hit] { $cell } hit
}
terminal-volley-result-ship = { terminal-volley-result } { $ship }
terminal-volley-result-wreck = { $result } from { $start } to { $end }
terminal-volley-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}

## Verdicts. Scripts read the line, so its English is stable.

# A name is in quotes where it could pass for the start of another verdict.
game-over-winner = { $who ->
    [you] you win
    [quoted] "{ $name }" wins
   *[other] { $name } wins
}
game-over-result = { $how ->
    [resignation] { game-over-winner } by resignation
    [forfeit] { game-over-winner } by forfeit
    [time] { game-over-winner } on time
    [abandonment] { game-over-winner } by abandonment
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
game-over = { $how ->
    [play] Game over: { game-over-result } in { game-over-shots }.
   *[other] Game over: { game-over-result } after { game-over-shots }.
}
game-over-on-points = Game over: { game-over-result }, { $high } to { $low }.
game-over-draw = Game over: draw, { $score } to { $score }.
game-over-alone = Game over: you resign after { game-over-shots }.
terminal-forfeit = { $name } forfeits: { $fault }

## How things stand

status-none = none
status-fleet-title = { $who ->
    [you] Your fleet
   *[other] { $name }'s fleet
}
status-span = { $size ->
    [1] at { $start }
   *[other] from { $start } to { $end }
}
status-ship-position = { $ship } { status-span }
status-class = { $count ->
    [1] { $ship } (size { $size })
   *[other] { $ship } ({ $count } of size { $size })
}
status-still-to-sink = Still to sink: { $ships }.
status-fleet-to-sink = Sinkings are not told. The fleet to sink: { $ships }.
status-hits = Hits: { $cells }.
status-misses = Misses: { $cells }.
status-wrecks = Wrecks: { $wrecks }.
status-water = Water beside wrecks: { $cells }.
status-alone = Shots so far: { $shots }. Ships left: { $left }.
terminal-status-hits-on-you = Hits on your fleet: { $cells }.
terminal-status-misses-on-you = Misses on your fleet: { $cells }.
terminal-status-score = { $who ->
    [you] you { $score }
   *[other] { $name } { $score }
}
terminal-status-scores = Scores: { $scores }.
terminal-status-ships-left = Ships left: { $left }.
terminal-status-afloat = { $afloat ->
    [one] You have { $afloat } ship afloat.
   *[other] You have { $afloat } ships afloat.
}
terminal-status-both-afloat = { $afloat ->
    [one] You have { $afloat } ship afloat, and { $name } has { $left }.
   *[other] You have { $afloat } ships afloat, and { $name } has { $left }.
}
terminal-status-own-ship-sunk = Your { $position } is sunk.
terminal-status-own-ship = { $hits ->
    [0] Your { $position } is unharmed.
    [one] Your { $position } has { $hits } hit.
   *[other] Your { $position } has { $hits } hits.
}
terminal-status-hidden-fleet = The hidden fleet: { $ships }.
terminal-status-fleet = { $title }: { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = A cell is { $form }, like { $example }; { $range }.
terminal-help-name =
    Type a name, or just Enter for none.
    { terminal-help-give-up }
terminal-help-give-up = resign gives the game up, and quit leaves it.
terminal-help-hand-over = Enter on an empty line starts your turn, and shows your ships.
terminal-help-leaving =
    {"  "}resign      gives the game up
    {"  "}quit        leaves the game
terminal-help-sequel = { $rematch ->
    [yes] Type review to see what each shot cost, or rematch to play again.
   *[no] Type review to see what each shot cost.
}
terminal-help-placing =
    Type a ship's name or symbol, then its start cell, then H or V.
    Answer one at a time, or on one line, like { $ship } { $corner } H.
    In place of H or V you may give the cell where the ship ends.
    { $cells }
    H runs right from the start cell, and V runs down.
      undo        takes back the last step
      random      places the rest at random
      last        in a rematch, places your fleet as it was
      move SHIP   moves a placed ship; give its name or one of its cells
      ships       tells where your ships are
terminal-help-marks = { $touching ->
   *[yes] On a board, { $hit } is a hit and { $miss } is a miss.
    [no] On a board, { $hit } is a hit and { $miss } is a miss, and ~ is water beside a wreck.
}
terminal-help-wrecks = A ship that sinks is shown, with { $glyph } on each of its cells.
terminal-help-volleys =
    Give a volley on one line, or a few cells at a time.
      undo        takes back the last cell aimed at
terminal-help-hint = {"  "}hint        gives the best shot, and marks the game as helped
terminal-help-status =
    {"  "}ships       tells which ships are afloat
    {"  "}shots       tells the hits and misses in words

## Placing a fleet by typing

terminal-place-which-ship = Which ship?
terminal-place-start = Start cell of the { $ship } ({ $form }):
terminal-place-orientation = Orientation (H runs right, V runs down):
terminal-place-shortcuts = { $last ->
    [yes] type random to have it placed, or last for your last fleet
   *[no] type random to have it placed
}
terminal-place-left = To place: { $ships }.
terminal-place-placed = Placed: { $ships }.
terminal-place-moved = Moved: { $ships }.
terminal-place-taken-back = Taken back: { $ships }.
terminal-place-taken-back-nothing = Taken back: a move that changed nothing.
terminal-place-nothing-to-undo = There is nothing to undo.
terminal-place-not-firing = Firing has not begun.
terminal-place-already = { $count ->
    [1] The { $ship } is already placed. To move it, type move { $ship }.
   *[other] Every { $ship } is already placed. To move it, type move { $ship }.
}
terminal-place-no-last-fleet = Only a rematch has a last fleet.
terminal-place-dead-end = The ships placed so far leave no room for the rest. Type undo, or move and a ship's name.
terminal-place-no-ship-at = You have no ship at { $cell }.
terminal-place-none-yet = No { $ship } is placed yet.
terminal-place-which-one = Say which { $ship } by one of its cells, like move { $cell }.
terminal-place-not-straight = { $size ->
    [one] The { $ship } covers { $size } cell in a straight line.
   *[other] The { $ship } covers { $size } cells in a straight line.
}
terminal-place-h-or-v = Type H for a ship that runs right, or V for one that runs down.
terminal-place-name-first = Name a ship first, like { $ship }, or type random.

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] shot
       *[other] { $left } shots
    }
   *[other] { $left ->
        [1] last shot
       *[other] last { $left } shots
    }
}
terminal-aim-question = { $who ->
    [you] Your { terminal-aim-shots } ({ $form }):
   *[other] { $name }, your { terminal-aim-shots } ({ $form }):
}
terminal-aim-fleets-placed = The fleets are placed. { $cells }
terminal-aim-nothing-to-undo = There is nothing to undo: a shot that is fired stays fired.
terminal-aim-taken-back = Taken back: { $cell }.

## Two people at one terminal

terminal-name-question = Player { $number }, your name:
terminal-hand-over-question = { $name }, press Enter when only you can see the screen:

## Coordinates

coords-summary = { $notation ->
    [letters] Column letter, then row from 1
    [row-letters] Row letter, then column from 1
    [cyrillic] Cyrillic column letter, then row from 1
    [xy] Column, then row, from 0
    [row-col] Row, then column, from 0
   *[rules] As each game's rules say
}

## Setting up a game at the terminal

terminal-game-heading-daily = Battleship, the daily game of { $day }.
terminal-game-heading-timed = Battleship, { $rules } rules, with { $time } a turn.
terminal-game-heading-placing = Battleship, { $rules } rules, with { $placing } to place ships and { $time } a turn.
terminal-game-heading-resumed = { $shots ->
    [one] Battleship, { $rules } rules, resumed after { $shots } shot.
   *[other] Battleship, { $rules } rules, resumed after { $shots } shots.
}
terminal-game-type-help = Type help at any prompt for the commands.
terminal-game-daily = Everyone hunts the same fleet on { $day }, and nobody fires back.
terminal-game-fleet-read = { $shared ->
    [yes] The hidden fleet was read from { $file }.
   *[no] The computer's fleet was read from { $file }.
}
terminal-game-fleet-random = The hidden fleet was placed at random.
terminal-game-fleet-by-program = { $name } placed its own fleet.
terminal-game-fleet-by-computer = The computer placed its own fleet.
terminal-game-fleet-no-file = There is no { $file } here, so the computer placed its own fleet.
terminal-game-no-fleet = { $name } placed no fleet
terminal-game-earlier-moves = The earlier game in { $file } goes to the data folder.
terminal-game-earlier-stuck = the earlier game cannot be moved, so save this under another name
terminal-game-no-deal = the game could not begin
terminal-game-no-program = no program plays in this game; leave out --opponent
terminal-game-name-program = { $file }: { $name } is a program; name it again with `battleship resume --opponent "cmd:..."`
terminal-game-record-open = the game cannot go on while { $file } cannot be written, since the program could read the ships there
terminal-game-cut-off = { $shared ->
    [yes] This game was cut off. The hidden ships were being kept secret from the bot, so they are placed afresh, in a way that fits every shot so far.
   *[no] This game was cut off. Your ships were being kept secret from the bot, so they are placed afresh, in a way that fits every shot so far.
}
terminal-game-none-to-resume = there is no unfinished game to go on with; start one with `battleship play`
terminal-game-breaks-rules = the server's account of the game breaks its rules
terminal-option-fleet-shared = on a shared board you have no fleet of your own; fix the hidden one with --config
terminal-option-config-two-people = --config is the computer's fleet, and two people are playing; use --fleet for the first player's
terminal-option-second-two-people = --second lets a computer fire first, so name one with --opponent; of two people, the first named fires first
terminal-option-opponent = "{ $name }" is no opponent; use { $levels }, human or cmd:PROGRAM
terminal-option-only-program = only a program is named again, as cmd:PROGRAM; a level is in the record

## Saving and leaving

terminal-save-failing = The game goes on, but is not being saved: { $cause }
terminal-save-done-now = The game is saved now.
terminal-save-not-begun = The game had not begun.
terminal-save-daily = The game is saved, and `battleship daily --date { $day }` goes on with it.
terminal-save-resume = { $program ->
    [yes] The game is saved, and `battleship resume --opponent cmd:...` goes on with it.
   *[no] The game is saved, and `battleship resume` goes on with it.
}
terminal-save-none = The game is unfinished, and is not saved.

## The console

terminal-console-goodbye = Goodbye.
terminal-console-end-of-input = End of input.
terminal-console-not-utf8 = That is not UTF-8 text. Type it again.
terminal-console-unreadable = the terminal cannot be read
terminal-console-help =
    {"  "}board       draws the boards now
    {"  "}boards off  stops drawing them unasked, until boards on
terminal-console-boards = { $on ->
    [yes] Boards are on.
   *[no] Boards are off; type board to see them once.
}
terminal-console-no-wipe = This screen cannot be wiped, so ships are drawn only on request.
terminal-console-pass-keyboard = Pass the keyboard to { $name }.
terminal-console-place = { $who ->
    [you] Place your fleet, or { $shortcuts }.
   *[other] { $name }, place your fleet, or { $shortcuts }.
}
terminal-console-done = Done.
terminal-console-your-shots = Your shots
terminal-console-heat-key = Each number is the chance of a ship, in percent; * marks the best shot.
terminal-console-sequel = { $rematch ->
    [yes] Review the game? (y/N) Or type rematch:
   *[no] Review the game? (y/N)
}
terminal-console-still-sending = Your last move is still on its way.
terminal-your-fleet = Your fleet

## A game on the full screen

terminal-screen-cannot-begin = The game cannot begin
terminal-screen-no-rematch = The rematch cannot begin
terminal-screen-cannot-go-on = The daily game cannot go on
terminal-screen-title-daily = the daily game of { $day }
terminal-screen-title = { $rules } · { $first } against { $second }
terminal-screen-title-yours = { $rules } · you against { $second }
terminal-screen-title-no-friend = { $rules } · you against a friend
terminal-screen-title-reconnecting = { $title } · reconnecting
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · two players
terminal-screen-title-placing = { $who ->
    [you] { $rules } · place your fleet
   *[other] { $rules } · { $name }, place your fleet
}
terminal-screen-who-plays = Who is playing?
terminal-screen-fires = { $first ->
    [yes] fires first
   *[no] fires second
}
terminal-screen-before-first-shot = Before the first shot
terminal-screen-hand-over-to = Hand over to
terminal-screen-pass = Press Enter to hand over to { $name }.
terminal-screen-turn-over = Your turn is over.
terminal-screen-not-your-turn = It is not your turn.
terminal-screen-lose-ships = Leave, and lose the placed ships? (y/N)
terminal-screen-leave = Press Enter to leave.
terminal-screen-sending = Your move is on its way…
terminal-screen-bot-aims = { $name } is aiming…
terminal-screen-finding-odds = Working out the odds.
terminal-screen-daily-over = Press Enter for the review and your streak:
terminal-screen-sequel = Type review or quit:
terminal-screen-all-aimed = { $due ->
    [one] The shot is aimed: Enter fires.
   *[other] All { $due } shots are aimed: Enter fires.
}
terminal-screen-enter-at = { $due ->
    [1] Enter fires at { $cell }
   *[other] Enter aims at { $cell }
}
terminal-screen-click-at = { $due ->
    [1] a click fires at { $cell }
   *[other] a click aims at { $cell }
}
terminal-screen-like = like { $example }
terminal-screen-repeats = That repeats a shot; press again if you mean it.
terminal-screen-put-ship = { $click ->
    [yes] A click puts the { $ship } at { $cell } { $orientation }.
   *[no] Enter puts the { $ship } at { $cell } { $orientation }.
}
terminal-screen-fleet-placed = The fleet is placed. Press Enter when you are ready.
terminal-screen-move-ship = To move a ship, click it or press Tab.
terminal-screen-pick-up = Tab or a click picks up the placed ship.
terminal-screen-how-to-place = Type a ship, its start cell ({ $form }) and H or V, like { $ship } { $corner } H; or { $shortcuts }. The arrows and the mouse work too.
terminal-screen-ships = Ships
terminal-screen-afloat = { $title } · { $afloat } afloat
terminal-screen-untold = { $title } · sinkings untold
terminal-screen-score = { $points ->
    [yes] Score · a point for each ship sunk
   *[no] Score
}
terminal-screen-score-sunk = { $points ->
    [yes] points
   *[no] sunk
}
terminal-screen-score-hits = hits
terminal-screen-score-shots = shots
terminal-screen-you = You
terminal-screen-key = Key
terminal-screen-log = Log
terminal-game-key-menu = menu
terminal-game-key-next = next
terminal-game-key-leave = leave
terminal-game-key-ready-to-look = I am ready
terminal-game-key-hand-over = hand over
terminal-game-key-rematch = rematch
terminal-game-key-review = review
terminal-game-key-skip = skip
terminal-game-key-hints = hints
terminal-game-key-fire = fire
terminal-game-key-mark = mark
terminal-game-key-undo = undo
terminal-game-key-turn = turn
terminal-game-key-move = move
terminal-game-key-place = place
terminal-game-key-put-back = put back
terminal-game-key-ship = ship
terminal-game-key-random = random
terminal-game-key-ready = ready
terminal-game-key-shuffle = shuffle
terminal-game-key-opponent = opponent
terminal-game-key-first = first

## The menu

terminal-menu-continue = Continue
terminal-menu-unreadable = A record that cannot be read
terminal-menu-new-game = New game
terminal-menu-new-game-about = Against the computer or a second person
terminal-menu-daily = Daily
terminal-menu-daily-about = Today's fleet, the same for everyone
terminal-menu-advisor = Advisor
terminal-menu-advisor-about = The best shot in a game played elsewhere
terminal-menu-history = History
terminal-menu-history-about = Review or resume an earlier game
terminal-menu-stats = Stats
terminal-menu-stats-about = Your results, and where you hide ships
terminal-menu-settings = Settings
terminal-menu-settings-about = Coordinates, and what expert learns
terminal-menu-help = Help
terminal-menu-help-about = Every key and every sign
terminal-menu-quit = Quit
terminal-menu-error = Error
terminal-menu-opponent = Opponent
terminal-menu-person = a second person
terminal-menu-person-about = Two people take turns at this keyboard.
terminal-menu-first = { $computer ->
    [yes] The computer fires first.
   *[no] You fire first.
}

## Waiting for a friend

terminal-wait-for-friend = Waiting for a friend to join.
terminal-wait-for = { $present ->
   *[yes] Waiting for { $name }.
    [no] Waiting for { $name }, who is away.
}
terminal-wait-placing = { $yours ->
    [yes] You have { $time } to place your ships.
   *[no] { $name } has { $time } to place their ships.
}
terminal-wait-clock = { $yours ->
    [yes] You have { $time } to fire.
   *[no] { $name } has { $time } to fire.
}
terminal-wait-claim = { $yours ->
    [yes] You have not moved for a long time, so { $name } can claim the game.
   *[no] { $name } has not moved for a long time. Type claim to win the game.
}
terminal-wait-claim-later = If { $name } does not fire, you can claim the game in { $time }.
terminal-sequel = Type rematch, review or quit:
terminal-sequel-offered = A rematch is offered. Type withdraw or quit:
terminal-sequel-agree = Play { $name } again? Type accept, decline, review or quit:
terminal-sequel-no-record = There is no record to review.

## A game on a server

terminal-online-help =
    {"  "}say         lists the phrases that you can send
    {"  "}links       gives links for watching, and for your seat elsewhere
    {"  "}lockout     locks every other device out of your seat
    {"  "}claim       wins if the other player has not moved for a long time
terminal-online-type-help = Type help for the commands. If you leave, the same link brings you back.
terminal-online-own-seat = This is your own seat. To take the friend's from here, give another --name.
terminal-online-seat-unsaved = Your seat is not saved ({ $cause }). Type links to keep it yourself.
terminal-online-invite = Send your friend this link: { $link }
terminal-online-invite-local = It opens only on the server's machine.
terminal-online-watch-link = For watching: { $link }
terminal-online-seat-link = Your seat, to keep to yourself: { $link }
terminal-online-no-hints = There are no hints in a game on a server.
terminal-online-phrases = Type say and a number: { $phrases }
terminal-online-confirm-resign = Give up, and lose the game? (y/N)
terminal-online-confirm-call-off = Call the game off? (y/N)
terminal-online-goes-on = The game goes on.
terminal-online-lost = The connection is lost ({ $cause }). Reconnecting…
terminal-online-back = Connected again.
terminal-online-ended = the connection has ended
terminal-online-one-device = two players on one device play in a browser
terminal-online-seat-kept = Your seat is kept, at { $link }
terminal-online-odd-start = the server did not begin with the state of the game
terminal-online-unanswered = { $what ->
    [phrase] Your phrase may not have arrived.
   *[move] Your move may not have arrived.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Your phrase will be sent when the connection is back.
        [no] Your phrase will be sent when the connection is back, if you stay.
    }
   *[move] { $saved ->
       *[yes] Your move will be sent when the connection is back.
        [no] Your move will be sent when the connection is back, if you stay.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Your phrase is saved, and is sent when you join again.
        [no] Your phrase may not have arrived, and could not be saved.
    }
   *[move] { $saved ->
       *[yes] Your move is saved, and is sent when you join again.
        [no] Your move may not have arrived, and could not be saved.
    }
}
terminal-online-resent = { $what ->
    [phrase] Your phrase from last time is sent now.
   *[move] Your move from last time is sent now.
}
terminal-online-played-on = You played on after you resigned, so that is not sent.
terminal-online-way-back = { $timed ->
    [yes] `battleship join { $link }` goes back to the game, though its clock runs.
   *[no] `battleship join { $link }` goes back to the game.
}
terminal-online-seal-kept = Seal checked: no ship moved.
terminal-online-seal-broken = SEAL BROKEN: the fleet that the server shows is not the one that you fired at.
terminal-online-record-saved = The record is saved, and `battleship review` opens it.
terminal-online-record-saved-now = The record is saved now.
terminal-online-record-unsaved = The record is not saved ({ $cause }). Join again to get it.
terminal-online-lockout-offline = There is no connection, so nobody is locked out.
terminal-online-lockout-unsaved = Your seat cannot be saved ({ $cause }), so nobody is locked out.
terminal-online-lockout-failed = The other devices may not be locked out ({ $cause }). Try again.
terminal-online-lockout-done = Only this device has your seat now. The old link no longer works.

## Reaching a server

terminal-join-ask-link = The link, or a server's address:
terminal-join-ask-name = Your name:
terminal-join-invited = { $name } invites you to play. { $game }
terminal-join-ask-ready = Press Enter to join, or Ctrl-C not to:
terminal-join-own-game = { $cause }; `battleship join { $site }` starts a game of your own
terminal-join-ask-user = User name:
terminal-join-ask-password = Password:
terminal-join-asks-password = { $site } wants a password.
terminal-join-has-rules = that game has its rules and clock; for a new one, give the server's address
terminal-join-fleet-shared = on a shared board you have no fleet of your own
terminal-join-which-player = both { $one } and { $other } have played that game from here; say who you are with --name
terminal-join-link-withdrawn = that link was switched off; get a new one where you play now
terminal-join-link-no-seat = that link gives no seat; check that all of it was copied
terminal-join-odd-name = the server named the game oddly
terminal-join-wants-password = { $site } wants a password; join at a terminal to be asked, or put NAME:PASSWORD@ before its name
terminal-join-wrong-password = { $site } did not accept that name and password
terminal-join-proxy-password = a proxy on the way to { $site } wants a password; set { $scheme }_PROXY to http://NAME:PASSWORD@ and the proxy's address
terminal-join-no-websocket = the game's live connection did not get through; a proxy must pass WebSockets on
terminal-join-no-answer = it gives no answer
terminal-join-out-of-reach = cannot reach { $site }
terminal-join-moved = { $site } has moved; give the address that a browser ends up at
terminal-join-forbidden = { $site }, or a firewall on the way, does not let you in ({ $status })
terminal-join-full = { $site } is taking no more connections just now
terminal-join-fault = { $site } has a fault of its own ({ $status }); try again later
terminal-join-behind-proxy = the server is not answering behind its proxy at { $site }
terminal-join-status = { $site } answers { $status }
terminal-join-no-server = what answers at { $site } is no battleship server; a static site has none
terminal-join-closed = the server closed the connection
terminal-join-silent = the server has gone silent
terminal-join-garbled = the server cannot be understood

