## The daily game

daily-unreadable = expected a day of the calendar as year, month and day, like 2026-12-25
terminal-daily-not-yet = the fleet of { $day } is not out yet
daily-streak = { $count ->
    [0] A streak counts the days in a row on which you sink that day's fleet.
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
terminal-daily-share = To share:
daily-today = There is a new daily game today.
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

