## The full screen's frame

terminal-too-small = Too small: { $width }x{ $height }
terminal-size-needed = Battleship needs { $width }x{ $height }.
terminal-enlarge = Nothing is lost. Enlarge the window, or press Ctrl-C to quit.

## What a key does, on the bottom line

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
terminal-more-lines = …and { $count } more lines
terminal-f1-lists-keys = F1 lists keys and signs.
terminal-boards-stay = The boards are always drawn here; battleship --no-boards goes without.

## Boards and lists on the full screen

# Before arrows to the parts of a board that are out of sight.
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
terminal-legend-ship = a ship, by its letter
terminal-legend-fits = the ship fits here
terminal-legend-clashes = the ship does not fit
terminal-legend-crossed = it crosses this one
terminal-legend-aimed = aimed at
terminal-legend-odds = the odds, in percent
terminal-legend-impossible = no ship can be here
terminal-legend-certain = a ship for certain
terminal-legend-cursor = the cursor
terminal-legend-best = the best chance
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
terminal-keys-take = take another ship, or pick one up
terminal-keys-random = place the rest at random
terminal-keys-undo-step = take back the last step
terminal-keys-firing = Firing
terminal-keys-fire = fire, mark, or hurry the computer
terminal-keys-undo-cell = take back a cell of a volley
terminal-keys-hints = hints on or off; they are recorded
terminal-keys-resign = type it to give up
terminal-keys-control = ^C is Ctrl and C.
terminal-keys-legend = On a board

## Settings

terminal-settings-learning = Learning
terminal-settings-learns = { $learning ->
    [yes] On: expert studies where you hide ships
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

