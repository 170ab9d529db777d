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

