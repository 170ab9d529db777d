## The advisor

chart-off-board = that cell is off the board
chart-already-hit = that cell was already hit
chart-known-water = that cell is already known to be water
chart-none-afloat = no such ship is still afloat
chart-stray-clue = that ship has not been hit and sunk there
advice-contradiction = "{ $result }" is impossible: { $cause }.
advice-marked-otherwise = "{ $result }" is impossible after "{ $earlier }". To mend that, write change { $result }.
advice-repeated = "{ $result }" was told already.
advice-unmarked = { $cell } has no mark yet.
advice-never-told = These rules tell only hit or miss, never a sinking or a ship's name.
advice-no-layout = "{ $result }" is impossible: no layout of the fleet fits it and the results before it.
advice-no-wreck = { advice-no-layout } Give the ship's other hits first, or both ends of the wreck.
advice-no-layout-of-marks = No layout of the fleet fits these marks.
advice-stray-hit = No layout of the fleet fits these marks; look at { $cell }.
advice-stray-wreck = { advice-stray-hit } Mark every cell of the ship that sank there.
advice-two-sentences = { $first } { $second }
advice-best-shot = The best shot is { $cell }, at { $chance }.
advice-best-volley = The best volley is { $cells }.
advice-all-sunk = The whole fleet is sunk.
advice-beats-likeliest = It beats the likeliest cell, { $cell }, at { $chance }, by { $margin }. { $why }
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
    After sunk you may give the size, and before it both ends of the wreck.
      any order   takes the marks of a board as it stands, until you type in order
      change      before a result, puts it in the place of that cell's mark
      clear CELL  takes a cell's mark away
      undo        takes back the last line
      volley N    advises on volleys of N shots from now on
      expert N    gives the N shots that expert would fire against a person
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

