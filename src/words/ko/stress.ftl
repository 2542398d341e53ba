## Building and running

build-unknown-language = { $name }: 확장자가 { $extensions } 중 하나가 아닙니다. 표준 입력으로 보드를 읽는 프로그램은 `gridjudge stress PUZZLE -- COMMAND...`로 실행할 수 있습니다
build-no-solution = { $name }에 호출할 `solution(board)` 함수가 없습니다. 표준 입력으로 보드를 읽는 프로그램은 `gridjudge stress PUZZLE -- COMMAND...`로 실행할 수 있습니다
build-failed =
    { $name } 빌드에 실패했습니다:
    { $output }
build-too-slow = { $name } 빌드가 { $seconds }초 안에 끝나지 않았습니다
build-missing-tool = { $cause }. 설치하거나 PATH에 추가하세요
build-broken-tool =
    `{ $name }` 도구가 파일과 상관없이 동작하지 않습니다. 고치거나 설치하세요. 도구의 메시지:
    { $output }
build-unfit-tools =
    이 컴퓨터의 { $language } 도구가 올바른 예제 프로그램도 처리하지 못해서 이 파일을 채점할 수 없습니다. { $advice } 도구의 메시지:
    { $output }
build-advice = { $language ->
    [java] JDK 8 이상을 설치하고 PATH의 맨 앞에 두세요.
    [javascript] Node.js 18 이상을 설치하세요.
    [python] Python 3.7 이상을 설치하거나 --python으로 지정하세요.
   *[other] GCC 8 이상을 설치하거나 CC와 CXX로 다른 컴파일러를 지정하세요. Windows에서는 MSYS2나 WinLibs의 MinGW-w64를 쓰세요.
}
build-and-the-file =
    { $cause }
    이 파일에 대한 메시지:
    { $output }
build-no-python = Python 3.7 이상을 찾지 못했습니다(찾아본 이름: { $names }). 설치하거나 --python으로 지정하세요

run-windows-fault = { $kind ->
    [access] 잘못된 메모리 접근으로
    [instruction] 잘못된 명령어로
    [division] 0으로 나누어
    [stack] 스택 오버플로로
    [library] DLL을 찾지 못해
    [heap] 힙이 손상되어
    [abort] abort 또는 버퍼 오버런으로
   *[other] 시스템 예외로
} 강제 종료되었습니다({ $status })
run-cannot-start = `{ $name }` 실행 실패: { $cause }
run-timed-out = CPU 시간 { $seconds }초가 지나 중단했습니다
run-waited = { $seconds }초가 지나도 무언가를 기다리기만 해서 중단했습니다
run-flooded = { $mebibytes } MiB 넘게 출력했습니다
run-exit-code = 비정상 종료했습니다(종료 코드 { $code })
run-killed = 강제 종료되었습니다({ $signal })

## Facts

fact-same-output = 시험한 { $boards } 모두에서 똑같은 내용을 출력했습니다.
fact-always-crashes = 시험한 { $boards } 모두에서 비정상 종료했습니다.
fact-extra-output = 틀린 { $boards } 모두에서 출력한 내용 가운데 정답이 있습니다. 정답만 출력하세요.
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
fact-reads-file =
    { $line }번째 줄에서 로컬 파일을 읽는데, 채점 서버에는 그 파일이 없습니다. 제출하기 전에 지우세요. 여기서는 파일 대신 보드를 넣어 시험했습니다.
    {"  "}{ $code }
fact-writes-file =
    { $line }번째 줄에서 로컬 파일에 쓰는데, 채점 서버는 그 파일을 읽지 않습니다. 제출하기 전에 지우세요. 여기서는 아무 파일도 쓰지 않았습니다.
    {"  "}{ $code }
fact-own-test = `solution` 밖에 오류를 내거나 테스트 프레임워크가 필요한 코드가 있습니다. 직접 넣은 테스트 코드로 보고 `solution`만 채점했습니다. 제출하기 전에 지우세요.
fact-memory-error =
    이 보드에서 { $line }번째 줄이 { $kind }({ $report }).
    {"  "}{ $code }
fact-out-of-bounds = 배열의 범위를 벗어납니다
fact-undefined = 정의되지 않은 동작을 합니다
fact-missing-return =
    컴파일러 경고: 값을 반환해야 하는 함수가 { $line }번째 줄에서 `return` 없이 끝날 수 있습니다. 비정상 종료나 무한 루프의 원인이 됩니다. 값을 반환하거나 `void`로 바꾸세요.
    {"  "}{ $code }
fact-uninitialised =
    컴파일러 경고: { $line }번째 줄에서 초기화하지 않은 변수를 씁니다.
    {"  "}{ $code }

## The report

stress-testing = 시험 중: 보드 { $boards }개
stress-shrinking = 보드를 줄이는 중
stress-diagnosing = 원인을 찾는 중

stress-no-failure =
    { $boards }를 모두 맞혔습니다(테스트 모음 { $from_suite }개, 새 보드 { $fresh }개).
    풀이가 옳다는 증명은 아닙니다. --seed를 바꾸거나 --seconds를 늘리면 다른 보드를 시험합니다.
stress-right-on-board = 이 보드는 맞혔습니다.
stress-slow = { $passed ->
    [0] { $size } 보드에서 시간 초과입니다.
   *[other] 오답은 없지만 { $size } 보드에서 시간 초과입니다. 맞힌 보드는 { $passed }개입니다.
}{ $skipped ->
    [0] {""}
   *[other] {" "}그 크기 이상인 보드 { $skipped }개는 건너뛰었습니다.
}
stress-slow-on-board = 이 보드에서 시간 초과입니다:
stress-wrong-answer = 틀렸습니다
stress-runtime-error = 런타임 에러
stress-flood = 출력 초과
stress-on-board = { $kind } ({ $number }번째 보드):
stress-on-shrunk-board = { $kind } ({ $number }번째 보드, { $from } → { $to } 크기로 줄임):
stress-on-other-board = { $kind } ({ $number }번째 보드). 원인을 따라가기 더 쉬운 아래 보드에서도 그렇습니다:
stress-of-other-kind = { $first } ({ $number }번째 보드). 원인을 따라가기 더 쉬운 아래 보드의 결과는 "{ $kind }"입니다:
stress-suite-board = 이 보드는 `gridjudge suite { $puzzle } --out DIR` 명령이 만드는 { $name }.in 파일입니다.
stress-expected = 정답
stress-yours = 내 출력
stress-nothing = (없음)
stress-moves = 이동 순서
stress-why = 이유
stress-stderr = 표준 오류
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
stress-retry = 이 보드만 다시: { $command }
stress-repeat = 그대로 반복: { $command }
stress-show-your-search =
    탐색에 큐를 쓴다면 어느 단계에서 틀리는지 볼 수 있습니다. 상태가 큐에 들어갈 때와 나올 때 그 좌표를
    표준 오류에 출력하세요. 순서는 상관없습니다.
stress-play = 직접 해 보기: http://127.0.0.1:8080/{ $link } (`gridjudge serve` 실행 중에)
fact-void-main =
    컴파일러 경고: { $line }번째 줄의 `main`이 `int`를 반환하지 않습니다. 이러면 종료 코드가 정해지지 않는데, 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 봅니다. `int main`으로 바꾸고 0을 반환하세요.
    {"  "}{ $code }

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

no-step-time = 탐색을 지켜볼 시간이 남지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-end = 프로그램을 도중에 중단해야 해서, 어긋나는 단계는 보여 주지 못합니다.
no-step-number = 출력한 수가 틀린 경우가 아니어서, 어긋나는 단계는 보여 주지 못합니다.
no-step-large = { $cells }칸이 넘는 보드는 탐색을 지켜보기에 너무 커서, 어긋나는 단계는 보여 주지 못합니다.
no-step-queue = 큐를 찾지 못해서, 어긋나는 단계는 보여 주지 못합니다. 재귀와 직접 만든 큐는 기록되지 않습니다.
no-step-unsteady = 큐를 기록하는 동안에는 프로그램이 같은 식으로 틀리지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-layout = 큐에 든 수를 보드 위의 위치와 맞출 수 없어서, 어긋나는 단계는 보여 주지 못합니다.
no-step-unusual = 맞힌 보드에서도 큐가 시작에서 도착까지 한 번에 한 이동씩 나아가지 않아서, 어긋나는 단계는 보여 주지 못합니다.
no-step-unclear = 큐는 읽었지만, 어느 한 단계가 원인이라고 확인하지는 못했습니다.

## 프로그램 자신의 답과 견주기

contradiction-wins = 여기서 { $chosen } 성공합니다.
contradiction-leads = 여기서 { $chosen } { $to } 상태가 되고, 그 상태에서 프로그램이 낸 답은 { $says }입니다.
contradiction-leads-best =
    여기서 { $chosen } { $to } 상태가 되고, 그 상태에서 프로그램이 낸 답은 { $says }입니다.
    어느 쪽으로 기울여도 바로 성공하지 않고, 프로그램이 이보다 작은 답을 내는 상태가 되지도 않습니다.
contradiction-no-way-on = 여기서는 어느 쪽으로 기울여도 바로 성공하지 않고, 한 번 기울인 모든 상태에서 프로그램이 낸 답은 -1입니다.
contradiction-no-move = 여기서는 어느 쪽으로 기울여도 파란 사탕이 빠지거나 아무것도 움직이지 않습니다.
contradiction-should =
    { $why }
    그렇다면 여기서의 답은 { $implied }입니다. 그런데 프로그램이 낸 답은 { $said }입니다.
contradiction-past-cap =
    { $why }
    한 번을 더하면 제한인 { $cap }번을 넘으므로 여기서의 답은 -1입니다. 그런데 프로그램이 낸 답은 { $said }입니다.

turned-by-direction =
    이 보드를 돌려서 { $from } 방향이 { $right } 방향이 되게 하면 프로그램이 맞힙니다.
    그 방향이 { $wrong }일 때는 틀립니다.
turned-by-copy =
    프로그램이 맞히는 보드: { $right }.
    틀리는 보드: { $wrong }.
turned-direction = { $way ->
    [U] 위쪽
    [D] 아래쪽
    [L] 왼쪽
   *[R] 오른쪽
}
turned-copy = { $how ->
    [left-to-right] 좌우로 뒤집은 것
    [top-to-bottom] 위아래로 뒤집은 것
    [half-turn] 반 바퀴 돌린 것
    [clockwise] 시계 방향으로 돌린 것
    [counter-clockwise] 반시계 방향으로 돌린 것
    [falling-diagonal] 왼쪽 위에서 내려오는 대각선으로 뒤집은 것
    [rising-diagonal] 오른쪽 위에서 내려오는 대각선으로 뒤집은 것
   *[unchanged] 지금 그대로인 것
}
list-comma = { $list }, { $next }
list-or = { $list } 또는 { $next }
