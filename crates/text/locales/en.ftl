### All that players are told, in Fluent: https://projectfluent.org/fluent/guide/
###
### An entry that starts in lower case is a clause. It may follow a file's name, or stand alone
### with a capital and a full stop, which are then added. docs/translating.md has the rest.

## The language

# In its own words, for the list that a player chooses from.
language-name = English
# For a browser, which takes voices, fonts and dates from it.
language-tag = en

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# $id is the name with hyphens for its spaces. One that no preset has stays as it was typed.
ship = { $id ->
    [Carrier] Carrier
    [Battleship] Battleship
    [Cruiser] Cruiser
    [Submarine] Submarine
    [Destroyer] Destroyer
    [Patrol-Boat] Patrol Boat
    [Small-Battleship] Small Battleship
    [Medium-Battleship] Medium Battleship
    [Large-Battleship] Large Battleship
   *[other] { $name }
}
weapon = { $id ->
    [Bomb] Bomb
    [Missile] Missile
    [Torpedo] Torpedo
   *[other] { $name }
}
# What players are called who gave no name. A player's $name is always this entry.
player = { $id ->
    [Computer] Computer
    [Player] Player
    [Player-1] Player 1
    [Player-2] Player 2
   *[other] { $name }
}
# What a terminal gives for $rules. In English it is the name that --rules takes.
rules-name = { $name }
# The same for a level, in a table.
terminal-opponent-name = { $name }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = help, ?
typed-quit = quit, exit
typed-resign = resign
typed-board = board, boards
typed-boards-on = boards on, board on
typed-boards-off = boards off, board off
typed-ships = ships
typed-shots = shots
typed-hint = hint
typed-undo = undo
typed-random = random

## Typed in a game

typed-yes = yes, y
typed-no = no, n
typed-last = last
typed-review = review
typed-rematch = rematch, again
typed-accept = accept
typed-decline = decline
typed-withdraw = withdraw
typed-claim = claim
typed-links = links, link
typed-lockout = lockout, lock out
# These three start a line.
typed-say = say
typed-move = move
typed-place = place

## Typed in a review or a lesson

typed-next = next, n
typed-back = back, b
typed-summary = summary, s
typed-figures = figures, f
typed-other = other, o
typed-mistake = mistake, m
typed-try = try, t
typed-odds = odds
typed-show = show

## Typed to the advisor

typed-any-order = any order, in any order
typed-in-order = in order
# These four start a line.
typed-change = change
typed-clear = clear
typed-expert = expert
typed-volley = volley

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

# The second о and х are Cyrillic.
typed-miss = miss, missed, m, o, о
typed-hit = hit, h, x, х
typed-sunk = sunk, sank, sink, sinks, sunken, s

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = across, horizontal, horizontally
typed-vertical = vertical, vertically
typed-right = right
typed-left = left
typed-down = down
typed-up = up

## Typed between other words, and passed over

# Around a ship's name and its cells, as in: sunk the Cruiser.
typed-around-a-ship = a, and, cells, is, long, my, of, on, ship, size, the, your
# Around a weapon's name and its aim, as in: fire the Bomb at E5. Every such word of `strike`.
typed-around-a-weapon = fire, use, the, a, at, on, from, to, turned
# Between the ends of a wreck, as in: E6 to E8 sunk.
typed-to = to
# Before a cell. Before a direction it would turn that round, so there it is refused.
typed-from = from

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Carrier
typed-Battleship = Battleship
typed-Cruiser = Cruiser
typed-Submarine = Submarine
typed-Destroyer = Destroyer
typed-Patrol-Boat = Patrol Boat
typed-Small-Battleship = Small Battleship
typed-Medium-Battleship = Medium Battleship
typed-Large-Battleship = Large Battleship
typed-Bomb = Bomb
typed-Missile = Missile
typed-Torpedo = Torpedo

## Lists and figures

# What closes a clause that stands alone.
full-stop = .
# As in 1,234.5.
figure-group-mark = ,
figure-decimal-mark = .
# $month and $day have two digits each.
date = { $year }-{ $month }-{ $day }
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
move-island = { $cell } is an island, so no ship is there
move-no-such-weapon = there is no weapon called "{ $name }"
move-used-up = you have no { $weapon } left
move-charging = { $turns ->
    [one] the { $weapon } is not ready: take { $turns } more ordinary turn first
   *[other] the { $weapon } is not ready: take { $turns } more ordinary turns first
}
move-not-from-an-edge = the { $weapon } must start on an edge of the board, and run away from that edge
move-nothing-in-reach = the { $weapon } would reach no new cell there

## A ship or a fleet that is refused

fleet-misspelt-ship = there is no ship called "{ $name }"; did you mean { $nearest }?
fleet-unknown-ship = there is no ship called "{ $name }"; the ships are { $ships }
fleet-too-many = the fleet has only { $count } { $ship }, already placed
fleet-off-board = the { $ship } would run off the board: it is { $size } long, and { $range }
fleet-partly-off-board = part of the { $ship } would be off the board: { $range }
fleet-on-island = the { $ship } would lie on the island at { $cell }
fleet-wrong-shape = those cells do not have the shape of the { $ship }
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
shot-and-shaped-wreck = { $shot } It lay on { $cells }.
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
volley-result = { $outcome ->
    [sunk] { $cell } sunk
    [repeat] { $cell } repeat
   *[hit] { $cell } hit
}
volley-result-ship = { volley-result } { $ship }
volley-result-wreck = { $result } from { $start } to { $end }
volley-result-shaped-wreck = { $result } (on { $cells })
volley-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}

## Weapons. $strike is the first of these.

strike = { $way ->
   *[at] the { $weapon } at { $cell }
    [turned] the { $weapon } at { $cell }, turned { $orientation }
    [right] the { $weapon } from { $cell } to the right
    [left] the { $weapon } from { $cell } to the left
    [down] the { $weapon } down from { $cell }
    [up] the { $weapon } up from { $cell }
}
strike-fired = { $who ->
    [you] You fire { $strike }: { $results }.
   *[other] { $name } fires { $strike }: { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Your weapons
   *[other] { $name }'s weapons
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of } are ready: { $weapons }.
    [one] { terminal-weapons-of }, ready in { $turns } turn: { $weapons }.
   *[other] { terminal-weapons-of }, ready in { $turns } turns: { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of } are used up.
# As it is typed.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = To fire one, type its name and a cell, like { $examples }.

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
status-shaped-span = on { $cells }
status-shaped-ship-position = { $ship } (on { $cells })
status-class = { $count ->
    [1] { $ship } (size { $size })
   *[other] { $ship } ({ $count } of size { $size })
}
status-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
status-class-with-points = { $count ->
    [1] { $ship } (size { $size }, { status-points })
   *[other] { $ship } ({ $count } of size { $size }, { status-points } each)
}
status-still-to-sink = Still to sink: { $ships }.
status-fleet-to-sink = Sinkings are not told. The fleet to sink: { $ships }.
status-hits = Hits: { $cells }.
status-misses = Misses: { $cells }.
status-wrecks = Wrecks: { $wrecks }.
status-water = Water beside wrecks: { $cells }.
status-islands = Islands: { $cells }.
status-alone = Shots so far: { $shots }. Ships left: { $left }.
terminal-status-hits-on-you = Hits on your fleet: { $cells }.
terminal-status-misses-on-you = Misses on your fleet: { $cells }.
terminal-status-score = { $who ->
    [you] you { $score }
   *[other] { $name } { $score }
}
terminal-status-scores = Scores: { $scores }.
terminal-status-ship-worth = { $ship } { $points }
terminal-status-worth = Points for a sinking: { $ships }.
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
terminal-help-placing-commands =
    {"  "}undo        takes back the last step
    {"  "}random      places the rest at random
    {"  "}last        in a rematch, places your fleet as it was
    {"  "}move SHIP   moves a placed ship; give its name or one of its cells
    {"  "}ships       tells where your ships are
terminal-help-placing-bent =
    A ship that is not straight starts at the leftmost cell of its top row.
    H is its shape as drawn. V, R180 and R270 each turn it a quarter more,
    clockwise. M0, M90, M180 and M270 do the same to its mirror image.
    Or give each of its cells, with no start and no H or V.
terminal-help-marks = { $touching ->
   *[yes] On a board, { $hit } is a hit and { $miss } is a miss.
    [no] On a board, { $hit } is a hit and { $miss } is a miss, and ~ is water beside a wreck.
}
terminal-help-wrecks = A ship that sinks is shown, with { $glyph } on each of its cells.
terminal-help-islands = An island, ^, holds no ship and takes no shot.
terminal-help-weapons = { $turns ->
    [0] A weapon takes a whole turn.
    [one] A weapon takes a whole turn, and needs { $turns } ordinary turn before it.
   *[other] A weapon takes a whole turn, and needs { $turns } ordinary turns before it.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } reaches { $cells }
   *[other] {"  "}{ terminal-weapon-typed } reaches { $cells }; to turn it, add one of { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } runs in from that cell on the edge, up to its first hit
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
terminal-place-turn = Orientation ({ $turns }):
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
terminal-place-which-turn = The { $ship } is not straight. After its start cell, type one of { $turns }.
terminal-place-wrong-shape = The { $ship } covers { $size } cells, shaped like { $cells }. Give each of its cells, or its start cell and one of { $turns }.
terminal-shape-in-words = The { $ship } is shaped like { $cells }, turned any way.
terminal-shape-turns = { $ship } (@ is its start cell)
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
terminal-aim-weapon-where = Say where to fire it too, like { $weapon } { $cell }.
terminal-aim-weapon-which-way = From a corner it can run two ways. Type { $weapon } { $cell } H for the row, or { $weapon } { $cell } V for the column.
terminal-aim-weapon-in-a-volley = A weapon takes the whole turn. Type undo to take back the shots that you have aimed.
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
terminal-console-heat-key = { $strike ->
    [yes] Each number is the chance of a ship, in percent; * marks the weapon's reach.
   *[no] Each number is the chance of a ship, in percent; * marks the best shot.
}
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
terminal-screen-aim-weapon = Aim the { $weapon }:
terminal-screen-fires-weapon = { $click ->
    [yes] a click fires { $strike }
   *[no] Enter fires { $strike }
}
terminal-screen-weapon-ready = A weapon is ready. Press Tab to pick one, or type it, like { terminal-weapon-typed }.
# Before a list of weapons.
terminal-screen-weapons-wait = { $turns ->
    [0] Ready:
    [one] In { $turns } turn:
   *[other] In { $turns } turns:
}
terminal-screen-no-weapons = No weapons left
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
terminal-screen-how-to-place-bent = Use the arrows or the mouse, or type it, like { $ship } { $corner } H; or { $shortcuts }.
terminal-screen-ships = Ships
terminal-screen-worth = { $ship } · { status-points }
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
terminal-game-key-mirror = mirror
terminal-game-key-weapon = weapon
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
terminal-menu-practice = Practice
terminal-menu-practice-about = Lessons, drills and your own mistakes
terminal-menu-advisor = Advisor
terminal-menu-advisor-about = The best shot in a game played elsewhere
terminal-menu-history = History
terminal-menu-history-about = Review or resume an earlier game
terminal-menu-stats = Stats
terminal-menu-stats-about = Your rating and your results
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
terminal-online-seat-link = Your own link, to keep to yourself: { $link }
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

## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } points
   *[shots] { $cost } shots
}
review-grade = { $grade ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
review-verdict = { $grade ->
    [inaccuracy] An inaccuracy: it wastes about { review-amount }.
    [mistake] A mistake: it wastes about { review-amount }.
   *[blunder] A blunder: it wastes about { review-amount }.
}
review-verdict-good = A good shot.
review-result = { $outcome ->
    [hit] hit
    [sunk] sunk
    [repeat] repeat
   *[miss] miss
}
review-result-ship = { $outcome ->
    [sunk] sunk { $ship }
   *[hit] hit { $ship }
}
review-shot = Shot { $number } at { $cell }: { $result }. { $verdict }
review-strike = Shot { $number }, { $strike }: { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = What is at { $here } was known already, so that shot could find nothing. { $there } is better.
reason-corner-of-a-hit = Ships may not touch, so none can be at { $here }, by the corner of a hit. { $there } is better.
reason-no-gap = No ship that is left is shorter than { $size } cells, and there is no gap that long at { $here }. { $there } is better.
reason-no-room = With the other hits and misses as they are, no ship can be at { $here }. { $there } is better.
reason-left-the-line = Hits in a line show which way a ship lies. { $there } carries the line on, and { $here } does not.
reason-left-wounded = A ship has been hit and is still afloat, but { $here } is not next to the hit. { $there } is more likely to hit it again.
reason-wrong-way = The ship that was hit is more likely to go on to { $there } than to { $here }.
reason-wrong-side = { $few ->
    [0] The ship that was hit has more room towards { $there }. If it is { $size } cells long, it fits there, but not on { $here }.
   *[other] The ship that was hit has more room towards { $there }. If it is { $size } cells long, it fits there in { $many } ways, but on { $here } in only { $few }.
}
# These two are the $ship of the two after them.
reason-the-ship = The { $ship } (size { $size })
reason-a-ship = A ship of size { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } is still to be found. It fits on { $there }, but has no room on { $here }.
   *[other] { $ship } has more room at { $there }. It fits there in { $many } ways, but on { $here } in only { $few }.
}
reason-off-pattern = { $ship } cannot hide from a pattern of evenly spaced shots. { $there } is on that pattern, and { $here } is not.
reason-beside-a-miss = { $here } is right next to a miss. Every ship left is at least { $size } cells long, so shots need not be so close together. { $there } is better.
reason-overlaps = One ship could lie under both { $here } and another shot of the volley, so the two look in the same place. { $there } is better.
reason-less-likely = { $there } is more likely to hit: { $better }, against { $chance } at { $here }.
reason-clears-less = Ships may not touch, so a hit clears the cells around it too. { $there } has more of those left to clear than { $here }.
reason-missed-sinking = Only sinking a ship scores, and { $there } is more likely to sink one than { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] A hit at { $here } would most likely not sink the ship, and the other player could then take the point. It is better to miss on purpose, at { $there }.
   *[no] A hit at { $here } would most likely not sink the ship, and the other player could then take the point. { $there } is better.
}
reason-held-a-weapon = A weapon was ready, and this was a good time for it. It is better to fire { $strike }.
reason-weapon-too-soon = The weapon would do more later. For now, an ordinary shot is better, such as at { $there }.
reason-weapon-aim = It is better to fire { $strike }.
reason-planning = { $there } is better than { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] Not so good: { $cell }
   *[no] The shot: { $cell }
}
key-better = Better: { $cell }
key-ways = { $count ->
    [one] { $count } way to fit on { $cell }
   *[other] { $count } ways to fit on { $cell }
}
key-lines = Each line is one way.
key-hits = { $count ->
    [one] The hit that matters
   *[other] The hits that matter
}
key-misses = { $count ->
    [one] The miss beside it
   *[other] The misses beside it
}
key-line = The line of hits
key-pattern = Enough to find the ship
key-cleared = Cleared by a hit
key-better-strike = Better for a weapon
key-struck = The weapon's other shots
key-aimed = The rest of the volley
key-odds = Chance of a ship, in %
key-good = The best cells
key-also-good = Also good
key-too-close = Too close to a ship
key-wreck = Sunk
key-wounds = Hits that have not sunk a ship
key-ships = Your ships
key-in-words = { $what }: { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] You shot almost perfectly.
        [over-normal] You shot very well: better than the Normal computer does.
       *[normal] You shot about as well as the Normal computer does.
        [over-easy] You shot better than the Easy computer does, but not yet as well as Normal.
        [easy] You shot about as well as the Easy computer does.
        [under-easy] You did not yet shoot as well as the Easy computer does.
    }
   *[other] { $standing ->
        [hard] { $name } shot almost perfectly.
        [over-normal] { $name } shot better than the Normal level usually does.
       *[normal] { $name } shot about as well as the Normal level usually does.
        [over-easy] { $name } shot better than the Easy level usually does, but not as well as Normal.
        [easy] { $name } shot about as well as the Easy level usually does.
        [under-easy] { $name } did not shoot as well as the Easy level usually does.
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Too few of your shots had no hint to tell how well you shot.
       *[no] The game was too short to tell how well you shot.
    }
   *[other] { $has_hints ->
        [yes] Too few shots had no hint to tell how well { $name } shot.
       *[no] The game was too short to tell how well { $name } shot.
    }
}
review-luck-little = Luck made little difference.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] Good luck made the search about { $amount } shots shorter.
       *[no] Bad luck made the search about { $amount } shots longer.
    }
    [points] { $is_lucky ->
        [yes] { $amount ->
            [one] Good luck gave about { $amount } point.
           *[other] Good luck gave about { $amount } points.
        }
       *[no] { $amount ->
            [one] Bad luck cost about { $amount } point.
           *[other] Bad luck cost about { $amount } points.
        }
    }
}
review-upset = { $who ->
    [you] You lost, although you chose better shots than { $winner }.
   *[other] { $name } chose the better shots, and still lost.
}
review-advice = To do better: { $advice }
review-no-advice = There is nothing to do better.
review-moments = The moments that mattered
review-moment = { $topic ->
    [none] Shot { $number }
   *[other] Shot { $number }: { topic-title }
}
review-every-shot = Every shot

## How a game adds up

review-player = { $who ->
    [you] Your shots
   *[other] { $name }'s shots
}
review-no-shots = { $who ->
    [you] You fired no shots.
   *[other] { $name } fired no shots.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] You took a hint.
       *[other] You took { $hints } hints.
    }
   *[other] { $hints ->
        [one] { $name } took a hint.
       *[other] { $name } took { $hints } hints.
    }
}
review-shots = { $shots ->
    [one] { $shots } shot in all. { $parts }
   *[other] { $shots } shots in all. { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } shot, and the fleet needed about { $to_come } more. { $parts }
   *[other] { $shots } shots, and the fleet needed about { $to_come } more. { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] Expert needs { $par } on average. Mistakes added { $lost }, and good luck saved { $luck }.
   *[no] Expert needs { $par } on average. Mistakes added { $lost }, and bad luck added { $luck }.
}
review-points = { $points ->
    [one] { $points } point in all. { $parts }
   *[other] { $points } points in all. { $parts }
}
review-points-cut-short = { $points ->
    [one] { $points } point, with half of the { $left } left to come. { $parts }
   *[other] { $points } points, with half of the { $left } left to come. { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] An even share is { $par }. Mistakes cost { $lost }, the other player's gave { $given }, and good luck gave { $luck }.
   *[no] An even share is { $par }. Mistakes cost { $lost }, the other player's gave { $given }, and bad luck cost { $luck }.
}
review-accuracy = Accuracy, the share of the shots that was not wasted: { $accuracy }. In the same positions: { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = No shot was even an inaccuracy.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
    [mistake] { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
   *[blunder] { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
}
review-figure-accuracy = Accuracy
review-figure-lost = { $unit ->
    [points] Points wasted
   *[shots] Shots wasted
}
review-figure-par = { $unit ->
    [points] An even share
   *[shots] Expert needs
}
review-figure-shots = Shots fired
review-winning-chart = Chance of winning
review-cost-chart = What each shot wasted

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Your fleet takes about { $shots } single shots to sink. A random one takes { $par }.
       *[no] Your fleet takes about { $shots } shots to sink. A random one takes { $par }.
    }
   *[other] { $has_volleys ->
        [yes] { $name }'s fleet takes about { $shots } single shots to sink. A random one takes { $par }.
       *[no] { $name }'s fleet takes about { $shots } shots to sink. A random one takes { $par }.
    }
}
review-fleet-hides-longest = { $count ->
    [1] On average the { $ship } hides longest, until shot { $shot }.
   *[other] On average one { $ship } hides longest, until shot { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Small ships are the hardest to find, but the { $ship } turns up at about shot { $shot }.
   *[other] Small ships are the hardest to find, but one { $ship } turns up at about shot { $shot }.
}
review-fleet-given-away = { $count ->
    [1] The { $ship } is often found by a shot meant for the ship beside it.
   *[other] One { $ship } is often found by a shot meant for the ship beside it.
}

## The rating

rating-title = Your rating
rating-none = You have no rating yet. Finish a game with no hints to get one.
rating-sentence = { $standing ->
    [hard] Your rating is { $value }, give or take { $margin }: about as good as Hard.
    [over-normal] Your rating is { $value }, give or take { $margin }: between Normal and Hard.
   *[normal] Your rating is { $value }, give or take { $margin }: about as good as Normal.
    [over-easy] Your rating is { $value }, give or take { $margin }: between Easy and Normal.
    [easy] Your rating is { $value }, give or take { $margin }: about as good as Easy.
    [under-easy] Your rating is { $value }, give or take { $margin }: on the way to Easy.
}
rating-landmarks = The computer's are: { $levels }.
rating-landmark = { $level } { $value }
rating-working = Working out how well you shot…
rating-about = It goes by how well you chose your shots. Luck and hints do not count.
rating-chart = Your rating after each game, from { $first } to { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Follow a hit
    [finish-a-line] Finish a line
    [skip-cells] Skip cells
    [open-water] Prefer open water
    [count-ships] Count what is left
    [hide-well] Hide well
    [spread-a-volley] Spread a volley
    [take-the-point] Take the point
    [give-nothing-away] Give nothing away
    [use-weapons] Use your weapons well
}
topic-advice = { $topic ->
   *[follow-a-hit] After a hit, keep firing next to it until that ship sinks. Try the side with most room first.
    [finish-a-line] Once two hits are in a line, keep to that line. If one end misses, try the other.
    [skip-cells] Skip cells when you search, as on one colour of a chessboard. Leave gaps just too small for the smallest ship.
    [open-water] Search the widest open water first, away from edges and from your earlier shots.
    [count-ships] Before you fire, check that a ship which is still afloat could be there.
    [hide-well] Keep your ships apart, and the smallest away from the middle. Use new places in each game, or the other player will learn them.
    [spread-a-volley] Spread a volley out, so that no ship could lie under two of its shots.
    [take-the-point] Whoever sinks a ship scores. If one more hit may sink one, fire there before the other player does.
    [give-nothing-away] Leave a ship alone while it needs two more hits, or the other player will sink it.
    [use-weapons] Fire a weapon soon after it is ready, at wide open water or around a fresh hit. Cells that you have tried already waste it.
}
# Each step is a position that the engine finds. In the first, the good cells are marked.
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] You have hit a ship, and it is still afloat. The rest of it is next to the hit: above, below, left or right. Pick a marked cell.
        [2] Now with no marks. Find the hit that has not sunk a ship, and fire next to it.
        [3] Not every side is as good. A ship needs room, so pick the side with most open water.
        [4] A ship has just sunk, but one hit was not part of it. That is another ship. Follow it up.
    }
    [finish-a-line] { $step ->
       *[1] Hits in a line show which way the ship lies. It goes on at one end or the other. Pick a marked cell.
        [2] Now with no marks. Carry the line on.
        [3] The last shot missed, but the ship has not sunk. Try the other end of the line.
        [4] The line cannot go on at either end, and has not sunk. So these hits are on different ships, side by side. Fire next to one.
    }
    [skip-cells] { $step ->
       *[1] Only the Destroyer is left. It is 2 cells long, so every other cell is enough to find it, like one colour of a chessboard. Pick a marked cell.
        [2] Now with no marks. Keep to the chessboard pattern of the misses, in open water.
        [3] These misses are less tidy. Find a large patch of open water, and think of a chessboard on it.
        [4] The last ship is 3 cells long, so every third cell is enough. Leave gaps of two.
    }
    [open-water] { $step ->
       *[1] A ship can lie in many ways in open water, and in few by an edge or a miss. More ways mean a better chance. Pick a marked cell.
        [2] Now with no marks. Fire in the middle of some open water.
        [3] There is less room now. Find where the long ships still have most of it.
        [4] Only a few cells are good here. Look for long open stretches, both across and down.
    }
    [count-ships] { $step ->
       *[1] Look at the ships that are left. The smallest has sunk, so small gaps must be empty. Pick a marked cell, where a long ship fits.
        [2] Now with no marks. See how long the ships left are, and fire where they fit.
        [3] Count the open cells in a gap before you fire. The longer the gap, the better.
        [4] Most gaps are too small now. Find the one with most room.
    }
    [hide-well] { $step ->
       *[1] If two ships touch, a shot meant for one finds the other too. The marked cells are too close. Pick another for your Battleship.
        [2] Now with no marks. Hide your Battleship so that it touches no other ship.
        [3] A good hunter tries the high numbers first. The Destroyer is the hardest ship to find, so hide it on the low ones by an edge, touching no other ship.
        [4] Now with no numbers. Hide your Destroyer by an edge or a corner, touching no other ship.
    }
}
drill-task = { $topic ->
    [follow-a-hit] A ship is hit. Where do you fire?
    [finish-a-line] There are hits in a line. Where do you fire?
    [skip-cells] One ship is left. Which cell helps to find it soonest?
    [open-water] Where do the ships have most room?
    [count-ships] Where do the ships that are left still fit?
    [spread-a-volley] The volley needs one more shot. Where does it go?
    [take-the-point] You both fire at this board, and only a sinking scores. Where do you fire?
   *[give-nothing-away] You both fire at this board, and only a sinking scores. Which shot gives nothing away?
}
hiding-touching = The ship would touch another there, so finding one would find both.
hiding-exposed = The numbers are high there, and a good hunter looks at those first. They are lowest along the edges.
hiding-shown = From { $cell }, the ship is well hidden: it touches no other.

## Lessons, drills and second tries

practice-for-you = For you
practice-lessons = Lessons
practice-drills = Drills
practice-focus = Drills for what costs you most
practice-mistakes = Your own mistakes
practice-mistakes-about = { $count ->
    [0] None is waiting
    [one] { $count } from your games, to put right
   *[other] { $count } from your games, to put right
}
practice-lesson-state = { $is_done ->
    [yes] Done
   *[no] 2 minutes
}
practice-difficulty = { $difficulty ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, { $count } solved
}
practice-step = Step { $number } of { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, { $count } right in a row
}
practice-shot = Shot { $number }
practice-own-title = { $is_turned ->
    [yes] Your own mistakes
   *[no] Try again
}
practice-try-task = The shot went to { $cell }. Find a better cell.
practice-mistake-task = This is from one of your games, turned or mirrored. Find a good shot.
practice-verdict = { $is_right ->
    [yes] Yes! { $cell } is a good choice.
   *[no] Not { $cell }.
}
practice-named-hit = { $ship } at { $cell }
practice-named-hits = { $ships } Hit so far: { $hits }.
practice-shown = { $cell } is a good choice.
practice-not-open = { $is_aimed ->
    [yes] the volley has { $cell } already, so pick another cell
   *[no] what is at { $cell } is known already, so pick another cell
}
practice-no-room = the ship has no room there, so pick another cell
practice-lesson-done = Lesson done! { $advice }
practice-all-done = That was the last one.
practice-off-board = that cell is off the board
practice-no-such-exercise = there is no such lesson or drill
practice-unreadable = the list of lessons and drills is damaged, or from a newer release

terminal-practice-command = To practise that: battleship practice { $topic }
terminal-practice-prompt = A number from 1 to { $last }, or quit:
terminal-practice-no-such-choice = Type a number from 1 to { $last }, or quit.
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Enter to go on, or another cell, back, quit:
   *[no] A cell, or show, next, back, quit:
}
terminal-practice-help = Type a cell. Or type show for the answer, shots for the board in words, next to go on, or back to end this.
terminal-practice-question = Your cell:
terminal-practice-cursor = Enter picks { $cell }
terminal-practice-answered = Enter goes on
terminal-practice-unsaved = This could not be saved: { $cause }
terminal-practice-no-lesson = { $name } has no lesson, so leave out --lesson
terminal-practice-no-difficulty = { $name } has no drills, so leave out --difficulty
terminal-practice-no-mistakes = no mistake from your games is waiting; play a game, or name a topic

## The review and practice on the page

review-working = Weighing each shot…
review-stop = Stop
review-fleet = The fleet
review-board = The board when the shot was aimed
review-slider = Shot
review-back = Shot before
review-next = Next shot
review-next-mistake = Next mistake
review-odds = Show the chances
review-chart-label = { $title }, from the first shot to the last
review-try-again = Try again
review-practise = Practise this
review-details = Every shot, and the numbers
review-summary = Back to the key moments
practice-board = The position
practice-show = Show me
practice-next = Next
practice-finish = Finish
practice-leave = Back to the review
practice-difficulty-choice = How hard
practice-back = Back to Learn
practice-on-to-drills = Try the drills
practice-no-mistakes = No mistake is waiting. Play a game, and your worst will come here.

## The review at the console

terminal-review-unfinished = the game is unfinished, and a review would give its ships away; go on with `battleship resume`
terminal-review-progress = Reviewing: { $done } done. Ctrl-C stops it.
terminal-review-moment-prompt = Enter for moment { $next }, or try, figures, quit, help:
terminal-review-figures-prompt = Enter for the figures, or try, quit, help:
terminal-review-prompt = Enter for shot { $next } of { $last }, or mistake, try, quit, help:
terminal-review-last-prompt = Enter to leave, or back, try, other, help:
terminal-review-commands =
    Enter       goes on: the key moments, the figures, and then each shot
    back        goes back one
    a number    goes to that shot
    mistake     goes to the next shot with a grade
    odds        draws the chances before this shot
    try         lets you choose again, from this mistake on
    summary     says again how the game went
    figures     says how it adds up
    other       reviews the other player
    boards off  stops drawing the boards and the graph, until boards on
    quit        leaves
terminal-review-no-such-shot = Type a shot's number, up to { $last }, or help.
terminal-review-no-later-mistake = No later shot has a grade.
terminal-review-winning = The chance of winning was highest before shot { $best }, at { $high }, and lowest before shot { $worst }, at { $low }.
# These two label rows of the graph, in five columns.
terminal-review-graph-grade = grade
terminal-review-graph-shot = shot
terminal-review-graph-key = { $has_curve ->
    [yes] * is the chance of winning, x is a hit and o a miss;
   *[no] x is a hit and o a miss;
}
    i is an inaccuracy, m a mistake and B a blunder.
terminal-review-no-tries = There is no mistake to try again.

## The review on the full screen

terminal-review-title = Review · { $game }
terminal-review-not-over = The game is not over, so it has no review yet.
terminal-review-working = Weighing every shot: { $done } done. Esc stops it.
terminal-review-share = Lines to share are left on the terminal when you quit.
terminal-review-shot = { $who ->
    [you] Your shot { $number } of { $count }
   *[other] { $name }'s shot { $number } of { $count }
}
terminal-review-result = { $aim }: { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → shows each moment on the board, and then the figures and every shot.
   *[no] → shows the figures, and then every shot.
}
terminal-review-key-step = step
terminal-review-key-mistake = mistake
terminal-review-key-try = try
terminal-review-key-practise = practise
terminal-review-key-odds = odds
terminal-review-key-ships = ships
terminal-review-key-other = other side

## A record that is refused

record-other-kind = this is not a Battleship record
record-newer = the record has format version { $version }, and this program reads up to { $newest }; use a newer battleship
record-several = this holds several games; import it to go on with them
record-damaged = the record is damaged: { $cause }
record-damaged-fleet = the record is damaged: in fleet { $number }, { $cause }
record-damaged-move = the record is damaged: at move { $number }, { $cause }
record-damaged-fleets = the record is damaged: it has too many fleets, or too few
record-damaged-you = the record is damaged: only a finished game between two people says who you were

## The daily game

daily-unreadable = expected a day of the calendar as year, month and day, like 2026-12-25
daily-not-yet = the fleet of { $day } is not out yet
daily-late = This day has passed, so its game does not count for your streak.
terminal-daily-streak = { $count ->
    [0] A streak counts the days in a row on which you sink that day's fleet.
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Your best streak is { $best } day.
   *[other] { $streak } Your best streak is { $best } days.
}
terminal-daily-share = To share:

## Its screen

daily-invitation = { $next ->
    [1] Everyone hunts the same fleet today. Sink it in as few shots as you can.
   *[other] Sink today’s fleet to make it { $next } days in a row.
}
daily-finish-yesterday = Finish yesterday’s game, and it still counts for your streak.
daily-so-far = { $count ->
    [one] { $count } shot so far. The fleet is still out there.
   *[other] { $count } shots so far. The fleet is still out there.
}
daily-won = You sank the fleet in { $count } shots!
daily-given-up = The fleet got away. Another one comes tomorrow.
daily-still-counts = You began this game on its day, so a win still counts for your streak.
daily-go-on = Go on
daily-play-today = Play today’s game
daily-figure-streak = Streak
daily-figure-best = Best
daily-figure-next = Next game

## Its calendar

daily-calendar = Calendar
daily-month-before = Month before
daily-month-after = Month after
daily-month-won = { $count ->
    [0] Pick a day to play it
    [one] { $count } fleet sunk
   *[other] { $count } fleets sunk
}
daily-mark = { $result ->
   *[won] Sunk on the day
    [won-late] Sunk later
    [begun] Not finished
    [given-up] Gave up
}
daily-key-note = The small number is your shots. Only a fleet sunk on its day adds to a streak.
daily-day = { $result ->
    [won] { $day }: sunk on the day, in { $count } shots
    [won-late] { $day }: sunk later, in { $count } shots
    [begun] { $day }: not finished
    [given-up] { $day }: gave up
    [to-come] { $day }: not out yet
   *[none] { $day }: not played
}

## In a game, and after it

daily-other-day = Daily: { $day }
daily-streak = { $result ->
    [won] { $count }-day streak
    [won-late] Played late
   *[given-up] No streak
}
daily-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
daily-not-counted = Not in a streak
daily-result = Your result
daily-share-title = Battleship daily { $day }
# The next four are listed on one line.
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
    [no] { $count ->
        [one] gave up after { $count } shot
       *[other] gave up after { $count } shots
    }
}
daily-share-accuracy = { $accuracy } accuracy
daily-share-hints = with hints
daily-share-streak = { $count }-day streak

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules } against { $opponent }
history-between = { $rules } between { $first } and { $second }
history-daily = { $rules } daily game of { $day }
history-opponent = { $name ->
    [random] random
    [easy] easy
   *[normal] normal
    [hard] hard
    [expert] expert
    [matched] matched
    [human] two players
    [program] program
    [daily] daily
}
import-seat-title = A game from another device

## How a game ended

history-outcome = { $result ->
    [won] won
    [lost] lost
    [drawn] drawn
    [decided] { $winner } won
   *[unfinished] unfinished
}
history-points = { $outcome }, { $own } to { $other }
history-won-in = { $count ->
    [one] won in { $count } shot
   *[other] won in { $count } shots
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] won by resignation
        [forfeit] won by forfeit
        [time] won on time
        [abandonment] won by abandonment
    }
    [lost] { $how ->
       *[resignation] lost by resignation
        [forfeit] lost by forfeit
        [time] lost on time
        [abandonment] lost by abandonment
    }
   *[decided] { $how ->
       *[resignation] { $winner } won by resignation
        [forfeit] { $winner } won by forfeit
        [time] { $winner } won on time
        [abandonment] { $winner } won by abandonment
    }
}
history-with-hints = { $result }, with hints

## The history

history-title = History
history-empty = No games yet
history-empty-advice = Each game that you finish is kept here, with a review of every shot.
history-play = Play a game
history-finished = { $count ->
    [one] { $count } finished game
   *[other] { $count } finished games
}
history-stats-about = Your wins, your best games, and where you hide your ships.
history-others = Other games
history-more = Show more
history-no-such-game = No such game
history-no-such-game-advice = It is not in this browser’s history.
history-unreadable = A game that cannot be opened
history-unreadable-advice = It is damaged, or comes from a newer version. The menu can still save it as a file.
history-no-storage = this browser’s storage cannot be used just now
history-go-on = Continue
history-delete = Delete
history-delete-question = { $streak ->
    [yes] Delete this game for good? Its day will no longer count for your streak.
   *[no] Delete this game for good?
}

backup-title = Backup
backup-save = Keep your games safe
backup-save-about = Your games are in this browser alone. One file holds them all, and your streak too.
backup-download = Download all
backup-load = Bring games here
backup-load-about = Pick a file from another device. The games that are here already stay.
backup-import = Import games
backup-reading = Reading…
backup-see = See your games

terminal-history-reading = Reading your games…
terminal-history-empty = No games yet. Each game you play is kept here.
terminal-history-began = began
terminal-history-rules = rules
terminal-history-opponent = opponent
terminal-history-result = result
terminal-history-shots = shots
terminal-history-hints = hints
terminal-history-damaged = damaged
terminal-history-place = { $number } of { $count }
terminal-history-key-review = review
terminal-history-key-resume = resume
terminal-history-key-why = see why
terminal-history-cannot-resume = The game cannot go on
terminal-history-cannot-review = The game cannot be reviewed
terminal-history-none-finished = there is no finished game to review; play one, or name a record

## Stats

stats-title = Stats
stats-finished = { $count ->
    [0] No games yet. Each game that you finish will count here.
    [one] { $count } game finished.
   *[other] { $count } games finished.
}
stats-latest-only = The latest { $count } of { $total } games.
stats-results = Results
stats-latest = Latest games
stats-trend = { $kind ->
    [house] Over time, under house rules
   *[preset] Over time, under { $rules } rules
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Where you hide ships under house rules, in % of { $count } fleet
       *[other] Where you hide ships under house rules, in % of { $count } fleets
    }
   *[preset] { $count ->
        [one] Where you hide ships under { $rules } rules, in % of { $count } fleet
       *[other] Where you hide ships under { $rules } rules, in % of { $count } fleets
    }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} with hints
stats-note-accuracy = Accuracy is the share of your shots that mistakes did not waste. Rating is yours after that game.
stats-note-unreviewed = A game with no accuracy gets one when it is reviewed.
stats-won = Won
stats-lost = Lost
stats-shots = Shots
stats-hits = Hits
stats-advice = To do better
stats-no-habit = No costly habit has shown up yet.
stats-reviewing = { $count ->
    [one] Working out how well you shot: { $count } game to go…
   *[other] Working out how well you shot: { $count } games to go…
}
stats-pending = Being worked out
stats-not-reviewed = { $count ->
    [one] Accuracy leaves out { $count } game, until it has been reviewed.
   *[other] Accuracy leaves out { $count } games, until they have been reviewed.
}
stats-learning = Let Expert study where I hide and fire

stats-column-accuracy = Accuracy
stats-column-best = Best
stats-column-drawn = Drawn
stats-column-from = From
stats-column-games = Games
stats-column-hinted = Hinted
stats-column-hit-rate = Hit rate
stats-column-lost = Lost
stats-column-opponent = Opponent
stats-column-played = Played
stats-column-rating = Rating
stats-column-result = Result
stats-column-rules = Rules
stats-column-shots = Shots
stats-column-shots-to-win = Shots to win
stats-column-started = Started
stats-column-won = Won

terminal-stats-none = No games yet. Each game that you play at a terminal will show here.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [one] { $count } game finished, and { $unfinished } unfinished.
       *[other] { $count } games finished, and { $unfinished } unfinished.
    }
}
terminal-stats-skipped = { $count ->
    [one] Skipped { $count } record, damaged or from a newer release:
   *[other] Skipped { $count } records, damaged or from a newer release:
}
terminal-stats-more-skipped = and more: see --json
terminal-stats-learning = { $learning ->
    [yes] Learning is on: expert studies your past games. To stop: stats --learning off
   *[no] Learning is off: expert ignores your past games. To start: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = No finished games yet.
terminal-stats-learns = { $learning ->
    [yes] Expert learns where you hide and fire.
   *[no] Expert does not learn from your games.
}
terminal-stats-key-learning = { $learning ->
    [yes] stop learning
   *[no] start learning
}
terminal-stats-not-stored = The setting cannot be stored
terminal-stats-damaged = { $count ->
    [one] { $count } damaged record skipped.
   *[other] { $count } damaged records skipped.
}
terminal-stats-games = games
terminal-stats-won = won
terminal-stats-lost = lost
terminal-stats-drawn = drawn
terminal-stats-mean = mean
terminal-stats-best = best
terminal-stats-hiding = { $count ->
    [one] Where you hid { $count } fleet
   *[other] Where you hid { $count } fleets
}

## Export and import

export-seats = { $count ->
    [one] The file holds your seat at { $count } game on a server. Keep it to yourself: whoever has it can play for you.
   *[other] The file holds your seats at { $count } games on a server. Keep it to yourself: whoever has it can play for you.
}
export-left-out = { $count ->
    [one] { $count } game cannot be read just now, and is not in the file.
   *[other] { $count } games cannot be read just now, and are not in the file.
}
import-added = { $count ->
    [one] { $count } game added.
   *[other] { $count } games added.
}
import-resumed = { $count ->
    [one] { $count } unfinished game can go on, under Continue.
   *[other] { $count } unfinished games can go on, under Continue.
}
import-known = { $count ->
    [one] { $count } game already here.
   *[other] { $count } games already here.
}
import-practice = Your lessons and drills are in.
import-empty = { $file } holds no games.
import-elsewhere = Go on with a game at { $server }
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, line { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] and { $count } more line
   *[other] and { $count } more lines
}
import-file-too-large = a file may be at most { $limit } MB
import-record-too-large = a game may be at most { $limit } KiB
import-other-kind = this is not a file of Battleship games
import-damaged = this game is damaged, and cannot be read
import-newer = this game comes from a newer version of Battleship
import-seat-unreadable = this seat is damaged, or from a newer release

terminal-export-exists = { $file } is there already, and is left as it is; choose another name
terminal-export-done = { $count ->
    [one] Wrote { $count } game to { $file }.
   *[other] Wrote { $count } games to { $file }.
}
terminal-export-left-out = Left out, since it is damaged or from a newer release: { $file }
terminal-import-unfinished = { $count ->
    [one] { $count } unfinished game can go on, with battleship resume or under History.
   *[other] { $count } unfinished games can go on, with battleship resume or under History.
}
terminal-import-seat = A game on a server can go on: battleship join { $link }
terminal-import-latest = { $file } holds several games, and this is the latest that is finished. To have them all here: battleship import { $file }
terminal-import-none-finished = { $file } holds no finished game. To go on with its games: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } is left as it is, so save the game under another name
terminal-archive-behind = its last moves cannot be saved yet ({ $cause })
terminal-archive-in-use = this game is being played in another window; quit it there first
terminal-archive-not-a-file = this is not a file that can hold a record
terminal-archive-changed = another program has written to this file
terminal-archive-read-only = the file is read-only

## Safari

safari-offer = Played in Safari before? Your games are still there.
safari-offer-link = Bring them here
safari-warning = Safari deletes your games if you stay away for a week. To stop that, press Download all under Backup, add this page to your Home Screen or Dock, and import the file there.
safari-title = Bring your games from Safari
safari-steps = Open this link in Safari, and press Download all. Then come back, press Import games, and pick that file. It holds your games, finished or not, and your streak.
safari-link = Link to open in Safari
safari-paste = { $server ->
    [yes] For an invitation or for house rules, copy the link in Safari, and paste it here.
   *[no] For house rules, copy their link in Safari, and paste it here.
}
safari-pasted = A link from Safari
safari-open = Open
safari-other-link = That is not a link to this page. It should start with { $origin }.

## Any file

at-line = line { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, line { $line }: { $cause }
terminal-file-too-large = this is too large to read: the limit is 1 MiB
terminal-file-not-text = this is not text, or is UTF-16 with no byte-order mark; save it as plain text or CSV, in UTF-8
terminal-file-is-folder = this is a folder, not a file
terminal-file-missing = there is no such file
terminal-file-forbidden = you are not allowed to read this file
terminal-line-too-long = a line is too long to read: the limit is 64 KiB
terminal-standard-input = standard input
# Before the cause of a failure.
terminal-error = {"error: "}

## Presets

terminal-no-such-rules = there is no preset or file called "{ $name }"; { $hint }
terminal-no-such-preset = there is no preset called "{ $name }"; { $hint }
terminal-nearest-preset = did you mean { $preset }?
terminal-all-presets = the presets are { $presets }
terminal-presets-play = Play one:      battleship play --rules NAME
terminal-presets-copy = Make your own: battleship rules NAME > house.toml

## Rules files

# In these two, the cause is in the English of the TOML parser.
rules-file-toml = { $cause }, in `{ $text }`
rules-file-unreadable = { $cause }
rules-file-out-of-range = { $key } is { $value }; use { $least } to { $most }
rules-file-shared-salvo = salvo counts your own ships, and on a shared board you have none; set salvo = false or boards = "own"
rules-file-volley-and-salvo = volley fixes the shots of a turn, but salvo counts them by your ships afloat; remove volley or set salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" hides sinkings, but a salvo's size would give them away; set announce = "sunk" or salvo = false
    [boards] announce = "none" hides sinkings, but the scores on a shared board would give them away; set announce = "sunk" or boards = "own"
   *[show_wrecks] announce = "none" hides sinkings, but a wreck that is shown would give them away; set announce = "sunk" or show_wrecks = false
}
rules-file-wreck-symbol = a wreck that is shown is drawn as #, so no ship may have that symbol
rules-file-crowded = the fleet is too crowded: { $proved ->
    [yes] it cannot fit on a { $width }x{ $height } board
   *[no] no way to fit it on a { $width }x{ $height } board was found
}; { $touching ->
    [yes] use a larger board or fewer ships
   *[no] use a larger board or fewer ships, or set touching = true
}
rules-file-no-ships = there are no ships; add a [[ships]] entry with a name and a size
rules-file-too-many-ships = there are more than { $most } ships; lower a count
rules-file-size = a { $ship } of size { $size } cannot fit this board; use 1 to { $most }
rules-file-no-size = { $ship } needs a size from 1 to { $most }, or a shape
rules-file-count = the count of { $ship } is { $count }; use 1 or more
rules-file-two-sizes = { $ship } has two sizes, { $first } and { $second }; rename one
rules-file-name-unprintable = the name "{ $name }" holds a control character; remove it
rules-file-name-separator = the name "{ $name }" holds `,`, `:` or `=`; remove it
rules-file-name-empty = the name "{ $name }" has no letters; give it some
rules-file-name-long = the name "{ $name }" is too long; use at most { $most } characters
rules-file-bad-symbol = '{ $symbol }' cannot draw a ship; use one narrow character that is none of { $marks }
rules-file-symbol-taken = '{ $symbol }' already draws the { $ship }; choose another
rules-file-two-symbols = { $ship } has two symbols, '{ $first }' and '{ $second }'; keep one
rules-file-shape-empty = the shape of { $name } has no cells; draw each one as #
rules-file-shape-stray = the shape of { $name } holds '{ $stray }'; draw a cell as # and a gap as .
rules-file-shape-in-pieces = the shape of { $name } is in pieces; join its cells by their sides
rules-file-shape-large = the shape of { $name } has more than { $most } cells; make it smaller
rules-file-shape-wide = the shape of { $ship } cannot fit this board, however it is turned
rules-file-size-and-shape = the size of { $ship } is { $size }, but its shape has { $cells } cells; remove the size
rules-file-too-many-shapes = more than { $most } kinds of ship are not straight; use count for ships that are alike
rules-file-unlike-namesakes = two ships called { $ship } differ in shape or in points; rename one
rules-file-points-on-own-boards = points count only on a shared board; remove them, or set boards = "shared"
rules-file-island-off-board = the island at { $text } is off the board: { $range }
rules-file-island-unreadable = the island "{ $text }" is not one cell; write each cell by itself, as { $form }, like "{ $example }"
rules-file-too-many-islands = the islands have more than { $most } cells; remove some
rules-file-island-symbol = an island is drawn as ^, so no ship may have that symbol
rules-file-crowded-by-islands = { $proved ->
    [yes] the fleet cannot fit among the islands
   *[no] no way to fit the fleet among the islands was found
}; { $touching ->
    [yes] use fewer islands or ships, or a larger board
   *[no] use fewer islands or ships, or set touching = true
}
rules-file-too-many-weapons = there are more than { $most } weapons; use count for weapons that are alike
rules-file-weapon-twice = two weapons are called { $weapon }; rename one, or use count
rules-file-weapon-like-a-cell = a weapon called { $weapon } could be taken for a cell; rename it
rules-file-shape-or-runs = { $weapon } needs a shape, or runs = true, but not both
rules-file-weak-weapon = { $volley ->
    [1] { $weapon } covers only one cell, like any other shot; make its shape larger
   *[other] { $weapon } covers no more cells than a volley of { $volley } does; make its shape larger
}
rules-file-no-open-edge = { $weapon } starts from an edge, but islands cover every edge
rules-file-charge-alone = charge is the wait for a weapon, but there are none; add a [[weapons]] entry, or remove charge

## A board that is drawn in a file

drawing-second = a second drawing starts here; keep one board
drawing-columns-backward = the columns' labels run backward; draw the first column on the left
drawing-rows-backward = the rows' labels run backward; draw the first row at the top
drawing-row-labels = the rows' labels must rise by one from the top
drawing-height = { $found ->
    [one] the drawing has { $found } row, and the board has { $height }
   *[other] the drawing has { $found } rows, and the board has { $height }
}; { $blanks ->
    [yes] label the rows, or put . in the board's empty cells
   *[no] draw each row once, with . for an empty cell
}
drawing-no-island = this drawing has an island at { $cell }, and the rules have none there
drawing-width = { $found ->
    [one] this row of the drawing has { $found } cell, and the board has { $width }
   *[other] this row of the drawing has { $found } cells, and the board has { $width }
}

## Fleet files

fleet-file-form = write a ship's name, its start cell and its direction, like "{ $ship } 0 1 H" or "{ $ship },{ $cell },H"
fleet-file-form-under-header = give a ship's name, its start cell (whole numbers from 0, or like { $cell }) and its direction (H or V), in the order of the header on line { $line }
fleet-file-not-a-fleet = this does not look like a fleet file; { $form }
fleet-file-empty = there are no ships in it; { $form }
fleet-file-unreadable = cannot read "{ $text }"; { $form }, or start a title with #
fleet-file-header-in-comment = this comment puts the row first, but a comment is no header; remove the # to have it honoured, or the line if the column comes first
fleet-file-unclear-header = cannot tell the column from the row in the header "{ $header }"; title them x and y
fleet-file-which-numbers = cannot tell which numbers of "{ $text }" are the cell; add a header, such as size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] two columns differ on the ship; keep one
    [direction] two columns differ on the direction; keep one
   *[cell] two columns differ on the cell (numbers count from 0); keep one
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] "{ $letter }" is a Latin letter, and the coordinates are Cyrillic
   *[other] "{ $letter }" is a Cyrillic letter, which only cyrillic coordinates take (--coords cyrillic)
}
# Stands for $ship, where a line gives no name, so it needs the same forms.
fleet-file-unnamed-ship = ship
fleet-file-foreign-ship = the { $ship } is not in this fleet; the ships are { $ships }
fleet-file-no-name-or-size = this ship has no name and no size; add one of them
fleet-file-wrong-size = the { $ship } is { $size } long under these rules, not { $given }; mend its size
fleet-file-no-such-size = { $taken ->
    [yes] the fleet has no other ship of size { $given }; its sizes are { $sizes }
   *[no] the fleet has no ship of size { $given }; its sizes are { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] the { $ship } covers { $cells } cell, not { $given }; mend its size
   *[other] the { $ship } covers { $cells } cells, not { $given }; mend its size
}
fleet-file-no-direction = the { $ship } has no direction; add H (across) or V (down)
fleet-file-bad-direction = { $cyrillic ->
    [yes] "{ $word }" is not a direction; use H (across), V (down), HL (left) or VU (up), in Latin letters
   *[no] "{ $word }" is not a direction; use H (across), V (down), HL (left) or VU (up)
}
fleet-file-no-turn = the { $ship } does not say which way it lies; add one of { $turns }
fleet-file-bad-turn = the { $ship } is not straight, so "{ $word }" does not say how it lies; use one of { $turns }
fleet-file-no-ends = the { $ship } is not straight, so two ends do not say where it lies; give each of its cells, or its first cell and one of { $turns }
# $shape is its rows, as a rules file draws them.
fleet-file-wrong-shape = { fleet-wrong-shape }, which is { $size } cells like { $shape }, turned any way; give each cell once
fleet-file-no-such-shape = { $taken ->
    [yes] the fleet has no other ship of this shape
   *[no] the fleet has no ship of this shape
}
fleet-file-size-fits-two = by its size this could be the { $ship } or the { $other }; add its name
fleet-file-on-island = { fleet-on-island }; move it
fleet-file-wrong-end = the end of the { $ship } does not fit its start, direction and size; mend one
fleet-file-bent = the cells of the { $ship } are not one straight line; give both ends, or each cell once
fleet-file-crosswise = { $straight ->
   *[yes] the cells of the { $ship } run across its direction; mend one
    [no] the cells of the { $ship } are turned another way than its line says; mend one
}
fleet-file-counting = { $notation ->
    [row-letters] the letter is the row and columns count from 1, so { $range }
    [row-col] the row comes first, and columns and rows count from 0, so { $range }
    [xy] the column comes first, and columns and rows count from 0, so { $range }
   *[letters] the letter is the column and rows count from 1, so { $range }
}
fleet-file-runs-off = the { $ship } is { $size } long and runs off the board from { $cell }; { $counting }
fleet-file-partly-off = part of the { $ship } is off the board if its first cell, the leftmost of its top row, is { $cell }; { $counting }
fleet-file-starts-off = the { $ship } starts off the board; { $counting }
fleet-file-starts-off-at = the { $ship } starts off the board, at { $cell }; { $counting }
fleet-file-off-board = the { $ship } is off the board; { $counting }
fleet-file-off-board-at = the { $ship } is off the board at { $cell }; { $counting }
fleet-file-overlap = { fleet-overlap }; move one of them
fleet-file-touch = { fleet-touch }; move one of them
fleet-file-ship-too-many = { $cause }; remove this line
fleet-file-cell-twice = line { $earlier } has this cell too; remove one of them
fleet-file-at-cell = at { $cell }, { $cause }
fleet-file-two-cuts = the ships at { $cell } touch, and it is not clear where one ends; give each a character or a line of its own
fleet-file-uncut = { $shapes ->
    [yes] the ships at { $cell } do not have the shapes of this fleet's ships; mend them
   *[no] { $touching ->
        [yes] the ships at { $cell } cannot be cut into this fleet's ships, which are straight; mend them
       *[no] the ships at { $cell } bend or touch, and neither is allowed; mend them
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; add a line for each ship
fleet-file-not-drawn = { fleet-missing }; draw every ship
fleet-file-drawing-differs = this drawing shows another fleet than the list; keep one of them
fleet-file-drawing-beside-list = a drawing starts here, beside a list of ships; keep one of them
fleet-file-key-differs = a key cannot name the { $ship }; draw that ship as { $symbol }
fleet-file-other-json = this JSON is not read ({ $cause }); the only JSON that is read is what `check --json` prints: { $form }
fleet-file-json-ship = ship { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] this fleet fits with its letters as the rows (--coords row-letters)
    [cyrillic] this fleet fits with Cyrillic letters as the columns (--coords cyrillic)
   *[letters] this fleet fits with Latin letters as the columns (--coords letters)
}
fleet-file-other-preset = this fleet fits `--rules { $preset }`
fleet-file-valid = { $file } is a valid fleet under { $rules } rules.
fleet-file-ship-on-cell = { $symbol }  { $ship }: column { $column }, row { $row }
fleet-file-ship-across = { $symbol }  { $ship }: columns { $column } to { $last }, row { $row }
fleet-file-ship-turned = { $symbol }  { $ship }: starts at column { $column }, row { $row }, and lies the way called { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }: column { $column }, rows { $row } to { $last }

## Rosters

terminal-roster-too-long = it has over { $most } entries
terminal-roster-title-twice = two columns are called { $title }
terminal-roster-unclear = its columns are not clear; begin it with the line `name,folder,command`
terminal-roster-extra-cells = it has more cells than there are columns; put quotes around a cell that holds the separator

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] miss
    [hit] hit
    [sunk] sunk
    [repeat] repeat
}
shots-words = { $first } { $second }
shots-two-meanings = "{ $word }" could mean { $first } or { $second }. Type the whole word.
# These three and shots-outcome are as a result is typed.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } to { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = A result is a cell and then miss, hit or sunk, like { $example }.
shots-unknown-result = "{ $word }" is not a result. { shots-form }
shots-no-result = Its result must be miss, hit or sunk.
shots-miss-with-ship = A miss names no ship. Start a note with #, or give its column a header.
shots-miss-sinks = A miss sinks no ship.
shots-bent-wreck = { $shapes ->
    [yes] The cells of a wreck are joined by their sides; give each once, or both ends of a straight one.
   *[no] A wreck is one straight line of cells; give both ends, or each cell once.
}
shots-wrong-shape = Those cells do not have the shape of the { $ship }; give each cell of the wreck once.
shots-no-such-shape = The fleet has no ship of that shape; give each cell of the wreck once.
shots-strike-alone = Give each cell that the weapon reached a line of its own.
shots-strike-misses = The count of misses does not fit this weapon and the shots before it; give the whole game, or each cell on a line of its own.
shots-strike-hits = This weapon could not have made those hits from there.
shots-no-such-weapon = These rules have no weapon for "{ $text }"; add --rules.
shots-several-cells = Only a wreck takes several cells; give each shot a line.
shots-size-without-sinking = Only sunk takes a size. Give a column of numbers a header.
shots-wrong-size = The { $ship } is { $size } long, not { $given }.
shots-no-such-size = The fleet has no ship of size { $given }.
shots-tick-one = Tick either hit or miss.
shots-tick-differs = The tick does not agree with the result; mend one, or title a column of totals notes.
shots-two-cells = Two columns differ on the cell (numbers count from 0); keep one.
shots-column-differs = "{ $text }" does not agree with "{ $result }"; mend one.
shots-unclear-header = This header does not tell the column from the row; title them so.
shots-x-either = Under these rules the row comes first, so x could be either; title them row and column.
shots-header-in-comment = This comment has rows and columns the other way round from the rules; remove the # to have it honoured, or else the line.
shots-number-or-comment = This could be a numbered result or a comment; remove the #, or put a space after it.
shots-too-many = A list may have up to { $most } results.
shots-json = This is JSON, which is not read; list the results one a line, or draw the board.
shots-other-rules = This game has other rules; add --rules { $preset }.
shots-another-game = Another game starts here; keep one game's shots.
shots-extra-player = { $most ->
    [1] "{ $name }" is a second player, at another board; keep one player's shots.
   *[2] "{ $name }" is a third player; keep one game's shots.
}
shots-extra-player-in-column = { $most ->
    [1] "{ $name }" in the column "{ $column }" is a second player, at another board; keep one player's shots.
   *[2] "{ $name }" in the column "{ $column }" is a third player; keep one game's shots.
}
shots-me-and-you = Both "me" and "you" fire, at two boards; keep one player's shots.
shots-which-player = Say which player fired this shot.
# Each of these four may be the $place of the four after them.
shots-place-titled = the column "{ $title }"
shots-place-untitled = column { $position }
shots-place-number = the number of the shot
shots-place-prefix = the number before the shot
shots-time-goes-back = Here { $place } goes back; list the shots oldest first.
shots-turn-goes-back = Here { $place } goes back; keep one game's shots, oldest first.
shots-game-changes = Another game starts here, since { $place } changes; keep one game's shots.
shots-column-changes = Another game or player may start here, since { $place } changes; keep one board's shots, or title that column notes.
shots-marks = draw . for an open cell, o for a miss, x for a hit and # for a wreck
shots-key-differs = This key gives "{ $mark }" another meaning; { shots-marks }.
shots-unknown-mark = The "{ $mark }" at { $cell } in this drawing is no known mark; { shots-marks }.
shots-two-open-marks = Open cells are drawn in two ways, so one may mean a miss; draw a miss as o.
shots-more-beside-board = This row has more beside the board; keep one board, with any results below it.
shots-unreadable-labels = These labels cannot be read; give each column its own, in order, and no other.
shots-labels-differ = { $other ->
    [none] The labels do not fit the notation, in which { $range }; mend or remove them.
   *[other] The labels do not fit the notation, in which { $range }; add --coords { $other }.
}

## The advisor

chart-off-board = that cell is off the board
chart-already-hit = that cell was already hit
chart-known-water = that cell is already known to be water
chart-island = that cell is an island
chart-none-afloat = no such ship is still afloat
chart-stray-clue = that ship has not been hit and sunk there
advice-contradiction = "{ $result }" is impossible: { $cause }.
advice-marked-otherwise = "{ $result }" is impossible after "{ $earlier }". To mend that, write change { $result }.
advice-on-island = "{ $result }" is impossible: { $cell } is an island.
advice-repeated = "{ $result }" was told already.
advice-unmarked = { $cell } has no mark yet.
advice-never-told = These rules tell only hit or miss, never a sinking or a ship's name.
advice-no-layout = "{ $result }" is impossible: no layout of the fleet fits it and the results before it.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Give the ship's other hits first, or each cell of the wreck.
   *[no] { advice-no-layout } Give the ship's other hits first, or both ends of the wreck.
}
advice-no-layout-of-marks = No layout of the fleet fits these marks.
advice-stray-hit = No layout of the fleet fits these marks; look at { $cell }.
advice-stray-wreck = { advice-stray-hit } Mark every cell of the ship that sank there.
advice-two-sentences = { $first } { $second }
advice-best-shot = The best shot is { $cell }, at { $chance }.
advice-best-volley = The best volley is { $cells }.
advice-best-strike = The best move is to fire { $strike }.
advice-best-aims = The best aims for weapons are { $strikes }.
advice-all-sunk = The whole fleet is sunk.
advice-beats-likeliest = It beats the likeliest cell, { $cell }, at { $chance }, by { $margin }.
advice-exact = { $count ->
    [1] The odds are exact: one layout fits.
   *[other] The odds are exact: { $layouts } layouts fit.
}
advice-sampled = { $points ->
    [1] The odds are sampled, since counting every layout would take too long. Each may be off by about a point.
   *[other] The odds are sampled, since counting every layout would take too long. Each may be off by about { $points } points.
}
advice-rough = The odds are rough, since finding even one layout would take too long.
advice-no-order = The marks are taken in no order.
advice-some-order = Some marks are taken in no order.
advice-unmarked-wreck = Some ship has sunk with no mark to say so, and so may any other.
advice-hits-float = A ship that is not marked as sunk is taken to float.

## The advisor in a terminal

terminal-advisor-welcome = Advisor, { $rules } rules. Type each result, or help for the commands.
terminal-advisor-question = { $unordered ->
    [yes] Mark, in any order (like { $example }):
   *[no] Result (like { $example }):
}
# As it is typed.
terminal-advisor-line = { $line }
terminal-advisor-undone = Taken back: { $line }.
terminal-advisor-nothing-to-undo = There is nothing to undo.
terminal-advisor-no-results = There are no results yet.
terminal-advisor-other-player = That shot is another player's, so it is passed over.
terminal-advisor-any-order = Mark the board as it stands. Type in order when done.
terminal-advisor-in-order = Each result is now the latest shot.
terminal-advisor-expert = Against a person, who tends to hide by the edges, expert would fire at { $cells }.
terminal-advisor-help =
    Type a cell, then miss, hit or sunk, then the ship's name if you were told it.
    { $cells }
    After sunk you may give the size, and before it the wreck's ends or cells.
      any order   takes the marks of a board as it stands, until you type in order
      change      before a result, puts it in the place of that cell's mark
      clear CELL  takes a cell's mark away
      undo        takes back the last line
      volley N    advises on volleys of N shots from now on
      expert      gives what expert would fire against a person
      shots       lists the results so far, as advise reads them from a file
      ships       tells which ships are afloat
      quit        leaves
terminal-advisor-title = Advisor
terminal-advisor-title-with-rules = Advisor · { $rules }
terminal-advisor-about = Playing on paper or on a phone? Tell the advisor what came of each shot, and it shows the chance of a ship in every cell.
terminal-advisor-starting = Working out the odds…
terminal-advisor-working = Working…
terminal-advisor-exact = Exact odds
terminal-advisor-sampled = Sampled odds
terminal-advisor-no-odds = No odds yet
terminal-advisor-ships = Ships
terminal-advisor-shots = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
terminal-advisor-placeholder = miss, hit or sunk; or a cell too, like { $example }
terminal-advisor-ask-result = What came of { $cell }?
terminal-advisor-ask-mark = What is marked at { $cell }?
terminal-advisor-ask-change = Change { $cell } to:
terminal-advisor-ask-ship = Which ship was at { $cell }?
terminal-advisor-not-told = I was not told
terminal-advisor-ask-leave = Leave, and forget these shots? (y/N)
terminal-advisor-key-cell = cell
terminal-advisor-key-ship = ship
terminal-advisor-key-record = record
terminal-advisor-key-cancel = cancel

## Rules and levels on offer

preset-title = { $name ->
    [arsenal] Arsenal
    [classic] Classic
    [duel] Duel
    [german] German
    [hasbro] Hasbro
    [islands] Islands
    [milton-bradley] Milton Bradley
    [russian] Russian
    [salvo] Salvo
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Shared
    [shared-bounty] Shared Bounty
    [shared-pairs] Shared Pairs
   *[house] House rules
}
preset-summary = { $name ->
   *[classic] The game most people know: five ships, one shot a turn.
    [arsenal] The classic game, with a Bomb, two Missiles and a Torpedo.
    [duel] Four ships each, and a hit earns another shot.
    [german] Ten ships of two to five cells that never touch.
    [hasbro] As in the modern box: every hit names the ship.
    [islands] Islands to hide behind, and ships shaped like a T and an L.
    [milton-bradley] The older box: letters are rows, and hits name the ship.
    [russian] Ten ships that never touch, and a hit earns another shot.
    [salvo] A volley each turn: one shot for each ship you have afloat.
    [sea-battle-8] A quick 8x8 game with seven ships that never touch.
    [sea-battle-9] A crowded 9x9 game with eight long ships that never touch.
    [sea-battle-10] The 10x10 game of the Sea Battle apps, with wrecks shown.
    [shared] Both fire at one hidden board; each sinking scores a point.
    [shared-bounty] One hidden board, where a sinking scores the ship's size.
    [shared-pairs] One hidden board for points, with five ships of two cells.
}
level-title = { $name ->
    [random] Random
    [easy] Easy
   *[normal] Normal
    [hard] Hard
    [expert] Expert
    [matched] Matched
}
level-summary = { $name ->
    [random] Fires anywhere, whatever it hits.
    [easy] Fires at random, then tries next to a hit.
   *[normal] Hunts in a pattern and follows lines, as a careful person does.
    [hard] Works out the odds for every cell.
    [expert] Plans ahead, hides well, and learns your habits.
    [matched] Plays as well as you do, and gets better as you do.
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
rules-shapes = Some ships are not straight.
rules-islands = There are islands.
rules-points = Some ships score more than others.
rules-weapons = { $turns ->
    [0] Weapons: { $weapons }.
    [one] Weapons, each after { $turns } ordinary turn: { $weapons }.
   *[other] Weapons, each after { $turns } ordinary turns: { $weapons }.
}
rules-hits-named = Every hit names the ship.
rules-sinkings-untold = Sinkings are not told.
rules-wrecks-shown = Wrecks are shown.
rules-repeat-lost = A repeated shot is lost.

## How a game stands, in a list of games

standing-called-off = Called off
standing-rematch-called-off = Rematch called off
standing-place = Place your fleet
standing-ready = Ready to begin
standing-waiting-for-friend = Waiting for a friend
standing-waiting = Waiting for { $name }
standing-your-turn = Your turn
standing-their-turn = { $name }’s turn
standing-offered-to-you = { $name } offers a rematch
standing-offered-by-you = You offered a rematch
standing-declined = { $name } said no to a rematch
standing-won = You won
standing-lost = { $name } won
standing-drawn = A draw

## A request that is refused

request-unknown = there is no such request
request-no-such-rules = there are no such rules
rules-json-unreadable = the rules cannot be read: { $cause }
request-volley-too-large = a volley has at most { $most } shots
request-three-players = a game has only two players
request-needs-server = only a server can answer that
request-too-slow = the server cannot read that message: it came too slowly
request-too-many-games = the server cannot read that message: it names over { $most } games
request-no-such-round = there is no such game among these rematches
room-unreadable = the game is damaged, or from a newer release
request-failed = something went wrong, and nothing was changed
socket-hello-twice = you have said hello already
socket-only-watching = you are only watching

## The server's own refusals

server-foreign-origin = this page is not the server's own; if a proxy serves it, use --behind-proxy
server-no-web-socket = the game's live connection did not get through; a proxy must pass WebSockets on
server-no-such-game = this server has no such game; the link may be cut short, or the game deleted
server-too-fast = too many requests from you at once; wait a moment
server-client-connections = { $count ->
    [one] your network has { $count } connection open, which is the limit; close some tabs
   *[other] your network has { $count } connections open, which is the limit; close some tabs
}
server-all-connections = { $count ->
    [one] the server has { $count } connection open, which is its limit; try again later
   *[other] the server has { $count } connections open, which is its limit; try again later
}
server-client-games = { $count ->
    [one] your network has begun { $count } game in an hour, which is the limit; try again later
   *[other] your network has begun { $count } games in an hour, which is the limit; try again later
}
server-full = the server is full, so no new game can begin until its owner makes room
server-busy = the engine is busy; try again in a moment
server-store-failed = the server cannot use its store, so nothing was changed; try again
server-store-unsure = the server's disk is failing, so that may not have been stored; try again
server-game-damaged = this game is damaged on the server, and cannot go on; its log has the cause
terminal-other-version = the server's version of battleship and this one cannot play together; update whichever is older
server-failed = the server failed; its log has the cause

## Between the page and its server

fetch-no-server = there is no such game in this browser
fetch-unreachable = the server cannot be reached; try again
fetch-proxy-password = the server’s proxy wants a password; reload to give it
fetch-proxy-unanswered = the server is not answering behind its proxy; try again
fetch-proxy-refused = the server’s proxy refused this, with status { $status }
socket-reconnecting = Reconnecting… Your game is safe.
socket-reconnecting-after = Reconnecting… { $cause }
socket-blocked = The server answers, but the game’s live connection does not get through. A proxy or a network on the way must pass WebSockets.
socket-still-sending = { $what ->
    [phrase] your last message is still on its way
   *[move] your last move is still on its way
}
socket-sent-later = { $what ->
    [phrase] your message will be sent when the connection is back
   *[move] your move will be sent when the connection is back
}

## Between the page and its worker

worker-loading = Getting the game ready…
worker-part-unfetched = a part of the game could not be fetched; check the connection, and try again
worker-unfetched = the game’s engine could not be fetched; check the connection, and try again
worker-unfit = this browser cannot run the game’s engine, which needs WebAssembly in Chrome 111, Firefox 114, Safari 16.4 or later
worker-crashed = the game’s engine failed, and nothing was changed
worker-stopped = the work was stopped
worker-no-such-game = that game is not in this browser; it stays in the one where it was begun
worker-withheld = this game is safe in your browser, but the server has stopped sending the engine that plays it

## The full screen's frame

terminal-too-small = Too small: { $width }x{ $height }
terminal-size-needed = Battleship needs { $width }x{ $height }.
terminal-enlarge = Nothing is lost. Enlarge the window, or press Ctrl-C to quit.

## What a key does, on the bottom line

# The keys' own names, as a keyboard has them.
terminal-key-name-enter = enter
terminal-key-name-space = space
terminal-key-aim = aim
terminal-key-back = back
terminal-key-cells = cells
terminal-key-change = change
terminal-key-choose = choose
terminal-key-help = help
terminal-key-keep = keep
terminal-key-open = open
terminal-key-quit = quit
terminal-key-rules = rules
terminal-key-scroll = scroll
terminal-key-start = start

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] { $count } line waiting
   *[other] { $count } lines waiting
}
terminal-lines-held = { terminal-lines-waiting }: type this one again, or Enter skips it, or Esc drops all.
terminal-f1-lists-keys = F1 lists keys and signs.
terminal-boards-stay = The boards are always drawn here; battleship --no-boards goes without.

## Boards and lists on the full screen

# Beside the arrows or the key that lead to more of a board, or of a text.
terminal-more-board = more
terminal-more-classes = +{ $count } more
terminal-presets = Rules
terminal-preset-board = { $width }x{ $height } board
terminal-preset-cells = cells like { $example }

terminal-legend-miss = miss
terminal-legend-hit = hit
terminal-legend-last = last shot, underlined
terminal-legend-open = not fired at
terminal-legend-wreck = a wreck that is shown
terminal-legend-water = water beside a wreck
terminal-legend-island = island
terminal-legend-ship = a ship, by its letter
terminal-legend-fits = the ship fits here
terminal-legend-clashes = the ship does not fit
terminal-legend-crossed = it crosses this one
terminal-legend-aimed = aimed at
terminal-legend-odds = the odds, in percent
terminal-legend-impossible = no ship can be here
terminal-legend-certain = a ship for certain
terminal-legend-cursor = the cursor
terminal-legend-best = the best shot
terminal-legend-shared-open = shared: not fired at
terminal-legend-shared-miss = shared: miss
terminal-legend-shared-hit = shared: hit

## The help screen

terminal-keys-title = Help
terminal-keys-everywhere = Everywhere
terminal-keys-type = type at the prompt; try help
terminal-keys-move = move; or use the mouse
terminal-keys-escape = clear the line, or go back
terminal-keys-quit = quit; each move is already saved
terminal-keys-placing = Placing ships
terminal-keys-put = put the ship down
terminal-keys-turn = turn it; or right-click
terminal-keys-mirror = mirror a ship that is not straight
terminal-keys-take = take another ship, or pick one up
terminal-keys-random = place the rest at random
terminal-keys-undo-step = take back the last step
terminal-keys-firing = Firing
terminal-keys-fire = fire, mark, or hurry the computer
terminal-keys-weapon = pick a weapon; space turns it
terminal-keys-undo-cell = take back a cell of a volley
terminal-keys-hints = hints on or off; they are recorded
terminal-keys-resign = type it to give up
terminal-keys-control = ^C is Ctrl and C.
terminal-keys-legend = On a board

## Settings

terminal-settings-learning = Expert learns
terminal-settings-learns = { $learning ->
    [yes] On: expert studies where you hide and fire
   *[no] Off: expert ignores your past games
}
terminal-settings-not-kept = The setting cannot be stored
terminal-coords-title = Coordinates
terminal-coords-heading = How cells are shown and typed
terminal-coords-usual = usual
terminal-coords-no-files = Saved games and fleet files are not affected.
terminal-coords-not-kept = The choice holds for now, but cannot be kept

## The system

terminal-no-randomness = the system gave no randomness

## The terminal itself

terminal-signals-unwatched = signals cannot be watched
terminal-close-window = Press Enter to close this window.
terminal-no-full-screen = the terminal cannot show the full screen; try --plain
terminal-engine-failed = the engine failed

## A link that `join` cannot use

terminal-link-unreadable = give a game's link, or a server's address like https://games.example.org
terminal-link-password-unescaped = in a password, write / as %2F, ? as %3F and # as %23
terminal-link-holds-rules = that link holds house rules; save them as a file, and give that to --rules
terminal-link-kept-in-browser = that game is kept in the browser where it was begun
terminal-link-for-watching = that link is for watching, so open it in a browser

## Proxies and TLS

terminal-proxy-failed = the proxy { $proxy } made no connection ({ $cause }); if it wants a password, put NAME:PASSWORD@ before its name, and to do without it, set NO_PROXY={ $host }
terminal-proxy-unknown-kind = only http, https and socks5 proxies can be used
terminal-tls-no-roots = the certificates to trust cannot be read: { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] no secure connection was made ({ $cause }); if the certificate is self-signed, ask the server's owner for it, or for its authority's, and set SSL_CERT_FILE to that file
    [authority] no secure connection was made ({ $cause }); if the certificate is self-signed, the server's owner must make it with `-addext basicConstraints=CA:FALSE`, and you must set SSL_CERT_FILE to a copy
    [plain] no secure connection was made ({ $cause }); it seems to speak plain HTTP, so if you trust the network, begin with http://
   *[other] no secure connection was made ({ $cause })
}

## Around every screen

page-name = Battleship
page-title = { $title } · { page-name }
page-site = Site
page-loading = Loading…
page-stalled = If nothing more comes, a part of the page was refused or lost on the way. Reload to try again.
page-too-old = This browser is too old for the game, which needs Chrome 111, Firefox 114, Safari 16.4 or later.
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
    [island] island
}
page-cell-best = best shot
page-cell-aimed = aimed
page-cell-picked = chosen
page-cell-marked = marked
page-cell-last = last shot
page-ship-long = { $ship }, { $size } long
# $rows is a list of the next.
page-ship-bent = { $ship }, { $size } cells in the shape { $rows }
page-shape-row = row { $row }: { $columns }
page-ship-worth = { $ship }, worth { $count } { page-score-points }
page-ships-afloat = { $ship }: { $left } of { $count } afloat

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
page-settings-language = Language
page-settings-language-auto = Automatic
page-settings-language-unfetched = that language could not be fetched; check the connection, and try again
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
page-how-bent = Some ships are not straight, and they can face any way.
page-how-mirrored = A ship can be flipped over, too.
page-how-islands = Mind the islands
page-how-islands-words = No ship lies on an island, so you never fire at one. But a ship may hide right beside it!
page-how-weapons = Use your weapons
page-how-weapons-words = A weapon takes the place of a turn. Choose one, aim it, and press Fire.
page-how-charge = { $turns ->
    [one] Before each one, you must take an ordinary turn.
   *[other] Before each one, you must take { $turns } ordinary turns.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = It fires at { $count } cells at once.
page-how-torpedo = It runs in from an edge, until it hits a ship.
page-how-torpedo-islands = An island stops it.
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
page-how-win-bounty = You both fire at the same sea. Whoever sinks a ship gets its points, and the most points win.
page-how-win-alone = Sink the whole fleet in as few shots as you can. Nobody fires back.
page-keys-board = With a keyboard, the arrows move on a board and Enter picks a cell.
page-keys-placing = R turns a ship, S shuffles and U undoes.
page-keys-flip = F flips a ship over.
page-keys-weapons = W chooses a weapon, R turns it and Esc puts it away.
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

## The terms of a game with a friend

page-terms-no-clock = No time limit
page-terms-turn = { $time } a turn
page-terms-placing = { $placing } to place your ships
page-terms-both = { $placing } to place, { $time } a turn

## A link to a game

page-join-title = Join a game
page-join-challenge = { $name } challenges you!
page-join-motto = Up for a game of Battleship?
page-join = Join the game
page-join-slow = No answer yet. Still trying…
page-join-called-off = Ask your friend for a new link, or start a game of your own.
page-join-full = This game is full
page-join-full-advice = It already has two players, but you can start a game of your own.
page-join-elsewhere = Are you one of the two? Open the game where you played before, and choose “{ page-other-device }” in its menu.
page-seat-game = Your game
page-seat-game-against = Your game against { $name }
page-seat-advice = { $standing }. You can play here, and still where you played before.
page-seat-take = Go on as { $name }
page-seat-link-broken = this link does not work; check that all of it was copied
page-seat-link-others = this link is { $name }’s, and { $own } plays that game in this browser; open it in another
page-seat-link-withdrawn = this link was switched off; to get a new one, choose “{ page-other-device }” where you play now
page-game-stopped = This game cannot go on just now
page-game-closed = This game cannot be opened
page-no-connection = No connection
page-no-connection-advice = The game will open by itself as soon as the connection is back.
page-called-off = Game called off

## Before the first shot

page-invite = Invite a friend
page-invite-advice = Send the link, or show the code.
page-invite-then-play = You are ready. Now send the link.
page-invite-place = Place my ships while I wait
page-invite-again = Invite
page-invite-link = Invite link
page-invite-code = QR code of the invite link
page-invite-local-only = This link opens only on this computer. For other devices, start the server with { $flag }.
page-friend-placing = { $name } is placing ships
page-friend-ready = { $name } is ready
page-friend-ready-but-away = { $name } is ready, but away
page-waiting-for = Waiting for { $name }
page-waiting-for-friend = No friend here yet
page-waiting-advice = Your ships are hidden. The battle starts when you are both ready.
page-starting = Starting…
page-leave = Leave
page-leave-question = Leave, and call this game off?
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
page-placing-pick-bent = Tap where the { $ship } goes. You can turn it first.
page-placing-move-bent = Drag the { $ship }, or tap the water to move it.
page-placing-placed = { $ship } at { $cell }.
page-placing-lies-on = { $ship } on { $cells }.
page-placing-undone = Undone.
page-placing-no-room = There is no room to turn the { $ship }. Move another ship first.
page-placing-move-one = { $cause }. Move one.
page-placing-turn = Turn
page-placing-flip = Flip
page-placing-shuffle = Shuffle
page-placing-fill = Fill in
page-placing-last = Last fleet
page-placing-ready = Start
page-placing-start-rest = Place the rest and start
page-placing-dock = Ships
page-placing-ship-placed = { $ship }, placed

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
page-their-turn = Their turn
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
page-their-sea = Their sea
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

## Weapons in a battle

page-weapons = Weapons
page-weapons-wait = { $turns ->
    [0] Weapons ready
    [one] Ready in { $turns } turn
   *[other] Ready in { $turns } turns
}
page-weapons-ready = Ready
page-weapons-spent = No weapons left
page-weapon-left = { $weapon }, { $count } left
page-weapon-aim = { $kind ->
   *[blast] Pick where to aim the { $weapon }.
    [torpedo] Pick a line for the { $weapon }.
}
page-weapon-aimed = Fire { $strike }?
page-weapon-covers = It can reach { $cells }.
page-weapon-put-away = Put the weapon away
page-weapon-none = No weapon is chosen.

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

## With a distant friend

page-say = Say something
page-time-left = Time left
page-time-unknown = –:––
page-seconds-left = { $count ->
    [one] { $count } second left.
   *[other] { $count } seconds left.
}
page-let-watch = Let others watch
page-watch-link = Link for watching
page-watch-link-advice = Anyone with this link can follow the game. They see every shot, but no hidden ship.
page-other-device = Play on another device
page-own-link = Your own link
page-own-link-advice = Open this link there, or scan the code. Keep it to yourself: whoever has it sees your ships and fires for you.
page-link-code = QR code of the link
page-lock-out-question = Lost a device, or sent the link to the wrong person?
page-lock-out = Lock out other devices
page-locked-others-out = Only this device can play for you now. The old link no longer works.
page-lock-out-unsaved = this browser cannot save the game, so it would be locked out too; nothing was changed
page-notify-me = Notify me of my turn
page-notify-refused = this browser does not allow the page to notify you; its site settings can change that

## A rematch

page-rematch = Rematch
page-rematch-offered = Rematch offered
page-accept = Accept
page-decline = No thanks
page-withdraw = Take the offer back
page-friend-here = { $name } is still here
page-wants-rematch = { $name } wants a rematch!
page-rematch-waiting = Waiting for { $name } to answer
page-rematch-waiting-away = { $name } will see your offer later
page-rematch-declined = { $name } said no to a rematch
page-rematch-you-declined = You said no to a rematch
page-game-before = The game before

## An onlooker

page-watching = Watching { $names }
page-you-are-watching = You are watching. The ships stay hidden until the end.
page-waiting-for-player = Waiting for a player
page-placing-ships = Placing ships
page-game-over = Game over
page-friends-waters = A friend’s sea

## Learn

page-learn-rules = New to Battleship?
page-learn-rules-about = The rules, in four pictures.
page-learn-last = Your last game
page-learn-review = Review it
page-learn-more = More help
page-learn-earlier = Review an earlier game
page-learn-no-games = Play a game to review
page-learn-no-games-about = Afterwards, see which of your shots were good, and which could be better.
page-learn-advisor-about = Playing on paper? See where the ships are likeliest to be.

## The advisor

page-advisor-about = Playing on paper? Fire at the yellow ring, and say what happened. Or pick another cell first.
page-advisor-odds = Chance of a ship, in %
page-advisor-pick = Pick a cell to mark or change
page-advisor-result-at = What happened at { $cell }?
page-advisor-change = Change { $cell }
page-advisor-result = { $result ->
   *[miss] Miss
    [hit] Hit
    [sunk] Sunk
}
page-advisor-which-ship = { $result ->
   *[sunk] Which ship sank at { $cell }?
    [hit] Which ship was hit at { $cell }?
}
page-advisor-not-named = I was not told
page-advisor-counting = Counting…
page-advisor-rest = { $count ->
    [one] { $count } more shot of this volley to mark.
   *[other] { $count } more shots of this volley to mark.
}
page-advisor-aims = Show the best aim for
page-advisor-strike = Fire { $strike }, and mark each cell that it reaches.
page-advisor-no-odds = There are no odds yet.
page-advisor-unreadable = The results that were kept cannot be read. Press Start over.
page-advisor-type = Or type a result
page-advisor-volley = Shots in a volley
page-advisor-any-order = Copy a board as it stands, in any order
page-advisor-restart = Start over
page-advisor-restart-question = Forget every shot?
page-advisor-shots = Shots so far
page-advisor-sending = Sending…

## House rules

page-house-bad-link = The link to those house rules is damaged, so this starts from Classic.
page-house-start-from = Start from
page-house-choose = Choose…
page-house-open-file = Open a rules file
page-house-file-too-large = a rules file may be at most { $most } KiB
page-house-no-rules-file = { $file } is no rules file, which has lines like width = 8
page-house-file-garbled = some letters of { $file } cannot be read; save it as UTF-8, and open it again
page-house-less = Less
page-house-more = More
page-house-sea = The sea
page-house-columns = Columns
page-house-rows = Rows
page-house-boards = Boards
page-house-boards-own = One each
page-house-boards-shared = One to share
page-house-touching = Ships may touch
page-house-coords = A cell is called
page-house-islands = Islands
page-house-islands-paint = Tap a cell to put an island there, or to take it away.
page-house-islands-outside = { $count ->
    [one] One island lies outside this sea. It comes back if the sea grows.
   *[other] { $count } islands lie outside this sea. They come back if the sea grows.
}
page-house-fleet = The fleet
page-house-ship-name = Ship’s name
page-house-size = Length
page-house-count = How many
page-house-points = Points
page-house-drawn = Draw its shape
page-house-shape-of = The shape of { $name }
page-house-remove-ship = Remove this ship
page-house-add-ship = Add a ship
page-house-weapon-name = Weapon’s name
page-house-runs = Runs like a torpedo
page-house-remove-weapon = Remove this weapon
page-house-add-weapon = Add a weapon
page-house-charge = Turns to wait before each
page-house-turn = A turn
page-house-shots = Shots in a turn
page-house-repeat = A second shot at one cell is wasted
page-house-salvo = A shot for each ship afloat
page-house-again = A hit earns another turn
page-house-told = What is told
page-house-announce = A ship is named
page-house-announce-sunk = When it sinks
page-house-announce-hit = At each hit
page-house-announce-none = Never
page-house-wrecks = Wrecks are shown
page-house-share = Share these rules
page-house-link = Link to these rules
page-house-play = Play by these rules
page-house-replace-question = Replace the house rules that you had?
page-house-replace-advice = You can play by the new rules either way.
page-house-keep-old = Keep my old rules
page-house-replace = Replace them

# What the form says in place of a refusal that names the keys of a rules file.
page-house-out-of-range = { $key ->
   *[width] The sea can have { $least } to { $most } columns.
    [height] The sea can have { $least } to { $most } rows.
    [volley] A turn can have { $least } to { $most } shots.
    [points] A ship can be worth { $least } to { $most } points.
    [count] You can have { $least } to { $most } of each weapon.
    [charge] The wait for a weapon can be { $least } to { $most } turns.
}
page-house-no-size = { $ship } needs a length from 1 to { $most }.
page-house-no-shape = { $name } has no shape yet. Tap some cells to draw it.
page-house-crowded-by-islands = These ships do not all fit among the islands. Take an island or a ship away.
page-house-shared-salvo = On a shared board you have no ships of your own, so you cannot have a shot for each.
page-house-must-name = { $key ->
    [salvo] With a shot for each ship afloat, a ship must be named when it sinks.
    [boards] On a shared board, a ship must be named when it sinks.
   *[show_wrecks] If wrecks are shown, a ship must be named when it sinks.
}
page-house-crowded = These ships do not all fit. Make the sea larger, or take a ship away.
page-house-no-ships = The fleet needs a ship. Add one.
