## A link to a game

page-join-title = Join a game
page-join-challenge = { $name } challenges you
page-join-clock = You have { $time } for each turn.
page-join = Join the game
page-join-elsewhere = { $cause }. If you are one of its players, open it where you played before, and press Move my seat
page-seat-game = Your game
page-seat-game-against = Your game against { $name }
page-seat-advice = { $standing }. The seat will work here, and where you played before.
page-seat-take = Go on as { $name }
page-seat-link-broken = this link gives no seat; check that all of it was copied
page-seat-link-others = this link is { $name }’s, and this browser has { $own }’s seat at that game; open it in another
page-seat-link-withdrawn = this link was switched off; press Move my seat where you play now, to get a new one
page-game-stopped = This game cannot go on just now
page-game-closed = This game cannot be opened
page-called-off = The game was called off
page-called-off-reason = A player left before the first shot.

## Before the first shot

page-invite = Invite a friend
page-invite-link = Invite link
page-invite-code = QR code of the invite link
page-invite-local-only = This link opens only on this machine. For other devices, start the server with { $flag }.
page-invite-failed = Reload to get the link.
page-friend-placing = { $name } is placing ships.
page-friend-away = { $name } is away.
page-friend-ready = { $name } is ready.
page-friend-ready-but-away = { $name } is ready, but away.
page-waiting-for = Waiting for { $name }
page-waiting-for-friend = Waiting for a friend
page-starting = Starting…
page-leave = Leave
page-leave-question = Call this game off?
