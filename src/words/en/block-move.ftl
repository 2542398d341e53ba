block-move = block move
    .about = Block move (Programmers 60063)
    .rules = Block move: slide and turn a two-cell robot from the top left until it covers the bottom-right cell. 0 is free and 1 is a wall.
    .size_outside_original = the original problem has sides of 5 to 100
    .not_square = the original problem has square boards
    .unsolvable_in_original = the original problem promises a way to the goal
    .p60063 = Block move: the fewest moves

block-move-cells = cells are 0 (free) and 1 (wall)
block-move-one-column = the board has one column, but the robot starts across two; add one
block-move-blocked-start = a wall is under the robot's start; the first two cells of the first row must be 0
block-move-header-or-row = the first line starts with 1: as a size line it disagrees with the rows, and as a row it puts a wall under the robot's start; the first two cells must be 0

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
block-move-position = the robot is on { $a } and { $b }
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
