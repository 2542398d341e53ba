point = ({ $row }행, { $col }열)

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

candies-both = 빨강 { $red }, 파랑 { $blue }
candies-in-exit = (구멍 속)
candies-tilt = { $way ->
    [U] 위로
    [D] 아래로
    [L] 왼쪽으로
   *[R] 오른쪽으로
} 기울이면

## Known mistakes

candies-mistake-accepts-eleven = { $over }번째 기울임에서 성공해도 정답으로 칩니다. { $cap }번 만에 도달한 상태도 확장하기 때문입니다.
    .fix = 기울이기 전에 `count > { $cap }` 대신 `count >= { $cap }` 조건을 검사하세요.
candies-mistake-first-state-past-cap = 상태를 처리한 뒤에야 제한을 검사해서, 제한을 넘긴 첫 상태가 { $over }번 만에 성공합니다.
    .fix = 큐에서 꺼내자마자, 성공 여부보다 먼저 제한을 검사하세요.
candies-mistake-stops-at-nine = { $under }번 만에 포기해서, 정확히 { $cap }번이 필요한 보드를 풀지 못합니다.
    .fix = 횟수가 { $cap }보다 작은 상태는 모두 확장하세요.
candies-mistake-ignores-cap = 기울이는 횟수에 제한이 없습니다.
    .fix = 최소 횟수가 { $cap }번을 넘으면 방법이 없다고 답하세요.
candies-mistake-red-blocks-exit = 빨간 사탕이 출구에 남아, 뒤따르는 파란 사탕을 막습니다.
    .fix = 출구에 닿은 사탕은 보드에서 치우고, 둘 다 남아 있을 때만 충돌을 처리하세요.
candies-mistake-wins-although-blue-falls = 같은 기울임에 파란 사탕도 빠지는데 성공으로 칩니다.
    .fix = 두 사탕을 끝까지 굴린 뒤 파란 사탕부터 검사하세요.
candies-mistake-blue-falls-unnoticed = 파란 사탕만 빠진 뒤에도 탐색을 이어 갑니다.
    .fix = 파란 사탕이 출구에 닿은 상태는 버리세요.
candies-mistake-visited-red-only = 빨간 사탕의 칸만으로 방문을 표시해, 파란 사탕만 다른 상태를 건너뜁니다.
    .fix = 두 사탕의 행과 열, 네 값을 모두 방문 키로 쓰세요.
candies-mistake-visited-per-candy = 사탕마다 방문 배열을 따로 둬서, 처음 보는 조합을 건너뜁니다.
    .fix = (빨강, 파랑) 쌍을 하나의 방문 집합에 기록하세요.
candies-mistake-visited-key-collides = 방문 키를 만들 때 행과 열의 수를 바꿔 곱해서, 정사각형이 아닌 보드에서 서로 다른 상태의 키가 같아집니다.
    .fix = 행 번호에는 열의 수를 곱하거나, 네 좌표를 그대로 방문 키로 쓰세요.
candies-mistake-visited-halfway = 한 사탕의 새 칸과 다른 사탕의 이전 칸으로 방문을 표시하거나 확인해서, 가 본 적 없는 상태를 건너뜁니다.
    .fix = 두 사탕을 모두 옮긴 뒤, 두 새 칸을 방문 키로 쓰세요.
candies-mistake-gives-up-when-blue-falls = 어느 한 갈래에서 파란 사탕이 빠지면 곧바로 -1을 답합니다.
    .fix = 그 갈래만 버리고 `continue`로 다음 방향을 시도하세요.
candies-mistake-skips-tilts-after-blue-falls = 파란 사탕이 빠지면 방향 반복문을 나가서, 남은 방향을 시도하지 않습니다.
    .fix = `break`나 `return` 대신 `continue`를 쓰고, 플래그는 방향마다 초기화하세요.
candies-mistake-candies-overlap = 두 사탕이 같은 칸에 멈출 수 있습니다.
    .fix = 같은 칸에 멈추면 더 많이 움직인 사탕을 한 칸 뒤로 물리세요.
candies-mistake-wrong-candy-backs-off = 충돌했을 때 앞선 사탕을 뒤로 물려서 둘의 자리가 바뀝니다.
    .fix = 더 많이 움직인 사탕이 뒤에서 출발한 것이니 그 사탕을 물리세요.
candies-mistake-fixed-candy-order = 늘 같은 사탕을 먼저 움직여서, 아직 움직이지 않은 사탕에 막힙니다.
    .fix = 기울이는 방향으로 앞서 있는 사탕을 먼저 움직이세요.
candies-mistake-exit-only-at-rest = 멈춘 칸에서만 출구를 확인해서, 사탕이 출구 위를 지나칩니다.
    .fix = 지나는 칸마다 출구인지 확인하세요.
candies-mistake-rows-and-columns-swapped = N과 M을 혼동합니다. 정사각형이 아닌 보드에서만 드러납니다.
    .fix = 첫 수가 행, 둘째 수가 열입니다. 모든 반복문의 범위를 확인하세요.
candies-mistake-crashes-in-line-with-exit = 두 사탕이 한 번에 빠질 때 프로그램이 비정상 종료합니다.
    .fix = 빠진 사탕의 위치로 다른 사탕을 놓기 전에, 빠진 경우부터 처리하세요.
candies-mistake-skips-tilts-that-move-only-blue = 빨간 사탕이 못 움직이는 방향을 건너뜁니다. 파란 사탕만 옮기는 수가 필요할 때도 있습니다.
    .fix = 두 사탕 모두 움직이지 않을 때만 건너뛰세요.
candies-mistake-depth-first = 방문 표시를 하며 깊이 우선으로 탐색해서, 긴 경로가 짧은 경로를 가립니다.
    .fix = 큐의 앞에서 꺼내 가까운 상태부터 탐색하세요. 재귀를 쓴다면 돌아 나올 때 방문 표시를 지우세요.
candies-mistake-last-tilt-not-counted = 성공하는 마지막 기울임을 세지 않습니다.
    .fix = 빨간 사탕이 빠지면 현재 횟수에 1을 더해 답하세요.
candies-mistake-visited-omits-a-coordinate = 네 좌표 중 하나를 빼고 방문을 표시합니다. 방문 배열의 행들이 같은 리스트일 때도 이렇게 됩니다.
    .fix = 네 값을 모두 방문 키로 쓰고, 배열의 행은 하나씩 새로 만드세요. `[[0] * m] * n`은 같은 행을 반복합니다.
candies-mistake-plays-on-after-both-fall = 두 사탕이 함께 빠진 뒤에도, 출구에서 다시 굴러 나올 수 있는 것처럼 탐색을 이어 갑니다.
    .fix = 파란 사탕이 출구에 닿은 상태는 빨간 사탕과 상관없이 모두 버리세요.

block-move-robot = 로봇 { $a }, { $b }
block-move-slide = { $way ->
    [U] 위로
    [D] 아래로
    [L] 왼쪽으로
   *[R] 오른쪽으로
} 이동하면
block-move-turn = { $name ->
    [A-CW] 왼쪽(위쪽) 칸을 축으로 시계 방향으로
    [A-CCW] 왼쪽(위쪽) 칸을 축으로 반시계 방향으로
    [B-CW] 오른쪽(아래쪽) 칸을 축으로 시계 방향으로
   *[B-CCW] 오른쪽(아래쪽) 칸을 축으로 반시계 방향으로
} 회전하면
block-move-legend = (회전축 A는 왼쪽 또는 위쪽 칸, B는 나머지 칸이며 CW는 시계 방향, CCW는 반시계 방향입니다)
block-move-when-horizontal = 해당 이동: 가로일 때 { $horizontal }.
block-move-when-vertical = 해당 이동: 세로일 때 { $vertical }.
block-move-when-either = 해당 이동: 가로일 때 { $horizontal }, 세로일 때 { $vertical }.

## Known mistakes

block-move-mistake-corner-not-checked = 회전할 때 도착 칸만 보고, 지나는 대각선 칸은 확인하지 않습니다.
    .fix = 회전하려면 그쪽의 두 칸이 모두 비어 있어야 합니다.
block-move-mistake-one-corner-not-checked = 여덟 가지 회전 중 하나에서 대각선 칸 확인이 빠졌습니다.
    .fix = 그쪽의 두 칸이 모두 비어야 한다는 규칙 하나로 모든 회전을 만드세요.
block-move-mistake-only-right-and-down = 오른쪽과 아래로만 움직입니다. 위나 왼쪽으로 돌아가야 할 때도 있습니다.
    .fix = 모든 상태에서 네 방향 이동과 네 가지 회전을 전부 시도하세요.
block-move-mistake-missing-slide = 평행 이동 중 한 방향이 빠졌습니다.
    .fix = 가로일 때도 세로일 때도 네 방향으로 움직입니다. 방향 배열을 확인하세요.
block-move-mistake-one-pivot = 로봇의 한 칸만 축으로 삼아 회전합니다.
    .fix = 두 칸 모두 축이 될 수 있어, 상태마다 회전은 네 가지입니다.
block-move-mistake-missing-turn = 여덟 가지 회전 중 하나가 빠졌습니다.
    .fix = 가로와 세로 각각에서 두 축과 양쪽 방향을 반복문으로 만드세요.
block-move-mistake-turns-one-way = 시계 방향이나 반시계 방향 중 한쪽으로만 회전합니다.
    .fix = 축마다 두 방향을 모두 시도하세요.
block-move-mistake-visited-ignores-orientation = 한 칸만으로 방문을 표시해서, 가로와 세로를 같은 상태로 봅니다.
    .fix = 방문 키에 로봇의 방향을 넣으세요.
block-move-mistake-visited-per-cell = 칸 단위로 방문을 표시해서, 두 칸을 따로 지난 적이 있는 새 상태를 건너뜁니다.
    .fix = 칸 하나가 아니라 두 칸의 쌍을 방문 표시하세요.
block-move-mistake-time-per-cell = 시간을 상태가 아닌 칸마다 기록해서, 칸이 겹치는 다른 상태의 시간을 가져다 씁니다. 답이 작아질 수도 커질 수도 있습니다.
    .fix = 시간을 상태와 함께 큐에 넣으세요.
block-move-mistake-later-goal-orientation = 가로와 세로로 모두 도착한 뒤 더 늦은 쪽을 답합니다.
    .fix = 목표를 덮는 첫 상태에서 반환하거나, 더 작은 값을 고르세요.
block-move-mistake-one-goal-orientation = 가로나 세로 중 한 방향일 때만 도착으로 인정합니다.
    .fix = 방향과 상관없이 두 칸 중 하나가 목표 칸이면 도착입니다.
block-move-mistake-turns-skipped-with-slide = 그쪽으로의 평행 이동을 이미 방문했으면 그쪽 회전까지 건너뜁니다.
    .fix = 새로 만든 상태마다 따로 방문 여부를 검사하세요.
block-move-mistake-depth-first = 방문 표시를 하며 깊이 우선으로 탐색해서, 긴 경로가 짧은 경로를 가립니다.
    .fix = 큐의 앞에서 꺼내 가까운 상태부터 탐색하세요.
block-move-mistake-distance-overflows-byte = 시간을 1바이트에 저장해서, 255를 넘는 답이 넘칩니다.
    .fix = 답은 수천까지 커지니 `int`를 쓰세요.
block-move-mistake-start-counted = 시작 상태를 이동 한 번으로 셉니다.
    .fix = 시간을 0에서 시작하거나, 방문 표시로 쓴 1을 빼세요.
block-move-mistake-no-sideways-slide = 로봇이 놓인 방향으로만 움직이고 옆으로는 움직이지 않습니다.
    .fix = 로봇은 가로일 때도 세로일 때도 네 방향 모두로 움직입니다.
block-move-mistake-missing-moves = 몇몇 이동을 전혀 하지 않습니다.
    .fix = 모든 상태에서 네 방향 이동과 네 가지 회전(두 축, 양쪽 방향)을 시도하세요.
block-move-mistake-some-corners-not-checked = 여덟 가지 회전 중 몇몇에서 대각선 칸 확인이 빠졌습니다.
    .fix = 그쪽의 두 칸이 모두 비어야 한다는 규칙 하나로 모든 회전을 만드세요.
block-move-mistake-visited-cells-by-orientation = 상태 대신 방향별로 칸에 방문을 표시해서, 이미 본 두 상태 사이에 있는 새 상태를 건너뜁니다.
    .fix = 상태 자체, 즉 한 칸과 방향이나 두 칸의 쌍을 방문 표시하세요.
block-move-mistake-times-by-cell-and-orientation = 방문 표시와 시간을 상태 대신 방향별 칸에 기록해서, 다른 상태의 시간을 가져다 씁니다.
    .fix = 칸이 아니라 상태를 방문 표시하고, 시간은 큐에 함께 넣고, 목표에 닿은 첫 상태에서 반환하세요.
block-move-mistake-visited-key-collides = 좌표가 두 자리가 되면 서로 다른 상태의 방문 키가 같아집니다. (1, 11)과 (11, 1)이 모두 111이 되는 식입니다.
    .fix = 키의 수 사이에 구분자를 넣거나, 한 변의 길이 이상을 곱하거나, 튜플을 쓰세요.
block-move-mistake-visited-rows-shared = 행을 빼고 방문을 표시합니다. 방문 배열의 행들이 같은 리스트일 때 이렇게 됩니다.
    .fix = 배열의 행을 하나씩 새로 만드세요. `[[0] * n] * n`은 같은 행을 반복합니다.
block-move-mistake-ends-not-reordered = 로봇의 한쪽 끝만 목표인지 확인하는데, 회전한 뒤에는 그 끝이 왼쪽이나 위쪽 칸일 수 있습니다.
    .fix = 회전할 때마다 두 칸을 정렬하거나, 두 칸 모두 목표인지 확인하세요.

group-basics = 기본
group-long-ways = 10번 이상 기울이기
group-blue-falls = 파란 사탕이 빠짐
group-candies-meet = 두 사탕이 만남
group-large-boards = 큰 보드
group-detours = 돌아가는 길
group-corners = 회전할 때 지나는 칸

## Facts

fact-same-output = 시험한 { $boards } 모두에서 똑같은 내용을 출력했습니다.
fact-always-crashes = 시험한 { $boards } 모두에서 비정상 종료했습니다.
fact-extra-output = 출력이 틀린 { $boards }에서, 출력한 내용 가운데 정답이 있습니다. 틀린 것은 함께 출력한 다른 글뿐이니 정답만 출력하세요.
fact-wrong-among-text =
    답 말고 다른 내용도 출력하는데, 채점 서버는 이것도 오답으로 봅니다. 그 출력을 지우는 것만으로는 부족합니다.
    시험한 { $boards } 중 { $right }개에서 { $is_last ->
        [true] 마지막으로
       *[false] 처음으로
    } 출력한 수가 정답이어서 그 수를 답으로 보았는데, 이 보드에서는 그 수도 틀립니다.
fact-answers-capped = 시험한 { $boards }에서 답이 { $most }보다 큰 적이 없습니다. 정답이 그보다 큰 { $larger }에서는 답이 모두 { $most }입니다.
fact-other-variant = 시험한 { $boards } 모두에서 { $problem }번 문제의 정답을 출력했습니다. 그 문제를 푼 것이라면 { $problem }번 문제로 지정해 시험하세요.
fact-fails-from-size = 틀린 보드는 모두 한 변이 { $side } 이상입니다. 그보다 작은 { $boards }는 모두 맞혔습니다.
fact-fails-unless-square = 틀린 보드 중에 정사각형은 없습니다. 틀린 보드를 벽으로 채워 만든 것을 포함해 정사각형 { $boards }는 모두 맞혔습니다.

stress-lines = { $is_first ->
    [true] 먼저 { $lines }을 살펴보세요.
        실행된 줄을 기록한 작은 보드 중, 틀린 보드 { $failures }개에서는 { $count ->
            [1] 이 줄이
           *[other] 각 줄이
        } 모두 실행되었고, 맞힌 보드 { $passes }개 중에서는 { $in_passes }개에서 실행되었습니다.
   *[false] 다음은 { $lines }입니다. 틀린 보드 { $failures }개 모두와, 맞힌 보드 { $passes }개 중 { $in_passes }개에서 실행되었습니다.
}
lines-named = { $count ->
   *[other] { $numbers }번째 줄
}
stress-mistake =
    프로그램이 { $id } 실수가 있는 풀이와 똑같이 답합니다:
    {"  "}{ $description }
      고치는 법: { $fix }
      이 실수는 오답 { $failures }개 중 { $explains }개와 일치하고, 검증용으로 새로 만든 보드 { $tested }개 중 { $predicted }개의 오답을 예측했습니다.
stress-no-known-mistake = 이 답들에 들어맞는 알려진 실수는 없습니다.
stress-cut-short = 다른 보드들에서 프로그램이 너무 오래 걸려, 알려진 실수와는 비교하지 못했습니다.
stress-lines-given-up = 프로그램이 너무 오래 걸려, 틀릴 때 실행되는 줄을 찾는 일은 그만두었습니다.
stress-show-your-search =
    직접 만든 큐를 탐색에 쓴다면 어느 단계에서 틀리는지 볼 수 있습니다. 상태가 큐에 들어갈 때와 나올 때 그 좌표를
    표준 오류에 출력하세요. 순서는 상관없습니다.

fact-slow-line =
    이 보드에서 실행을 지켜보는 동안 시간의 { $percent }%가 { $lines }에서 쓰였습니다.{ $searches_a_list ->
        [true] {""}
            여기서 긴 리스트를 하나씩 훑어 찾습니다. 집합이나, 위치를 인덱스로 쓰는 배열이면 바로 찾을 수 있습니다.
       *[false] {""}
    }
fact-time-grows =
    벽이 없는 보드에서 한 변이 { $side }일 때 { $seconds }초, { $double }일 때 { $more_seconds }초로 약 { $times }배가 걸렸습니다.
    상태를 한 번씩만 처리하는 탐색은 한 변이 두 배가 되면 약 4배가 걸립니다.

fact-steps-right = 틀린 { $boards }에서 큐를 지켜본 결과, 탐색은 올바른 이동만 큐에 넣었습니다. 실수는 마지막 이동, 횟수 세기, 횟수 제한, 도착 판정 중에 있습니다.

## 프로그램 자신의 탐색 단계

departure-illegal =
    탐색이 { $moves } 어긋납니다. { $from } 상태에서
    { $line ->
        [0] 프로그램이
       *[other] { $line }번째 줄이
    } { $to } 상태를 큐에 넣습니다.
    그러나 { $why }.
departure-no-move = 그 상태로 가는 이동은 없습니다
departure-torn = 이 두 칸은 서로 붙어 있지 않습니다
departure-passed =
    { $why }.
    두 사탕의 자리가 서로 바뀌었는데, 사탕은 서로를 통과할 수 없습니다
departure-game-over = 이미 실패한 게임입니다
departure-blocked = { $chosen } { $obstacle }
departure-gives-another = { $chosen } { $result } 상태가 됩니다
departure-lost =
    탐색이 { $moves } 어긋납니다. { $from } 상태에서
    { $chosen } 최단 경로 위에 있는 { $to } 상태가 됩니다.
    { $how }
departure-missing = 탐색은 여기서 이 상태를 큐에 넣지 않습니다. 이 이동을 하지 않거나, 이 상태를 이미 방문한 것으로 봅니다.
departure-dead-end =
    탐색은 앞의 상태를 꺼낸 뒤 아무것도 큐에 넣지 않습니다.
    이 이동을 하지 않거나, 둘 중 하나를 이미 방문한 것으로 봅니다.
departure-dropped =
    탐색은 앞의 상태를 큐에서 꺼낸 뒤 아무 이동도 하지 않고 버립니다.
    이미 방문한 상태를 버릴 때와 같은데, 이 상태에는 온 적이 없습니다.
departure-late = 탐색은 여기서 이 상태를 큐에 넣지 않고, { $late } 움직인 뒤에야 처음 도달합니다.
departure-not-queued = 탐색은 여기서 이 상태를 큐에 넣지 않습니다.
departure-made-from-there =
    { $how }
    앞의 상태에서 시작하는 보드에서는 이 이동을 합니다. 방문 표시처럼 이전 이동에서 남은 정보가 이 이동을 막는 것입니다.
departure-not-made-from-there =
    { $how }
    앞의 상태에서 시작하는 보드에서도 이 상태를 큐에 넣지 않습니다.
departure-missed-win =
    탐색이 { $moves } 어긋납니다. { $from } 상태에서
    { $chosen } 성공합니다. 탐색은 이 상태를 꺼내고도 성공을 놓치고 지나갑니다.
departure-one-item =
    { $step }
    행과 열은 왼쪽 위에서 0부터 셉니다. 앞의 상태는 큐에 이렇게 들어 있습니다: { $from }
departure-two-items =
    { $step }
    행과 열은 왼쪽 위에서 0부터 셉니다. 두 상태는 큐에 이렇게 들어 있습니다: { $from }, { $to }

queued-first = 이 보드에서 프로그램이 큐에 처음 넣은 항목들입니다:
queued-item =
    { $above }
    {"  "}{ $item }{ $line ->
        [0] {""}
       *[other] {" "}{ $line }번째 줄
    }

no-step-time = 탐색을 지켜볼 시간이 남지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-end = 프로그램을 도중에 중단해야 해서, 어긋나는 단계는 보여 주지 못합니다.
no-step-number = 단순히 횟수만 틀린 출력이 아니어서, 어긋나는 단계는 보여 주지 못합니다.
no-step-large = { $cells }칸이 넘는 보드는 탐색을 지켜보기에 너무 커서, 어긋나는 단계는 보여 주지 못합니다.
no-step-queue = 큐를 찾지 못해서, 어긋나는 단계는 보여 주지 못합니다. 재귀와 직접 만든 큐는 기록되지 않습니다.
no-step-unsteady = 큐를 기록하는 동안에는 프로그램이 같은 식으로 틀리지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-layout = 큐에 든 수를 보드 위의 위치와 맞출 수 없어서, 어긋나는 단계는 보여 주지 못합니다.
no-step-unusual = 맞힌 보드에서도 큐가 시작에서 도착까지 한 번에 한 이동씩 나아가지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-unclear = 큐는 읽었지만, 어느 한 단계가 원인이라고 확인하지는 못했습니다.

## 프로그램 자신의 답과 견주기

contradiction-leads = 여기서 { $chosen } { $to } 상태가 되고, 그 상태에서 프로그램이 낸 답은 { $says }입니다.
contradiction-leads-best =
    여기서 { $chosen } { $to } 상태가 되고, 그 상태에서 프로그램이 낸 답은 { $says }입니다.
    어느 쪽으로 기울여도 바로 성공하지 않고, 프로그램이 이보다 작은 답을 내는 상태가 되지도 않습니다.
contradiction-gives = 규칙대로라면 { $chosen } { $to } 상태입니다.
contradiction-loses = 규칙대로라면 { $chosen } 파란 사탕이 빠집니다.
contradiction-then =
    { $first }
    { $second }
contradiction-no-way-on =
    { $tilts }
    여기서는 어느 쪽으로 기울여도 바로 성공하지 않고, 한 번 기울인 모든 상태에서 프로그램이 낸 답은 -1입니다.
contradiction-no-move =
    여기서는 어느 쪽으로 기울여도 파란 사탕이 빠지거나 아무것도 움직이지 않는데, 프로그램이 낸 답은 { $said }입니다.
    { $tilts }
    각 방향으로 기울인 뒤 프로그램이 두 사탕을 어디에 두는지 출력해서 비교해 보세요.
contradiction-implies =
    { $why }
    프로그램 자신의 답대로라면 여기서는 { $implied }입니다. 그런데 프로그램이 낸 답은 { $said }입니다. 이 답들이 모두 맞을 수는 없습니다.
contradiction-past-cap =
    { $why }
    한 번을 더하면 제한인 { $cap }번을 넘으므로, 프로그램 자신의 답대로라면 여기서는 -1입니다. 그런데 프로그램이 낸 답은 { $said }입니다.
