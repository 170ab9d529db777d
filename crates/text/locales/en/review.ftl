## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } points
   *[shots] { $cost } shots
}
review-grade = { $grade ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
review-verdict = { $grade ->
    [inaccuracy] An inaccuracy: it costs { review-amount }.
    [mistake] A mistake: it costs { review-amount }.
    [blunder] A blunder: it costs { review-amount }.
   *[none] A good shot: it costs only { review-amount }.
}
review-verdict-best = There is no better shot.
review-result = { $outcome ->
    [hit] hit
    [sunk] sunk
    [repeat] repeat
   *[miss] miss
}
review-result-ship = { $outcome ->
    [sunk] sunk { $ship }
   *[hit] hit { $ship }
}
review-shot = Shot { $number } at { $cell }, { $result }: chance { $chance }. { $verdict }
review-shot-and-better = { $shot } { $reason } Better: { $better }.

## Why the cell $there is better than $here

reason-already-known = What is at { $here } is known already.
reason-corner-of-a-hit = Ships may not touch, and { $here } is at the corner of a hit.
reason-no-room = No ship that is left can lie on { $here }.
reason-no-room-for-last = Only the { $ship } is left, and it cannot lie on { $here }.
reason-left-the-line = The line of hits is not followed: { $there } continues it.
reason-left-wounded = A wounded ship is left alone: { $there } has a chance of { $better }, against { $chance }.
reason-wrong-way = A wounded ship is likelier to lie on { $there } than on { $here }.
# A ship is named if no other of its size is afloat.
reason-cannot-fit = { $is_named ->
    [yes] The { $ship } is still to be found, and cannot fit on { $here }.
   *[no] A ship of { $size } is still to be found, and cannot fit on { $here }.
}
reason-fewer-ways = { $is_named ->
    [yes] The { $ship } fits across { $there } in { $many } ways, and across { $here } in only { $few }.
   *[no] A ship of { $size } fits across { $there } in { $many } ways, and across { $here } in only { $few }.
}
reason-off-pattern = { $is_named ->
    [yes] Unlike { $there }, { $here } is off the pattern that finds the { $ship }.
   *[no] Unlike { $there }, { $here } is off the pattern that finds a ship of { $size }.
}
reason-overlaps = Another shot of the volley looks for the same ships as { $here }.
reason-less-likely = A shot at { $there } is likelier to hit: { $better } against { $chance }.
reason-clears-less = A hit on { $there } clears more cells around it than one on { $here }.
reason-missed-sinking = Only a sinking scores, and { $there } is likelier to be one.
reason-hands-over-sinking = A hit on { $here } would most likely only wound a ship, for the opponent to sink.
reason-race = A shot at { $there } does better in the race for the next sinking.
reason-planning = A shot at { $there } leaves less to search afterwards.

## How a game adds up. $who is "you" or "other", and $name is that player's.

review-player = { $who ->
    [you] Your shots
   *[other] { $name }'s shots
}
review-no-shots = { $who ->
    [you] You fired no shots.
   *[other] { $name } fired no shots.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] You took a hint.
       *[other] You took { $hints } hints.
    }
   *[other] { $hints ->
        [one] { $name } took a hint.
       *[other] { $name } took { $hints } hints.
    }
}
review-shots = { $shots ->
    [one] { $shots } shot: { $parts }
   *[other] { $shots } shots: { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } shot, with about { $to_come } to go: { $parts }
   *[other] { $shots } shots, with about { $to_come } to go: { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] { $par } is par, { $lost } went in mistakes and good luck saved { $luck }.
   *[no] { $par } is par, { $lost } went in mistakes and { $luck } in bad luck.
}
review-points = { $points ->
    [one] { $points } point: { $parts }
   *[other] { $points } points: { $parts }
}
review-points-cut-short = { $points ->
    [one] { $points } point, and half of the { $left } left: { $parts }
   *[other] { $points } points, and half of the { $left } left: { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] { $par } is par, { $lost } went in mistakes, { $given } came from the opponent's and { $luck } came by luck.
   *[no] { $par } is par, { $lost } went in mistakes, { $given } came from the opponent's and { $luck } went in bad luck.
}
review-accuracy = Accuracy: { $accuracy }. In the same positions: { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = No shot was even an inaccuracy.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
    [mistake] { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
   *[blunder] { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
}
review-habit = { $rank ->
    [1] Costliest habit, { review-amount }: { $advice }
   *[other] Next, { review-amount }: { $advice }
}
review-figure-accuracy = Accuracy
review-figure-lost = { $unit ->
    [points] Lost, in points
   *[shots] Lost, in shots
}
review-figure-par = Par
review-figure-shots = Shots fired
review-winning-chart = Chance of winning
review-cost-chart = Cost of each shot

## Habits, each with its cure. They follow a colon.

habit-could-not-hit = firing where no ship can be. Check that a ship still afloat fits there.
habit-left-wounded = leaving a wounded ship. Sink it first: what you learn shortens the hunt.
habit-followed-up-badly = following up a hit the wrong way. Keep to the line of hits, on the side with more room.
habit-cramped = hunting where ships have little room. Prefer open water, away from edges and earlier shots.
habit-off-pattern = hunting off the pattern. Space your shots so that the smallest ship just cannot fit between.
habit-overlapping = bunching a volley. Spread the shots, so that no ship could lie under two.
habit-cleared-little = hunting where a hit clears little. Fire amid open cells first, and leave lone cells for last.
habit-missed-sinkings = passing up a chance to sink. Fire where one hit may finish a ship.
habit-handed-over-sinkings = wounding ships for the opponent. Stay away from a ship that needs two more hits.

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] Your fleet withstands { $shots } ± { $error } shots, { review-fleet-hunts }. A random fleet withstands { $par }.
   *[other] { $name }'s fleet withstands { $shots } ± { $error } shots, { review-fleet-hunts }. A random fleet withstands { $par }.
}
review-fleet-hunts = { $has_volleys ->
    [yes] over { $hunts } hunts by { $level }, one shot at a time
   *[no] over { $hunts } hunts by { $level }
}
review-fleet-hides-longest = { $count ->
    [1] On average the { $ship } hides longest, until shot { $shot }.
   *[other] On average one { $ship } hides longest, until shot { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Small ships are the hardest to find, but the { $ship } turns up at about shot { $shot }.
   *[other] Small ships are the hardest to find, but one { $ship } turns up at about shot { $shot }.
}
review-fleet-exposure = { $is_exposed ->
    [yes] The fleet's cells start out { $by } likelier than a random one's, so a hunter tries them early.
   *[no] The fleet's cells start out { $by } less likely than a random one's, so a hunter tries them late.
}
review-fleet-given-away = { $count ->
    [1] In { $hunts } of the hunts, the { $ship } is found by a shot meant for a ship beside it.
   *[other] In { $hunts } of the hunts, one { $ship } is found by a shot meant for a ship beside it.
}

## A second try

review-try-again = Try again
review-try-task = Second try { $place } of { $count }. Shot { $number } was at { $cell }, and cost { $amount }.
review-try-volley = The rest of the volley: { $cells }.
review-try-made = You try { $cell }. { $verdict }
review-try-solution = The best shot is { $cell }. { $reason }

## The review on the page

review-working = Weighing each shot…
review-stop = Stop
review-fleet = The fleet
review-board = The odds when the shot was aimed
review-key-fired = Fired at
review-key-better = Better
review-key-odds = Chance of a ship, in %
review-slider = Shot
review-back = Shot before
review-next = Next shot
review-next-mistake = Next mistake
review-chart-label = { $title }, from the first shot to the last
review-try-board = The position to try again
review-try-pick = Pick a better cell.
review-try-show = Show the best
review-try-next = Next position
review-try-finish = Finish
review-try-leave = Back to the review

## The review at the console

terminal-review-unfinished = the game is unfinished, and a review would give its ships away; go on with `battleship resume`
terminal-review-progress = Reviewing: { $done } done. Ctrl-C stops it.
terminal-review-prompt = Enter for shot { $next } of { $last }, or mistake, try, quit, help:
terminal-review-last-prompt = Enter to leave, or back, try, other, help:
terminal-review-commands =
    Enter       goes to the next shot
    back        goes to the one before
    a number    goes to that shot
    mistake     goes to the next shot with a grade
    try         lets you choose again at each of those
    summary     sums the game up again
    other       reviews the other player
    boards off  stops drawing the odds and the graph, until boards on
    quit        leaves
terminal-review-no-such-shot = Type a shot's number, up to { $last }, or help.
terminal-review-no-later-mistake = No later shot has a grade.
terminal-review-board-key = { $has_better ->
    [yes] Chances in percent: @ is the shot, and * a better one.
   *[no] Chances in percent: @ is the shot.
}
terminal-review-winning = The chance of winning was highest before shot { $best }, at { $high }, and lowest before shot { $worst }, at { $low }.
# These two label rows of the graph, in five columns.
terminal-review-graph-grade = grade
terminal-review-graph-shot = shot
terminal-review-graph-key = { $has_curve ->
    [yes] * is the chance of winning, x is a hit and o a miss;
   *[no] x is a hit and o a miss;
}
    i is an inaccuracy, m a mistake and B a blunder.
terminal-review-try-prompt = A better cell, or show, Enter to skip, back:
terminal-review-try-help = Type a cell, shots for the board in words, or show for the answer. Enter goes on, and back ends this.
terminal-review-no-more-tries = There is no other shot to try again.

## The review on the full screen

terminal-review-title = Review · { $game }
terminal-review-not-over = The game is not over, so it has no review yet.
terminal-review-working = Weighing every shot: { $done } done. Esc stops it.
terminal-review-daily = Daily
terminal-review-share = Lines to share are left on the terminal when you quit.
terminal-review-shot = { $who ->
    [you] Your shot { $number } of { $count }
   *[other] { $name }'s shot { $number } of { $count }
}
terminal-review-fired = Fired
terminal-review-better = Better
terminal-review-key-step = step
terminal-review-key-mistake = mistake
terminal-review-key-try = try again
terminal-review-key-ships = ships
terminal-review-key-other = other side
terminal-review-key-leave-try = review
terminal-review-try-heading = Find a better shot
terminal-review-try-question = Your shot:
terminal-review-try-cursor = Enter tries { $cell }
terminal-review-try-settled = Enter goes on

## A record that is refused

record-other-kind = this is not a Battleship record
record-newer = the record has format version { $version }, and this program reads up to { $newest }; use a newer battleship
record-several = this holds several games; import it to go on with them
record-damaged = the record is damaged: { $cause }
record-damaged-fleet = the record is damaged: in fleet { $number }, { $cause }
record-damaged-move = the record is damaged: at move { $number }, { $cause }
record-damaged-fleets = the record is damaged: it has too many fleets, or too few
record-damaged-you = the record is damaged: only a finished game between two people says who you were

