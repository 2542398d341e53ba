as-given = { $text }

count-boards = { $count } { $count ->
    [one] board
   *[other] boards
}
count-cells = { $count } { $count ->
    [one] cell
   *[other] cells
}
count-moves = { $count } { $count ->
    [one] move
   *[other] moves
}
count-after-moves = { $count ->
    [0] at the start
    [one] after 1 move
   *[other] after { $count } moves
}
count-rows = { $count } { $count ->
    [one] row
   *[other] rows
}

cell = (row { $row }, col { $col })
place-line = line { $index }
place-row = row { $index }
place-col = col { $index }
place-within = { $outer }, { $inner }
place-of = { $place }: { $detail }

## Cells and rows

board-empty = the board is empty; give at least one row
board-empty-row = this row is empty; give it cells or remove it
board-ragged = ragged rows: row { $row } has { $width } but the first has { $cols }; make every row the same length
board-unknown-cell = unknown cell { $shown }; { $advice }
board-missing-cell = a cell is empty; write every cell, free ones too
board-mixed-separators = the cells here are parted in another way than those before them; use one separator throughout the board, or none
board-break-in-row = this row has a line break inside it; give each row as a string of its own, or the whole board as one string
board-too-many-rows = the board has more than { $limit } rows; the largest is { $limit }x{ $limit }
board-too-many-cols = the board has more than { $limit } columns; the largest is { $limit }x{ $limit }
board-not-a-row = found { $shown } where a row should be; write each row as a string or a list of cells
board-one-line = the board is all on one line, so its rows cannot be told apart; put each row on a line of its own
board-one-line-in-body = the board is all on one line, so its rows cannot be told apart; `curl -d @file` drops line breaks, so send a file with `--data-binary @file`
board-of-other-puzzle = this is a board of { $name }, not of { $asked }; choose the puzzle `{ $puzzle }`

## Headers

board-header-needs-two = the size line has one number but needs two, the rows and the columns, as in `7 7`
board-header-fewer-rows = the size line says { $rows } of { $cols } but only { $found } follow; correct that line (rows first, then columns) or remove it
board-header-other-width = the size line says { $rows } of { $cols } but the rows have { $found }; correct that line (rows first, then columns) or remove it
board-header-extra-row = the size line says { $rows } but another row follows; correct that line, or remove the extra row or second board

## Text round the board

board-none = no board was found; give its rows, one on each line, or a list of them in brackets
board-odd-shape = the board { $shape }, so this line, which was passed over, may have been part of it or have hidden a row; add a size line, or send the rows alone
board-names-option = the text names `max_moves`, which would be lost; give the board alone, and the option as a field of a JSON request or as a variant
board-second = a second board starts here; give one board at a time
board-text-among-rows = this line is no row; remove it. A title or notes may stand only round rows that have a size line
board-stray-row = this line reads as a row, but is outside the board or in a comment; put it back or remove it, and give one board at a time
board-unclosed = the list ends before its closing bracket; copy all of it
board-code = { $shown } may be code, and no code is run here; give the finished board alone, in a declaration or as the whole argument of `solution`
board-row-start = unexpected { $shown } where a row should start; write each row in brackets or quotes
board-json-object = this is a JSON object, not a board; give only the value of `board`
board-count = the first line promises { $promised } but the file has { $found }; correct it or remove it

## Moves

move-unknown = unknown move { $written }; the moves are { $known }
move-too-many = too many moves
move-off-grid = would leave the grid
move-wall = would land on the wall at { $cell }
move-swept-wall = would sweep through the wall at { $cell }
move-game-over = comes after the end of the game

nth-move = the { $number }{ NUMBER($number, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
} move ({ $name })

## Verdicts

verdict-correct = correct: the answer is { $answer }
verdict-coarse = { $reason ->
    [none] correct
    [illegal_move] a move is blocked
    [blue_escaped] a move lets blue fall out
    [moves_after_goal] the moves go on after the game is won
    [goal_not_reached] the moves do not reach the goal
    [over_limit] the sequence is longer than the limit
    [not_shortest] the sequence wins, but a shorter one does too
    [count_mismatch] the sequence is right, but the answer is not its length
    [unreadable_output] the output is not in the form that the problem asks for
    [runtime_error] { verdict-crashed }
    [time_limit_exceeded] { verdict-timed-out }
    [memory_limit_exceeded] { verdict-out-of-memory }
    [output_limit_exceeded] { verdict-flooded }
   *[other] the answer is wrong
}
verdict-blocked = { $chosen } { $blocked }
verdict-illegal-move = { $chosen } { $blocked }; before it { $position }
verdict-moves-after-goal = the game is won after { $played }; drop { $chosen } and any after it
verdict-goal-not-reached = { $played } { $position }; the goal at { $goal } is not reached
verdict-sequence-over-limit = the sequence wins in { $played }, but the limit is { $limit }; the answer is { $right }
verdict-not-shortest = the sequence wins in { $played }, but it can be done in { $shortest }
verdict-count-mismatch = the sequence is right and has { $played }, but the answer says { $answer }
verdict-missed-solution = the answer says there is no way, but there is one of { $shortest }
verdict-over-limit = the shortest way takes { $shortest }, past the limit of { $limit }, so the answer is { $right }, not { $answer }
verdict-no-solution = no sequence wins, so the answer is { $right }, not { $answer }
verdict-too-low = { $answer } is too low: the fewest is { $right }
verdict-too-high = { $answer } is too high: the fewest is { $right }
verdict-missed-yes = it can be done in { $shortest }, so the answer is 1, not 0
verdict-neither-yes-nor-no = this problem asks for 1 or 0, but the answer is { $answer }

## A program's output

verdict-crashed = the program crashed, or exited with an error
verdict-timed-out = the program did not end within its time limit
verdict-out-of-memory = the program needed more memory than its limit
verdict-flooded = the program printed too much
output-empty = the output is empty
output-not-a-number = expected a whole number, found { $shown }
output-lacks-moves = expected the moves after the count { $count }
output-separated-moves = expected the moves as one word of letters, found { $shown }
output-extra = unexpected { $shown } after the answer

candies = two candies
    .size_outside_original = the original problem has sides of 3 to 10
    .open_border = the original problem has walls all round; here the grid's edge acts as one

candies-cells = cells are # (wall), . (free), O (exit), R (red) and B (blue)
candies-zero = the exit is the letter O
candies-ellipsis = an editor has joined three dots into one character; type them again as `...`
candies-not-walled = is not walled all round
candies-exit = exit
candies-red = red candy
candies-blue = blue candy
candies-missing = the board has no { $piece }; mark one cell { $letter }
candies-repeated = a second { $piece } { $letter }, after the one at { $first }; keep one, and give one board at a time

candies-position = red is { $red } and blue is { $blue }
candies-at = at { $cell }
candies-out = out
candies-blue-falls = in { $chosen } blue falls through the exit at { $exit }; that loses, even if red falls in the same tilt

block-move = block move
    .size_outside_original = the original problem has sides of 5 to 100
    .not_square = the original problem has square boards
    .unsolvable_in_original = the original problem promises a way to the goal

block-move-cells = cells are 0 (free) and 1 (wall)
block-move-not-square = is not square
block-move-one-column = the board has one column, but the robot starts across two; add one
block-move-blocked-start = a wall is under the robot's start; the first two cells of the first row must be 0
block-move-header-or-row = the first line starts with 1: as a size line it disagrees with the rows, and as a row it puts a wall under the robot's start; the first two cells must be 0

block-move-position = the robot is on { $a } and { $b }
