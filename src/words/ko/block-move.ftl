block-move = 블록 이동하기
    .about = 블록 이동하기 (프로그래머스 60063)
    .rules = 블록 이동하기: 왼쪽 위에서 출발하는 두 칸짜리 로봇을 밀고 돌려서 오른쪽 아래 칸까지 갑니다. 0은 빈칸, 1은 벽입니다.
    .size_outside_original = 원래 문제에서 한 변은 5 이상 100 이하입니다
    .not_square = 원래 문제의 보드는 정사각형입니다
    .unsolvable_in_original = 원래 문제에서는 항상 목표에 도착할 수 있습니다
    .p60063 = 블록 이동하기: 최소 이동 횟수

block-move-cells = 칸은 0(빈칸)과 1(벽)입니다
block-move-one-column = 보드가 한 열뿐인데 로봇은 두 열에 걸쳐 출발합니다. 열을 하나 더하세요
block-move-blocked-start = 로봇의 출발 위치에 벽이 있습니다. 첫 행의 처음 두 칸은 0이어야 합니다
block-move-header-or-row = 첫 줄이 1로 시작합니다. 크기를 적은 줄로 보면 아래 행들과 맞지 않고, 행으로 보면 로봇의 출발 위치에 벽이 놓입니다. 처음 두 칸은 0이어야 합니다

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
block-move-position = 로봇은 { $a }과 { $b }에 있습니다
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
