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
