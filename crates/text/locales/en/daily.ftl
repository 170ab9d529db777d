## The daily game

daily-unreadable = expected a day of the calendar as year, month and day, like 2026-12-25
daily-not-yet = the fleet of { $day } is not out yet
daily-late = This day has passed, so its game does not count for your streak.
terminal-daily-streak = { $count ->
    [0] A streak counts the days in a row on which you sink that day's fleet.
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Your best streak is { $best } day.
   *[other] { $streak } Your best streak is { $best } days.
}
terminal-daily-share = To share:

## Its screen

daily-invitation = { $next ->
    [1] Everyone hunts the same fleet today. Sink it in as few shots as you can.
   *[other] Sink today’s fleet to make it { $next } days in a row.
}
daily-finish-yesterday = Finish yesterday’s game, and it still counts for your streak.
daily-so-far = { $count ->
    [one] { $count } shot so far. The fleet is still out there.
   *[other] { $count } shots so far. The fleet is still out there.
}
daily-won = You sank the fleet in { $count } shots!
daily-given-up = The fleet got away. Another one comes tomorrow.
daily-still-counts = You began this game on its day, so a win still counts for your streak.
daily-go-on = Go on
daily-play-today = Play today’s game
daily-figure-streak = Streak
daily-figure-best = Best
daily-figure-next = Next game

## Its calendar

daily-calendar = Calendar
daily-month-before = Month before
daily-month-after = Month after
daily-month-won = { $count ->
    [0] Pick a day to play it
    [one] { $count } fleet sunk
   *[other] { $count } fleets sunk
}
daily-mark = { $result ->
   *[won] Sunk on the day
    [won-late] Sunk later
    [begun] Not finished
    [given-up] Gave up
}
daily-key-note = The small number is your shots. Only a fleet sunk on its day adds to a streak.
daily-day = { $result ->
    [won] { $day }: sunk on the day, in { $count } shots
    [won-late] { $day }: sunk later, in { $count } shots
    [begun] { $day }: not finished
    [given-up] { $day }: gave up
    [to-come] { $day }: not out yet
   *[none] { $day }: not played
}

## In a game, and after it

daily-other-day = Daily: { $day }
daily-streak = { $result ->
    [won] { $count }-day streak
    [won-late] Played late
   *[given-up] No streak
}
daily-best = { $count ->
    [one] Best: { $count } day
   *[other] Best: { $count } days
}
daily-not-counted = Not in a streak
daily-result = Your result
daily-share-title = Battleship daily { $day }
# The next four are listed on one line.
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
    [no] { $count ->
        [one] gave up after { $count } shot
       *[other] gave up after { $count } shots
    }
}
daily-share-accuracy = { $accuracy } accuracy
daily-share-hints = with hints
daily-share-streak = { $count }-day streak
