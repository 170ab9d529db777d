## Learn

page-learn-rules = New to Battleship?
page-learn-rules-about = The rules, in four pictures.
page-learn-last = Your last game
page-learn-review = Review it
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
page-house-fleet = The fleet
page-house-ship-name = Ship’s name
page-house-size = Length
page-house-count = How many
page-house-remove-ship = Remove this ship
page-house-add-ship = Add a ship
page-house-new-ship = Ship { $number }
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
}
page-house-shared-salvo = On a shared board you have no ships of your own, so you cannot have a shot for each.
page-house-must-name = { $key ->
    [salvo] With a shot for each ship afloat, a ship must be named when it sinks.
    [boards] On a shared board, a ship must be named when it sinks.
   *[show_wrecks] If wrecks are shown, a ship must be named when it sinks.
}
page-house-crowded = These ships do not all fit. Make the sea larger, or take a ship away.
page-house-no-ships = The fleet needs a ship. Add one.
