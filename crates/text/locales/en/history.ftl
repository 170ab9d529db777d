## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules } against { $opponent }
history-between = { $rules } between { $first } and { $second }
history-daily = { $rules } daily game of { $day }
history-opponent = { $name ->
    [random] random
    [easy] easy
   *[normal] normal
    [hard] hard
    [expert] expert
    [human] two players
    [program] program
    [daily] daily
}
import-seat-title = A game from another device

## How a game ended

history-outcome = { $result ->
    [won] won
    [lost] lost
    [drawn] drawn
    [decided] { $winner } won
   *[unfinished] unfinished
}
history-won-in = { $count ->
    [one] won in { $count } shot
   *[other] won in { $count } shots
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] won by resignation
        [forfeit] won by forfeit
        [time] won on time
        [abandonment] won by abandonment
    }
    [lost] { $how ->
       *[resignation] lost by resignation
        [forfeit] lost by forfeit
        [time] lost on time
        [abandonment] lost by abandonment
    }
   *[decided] { $how ->
       *[resignation] { $winner } won by resignation
        [forfeit] { $winner } won by forfeit
        [time] { $winner } won on time
        [abandonment] { $winner } won by abandonment
    }
}
history-with-hints = { $result }, with hints

## The history

history-title = History
history-empty = No games yet
history-empty-advice = Each game that you finish is kept here, with a review of every shot.
history-play = Play a game
history-finished = { $count ->
    [one] { $count } finished game
   *[other] { $count } finished games
}
history-stats-about = Your wins, your best games, and where you hide your ships.
history-others = Other games
history-more = Show more
history-no-such-game = No such game
history-no-such-game-advice = It is not in this browser’s history.
history-unreadable = A game that cannot be opened
history-unreadable-advice = It is damaged, or comes from a newer version. The menu can still save it as a file.
history-no-storage = this browser’s storage cannot be used just now
history-go-on = Continue
history-delete = Delete
history-delete-question = { $streak ->
    [yes] Delete this game for good? Its day will no longer count for your streak.
   *[no] Delete this game for good?
}

backup-title = Backup
backup-save = Keep your games safe
backup-save-about = Your games are in this browser alone. One file holds them all, and your streak too.
backup-download = Download all
backup-load = Bring games here
backup-load-about = Pick a file from another device. The games that are here already stay.
backup-import = Import games
backup-reading = Reading…
backup-see = See your games

terminal-history-reading = Reading your games…
terminal-history-empty = No games yet. Each game you play is kept here.
terminal-history-began = began
terminal-history-rules = rules
terminal-history-opponent = opponent
terminal-history-result = result
terminal-history-shots = shots
terminal-history-hints = hints
terminal-history-damaged = damaged
terminal-history-place = { $number } of { $count }
terminal-history-key-review = review
terminal-history-key-resume = resume
terminal-history-key-why = see why
terminal-history-cannot-resume = The game cannot go on
terminal-history-cannot-review = The game cannot be reviewed
terminal-history-none-finished = there is no finished game to review; play one, or name a record

## Stats

stats-title = Stats
stats-finished = { $count ->
    [0] No games yet. Each game that you finish will count here.
    [one] { $count } game finished.
   *[other] { $count } games finished.
}
stats-latest-only = The latest { $count } of { $total } games.
stats-results = Results
stats-latest = Latest games
stats-trend = { $kind ->
    [house] Over time, under house rules
   *[preset] Over time, under { $rules } rules
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Where you hide ships under house rules, in % of { $count } fleet
       *[other] Where you hide ships under house rules, in % of { $count } fleets
    }
   *[preset] { $count ->
        [one] Where you hide ships under { $rules } rules, in % of { $count } fleet
       *[other] Where you hide ships under { $rules } rules, in % of { $count } fleets
    }
}
stats-habit = { $count ->
    [one] Costliest habit, { $cost } shots a game over { $count } game: { $advice }
   *[other] Costliest habit, { $cost } shots a game over { $count } games: { $advice }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} with hints
stats-note-cost = Lost is the shots, or on a shared board the points, that mistakes cost.
stats-note-unreviewed = A game with no accuracy gets one when it is reviewed.
stats-won = Won
stats-lost = Lost
stats-shots = Shots
stats-hits = Hits
stats-advice = To do better
stats-no-habit = No costly habit has shown up yet.
stats-reviewing = { $count ->
    [one] Working out how well you shot: { $count } game to go…
   *[other] Working out how well you shot: { $count } games to go…
}
stats-pending = Being worked out
stats-not-reviewed = { $count ->
    [one] Accuracy leaves out { $count } game, until it has been reviewed.
   *[other] Accuracy leaves out { $count } games, until they have been reviewed.
}
stats-learning = Let Expert study where I hide my ships

stats-column-accuracy = Accuracy
stats-column-best = Best
# What mistakes cost, in one game and on average.
stats-column-cost = Lost
stats-column-mean-cost = Lost a game
stats-column-drawn = Drawn
stats-column-from = From
stats-column-games = Games
stats-column-hinted = Hinted
stats-column-hit-rate = Hit rate
stats-column-lost = Lost
stats-column-opponent = Opponent
stats-column-played = Played
stats-column-result = Result
stats-column-rules = Rules
stats-column-shots = Shots
stats-column-shots-to-win = Shots to win
stats-column-started = Started
stats-column-won = Won

terminal-stats-none = No games yet. Each game that you play at a terminal will show here.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [one] { $count } game finished, and { $unfinished } unfinished.
       *[other] { $count } games finished, and { $unfinished } unfinished.
    }
}
terminal-stats-skipped = { $count ->
    [one] Skipped { $count } record, damaged or from a newer release:
   *[other] Skipped { $count } records, damaged or from a newer release:
}
terminal-stats-more-skipped = and more: see --json
terminal-stats-learning = { $learning ->
    [yes] Learning is on: expert studies your past fleets. To stop: stats --learning off
   *[no] Learning is off: expert ignores your past fleets. To start: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = No finished games yet.
terminal-stats-learns = { $learning ->
    [yes] Expert learns where you hide ships.
   *[no] Expert does not learn from your games.
}
terminal-stats-key-learning = { $learning ->
    [yes] stop learning
   *[no] start learning
}
terminal-stats-not-stored = The setting cannot be stored
terminal-stats-damaged = { $count ->
    [one] { $count } damaged record skipped.
   *[other] { $count } damaged records skipped.
}
terminal-stats-games = games
terminal-stats-won = won
terminal-stats-lost = lost
terminal-stats-drawn = drawn
terminal-stats-mean = mean
terminal-stats-best = best
terminal-stats-hiding = { $count ->
    [one] Where you hid { $count } fleet
   *[other] Where you hid { $count } fleets
}
terminal-stats-shots = Shots a game
terminal-stats-sign-won = W
terminal-stats-sign-lost = L
terminal-stats-signs = { terminal-stats-sign-won } won, { terminal-stats-sign-lost } lost; lower case with hints
terminal-stats-cost = Lost in mistakes
terminal-stats-cost-pending = Lost in mistakes, being worked out…
terminal-stats-cost-latest = { $unit ->
   *[shots] Lost in mistakes, last { $cost } shots
    [points] Lost in mistakes, last { $cost } points
}

## Export and import

export-seats = { $count ->
    [one] The file holds your seat at { $count } game on a server. Keep it to yourself: whoever has it can play for you.
   *[other] The file holds your seats at { $count } games on a server. Keep it to yourself: whoever has it can play for you.
}
export-left-out = { $count ->
    [one] { $count } game cannot be read just now, and is not in the file.
   *[other] { $count } games cannot be read just now, and are not in the file.
}
import-added = { $count ->
    [one] { $count } game added.
   *[other] { $count } games added.
}
import-resumed = { $count ->
    [one] { $count } unfinished game can go on, under Continue.
   *[other] { $count } unfinished games can go on, under Continue.
}
import-known = { $count ->
    [one] { $count } game already here.
   *[other] { $count } games already here.
}
import-empty = { $file } holds no games.
import-elsewhere = Go on with a game at { $server }
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, line { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] and { $count } more line
   *[other] and { $count } more lines
}
import-file-too-large = a file may be at most { $limit } MB
import-record-too-large = a game may be at most { $limit } KiB
import-other-kind = this is not a file of Battleship games
import-damaged = this game is damaged, and cannot be read
import-newer = this game comes from a newer version of Battleship
import-seat-unreadable = this seat is damaged, or from a newer release

terminal-export-exists = { $file } is there already, and is left as it is; choose another name
terminal-export-done = { $count ->
    [one] Wrote { $count } game to { $file }.
   *[other] Wrote { $count } games to { $file }.
}
terminal-export-left-out = Left out, since it is damaged or from a newer release: { $file }
terminal-import-unfinished = { $count ->
    [one] { $count } unfinished game can go on, with battleship resume or under History.
   *[other] { $count } unfinished games can go on, with battleship resume or under History.
}
terminal-import-seat = A game on a server can go on: battleship join { $link }
terminal-import-latest = { $file } holds several games, and this is the latest that is finished. To have them all here: battleship import { $file }
terminal-import-none-finished = { $file } holds no finished game. To go on with its games: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } is left as it is, so save the game under another name
terminal-archive-behind = its last moves cannot be saved yet ({ $cause })
terminal-archive-in-use = this game is being played in another window; quit it there first
terminal-archive-not-a-file = this is not a file that can hold a record
terminal-archive-changed = another program has written to this file
terminal-archive-read-only = the file is read-only

## Safari

safari-offer = Played in Safari before? Your games are still there.
safari-offer-link = Bring them here
safari-warning = Safari deletes your games if you stay away for a week. To stop that, press Download all under Backup, add this page to your Home Screen or Dock, and import the file there.
safari-title = Bring your games from Safari
safari-steps = Open this link in Safari, and press Download all. Then come back, press Import games, and pick that file. It holds your games, finished or not, and your streak.
safari-link = Link to open in Safari
safari-paste = { $server ->
    [yes] For an invitation or for house rules, copy the link in Safari, and paste it here.
   *[no] For house rules, copy their link in Safari, and paste it here.
}
safari-pasted = A link from Safari
safari-open = Open
safari-other-link = That is not a link to this page. It should start with { $origin }.

