point = (row { $row }, col { $col })

## Generating

generate-range = { $field } must be from { $min } to { $max }
generate-range-as-cols = { $field } must be from { $min } to { $max } when it sets the columns too
generate-too-many-cells = { $field } times the board's cells must be at most { $max }; ask for fewer
generate-bounds-crossed = { $field } must not be below the lower bound
generate-wanted-any = that can be won
generate-wanted-from = needing { $min } or more moves
generate-wanted-exactly = needing exactly { $moves }
generate-wanted-between = needing { $min } to { $max } moves
generate-none-winnable = found no { $rows }x{ $cols } board that can be won; ask for a larger one
generate-none = found no { $rows }x{ $cols } board { $wanted }; the nearest needs { $nearest }. Ask for another length or size
generate-too-few = found only { $made } of { $count } distinct { $rows }x{ $cols } boards { $wanted }; ask for fewer

candies-both = red { $red } and blue { $blue }
candies-in-exit = in the exit
candies-tilt = tilting { $way ->
    [U] up
    [D] down
    [L] left
   *[R] right
}

## Known mistakes

candies-mistake-accepts-eleven = Accepts a win in { $over } tilts: positions reached in { $cap } are still expanded.
    .fix = Stop expanding once a position's count is { $cap }: test `count >= { $cap }`, not `count > { $cap }`, before tilting.
candies-mistake-first-state-past-cap = Tests the limit only after handling a position, so the first position past the limit can still win in { $over }.
    .fix = Test the limit as soon as a position leaves the queue, before looking for a win.
candies-mistake-stops-at-nine = Gives up after { $under } tilts, so a board that needs exactly { $cap } is not solved.
    .fix = The limit allows { $cap } tilts: expand every position whose count is below { $cap }.
candies-mistake-ignores-cap = Has no limit on the number of tilts.
    .fix = Report no way when the fewest tilts are more than { $cap }.
candies-mistake-red-blocks-exit = Leaves red on the exit, where it stops blue from falling in behind it.
    .fix = Take a candy off the board when it reaches the exit, and resolve a collision only if neither fell.
candies-mistake-wins-although-blue-falls = Counts a win whenever red falls, even if blue falls in the same tilt.
    .fix = Finish the tilt for both candies and test blue first: if it fell, that tilt loses.
candies-mistake-blue-falls-unnoticed = Plays on after blue has fallen out alone.
    .fix = Drop any position in which blue has reached the exit.
candies-mistake-visited-red-only = Marks visited by red's cell alone, so it skips positions that differ only in blue.
    .fix = Key visited on all four numbers: red's row and column and blue's row and column.
candies-mistake-visited-per-candy = Keeps one visited grid for each candy, so it skips new pairs made of cells seen before.
    .fix = Keep one visited set of (red, blue) pairs.
candies-mistake-visited-key-collides = Makes its visited key with the wrong side as the multiplier, so two positions share a key on a board that is not square.
    .fix = Multiply the row by the number of columns, or key visited on the four numbers themselves.
candies-mistake-visited-halfway = Marks or looks up visited with one candy's new cell and the other's old one, so it skips positions that it has never been in.
    .fix = Move both candies first, and then use both new cells as the key.
candies-mistake-gives-up-when-blue-falls = Answers -1 as soon as blue falls in any branch.
    .fix = Blue falling ends that branch only: `continue` with the next tilt.
candies-mistake-skips-tilts-after-blue-falls = Leaves the loop over directions when blue falls, so the remaining tilts are never tried.
    .fix = Use `continue`, not `break` or `return`, and reset any flag for each direction.
candies-mistake-candies-overlap = Lets both candies come to rest on one cell.
    .fix = When they stop on one cell, move the one that travelled further back by one.
candies-mistake-wrong-candy-backs-off = After a collision, moves the leading candy back, so the two swap places.
    .fix = Move back the candy that travelled further: it started behind.
candies-mistake-fixed-candy-order = Always moves the same candy first, so it stops against the other before that one has moved.
    .fix = Move the candy that is further along the tilt first.
candies-mistake-exit-only-at-rest = Looks for the exit only where a slide ends, so candies roll over it.
    .fix = Test for the exit at every cell of the slide.
candies-mistake-rows-and-columns-swapped = Mixes up N and M, which shows only on boards that are not square.
    .fix = The first number is the rows and the second the columns; check every loop bound.
candies-mistake-crashes-in-line-with-exit = Crashes when both candies are in line with the exit and fall in one tilt.
    .fix = Handle a fallen candy before using its position to place the other.
candies-mistake-skips-tilts-that-move-only-blue = Skips a tilt when red cannot move, though moving blue alone can be the key.
    .fix = Skip a tilt only if neither candy moves.
candies-mistake-depth-first = Searches depth first with a visited set, so a long way hides a short one.
    .fix = Take positions from the front of a queue, so that they are met in order of distance. If you recurse, take each mark back on the way out.
candies-mistake-last-tilt-not-counted = Leaves the winning tilt out of the count.
    .fix = Answer the position's count plus one when red falls.
candies-mistake-visited-omits-a-coordinate = Marks visited without one of the four coordinates, as when the rows of the array are all one shared list.
    .fix = Key visited on all four numbers, and make each row of the array anew: `[[0] * m] * n` repeats one row.
candies-mistake-plays-on-after-both-fall = Plays on after both candies have fallen, as if they could roll out of the exit again.
    .fix = Drop every position in which blue has reached the exit, with or without red.

block-move-robot = the robot on { $a } and { $b }
block-move-slide = sliding { $way ->
    [U] up
    [D] down
    [L] left
   *[R] right
}
block-move-turn = turning { $name ->
    [A-CW] clockwise about its left or top cell
    [A-CCW] counter-clockwise about its left or top cell
    [B-CW] clockwise about its right or bottom cell
   *[B-CCW] counter-clockwise about its right or bottom cell
}
block-move-legend = (a turn is about A, the left or top cell, or B, the other; CW is clockwise, CCW counter-clockwise)
block-move-when-horizontal = The moves: { $horizontal } when horizontal.
block-move-when-vertical = The moves: { $vertical } when vertical.
block-move-when-either = The moves: { $horizontal } when horizontal, and { $vertical } when vertical.

## Known mistakes

block-move-mistake-corner-not-checked = Checks only the cell on which a turn lands, not the corner that it sweeps through.
    .fix = A turn needs both cells on that side of the robot to be free.
block-move-mistake-one-corner-not-checked = Misses the swept corner in one of the eight turns.
    .fix = Derive all turns from one rule: both cells on that side of the robot must be free.
block-move-mistake-only-right-and-down = Moves only right and down, but the way may lead up or left.
    .fix = Try all four slides and all four turns from every position.
block-move-mistake-missing-slide = Never makes one of the slides, in one orientation or both.
    .fix = The robot slides in all four directions, horizontal or vertical; check the direction table.
block-move-mistake-one-pivot = Turns about one of the robot's cells only.
    .fix = Either cell can be the pivot: there are four turns from each position.
block-move-mistake-missing-turn = Never makes one of the eight turns.
    .fix = Generate turns in a loop over both pivots and both sides, for both orientations.
block-move-mistake-turns-one-way = Turns only clockwise, or only counter-clockwise.
    .fix = Try both directions about each pivot.
block-move-mistake-visited-ignores-orientation = Marks visited by one cell, so horizontal and vertical there count as the same position.
    .fix = Add the orientation to the visited key.
block-move-mistake-visited-per-cell = Marks cells as visited, so it skips a new position whose two cells were each covered before.
    .fix = Mark positions, that is pairs of cells, not single cells.
block-move-mistake-time-per-cell = Keeps the time per cell, not per position, so a position takes the time of another that shares a cell with it. The answer can come out too low or too high.
    .fix = Carry the time in the queue with each position.
block-move-mistake-later-goal-orientation = Reaches the goal both horizontal and vertical, and reports the later of the two.
    .fix = Return at the first position that covers the goal, or take the smaller time.
block-move-mistake-one-goal-orientation = Recognises the goal in one orientation only.
    .fix = The robot has arrived when either of its cells is the corner, horizontal or vertical.
block-move-mistake-turns-skipped-with-slide = Skips the turns to one side when the slide to that side was already visited.
    .fix = Test visited for each resulting position on its own.
block-move-mistake-depth-first = Searches depth first with a visited set, so the first way found is not the shortest.
    .fix = Take positions from the front of a queue, so that they are met in order of distance.
block-move-mistake-distance-overflows-byte = Keeps times in one byte, so answers above 255 wrap round.
    .fix = Use an `int`: answers reach the thousands.
block-move-mistake-start-counted = Counts the starting position as a move.
    .fix = Start the time at 0, or subtract the 1 that marks the start as visited.
block-move-mistake-no-sideways-slide = Slides only along the robot's own length, never sideways.
    .fix = The robot slides in all four directions, whether it is horizontal or vertical.
block-move-mistake-missing-moves = Never makes some of the moves.
    .fix = From every position try four slides and four turns: two pivots, each to both sides.
block-move-mistake-some-corners-not-checked = Misses the swept corner in some of the eight turns.
    .fix = Derive all turns from one rule: both cells on that side of the robot must be free.
block-move-mistake-visited-cells-by-orientation = Marks cells for each orientation in place of positions, so it skips a new position between two that it has seen.
    .fix = Mark the position itself: one cell and the orientation, or the pair of cells.
block-move-mistake-times-by-cell-and-orientation = Keeps marks and times for each cell and orientation in place of positions, so one position's time is taken for another's.
    .fix = Mark positions, not cells, carry the time in the queue, and return at the first position on the goal.
block-move-mistake-visited-key-collides = Builds a visited key that is the same for two positions once a coordinate has two digits, as (1, 11) and (11, 1) both give 111.
    .fix = Put a separator between the numbers of the key, multiply by at least the side, or use a tuple.
block-move-mistake-visited-rows-shared = Marks visited without the row, as when the rows of the array are all one shared list.
    .fix = Make each row of the array anew: `[[0] * n] * n` repeats one row.
block-move-mistake-ends-not-reordered = Tests one end of the robot for the goal, but after a turn that end may be the left or top one.
    .fix = Sort the two cells after each turn, or test both for the goal.

group-basics = basics
group-long-ways = 10 tilts or more
group-blue-falls = blue falls
group-candies-meet = candies meet
group-large-boards = large boards
group-detours = detours
group-corners = corners of turns

## Facts

fact-same-output = Your program printed the same thing on all { $boards } tried.
fact-always-crashes = Your program crashed on all { $boards } tried.
fact-extra-output = On the { $boards } with a wrong output, the right answer is among the text printed. Only the other text is wrong there, so print nothing else.
fact-wrong-among-text =
    Your program prints other text, which a judge counts as wrong. Removing it is not enough.
    The { $is_last ->
        [true] last
       *[false] first
    } number printed was right on { $right } of the { $boards } tried, so it was taken as your answer, and it is wrong here.
fact-answers-capped = On the { $boards } tried, your program never answers above { $most }. It says { $most } on all { $larger } whose answer is larger.
fact-other-variant = On all { $boards } tried, your program is right for problem { $problem }. If that is the one you solved, test it as variant { $problem }.
fact-fails-from-size = Every board that it failed has a side of { $side } or more. Your program was right on { $boards } that are smaller.
fact-fails-unless-square = No failing board is square. Your program was right on { $boards } that are, failing ones padded with walls among them.

fact-slow-line =
    While your program was watched on this board, { $percent }% of its time went to { $lines }.{ $searches_a_list ->
        [true] {""}
            It searches a long list there, one item at a time. A set, or an array indexed by position, answers at once.
       *[false] {""}
    }
fact-time-grows =
    On a board with no walls, your program worked for { $seconds } s at side { $side } and { $more_seconds } s at side { $double }, about { $times } times as long.
    A search that handles each position once takes about 4 times as long when the side doubles.

fact-steps-right = On all { $boards } that failed and were watched, your search queued only right steps. The slip is in the last move, the count, the limit or the goal test.

## A step of the program's own search

departure-illegal =
    Your search goes wrong { $moves }. From { $from },
    { $line ->
        [0] it
       *[other] line { $line }
    } queues { $to },
    but { $why }.
departure-no-move = no move leads there
departure-torn = those two cells are not neighbours
departure-passed =
    { $why }.
    The candies have changed places, and neither can pass through the other
departure-game-over = the game is already lost
departure-blocked = { $chosen } { $obstacle }
departure-gives-another = { $chosen } gives { $result }
departure-lost =
    Your search goes wrong { $moves }. From { $from },
    { $chosen } gives { $to }, which is on a shortest way.
    { $how }
departure-missing = Your search does not queue it from there: either it does not make this move, or it counts the position as visited.
departure-dead-end =
    Your search queues nothing from the first position: either it does not make this move, or it counts one of the two
    as visited.
departure-dropped =
    Your search takes the first position out of the queue and makes no move from it. It drops visited positions in the
    same way, but it had never been at this one.
departure-late = Your search does not queue it from there, and first reaches it after { $late }.
departure-not-queued = Your search does not queue it from there.
departure-made-from-there =
    { $how }
    It does make this move on a board that starts at the first position. So what it remembers of earlier moves keeps the
    move out, such as its visited marks.
departure-not-made-from-there =
    { $how }
    It does not queue it on a board that starts at the first position either.
departure-missed-win =
    Your search goes wrong { $moves }. From { $from },
    { $chosen } wins. Your search takes that position up, but passes on without the win.
departure-one-item =
    { $step }
    Rows and columns count from 0 at the top left. Your queue holds the first position as { $from }.
departure-two-items =
    { $step }
    Rows and columns count from 0 at the top left. Your queue holds these as { $from } and { $to }.

queued-first = On this board, your program first queued these items:
queued-item =
    { $above }
    {"  "}{ $item }{ $line ->
        [0] {""}
       *[other] {" "}on line { $line }
    }

no-step-time = No step of your search is shown, because there was no time left to watch it.
no-step-end = No step of your search is shown, because the program had to be stopped.
no-step-number = No step of your search is shown, because the output is not simply a wrong count.
no-step-large = No step of your search is shown, because a board of over { $cells } cells is too large to watch it on.
no-step-queue = No step of your search is shown, because no queue was seen. Recursion, and a queue of your own making, are not recorded.
no-step-unsteady = No step of your search is shown, because the program did not fail in the same way while its queue was recorded.
no-step-layout = No step of your search is shown, because the numbers in its queue could not be matched to positions on the board.
no-step-unusual = No step of your search is shown, because its queue does not go from the start to the goal one move at a time, even where it is right.
no-step-unclear = No step of your search is shown. Its queue was read, but no one step could be shown to cause this failure.

## The program against its own answers

contradiction-leads = From here, { $chosen } gives { $to }, where your program itself says { $says }.
contradiction-leads-best =
    From here, { $chosen } gives { $to }, where your program itself says { $says }.
    No tilt wins, and none gives a position where it says less.
contradiction-gives = By the rules, { $chosen } leaves { $to }.
contradiction-loses = By the rules, { $chosen } drops blue.
contradiction-then =
    { $first }
    { $second }
contradiction-no-way-on =
    { $tilts }
    From here no tilt wins, and your program itself says -1 at every position that is one tilt on.
contradiction-no-move =
    From here, every tilt either drops blue or moves nothing, yet your program says { $said }.
    { $tilts }
    Print where your program puts both candies after each of these tilts, and compare.
contradiction-implies =
    { $why }
    Its own answers therefore imply { $implied } here, but it says { $said }. They cannot all be right.
contradiction-past-cap =
    { $why }
    One tilt more is past the limit of { $cap }, so its own answers imply -1 here, but it says { $said }.

stress-lines = { $is_first ->
    [true] Look first at { $lines }.
        Of the small boards on which lines were recorded, { $count ->
            [1] it
           *[other] each
        } ran on all { $failures } that you fail, and on { $in_passes } of the { $passes } that you pass.
   *[false] Then look at { $lines }. { $count ->
            [1] It
           *[other] Each
        } ran on all { $failures } too, and on { $in_passes } of the { $passes }.
}
lines-named = { $count ->
    [1] line { $numbers }
   *[other] lines { $numbers }
}
stress-mistake =
    Your program answers as one with the mistake { $id }:
    {"  "}{ $description }
      Fix: { $fix }
      It gives { $explains } of your { $failures } wrong answers, and predicted { $predicted } of { $tested } on boards made to test it.
stress-no-known-mistake = No known mistake fits these answers.
stress-cut-short = Your program took too long on further boards, so it was not compared with the known mistakes.
stress-lines-given-up = The search for lines that go with the failures was given up, because the program took too long.
stress-show-your-search =
    If your search has a queue of your own making, you can be shown its wrong step. Write a position's numbers to stderr,
    in any order, where it enters the queue and where it leaves:
