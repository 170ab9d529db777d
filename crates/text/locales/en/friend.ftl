## With a distant friend

page-with-friend = With your friend
page-say = Say…
page-say-question = Say to your friend
page-watch-link = Watch link
page-watch-link-title = A link for watching
page-watch-link-advice = It shows only what you both know, and gives no seat.
page-move-seat = Move my seat
page-seat-link-title = Your seat, on another device
page-seat-link-advice = Keep this link to yourself: whoever has it sees your ships and fires for you.
page-link-code = QR code of the link
page-lock-out-question = Lost a device, or sent the link to the wrong person?
page-lock-out = Lock out other devices
page-locked-others-out = Only this device has your seat now. The old link no longer works.
page-lock-out-unsaved = this browser cannot save your seat, so it would be locked out too; nothing was changed
page-notify-me = Notify me
page-notify-refused = this browser does not allow the page to notify you; its site settings can change that

## An onlooker

page-watching = Watching { $names }
page-you-are-watching = You are watching.
page-waiting-for-player = Waiting for a player
page-placing-ships = Placing ships
page-game-over = Game over
page-friends-waters = A friend’s waters

