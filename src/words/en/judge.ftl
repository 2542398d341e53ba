nth-move = the { $number }{ NUMBER($number, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
} move ({ $name })

## Verdicts

verdict-correct = correct: the answer is { $answer }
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
verdict-missed-yes = it can be done in { $shortest }, so the answer is 1, not { $answer }

## A program's output

verdict-crashed = the program crashed, or exited with an error
verdict-timed-out = the program did not end within its time limit
verdict-flooded = the program printed too much
output-empty = the output is empty
output-not-a-number = expected a whole number, found { $shown }
output-lacks-moves = expected the moves after the count { $count }
output-separated-moves = expected the moves as one word of letters, found { $shown }
output-extra = unexpected { $shown } after the answer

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
