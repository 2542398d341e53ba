candies = 2개의 사탕
    .about = 2개의 사탕 (백준 13460 구슬 탈출 2, 코드트리)
    .rules = 2개의 사탕: 상자를 10번 이하로 기울여 파란 사탕(`B`)은 남기고 빨간 사탕(`R`)만 출구(`O`)로 빼냅니다. `#`은 벽, `.`은 빈칸입니다.
    .size_outside_original = 원래 문제에서 한 변은 3 이상 10 이하입니다
    .open_border = 원래 문제에서는 가장자리가 모두 벽입니다. 여기서는 보드의 끝을 벽으로 봅니다
    .p13460 = 최소 횟수, 10번을 넘으면 -1 (기본값)
    .p13459 = 10번 안에 가능하면 1, 아니면 0
    .p15644 = 횟수와 기울인 순서
    .p15653 = 횟수 제한이 없는 최소 횟수

candies-cells = 칸은 #(벽), .(빈칸), O(출구), R(빨강), B(파랑)입니다
candies-zero = 출구는 숫자 0이 아니라 알파벳 O입니다
candies-ellipsis = 편집기가 점 세 개를 한 글자로 합쳤습니다. `...`으로 다시 입력하세요
candies-exit = 출구가
candies-red = 빨간 사탕이
candies-blue = 파란 사탕이
candies-missing = 보드에 { $piece } 없습니다. 한 칸에 { $letter } 표시를 하세요
candies-repeated = { $piece } { $first }에 이미 있는데 { $letter } 표시가 또 있습니다. 하나만 남기고, 보드는 한 번에 하나씩 입력하세요

candies-position = 빨간 사탕은 { $red }, 파란 사탕은 { $blue } 있습니다
candies-both = 빨강 { $red }, 파랑 { $blue }
candies-in-exit = (구멍 속)
candies-tilt = { $way ->
    [U] 위로
    [D] 아래로
    [L] 왼쪽으로
   *[R] 오른쪽으로
} 기울이면
candies-at = { $cell }에
candies-out = 상자 밖에
candies-blue-falls = { $chosen }에서 파란 사탕이 출구 { $exit }로 빠집니다. 빨간 사탕이 함께 빠지더라도 실패입니다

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
    .fix = 큐의 앞에서 꺼내 가까운 상태부터 탐색하세요.
candies-mistake-last-tilt-not-counted = 성공하는 마지막 기울임을 세지 않습니다.
    .fix = 빨간 사탕이 빠지면 현재 횟수에 1을 더해 답하세요.
candies-mistake-visited-omits-a-coordinate = 네 좌표 중 하나를 빼고 방문을 표시합니다. 방문 배열의 행들이 같은 리스트일 때도 이렇게 됩니다.
    .fix = 네 값을 모두 방문 키로 쓰고, 배열의 행은 하나씩 새로 만드세요. `[[0] * m] * n`은 같은 행을 반복합니다.
candies-mistake-plays-on-after-both-fall = 두 사탕이 함께 빠진 뒤에도, 출구에서 다시 굴러 나올 수 있는 것처럼 탐색을 이어 갑니다.
    .fix = 파란 사탕이 출구에 닿은 상태는 빨간 사탕과 상관없이 모두 버리세요.
