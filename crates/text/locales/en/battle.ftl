page-place-fleet = Place your fleet
page-place-fleet-named = { $name }, place your fleet
page-placing-pick = { $orientation ->
   *[H] Pick the cell from which the { $ship } runs across, or drag it in.
    [V] Pick the cell from which the { $ship } runs down, or drag it in.
}
page-placing-move = { $orientation ->
   *[H] The { $ship } runs across. Drag a ship to move it, or pick it again to turn it.
    [V] The { $ship } runs down. Drag a ship to move it, or pick it again to turn it.
}
page-placing-placed = { $ship } at { $cell }.
page-placing-turned = Turned the { $ship }.
page-placing-undone = Undone.
page-placing-turn-elsewhere = { $cause }. Pick a new place for it, turned.
page-placing-move-one = { $cause }. Move one.
page-placing-rotate = Rotate
page-placing-shuffle = Shuffle
page-placing-fill = Fill in
page-placing-last = Last fleet
page-placing-ready = Ready
page-placing-start-random = Start with a random fleet
page-placing-start-rest = Place the rest and start
page-placing-dock = Ships
page-placing-ship = { $ship }, { $size } long
page-placing-ship-placed = { $ship }, { $size } long, placed
page-keys-placing = Arrow keys move on the board, Enter places or picks up, R rotates, S shuffles and U undoes.

## Two at one device

page-hand-over = Pass the device to { $name }
page-hand-over-to-place = { $name }, go on when only you can see the screen. You place your fleet next.
page-hand-over-to-fire = { $name }, go on when only you can see the screen. It will show your ships.
page-hand-over-ready = I am { $name }
page-pass-to = Pass to { $name }
page-pass-first = Your turn is over. Pass the device to { $name }.
page-turn-over = Turn over
page-resign-question-for = Resign this game for { $name }?

## A battle

page-your-turn = Your turn
page-turn-of = { $name }’s turn
page-is-away = { $name } is away
page-you-win = You win
page-wins = { $name } wins
page-draw = A draw
page-daily-game = Daily game
page-daily-about = Everyone hunts the same fleet on { $day }. Nobody fires back.
page-you = You
# Each of the next two follows a player's name, under their score.
page-score-sank = sank
page-score-away = away
page-your-fleet = Your fleet
page-hidden-fleet = The hidden fleet
page-shared-board = The shared board
page-waters-of = { $name }’s waters
page-pick-cells = { $count ->
    [1] Pick a cell to fire at.
   *[other] Pick { $count } cells, then press Fire.
}
page-fires-first = { $name } fires first.
page-your-volley = Your volley: { page-volley-result }.
page-volley-of = { $name }’s volley: { page-volley-result }.
page-volley-result = { $sunk ->
    [0] { page-volley-hits }
    [one] { page-volley-hits }, { $sunk } ship sunk
   *[other] { page-volley-hits }, { $sunk } ships sunk
}
page-volley-hits = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
}
page-shot-on-its-way = Your shot is on its way…
page-not-your-turn = It is not your turn yet.
page-aimed = { $count } of { $due } aimed.
page-fire = Fire
page-fire-volley = Fire { $count } of { $due }
page-hint = Hint
page-mute = Mute
page-resign = Resign
page-resign-question = Resign this game?
page-claim = Claim the game
page-you-may-claim = { $name } has not moved for a long time, so you may claim the game.
page-they-may-claim = You have not moved for a long time, so { $name } may claim the game.
page-you-may-claim-in = With no move, you may claim the game in { $time }.
page-time-left = Time left
page-seconds-left = { $count ->
    [one] { $count } second left.
   *[other] { $count } seconds left.
}
page-log = Log
page-log-shots = Shots, latest first
page-log-empty = No shot has been fired.
page-cell-is = A cell is { $form }.
page-turn-may-last = A turn may last { $time }.
page-keys-battle = Arrow keys move on the board, and Enter picks a cell.
page-keys-fire = F fires the volley.
page-keys-hint = O gives a hint.
page-keys-mute = M mutes.

## Its ending

page-rematch = Rematch
page-withdraw = Withdraw offer
page-rematch-offered = Rematch offered
page-wants-rematch = { $name } wants a rematch.
page-rematch-waiting = Waiting for { $name } to agree.
page-review = Review
page-download-record = Download record
page-game-before = The game before
page-not-filed = This game is not in your history yet: { $cause }
page-sealed = The hidden fleet is sealed
page-sealed-about = This is its salted SHA-256. At the end, this page checks the fleet against it.
page-seal-intact = Seal checked: no ship moved
page-seal-broken = Seal broken: this is not the fleet that you fired at
page-seal-hash = The hash that this browser was first given:
page-seal-command = To work it out yourself:

