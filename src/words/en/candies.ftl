candies = two candies
    .about = Two candies (Baekjoon 13460, Codetree)
    .rules = Two candies: tilt the box until red (`R`) falls out through the exit (`O`) while blue (`B`) stays in, in at most 10 tilts. `#` is a wall and `.` is free.
    .size_outside_original = the original problem has sides of 3 to 10
    .open_border = the original problem has walls all round; here the grid's edge acts as one
    .p13460 = The fewest tilts, or -1 past 10 (the default)
    .p13459 = 1 if 10 tilts are enough, else 0
    .p15644 = The count, then the tilts
    .p15653 = The fewest tilts, with no cap

candies-cells = cells are # (wall), . (free), O (exit), R (red) and B (blue)
candies-zero = the exit is the letter O
candies-ellipsis = an editor has joined three dots into one character; type them again as `...`
candies-exit = exit
candies-red = red candy
candies-blue = blue candy
candies-missing = the board has no { $piece }; mark one cell { $letter }
candies-repeated = a second { $piece } { $letter }, after the one at { $first }; keep one, and give one board at a time

candies-position = red is { $red } and blue is { $blue }
candies-both = red { $red } and blue { $blue }
candies-in-exit = in the exit
candies-tilt = tilting { $way ->
    [U] up
    [D] down
    [L] left
   *[R] right
}
candies-at = at { $cell }
candies-out = out
candies-blue-falls = in { $chosen } blue falls through the exit at { $exit }; that loses, even if red falls in the same tilt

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
    .fix = Take positions from the front of a queue, so that they are met in order of distance.
candies-mistake-last-tilt-not-counted = Leaves the winning tilt out of the count.
    .fix = Answer the position's count plus one when red falls.
candies-mistake-visited-omits-a-coordinate = Marks visited without one of the four coordinates, as when the rows of the array are all one shared list.
    .fix = Key visited on all four numbers, and make each row of the array anew: `[[0] * m] * n` repeats one row.
candies-mistake-plays-on-after-both-fall = Plays on after both candies have fallen, as if they could roll out of the exit again.
    .fix = Drop every position in which blue has reached the exit, with or without red.
