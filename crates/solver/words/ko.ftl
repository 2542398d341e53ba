as-given = { $text }

count-boards = 보드 { $count }개
count-cells = { $count }칸
count-moves = { $count }번
count-after-moves = { $count ->
    [0] 시작 상태에서
   *[other] { $count }번 움직인 뒤에
}
count-rows = { $count }행

cell = ({ $row }행, { $col }열)
place-line = { $index }번째 줄
place-row = { $index }행
place-col = { $index }열
place-within = { $outer }, { $inner }
place-of = { $place }: { $detail }

## Cells and rows

board-empty = 보드가 비어 있습니다. 행을 하나 이상 입력하세요
board-empty-row = 이 행이 비어 있습니다. 칸을 채우거나 행을 지우세요
board-ragged = 행의 길이가 다릅니다. { $row }행은 { $width }인데 첫 행은 { $cols }칸입니다. 모든 행의 길이를 맞추세요
board-unknown-cell = 알 수 없는 칸 { $shown }. { $advice }
board-missing-cell = 비어 있는 칸이 있습니다. 빈칸까지 모두 적으세요
board-mixed-separators = 여기서는 칸을 구분하는 방식이 앞과 다릅니다. 보드 전체에 구분자를 하나만 쓰거나 모두 붙여 쓰세요
board-break-in-row = 이 행 안에 줄바꿈이 있습니다. 각 행을 따로 문자열로 적거나, 보드 전체를 문자열 하나로 적으세요
board-too-many-rows = 보드가 { $limit }행을 넘습니다. 최대 크기는 { $limit }x{ $limit }입니다
board-too-many-cols = 보드가 { $limit }열을 넘습니다. 최대 크기는 { $limit }x{ $limit }입니다
board-not-a-row = 행이 올 자리에 { $shown } 값이 있습니다. 각 행은 문자열이나 칸의 목록으로 적으세요
board-one-line = 보드가 한 줄에 모두 들어 있어 행을 구분할 수 없습니다. 한 줄에 한 행씩 적으세요
board-one-line-in-body = 보드가 한 줄에 모두 들어 있어 행을 구분할 수 없습니다. `curl -d @file`은 줄바꿈을 지우므로 파일은 `--data-binary @file`로 보내세요
board-of-other-puzzle = 이것은 { $asked } 보드가 아니라 { $name } 보드입니다. `{ $puzzle }` 퍼즐을 선택하세요

## Headers

board-header-needs-two = 크기를 적은 줄에 수가 하나뿐입니다. `7 7`처럼 행의 수와 열의 수를 모두 적으세요
board-header-fewer-rows = 크기를 적은 줄에는 { $cols }짜리 { $rows }이라고 되어 있지만 { $found }만 있습니다. 그 줄을 고치거나(행, 열 순서) 지우세요
board-header-other-width = 크기를 적은 줄에는 { $cols }짜리 { $rows }이라고 되어 있지만 각 행이 { $found }입니다. 그 줄을 고치거나(행, 열 순서) 지우세요
board-header-extra-row = 크기를 적은 줄에는 { $rows }이라고 되어 있지만 행이 더 있습니다. 그 줄을 고치거나, 남는 행이나 두 번째 보드를 지우세요

## Text round the board

board-none = 보드를 찾지 못했습니다. 한 줄에 한 행씩 적거나, 행들을 괄호로 묶은 배열로 적으세요
board-odd-shape = 보드가 { $shape }. 건너뛴 이 줄 때문에 행이 빠지거나 잘못 붙었을 수 있습니다. 크기를 적은 줄을 넣거나 행만 입력하세요
board-names-option = 텍스트에 `max_moves`가 있는데, 이대로는 무시됩니다. 보드만 입력하고, 옵션은 JSON 요청의 필드나 문제 번호로 지정하세요
board-second = 여기서 두 번째 보드가 시작됩니다. 한 번에 하나씩 입력하세요
board-text-among-rows = 이 줄은 보드의 행이 아닙니다. 지우세요. 제목이나 메모는 크기를 적은 줄이 있는 보드의 위아래에만 둘 수 있습니다
board-stray-row = 이 줄은 보드의 행으로 읽히는데 보드 밖이나 주석 안에 있습니다. 제자리에 넣거나 지우고, 보드는 한 번에 하나씩 입력하세요
board-unclosed = 배열이 닫는 괄호 없이 끝납니다. 끝까지 복사하세요
board-code = { $shown } 부분은 코드일 수 있는데, 여기서는 코드를 실행하지 않습니다. 완성된 보드만 입력하거나, 변수 선언이나 `solution`의 인자로만 적으세요
board-row-start = 행이 시작할 자리에 { $shown } 부분이 있습니다. 각 행을 괄호나 따옴표로 감싸세요
board-json-object = 보드가 아니라 JSON 객체입니다. `board`의 값만 입력하세요
board-count = 첫 줄에는 { $promised }라고 되어 있지만 파일에는 { $found }개가 있습니다. 그 줄을 고치거나 지우세요

## Moves

move-unknown = 알 수 없는 이동 { $written }. 쓸 수 있는 이동: { $known }
move-too-many = 이동이 너무 많습니다
move-off-grid = 보드 밖으로 나갑니다
move-wall = { $cell }의 벽에 부딪힙니다
move-swept-wall = { $cell }의 벽을 지나갑니다
move-game-over = 게임이 끝난 뒤에 나옵니다

nth-move = { $number }번째 이동({ $name })

## Verdicts

verdict-correct = 정답은 { $answer }입니다
verdict-coarse = { $reason ->
    [none] 정답입니다
    [illegal_move] 할 수 없는 이동이 있습니다
    [blue_escaped] 파란 사탕이 빠지는 이동이 있습니다
    [moves_after_goal] 이미 성공한 뒤에도 이동이 이어집니다
    [goal_not_reached] 이동을 마쳐도 목표에 도달하지 못합니다
    [over_limit] 이동 횟수가 제한을 넘습니다
    [not_shortest] 성공하지만 더 짧은 방법이 있습니다
    [count_mismatch] 이동 순서는 맞지만 제출한 답이 그 횟수와 다릅니다
    [unreadable_output] 출력이 문제에서 요구하는 형식이 아닙니다
    [runtime_error] { verdict-crashed }
    [time_limit_exceeded] { verdict-timed-out }
    [memory_limit_exceeded] { verdict-out-of-memory }
    [output_limit_exceeded] { verdict-flooded }
   *[other] 답이 틀렸습니다
}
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
verdict-missed-yes = { $shortest }번 만에 성공할 수 있습니다. 정답은 1인데 제출한 답은 0입니다
verdict-neither-yes-nor-no = 이 문제의 답은 1 또는 0이어야 하는데 제출한 답은 { $answer }입니다

## A program's output

verdict-crashed = 프로그램이 비정상 종료했습니다
verdict-timed-out = 프로그램이 제한 시간 안에 끝나지 않았습니다
verdict-out-of-memory = 프로그램이 메모리 제한을 넘었습니다
verdict-flooded = 프로그램의 출력이 너무 많습니다
output-empty = 출력이 비어 있습니다
output-not-a-number = 정수가 와야 하는데 { $shown } 부분이 나왔습니다
output-lacks-moves = 횟수 { $count } 다음에 이동 순서가 와야 합니다
output-separated-moves = 이동 순서는 글자를 붙여 써야 하는데 { $shown } 부분이 나왔습니다
output-extra = 답 뒤에 { $shown } 부분이 더 있습니다

candies = 2개의 사탕
    .size_outside_original = 원래 문제에서 한 변은 3 이상 10 이하입니다
    .open_border = 원래 문제에서는 가장자리가 모두 벽입니다. 여기서는 보드의 끝을 벽으로 봅니다

candies-cells = 칸은 #(벽), .(빈칸), O(출구), R(빨강), B(파랑)입니다
candies-zero = 출구는 숫자 0이 아니라 알파벳 O입니다
candies-ellipsis = 편집기가 점 세 개를 한 글자로 합쳤습니다. `...`으로 다시 입력하세요
candies-not-walled = 벽으로 둘러싸여 있지 않습니다
candies-exit = 출구가
candies-red = 빨간 사탕이
candies-blue = 파란 사탕이
candies-missing = 보드에 { $piece } 없습니다. 한 칸에 { $letter } 표시를 하세요
candies-repeated = { $piece } { $first }에 이미 있는데 { $letter } 표시가 또 있습니다. 하나만 남기고, 보드는 한 번에 하나씩 입력하세요

candies-position = 빨간 사탕은 { $red }, 파란 사탕은 { $blue } 있습니다
candies-at = { $cell }에
candies-out = 상자 밖에
candies-blue-falls = { $chosen }에서 파란 사탕이 출구 { $exit }로 빠집니다. 빨간 사탕이 함께 빠지더라도 실패입니다

block-move = 블록 이동하기
    .size_outside_original = 원래 문제에서 한 변은 5 이상 100 이하입니다
    .not_square = 원래 문제의 보드는 정사각형입니다
    .unsolvable_in_original = 원래 문제에서는 항상 목표에 도착할 수 있습니다

block-move-cells = 칸은 0(빈칸)과 1(벽)입니다
block-move-not-square = 정사각형이 아닙니다
block-move-one-column = 보드가 한 열뿐인데 로봇은 두 열에 걸쳐 출발합니다. 열을 하나 더하세요
block-move-blocked-start = 로봇의 출발 위치에 벽이 있습니다. 첫 행의 처음 두 칸은 0이어야 합니다
block-move-header-or-row = 첫 줄이 1로 시작합니다. 크기를 적은 줄로 보면 아래 행들과 맞지 않고, 행으로 보면 로봇의 출발 위치에 벽이 놓입니다. 처음 두 칸은 0이어야 합니다

block-move-position = 로봇은 { $a }과 { $b }에 있습니다
