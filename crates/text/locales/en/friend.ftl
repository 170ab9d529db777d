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
