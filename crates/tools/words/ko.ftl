about-candies = 2개의 사탕 (백준 13460 구슬 탈출 2, 코드트리)
    .p13460 = 최소 횟수, 10번을 넘으면 -1 (기본값)
    .p13459 = 10번 안에 가능하면 1, 아니면 0
    .p15644 = 횟수와 기울인 순서
    .p15653 = 횟수 제한이 없는 최소 횟수

about-block-move = 블록 이동하기 (프로그래머스 60063)
    .p60063 = 블록 이동하기: 최소 이동 횟수

file-prompt = 보드를 붙여넣은 뒤 빈 줄에서 { $system ->
    [windows] Ctrl-Z와 Enter
   *[unix] Ctrl-D
}를 누르세요.
file-too-large = { $name }: 크기가 { $mebibytes } MiB를 넘습니다
file-unreadable = { $name } 읽기 실패: { $cause }
file-unwritable = { $name } 쓰기 실패: { $cause }
file-bad-board = { $name }: { $cause }

usage-problem = { $problem }번은 { $puzzle } 퍼즐에만 있는 문제입니다
usage-two-problems = { $puzzle }번과 --variant { $variant }번은 서로 다른 문제입니다. 하나만 지정하세요

check-accepted = 정답은 { $answer }입니다
check-wrong = { $reason }: { $cause }
check-bad-answer-file = 정답 파일 { $name }의 내용이 틀렸습니다: { $cause }

solve-several = { $cause }. 모두 풀려면 --each를 쓰세요
generate-seed = 시드 { $seed }
suite-written = { $name }에 케이스 { $count }개를 썼습니다

suite-overwrote = 이미 있던 파일 { $count }개를 덮어썼습니다: { $names }
suite-mixed = { $name }에 다른 테스트 모음의 파일 { $count }개가 있어 채점기가 함께 실행하게 됩니다: { $names }. 지우거나 모음마다 폴더를 따로 쓰세요

package-written = { $name }에 패키지를 썼습니다. `verifyproblem`으로 검사할 수 있습니다(`lualatex` 필요)
package-zipped = { $name }에 패키지를 썼습니다. DOMjudge에서 문제로 가져오세요
package-not-empty = { $name }에 다른 파일이 있습니다: { $names }. 새 폴더나 빈 폴더를 지정하세요
package-bad-zip-name = DOMjudge는 zip의 이름을 문제의 이름으로 쓰며 영문자, 숫자, 점, 하이픈, 밑줄만 허용합니다
package-bad-name = Kattis는 폴더 이름을 문제의 이름으로 쓰며 영문 소문자와 숫자만 허용합니다. 폴더 이름을 바꾸세요

grade-no-files = { $name }에 Python, C++, C, Java 또는 JavaScript 파일이 없습니다
grade-failure = { $name }: { $cause }
grade-said = { $note }: { $line }
grade-not-run = { $note }. 시간이나 메모리 제한을 { $runs }번 넘어서 그 그룹의 남은 { $boards }는 실행하지 않았습니다
grade-heading = { $column ->
    [student] 학생
    [score] 점수
    [file] 파일
    [verdict] 판정
    [passed] 통과
    [slowest] 최대 시간
   *[note] 비고
}
grade-then = { $first }; { $second }
grade-failed-groups = 틀린 그룹: { $groups }
grade-others = 함께 제출한 프로그램: { $programs }
grade-other = { $file }({ $score }점)
grade-ungraded = { $file } ({ $cause })
grade-too-many = 프로그램은 { $most }개만 채점했습니다. 채점하지 않은 파일: { $names }
grade-no-row = { $name }에서 소스 파일을 찾지 못해 행을 만들지 않았습니다. --by-student를 쓰면 모든 학생의 행을 만들고 zip도 엽니다
grade-nothing = 제출한 파일이 없습니다
grade-no-program = Python, C++, C, Java, JavaScript 프로그램이 없습니다. 제출한 파일: { $names }
grade-online-text = 온라인 텍스트만 제출했고 소스 파일이 없습니다
grade-link = { $name }: 파일이 아니라 링크입니다
grade-undecided = 점수를 하나로 정할 수 없습니다: { $programs }
grade-interrupted = 이 행을 끝내기 전에 채점이 중단되었습니다
grade-other-format = { $name }: 이 이름에 맞는 형식으로는 쓰지 않습니다. 이름을 Excel에서 열리는 .csv나 .json, .txt로 끝내고, 다른 형식의 옵션은 빼세요
grade-confine-other-system = 학생 프로그램은 Linux에서만 격리할 수 있습니다. --no-sandbox를 쓰면 사용자의 모든 권한으로 실행합니다
grade-confine-missing =
    bubblewrap이 없어서 학생 프로그램을 격리할 수 없습니다.
    `sudo apt install bubblewrap` 또는 `sudo dnf install bubblewrap` 명령으로 설치하세요.
    --no-sandbox를 쓰면 사용자의 모든 권한으로 실행합니다.
grade-confine-too-old =
    bubblewrap이 0.7보다 오래되어 학생 프로그램을 격리할 수 없습니다. Ubuntu 22.04의 패키지가 그렇습니다.
    `conda install -c conda-forge bubblewrap` 명령 등으로 새 버전을 PATH에 두세요.
    --no-sandbox를 쓰면 사용자의 모든 권한으로 실행합니다.
grade-confine-denied =
    학생 프로그램을 격리할 수 없습니다({ $cause }).
    bubblewrap에는 사용자 네임스페이스와 Linux 5.14 이상이 필요합니다.
    Ubuntu 24.04에서는 apparmor-profiles 패키지의 AppArmor 프로필 bwrap-userns-restrict를 불러오세요.
    컨테이너는 대개 네임스페이스를 막으므로 컨테이너 밖에서 채점하거나, 쓰고 버릴 컨테이너를 쓰세요.
    --no-sandbox를 쓰면 사용자의 모든 권한으로 실행합니다.
grade-confine-owns-devices =
    여기서는 root로 학생 프로그램을 격리할 수 없습니다({ $cause }).
    일반 사용자로 채점하세요. --no-sandbox를 쓰면 사용자의 모든 권한으로 실행합니다.
grade-partial = { $kept }의 내용은 그대로 두었습니다. 끝나지 않은 결과는 { $name }에 있습니다.
grade-not-installed = 여기에 설치되어 있지 않거나 제출되지 않은 모듈을 불러옵니다: { $line }
grade-notebook-not-python = 노트북이 순수한 Python이 아닙니다. 뺄 수 없는 매직 명령이 있으면 이렇게 됩니다: { $line }
grade-right-but-ends = 모든 보드에서 답은 맞지만, { $cause }. 채점 서버는 종료 코드 0만 받아들입니다
grade-right-but-for = 모든 보드에서 답은 맞지만, { $what ->
    [file] 표준 입출력 대신 input.txt 같은 로컬 파일을 씁니다. 채점 서버에는 그런 파일이 없습니다
    [text] 답과 함께 안내 문구 같은 다른 내용을 출력합니다
   *[both] 표준 입출력 대신 로컬 파일을 쓰고, 답과 함께 다른 내용도 출력합니다
}
grade-bad-notebook = { $name }: 노트북으로 읽을 수 없습니다
grade-zip-broken = { $name }: zip으로 읽을 수 없습니다: { $cause }
grade-zip-encrypted = { $name } 파일에 암호가 걸려 있습니다. 먼저 압축을 풀어 주세요
grade-zip-too-large = { $name }: 압축을 풀면 한도(파일 { $files }개, { $mebibytes } MiB)를 넘습니다
grade-zip-too-deep = { $name }: zip이 너무 여러 겹입니다

feedback-heading = { $name }에 대한 피드백
feedback-not-graded = 채점하지 못했습니다: { $cause }
feedback-score = 점수: 100점 만점에 { $score }점
feedback-group = { $name }: { $worth }점 중 { $points }점
feedback-only-secret = 채점용 보드에서 틀렸습니다. 다른 보드에서는 틀리는 경우를 찾지 못해 여기에 보여 줄 보드가 없습니다.

build-no-solution = { $name }에 호출할 `solution(board)` 함수가 없습니다. 표준 입력으로 보드를 읽는 프로그램은 `gridjudge stress PUZZLE -- COMMAND...`로 실행할 수 있습니다
build-failed =
    { $name } 빌드에 실패했습니다:
    { $output }
build-too-slow = { $name } 빌드가 { $seconds }초 안에 끝나지 않았습니다
build-too-large = { $name } 빌드에 메모리가 { $mebibytes } MiB 넘게 필요합니다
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
run-out-of-memory = 메모리를 { $mebibytes } MiB 넘게 썼습니다
run-too-many-processes = 프로세스나 스레드를 { $most }개 넘게 만들었습니다
run-starved = 컴퓨터가 너무 바빠서 실행 시간을 공정하게 잴 수 없습니다. 한가할 때 다시 해 보세요
run-exit-code = 비정상 종료했습니다(종료 코드 { $code })
run-killed = 강제 종료되었습니다({ $signal })

fact-on-line =
    { $text }
    {"  "}{ $code }
fact-memory-error =
    이 보드에서 { $line }번째 줄이 { $kind }({ $report }).
    {"  "}{ $code }
fact-out-of-bounds = 배열의 범위를 벗어납니다
fact-undefined = 정의되지 않은 동작을 합니다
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
stress-memory = 메모리 초과
stress-on-this-board = 아래 보드의 결과는 "{ $kind }"입니다:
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
stress-retry = 이 보드만 다시: { $command }
stress-repeat = 그대로 반복: { $command }
stress-play = 직접 해 보기: http://127.0.0.1:8080/{ $link } (`gridjudge serve` 실행 중에)

help-solve = 정답인 제출이 출력할 내용을 출력합니다
    .file = 보드: 입력 파일, 행 목록, 또는 프로그램 속의 배열이나 문자열. -는 표준 입력
    .json = solve 경로의 응답 형식으로 출력합니다. `answer`는 그 문제에서 출력할 수입니다
    .each = 파일의 모든 보드를 풀어 한 줄에 하나씩 답합니다. 첫 줄에 보드의 수가 있어도 됩니다

help-check = testlib 체커처럼 프로그램의 출력을 검사합니다
    .input = 보드
    .output = 프로그램이 출력한 내용
    .answer = 대회의 정답 파일. 내용이 옳아야 합니다
    .report = 판정 이유를 stderr와 함께 적을 파일
    .appes = -appes를 주면 판정 이유를 testlib의 XML로 적습니다
    .testset = testlib처럼 받기만 하고 쓰지 않습니다
    .group = testlib처럼 받기만 하고 쓰지 않습니다
    .after = 종료 코드: 0 정답, 1 오답, 2 읽을 수 없는 출력, 3 채점하는 쪽의 문제.

help-generate = 원하는 크기와 난이도의 보드를 출력합니다
    .seed = 시드가 같으면 보드도 같습니다 [기본값: 무작위, stderr에 표시]
    .count = 보드의 수. 사이에 빈 줄을 넣습니다 [기본값: 1]
    .rows = 행의 수 [기본값: --cols와 같게, 없으면 10]
    .cols = 열의 수 [기본값: --rows와 같게]
    .min_shortest = 최단 이동 횟수의 하한
    .max_shortest = 최단 이동 횟수의 상한
    .after = 플레이할 퍼즐을 만듭니다. 틀린 프로그램도 대부분 통과하므로, 채점에는 `suite --seed`를 쓰세요.

help-suite = 테스트 모음을 NAME.in과 NAME.out 파일로 씁니다
    .out = 파일을 쓸 폴더. 없으면 만듭니다
    .seed = 고정된 모음만큼 강한 다른 모음을 만듭니다 [기본값: 공개되어 있는 고정된 모음]

help-grade = 여러 파일을 하나의 테스트 모음으로 실행해 파일마다 성적을 출력합니다
    .files = Python, C++, C, Java 또는 JavaScript 파일, 또는 그런 파일이 든 폴더나 zip
    .by_student = 학생마다 한 행을 만듭니다. 학습 관리 시스템이 내보낸 대로, PATH 바로 아래의 폴더나 파일 하나가 학생 한 명입니다
    .out = 성적을 이 파일에 씁니다. 이름이 .csv나 .json으로 끝나면 그 형식으로 씁니다
    .best = 한 학생의 프로그램 중 가장 높은 점수를 인정합니다 [기본값: 점수가 서로 다르면 그 행에는 점수를 주지 않음]
    .no_sandbox = 격리할 수 없는 시스템에서, 프로그램을 사용자의 모든 권한으로 실행합니다
    .feedback = 행마다 그 학생에게 그대로 건넬 수 있는 보고서를 이 폴더에 씁니다
    .seed = 테스트 모음을 정하는 시드. 학생에게 알리지 마세요 [기본값: 무작위, stderr에 표시]
    .csv = 성적을 Excel에서 열리는 CSV로 출력합니다
    .json = 성적을 JSON으로 출력합니다
    .after = 종료 코드: 0 모두 채점함, 2 채점하지 못한 행이 있음.

help-package = Kattis나 DOMjudge용 문제 패키지를 씁니다
    .out = 새 폴더나 빈 폴더, 또는 DOMjudge용 새 .zip 파일. 그 이름이 문제의 짧은 이름이 됩니다
    .seed = 비공개 데이터를 정하는 시드 [기본값: 무작위, stderr에 표시]

help-stress = 프로그램이 틀리는 작은 보드를 찾아 이유를 알려 줍니다
    .file = 제출하는 그대로의 Python, C++, C, Java 또는 JavaScript 파일
    .command = 또는 표준 입력으로 보드를 읽고 답을 출력하는 아무 명령
    .cases = 시간과 상관없이 이만큼의 보드를 시험합니다. 테스트 모음부터 시작합니다
    .seconds = 테스트 모음 뒤에 새 보드를 시험하는 시간(초) [기본값: 5]
    .input = 이 파일의 보드 하나만 실행해 결과를 알려 줍니다
    .seed = 새 보드를 정하는 시드 [기본값: 무작위]
    .json = 결과를 JSON으로 출력합니다
    .after = 종료 코드: 0 찾지 못함, 1 틀리는 보드를 찾음, 2 프로그램을 실행할 수 없음.

list-comma = { $list }, { $next }
