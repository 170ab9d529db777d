## The advisor

page-advisor-about = Playing on paper? Say what each shot did. Pick a marked cell to change it.
page-advisor-odds = The odds
page-advisor-pick = Pick a cell to mark or change
page-advisor-result-at = Result at { $cell }
page-advisor-change = Change { $cell }
page-advisor-result = { $result ->
   *[miss] Miss
    [hit] Hit
    [sunk] Sunk
}
page-advisor-counting = Counting…
page-advisor-rest = The rest of the volley: { $cells }.
page-advisor-no-odds = There are no odds yet.
page-advisor-unreadable = The results that were kept cannot be read. Press Start over.
page-advisor-ship = Ship named at a hit
page-advisor-ship-at = Ship named at { $cell }
page-advisor-not-named = Not named
page-advisor-type = Or type a result
page-advisor-volley = Shots in a volley
page-advisor-any-order = Copy a board as it stands, in any order
page-advisor-restart = Start over
page-advisor-restart-question = Forget every shot?
page-advisor-shots = Shots so far
page-advisor-sending = Sending…

## House rules

page-house-bad-link = Those house rules cannot be used, so this starts from Classic.
page-house-start-from = Start from a preset
page-house-choose = Choose…
page-house-open-file = Open a rules file
page-house-file-too-large = a rules file may be at most { $most } KiB
page-house-no-rules-file = { $file } is no rules file, which has lines like width = 8
page-house-file-garbled = some letters of { $file } cannot be read; save it as UTF-8, and open it again
page-house-sea = The sea
page-house-columns = Columns
page-house-rows = Rows
page-house-boards = Boards
page-house-boards-own = One each
page-house-boards-shared = One, shared for points
page-house-touching = Ships may touch
page-house-fleet = The fleet
page-house-name = Name
page-house-size = Size
page-house-count = Count
page-house-ship-name = Ship’s name
page-house-ship-size = Its size
page-house-ship-count = How many
page-house-remove-ship = Remove this ship
page-house-add-ship = Add a ship
page-house-new-ship = Ship { $number }
page-house-turn = A turn
page-house-shots = Shots
page-house-repeat = A repeated shot
page-house-repeat-refused = Is refused
page-house-repeat-lost = Is lost
page-house-salvo = A shot for each ship afloat
page-house-again = A hit earns another turn
page-house-told = What is told
page-house-announce = A ship is named
page-house-announce-sunk = When it sinks
page-house-announce-hit = On every hit
page-house-announce-none = Never
page-house-wrecks = Wrecks are shown
page-house-share = Share these rules
page-house-link = Link to these rules
page-house-play = Play by these rules
page-house-replace-question = Replace the house rules that you had?
page-house-replace-advice = You can play by the new rules either way.
page-house-keep-old = Keep my old rules
page-house-replace = Replace them
