nth-move = { $number }번째 이동({ $name })

## Verdicts

verdict-correct = 정답은 { $answer }입니다
verdict-blocked = { $chosen }이 { $blocked }
verdict-illegal-move = { $chosen }이 { $blocked }. 그 직전에 { $position }
verdict-moves-after-goal = { $played } 만에 이미 성공했습니다. { $chosen }부터는 지우세요
verdict-goal-not-reached = { $played } { $position }. 목표 { $goal }에 도달하지 못했습니다
verdict-sequence-over-limit = { $played } 만에 성공하지만 제한은 { $limit }번입니다. 정답은 { $right }입니다
verdict-not-shortest = { $played } 만에 성공하지만 { $shortest }번 만에도 가능합니다
verdict-count-mismatch = 이동 순서는 맞고 { $played } 움직이지만, 제출한 답은 { $answer }입니다
verdict-missed-solution = 방법이 없다고 답했지만 { $shortest } 만에 성공할 수 있습니다
verdict-over-limit = 최소 { $shortest } 움직여야 해서 제한인 { $limit }번을 넘습니다. 정답은 { $right }인데 제출한 답은 { $answer }입니다
verdict-no-solution = 성공할 방법이 없습니다. 정답은 { $right }인데 제출한 답은 { $answer }입니다
verdict-too-low = 최소 횟수는 { $right }번인데 제출한 답은 { $answer }입니다. 너무 적습니다
verdict-too-high = 최소 횟수는 { $right }번인데 제출한 답은 { $answer }입니다. 너무 많습니다
verdict-missed-yes = { $shortest }번 만에 성공할 수 있습니다. 정답은 1인데 제출한 답은 { $answer }입니다

## A program's output

verdict-crashed = 프로그램이 비정상 종료했습니다
verdict-timed-out = 프로그램이 제한 시간 안에 끝나지 않았습니다
verdict-flooded = 프로그램의 출력이 너무 많습니다
output-empty = 출력이 비어 있습니다
output-not-a-number = 정수가 와야 하는데 { $shown } 부분이 나왔습니다
output-lacks-moves = 횟수 { $count } 다음에 이동 순서가 와야 합니다
output-separated-moves = 이동 순서는 글자를 붙여 써야 하는데 { $shown } 부분이 나왔습니다
output-extra = 답 뒤에 { $shown } 부분이 더 있습니다

## Generating

generate-range = { $field } 값은 { $min } 이상 { $max } 이하여야 합니다
generate-range-as-cols = { $field } 값으로 열의 수까지 정할 때는 { $min } 이상 { $max } 이하여야 합니다
generate-too-many-cells = { $field } 값에 보드의 칸 수를 곱한 값은 { $max } 이하여야 합니다. 개수를 줄이세요
generate-bounds-crossed = { $field } 값은 하한보다 작을 수 없습니다
generate-wanted-any = 성공할 수 있는
generate-wanted-from = { $min }번 이상 움직여야 하는
generate-wanted-exactly = 정확히 { $moves } 움직여야 하는
generate-wanted-between = { $min }~{ $max }번 움직여야 하는
generate-none-winnable = 성공할 수 있는 { $rows }x{ $cols } 보드를 찾지 못했습니다. 크기를 늘리세요
generate-none = { $wanted } { $rows }x{ $cols } 보드를 찾지 못했습니다. 가장 가까운 것은 { $nearest }번입니다. 길이나 크기를 바꿔 보세요
generate-too-few = { $wanted } 서로 다른 { $rows }x{ $cols } 보드를 { $count }개 중 { $made }개만 찾았습니다. 개수를 줄이세요
