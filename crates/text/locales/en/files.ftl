## Any file

at-line = line { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, line { $line }: { $cause }
terminal-file-too-large = this is too large to read: the limit is 1 MiB
terminal-file-not-text = this is not text, or is UTF-16 with no byte-order mark; save it as plain text or CSV, in UTF-8
terminal-file-is-folder = this is a folder, not a file
terminal-line-too-long = a line is too long to read: the limit is 64 KiB
terminal-standard-input = standard input

## Presets

terminal-no-such-rules = there is no preset or file called "{ $name }"; { $hint }
terminal-no-such-preset = there is no preset called "{ $name }"; { $hint }
terminal-nearest-preset = did you mean { $preset }?
terminal-all-presets = the presets are { $presets }
terminal-presets-play = Play one:      battleship play --rules NAME
terminal-presets-copy = Make your own: battleship rules NAME > house.toml

## Rules files

# The cause is in the words of the TOML parser.
rules-file-toml = { $cause }, in `{ $text }`
rules-file-out-of-range = { $key } is { $value }; use { $least } to { $most }
rules-file-shared-salvo = salvo counts your own ships, and on a shared board you have none; set salvo = false or boards = "own"
rules-file-volley-and-salvo = volley fixes the shots of a turn, but salvo counts them by your ships afloat; remove volley or set salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" hides sinkings, but a salvo's size would give them away; set announce = "sunk" or salvo = false
    [boards] announce = "none" hides sinkings, but the scores on a shared board would give them away; set announce = "sunk" or boards = "own"
   *[show_wrecks] announce = "none" hides sinkings, but a wreck that is shown would give them away; set announce = "sunk" or show_wrecks = false
}
rules-file-wreck-symbol = a wreck that is shown is drawn as #, so no ship may have that symbol
rules-file-crowded = the fleet is too crowded: { $proved ->
    [yes] it cannot fit on a { $width }x{ $height } board
   *[no] no way to fit it on a { $width }x{ $height } board was found
}; { $touching ->
    [yes] use a larger board or fewer ships
   *[no] use a larger board or fewer ships, or set touching = true
}
rules-file-no-ships = there are no ships; add a [[ships]] entry with a name and a size
rules-file-too-many-ships = there are more than { $most } ships; lower a count
rules-file-size = a { $ship } of size { $size } cannot fit this board; use 1 to { $most }
rules-file-count = the count of { $ship } is { $count }; use 1 or more
rules-file-two-sizes = { $ship } has two sizes, { $first } and { $second }; rename one
rules-file-name-unprintable = the ship name "{ $name }" holds a control character; remove it
rules-file-name-separator = the ship name "{ $name }" holds `,`, `:` or `=`; remove it
rules-file-name-empty = the ship name "{ $name }" has no letters; give it some
rules-file-name-long = the ship name "{ $name }" is too long; use at most { $most } characters
rules-file-bad-symbol = '{ $symbol }' cannot draw a ship; use one narrow character that is none of { $marks }
rules-file-symbol-taken = '{ $symbol }' already draws the { $ship }; choose another
rules-file-two-symbols = { $ship } has two symbols, '{ $first }' and '{ $second }'; keep one

## A board that is drawn in a file

drawing-second = a second drawing starts here; keep one board
drawing-columns-backward = the columns' labels run backward; draw the first column on the left
drawing-rows-backward = the rows' labels run backward; draw the first row at the top
drawing-row-labels = the rows' labels must rise by one from the top
drawing-height = { $found ->
    [one] the drawing has { $found } row, and the board has { $height }
   *[other] the drawing has { $found } rows, and the board has { $height }
}; { $blanks ->
    [yes] label the rows, or put . in the board's empty cells
   *[no] draw each row once, with . for an empty cell
}
drawing-width = { $found ->
    [one] this row of the drawing has { $found } cell, and the board has { $width }
   *[other] this row of the drawing has { $found } cells, and the board has { $width }
}

## Fleet files

fleet-file-form = write a ship's name, its start cell and its direction, like "{ $ship } 0 1 H" or "{ $ship },{ $cell },H"
fleet-file-form-under-header = give a ship's name, its start cell (whole numbers from 0, or like { $cell }) and its direction (H or V), in the order of the header on line { $line }
fleet-file-not-a-fleet = this does not look like a fleet file; { $form }
fleet-file-empty = there are no ships in it; { $form }
fleet-file-unreadable = cannot read "{ $text }"; { $form }, or start a title with #
fleet-file-header-in-comment = this comment puts the row first, but a comment is no header; remove the # to have it honoured, or the line if the column comes first
fleet-file-unclear-header = cannot tell the column from the row in the header "{ $header }"; title them x and y
fleet-file-which-numbers = cannot tell which numbers of "{ $text }" are the cell; add a header, such as size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] two columns differ on the ship; keep one
    [direction] two columns differ on the direction; keep one
   *[cell] two columns differ on the cell (numbers count from 0); keep one
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] "{ $letter }" is a Latin letter, and the coordinates are Cyrillic
   *[other] "{ $letter }" is a Cyrillic letter, which only cyrillic coordinates take (--coords cyrillic)
}
# Stands for $ship, where a line gives no name.
fleet-file-unnamed-ship = ship
fleet-file-foreign-ship = the { $ship } is not in this fleet; the ships are { $ships }
fleet-file-no-name-or-size = this ship has no name and no size; add one of them
fleet-file-wrong-size = the { $ship } is { $size } long under these rules, not { $given }; mend its size
fleet-file-no-such-size = { $taken ->
    [yes] the fleet has no other ship of size { $given }; its sizes are { $sizes }
   *[no] the fleet has no ship of size { $given }; its sizes are { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] the { $ship } covers { $cells } cell, not { $given }; mend its size
   *[other] the { $ship } covers { $cells } cells, not { $given }; mend its size
}
fleet-file-no-direction = the { $ship } has no direction; add H (across) or V (down)
fleet-file-bad-direction = { $cyrillic ->
    [yes] "{ $word }" is not a direction; use H (across), V (down), HL (left) or VU (up), in Latin letters
   *[no] "{ $word }" is not a direction; use H (across), V (down), HL (left) or VU (up)
}
fleet-file-wrong-end = the end of the { $ship } does not fit its start, direction and size; mend one
fleet-file-bent = the cells of the { $ship } are not one straight line; give both ends, or each cell once
fleet-file-crosswise = the cells of the { $ship } run across its direction; mend one
fleet-file-counting = { $notation ->
    [row-letters] the letter is the row and columns count from 1, so { $range }
    [row-col] the row comes first, and columns and rows count from 0, so { $range }
    [xy] the column comes first, and columns and rows count from 0, so { $range }
   *[letters] the letter is the column and rows count from 1, so { $range }
}
fleet-file-runs-off = the { $ship } is { $size } long and runs off the board from { $cell }; { $counting }
fleet-file-starts-off = the { $ship } starts off the board; { $counting }
fleet-file-starts-off-at = the { $ship } starts off the board, at { $cell }; { $counting }
fleet-file-off-board = the { $ship } is off the board; { $counting }
fleet-file-off-board-at = the { $ship } is off the board at { $cell }; { $counting }
fleet-file-overlap = { fleet-overlap }; move one of them
fleet-file-touch = { fleet-touch }; move one of them
fleet-file-ship-too-many = { $cause }; remove this line
fleet-file-cell-twice = line { $earlier } has this cell too; remove one of them
fleet-file-at-cell = at { $cell }, { $cause }
fleet-file-two-cuts = the ships at { $cell } touch, and it is not clear where one ends; give each a character or a line of its own
fleet-file-uncut = { $touching ->
    [yes] the ships at { $cell } cannot be cut into this fleet's ships, which are straight; mend them
   *[no] the ships at { $cell } bend or touch, and neither is allowed; mend them
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; add a line for each ship
fleet-file-not-drawn = { fleet-missing }; draw every ship
fleet-file-drawing-differs = this drawing shows another fleet than the list; keep one of them
fleet-file-drawing-beside-list = a drawing starts here, beside a list of ships; keep one of them
fleet-file-key-differs = a key cannot name the { $ship }; draw that ship as { $symbol }
fleet-file-other-json = this JSON is not read ({ $cause }); the only JSON that is read is what `check --json` prints: { $form }
fleet-file-json-ship = ship { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] this fleet fits with its letters as the rows (--coords row-letters)
    [cyrillic] this fleet fits with Cyrillic letters as the columns (--coords cyrillic)
   *[letters] this fleet fits with Latin letters as the columns (--coords letters)
}
fleet-file-other-preset = this fleet fits `--rules { $preset }`
fleet-file-valid = { $file } is a valid fleet under { $rules } rules.
fleet-file-ship-on-cell = { $symbol }  { $ship }: column { $column }, row { $row }
fleet-file-ship-across = { $symbol }  { $ship }: columns { $column } to { $last }, row { $row }
fleet-file-ship-down = { $symbol }  { $ship }: column { $column }, rows { $row } to { $last }

## Rosters

terminal-roster-too-long = it has over { $most } rows
terminal-roster-title-twice = two columns are called { $title }
terminal-roster-unclear = its columns are not clear; begin it with the line `name,folder,command`
terminal-roster-extra-cells = it has more cells than there are columns; put quotes around a cell that holds the separator

## Lists of shots

# These two are as a result is typed.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } to { $end } { $outcome }
shots-form = A result is a cell and then miss, hit or sunk, like { $example }.
shots-unknown-result = "{ $word }" is not a result. { shots-form }
shots-no-result = Its result must be miss, hit or sunk.
shots-miss-with-ship = A miss names no ship. Start a note with #, or give its column a header.
shots-miss-sinks = A miss sinks no ship.
shots-bent-wreck = A wreck is one straight line of cells; give both ends, or each cell once.
shots-several-cells = Only a wreck takes several cells; give each shot a line.
shots-size-without-sinking = Only sunk takes a size. Give a column of numbers a header.
shots-wrong-size = The { $ship } is { $size } long, not { $given }.
shots-no-such-size = The fleet has no ship of size { $given }.
shots-tick-one = Tick either hit or miss.
shots-tick-differs = The tick does not agree with the result; mend one, or title a column of totals notes.
shots-two-cells = Two columns differ on the cell (numbers count from 0); keep one.
shots-column-differs = "{ $text }" does not agree with "{ $result }"; mend one.
shots-unclear-header = This header does not tell the column from the row; title them so.
shots-x-either = Under these rules the row comes first, so x could be either; title them row and column.
shots-header-in-comment = This comment has rows and columns the other way round from the rules; remove the # to have it honoured, or else the line.
shots-number-or-comment = This could be a numbered result or a comment; remove the #, or put a space after it.
shots-too-many = A list may have up to { $most } results.
shots-json = This is JSON, which is not read; list the results one a line, or draw the board.
shots-other-rules = This game has other rules; add --rules { $preset }.
shots-another-game = Another game starts here; keep one game's shots.
shots-extra-player = { $most ->
    [1] "{ $name }" is a second player, at another board; keep one player's shots.
   *[2] "{ $name }" is a third player; keep one game's shots.
}
shots-extra-player-in-column = { $most ->
    [1] "{ $name }" in the column "{ $column }" is a second player, at another board; keep one player's shots.
   *[2] "{ $name }" in the column "{ $column }" is a third player; keep one game's shots.
}
shots-me-and-you = Both "me" and "you" fire, at two boards; keep one player's shots.
shots-which-player = Say which player fired this shot.
# Each of these four may be the $place of the four after them.
shots-place-titled = the column "{ $title }"
shots-place-untitled = column { $position }
shots-place-number = the number of the shot
shots-place-prefix = the number before the shot
shots-time-goes-back = Here { $place } goes back; list the shots oldest first.
shots-turn-goes-back = Here { $place } goes back; keep one game's shots, oldest first.
shots-game-changes = Another game starts here, since { $place } changes; keep one game's shots.
shots-column-changes = Another game or player may start here, since { $place } changes; keep one board's shots, or title that column notes.
shots-marks = draw . for an open cell, o for a miss, x for a hit and # for a wreck
shots-key-differs = This key gives "{ $mark }" another meaning; { shots-marks }.
shots-unknown-mark = The "{ $mark }" at { $cell } in this drawing is no known mark; { shots-marks }.
shots-two-open-marks = Open cells are drawn in two ways, so one may mean a miss; draw a miss as o.
shots-more-beside-board = This row has more beside the board; keep one board, with any results below it.
shots-unreadable-labels = These labels cannot be read; give each column its own, in order, and no other.
shots-labels-differ = { $other ->
    [none] The labels do not fit the notation, in which { $range }; mend or remove them.
   *[other] The labels do not fit the notation, in which { $range }; add --coords { $other }.
}

